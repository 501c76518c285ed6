extends JibTest
## The gameplay presets do not jitter, answer at once, cut after a teleport and stay finite.

const FPS = [24, 144]
const FOLLOWERS = ["shoulder", "first_person", "planet", "top_down"]


func close(rig):
	rig.view.free()
	rig.camera.free()


func test_the_target_holds_still_on_screen_at_any_tick_rate():
	for preset in FOLLOWERS:
		var worst := 0.0
		for setup in [[11, true], [11, false], [60, false], [120, true]]:
			Engine.physics_ticks_per_second = setup[0]
			get_tree().physics_interpolation = setup[1]
			var target = add(Node3D.new())
			var mover := drive(target, func(t): return Vector3(7.0 * t, 0, 0), true)
			var rig := rig_3d(preset, target)
			if preset == "first_person":
				rig.camera.body.bob_height = 0.0
			if preset == "planet":
				rig.camera.body.auto_align = false
			await seconds(2.0)
			var points := []
			var mark = Vector3(0, 1.5, -2.0 if preset == "first_person" else 0.0)
			for frame in fps:
				await drawn()
				var drawn_at = target.get_global_transform_interpolated()
				points.append(rig.view.unproject_position(drawn_at * mark))
			var sum := 0.0
			for at in range(2, points.size()):
				sum += (points[at] - 2.0 * points[at - 1] + points[at - 2]).length_squared()
			worst = maxf(worst, sqrt(sum / (points.size() - 2)))
			mover.free()
			close(rig)
		figure(preset + " jitter", worst, "px")
		check_at_most(worst, 0.1, preset + " jitter")


func test_look_input_shows_in_the_same_frame():
	Engine.physics_ticks_per_second = 20
	for preset in FOLLOWERS + ["free_fly"]:
		var rig := rig_3d(preset, moving_target(func(t): return Vector3(0, 0, -4.0 * t), true))
		await frames(3)
		for frame in 12:
			var before = Hands.angles(rig.view).x
			await frame_start()
			rig.camera.add_look(Vector2(2, 0))
			await drawn()
			check_near(Hands.angles(rig.view).x - before, 2.0, 0.01, preset)
		close(rig)


func test_a_heading_from_code_is_settled_at_once_and_input_adds_to_it():
	for preset in FOLLOWERS + ["free_fly"]:
		var rig := rig_3d(preset, add(Node3D.new()))
		rig.camera.look_angles = Vector2(70, -55)
		await drawn()
		check_near(Hands.angles(rig.view), Vector2(70, -55), 0.01, preset)
		check(not rig.director.is_blending(), preset + " starts with no blend")
		rig.camera.add_look(Vector2(1, 0))
		await drawn()
		check_near(Hands.angles(rig.view).x, 71.0, 0.01, preset)
		close(rig)


func test_a_teleport_settles_in_the_next_frame_with_or_without_a_call():
	for preset in FOLLOWERS:
		var target = add(Node3D.new())
		var rig := rig_3d(preset, target)
		await frames(2)
		var offset = rig.view.global_position
		for calls in [true, false]:
			target.position.x += 1000.0
			if calls:
				rig.director.snap()
			await drawn()
			check_near(rig.view.global_position - target.position, offset, 0.001, preset)
		close(rig)


func test_a_hit_stop_and_a_freed_target_leave_the_view_where_it_was():
	for preset in FOLLOWERS:
		var target = moving_target(func(t): return Vector3(5.0 * t, 0, 0))
		var rig := rig_3d(preset, target)
		await seconds(0.5)
		var before = rig.view.global_position
		Engine.time_scale = 0.0
		await frames(5)
		# An orbit recentres in real time, so it may close in on its target but never pass it.
		var most = target.position.x if preset == "planet" else before.x
		check_at_least(rig.view.position.x, before.x - 0.001, preset + " in a hit-stop")
		check_at_most(rig.view.position.x, most + 0.001, preset + " in a hit-stop")
		Engine.time_scale = 1.0
		await drawn()
		var last_seen = target.position.x + (0.8 if preset == "shoulder" else 0.0)
		target.free()
		await seconds(6.0)
		check_near(rig.view.position.x, last_seen, 0.01, preset + " after its target")
		close(rig)
