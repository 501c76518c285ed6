extends JibTest
## The gameplay presets move and turn alike at any frame rate.

const FPS = [30, 240]
const STEERED = ["third_person", "shoulder", "first_person", "planet", "free_fly"]


func before_each():
	Hands.let_go()


func run_stop_circle(time):
	var angle = maxf(time - 3.0, 0.0) * 7.0 / 5.0
	return Vector3(7.0 * minf(time, 2.0) + 5.0 * sin(angle), 0, 5.0 * cos(angle) - 5.0)


func test_following_is_the_same_at_any_frame_rate():
	var tolerances = {"shoulder": 0.005, "first_person": 0.005, "top_down": 0.005, "planet": 0.03}
	for preset in tolerances:
		var target = add(Node3D.new())
		var rig := rig_3d(preset, target)
		await seconds(0.1)
		var mover := drive(target, run_stop_circle)
		var path := await trace(6.0, func(): return rig.view.global_position)
		check_same_at_all_rates(path, tolerances[preset], preset)
		for node in [mover, rig.view, rig.camera]:
			node.free()


func test_mouse_and_stick_turn_alike_in_any_window():
	for preset in STEERED:
		var rig := rig_3d(preset, add(Node3D.new()))
		for size in [Vector2i(640, 360), Vector2i(2560, 1440)]:
			get_window().size = size
			await drawn()
			var before = Hands.angles(rig.view).x
			for frame in fps:
				Hands.mouse(Vector2(300.0 / fps, 0))
				await drawn()
			Hands.axis(JOY_AXIS_RIGHT_X, 0.55)
			await seconds(1.0)
			Hands.axis(JOY_AXIS_RIGHT_X, 0.0)
			# 0.002 rad a pixel, then half of 180 degrees a second.
			var turned = wrapf(Hands.angles(rig.view).x - before, 0, 360)
			check_near(turned, rad_to_deg(0.6) + 90.0, 0.1, preset)
		rig.view.free()
		rig.camera.free()


func test_free_flight_and_panning_cover_the_same_ground():
	for preset in ["free_fly", "top_down"]:
		var rig := rig_3d(preset)
		await drawn()
		Hands.key(KEY_W, true)
		var path := await trace(1.0, func(): return rig.view.global_position)
		Hands.key(KEY_W, false)
		check_at_least(path[0].z - path[-1].z, 5.0, preset + ", metres forward")
		check_same_at_all_rates(path, 0.005, preset)
		rig.view.free()
		rig.camera.free()
