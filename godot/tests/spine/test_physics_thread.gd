extends JibTest

const FPS = [60, 144]
const PHYSICS = ["godot_threaded", "jolt_threaded"]


func _loop(time):
	return Vector3(10.0 * sin(0.4 * time), 0, 8.0 * sin(0.55 * time))


func test_nothing_clips_and_nothing_is_reported():
	level.ground()
	level.clutter(2, 100, 16.0, range(200).map(func(i): return _loop(i * 0.1)), 0.6)
	for interpolation in [false, true]:
		get_tree().physics_interpolation = interpolation
		var stage: Node = add(Node.new())
		var target := level.character()
		var mover := drive(target, _loop, true)
		await frames(6)
		var rig := rig_3d("third_person", target, stage)
		await frames(6)
		var watch := watch_clipping(rig.view, [target])
		await seconds(12.0, rig.camera.add_look.bind(Vector2(70.0 / fps, 0)))
		check_equal(watch.clipped, 0, "frames that clip, first at %s" % watch.first_clip)
		check(rig.camera.get_shot() != null, "a shot can be asked for between ticks")
		for node in [watch, mover, stage, target]:
			node.free()


func test_look_input_is_at_most_one_tick_late():
	var rig := rig_3d("third_person", level.character())
	await frames(6)
	rig.camera.add_look(Vector2(30, 0))
	await tick()
	await drawn()
	check_near(rig.view.global_rotation_degrees.y, -30.0, 1e-3, "heading")


func test_with_no_collision_look_input_shows_at_once():
	Engine.physics_ticks_per_second = 10
	var rig := rig_3d("third_person", level.character())
	rig.director.collision_mask = 0
	await frames(2)
	for frame in 10:
		rig.camera.add_look(Vector2(3, 0))
		await drawn()
		check_near(rig.view.global_rotation_degrees.y, -3.0 * (frame + 1), 1e-3, "heading")
