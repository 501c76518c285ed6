extends JibTest
## No preset shows the inside of a wall, in any physics set-up, even as the game cuts and blends.

const Catalog := preload("catalog.gd")
const PHYSICS = ["godot", "jolt", "godot_threaded", "jolt_threaded"]


func _loop(time):
	return Vector3(10.0 * sin(0.4 * time), 0, 8.0 * sin(0.55 * time))


func _wander(interpolation: bool):
	get_tree().physics_interpolation = interpolation
	level.ground()
	level.clutter(5, 90, 16.0, range(400).map(func(i): return _loop(i * 0.1)), 0.6)
	var target := level.character()
	drive(target, _loop, true)
	var foe: Node3D = moving_target(func(time): return _loop(time + 1.5), true)
	await frames(6)
	var rig := rig_3d("third_person", target)
	rig.director.start_shake(1.0)
	var cameras := []
	for preset in Catalog.presets():
		var camera: Node = add(Catalog.preset(preset).instantiate())
		if camera.get("avoidance") == null:
			camera.free()
			continue
		camera.target = target
		camera.look_target = foe if preset == "lock_on" else null
		camera.priority = -1
		cameras.append(camera)
	await frames(6)
	for duration in [1.0, 0.0]:
		for camera in cameras:
			var watch := watch_clipping(rig.view, [target])
			rig.director.transition_to(camera, duration)
			await seconds(1.0 + 2.0 * duration, camera.add_look.bind(Vector2(70.0 / fps, 0)))
			var what := "%s after %s s, first at %s" % [camera.name, duration, watch.first_clip]
			check_equal(watch.clipped, 0, what)
			watch.free()


func test_no_frame_clips_under_full_shake():
	await _wander(false)


func test_no_frame_clips_with_physics_interpolation():
	await _wander(true)
