extends JibTest
## Promises that other files check for a few presets, or only in 3D, held for all the others.

const Catalog := preload("catalog.gd")
const Scene := preload("scene.gd")
const PHYSICS = ["godot", "jolt"]
## These go their own way, whatever the target does.
const ROAMING = ["dolly", "free_fly"]


func _followers() -> Array:
	return Catalog.presets().filter(func(preset): return preset not in ROAMING)


## A preset whose target stands still, and carries its look target along.
func _start(preset: String) -> Scene:
	var scene := Scene.of_preset(preset)
	scene.walking = false
	scene.look_target.reparent(scene.target, false)
	add(scene)
	await frames(2)
	return scene


func _place(scene: Scene) -> Variant:
	if scene.space == "2D":
		return scene.view.get_screen_center_position()
	return scene.view.global_position


func _metre(scene: Scene) -> float:
	return scene.point(1, 0, 0).x


func test_steps_of_no_time_and_of_seconds_never_pass_a_still_target():
	for preset in _followers():
		for step in [0.0, 0.5, 5.0]:
			var scene := await _start(preset)
			# Looking ahead and lining up behind the motion move the goal itself.
			scene.camera.body.set("look_ahead_time", Vector2.ZERO)
			scene.camera.body.set("look_ahead_facing", 0.0)
			scene.camera.body.set("auto_align", false)
			scene.camera.body.set("bob_sideways", 0.0)
			var start = _place(scene).x
			Engine.time_scale = step * fps
			scene.target.position += scene.point(3, 0, 0)
			for frame in 4:
				await drawn()
				var travel = (_place(scene).x - start) / _metre(scene)
				check(travel > -1e-3 and travel < 3.001, "%s, %s s: %s m" % [preset, step, travel])
			Engine.time_scale = 1.0
			scene.free()


func test_the_lag_is_steady_under_random_steps():
	for preset in ["follow_3d", "follow_2d", "third_person", "shoulder", "top_down"]:
		var scene := await _start(preset)
		scene.camera.body.set("auto_align", false)
		scene.camera.body.set("dead_zone", 0.0)
		var rest = _place(scene).x
		var mover := drive(scene.target, func(time): return scene.point(7.0 * time, 0, 0))
		var lags := []
		for frame in 400:
			Engine.time_scale = randf_range(0.004, 0.04) * fps
			await drawn()
			lags.append(scene.target.position.x + rest - _place(scene).x)
		lags = lags.slice(200)
		check_at_most(lags.max() - lags.min(), 0.01 * lags.max() + 1e-4, preset + ": spread")
		mover.free()
		scene.free()


func test_a_respawn_far_away_cuts_with_or_without_a_call():
	for preset in _followers():
		for interpolation in [false, true]:
			get_tree().physics_interpolation = interpolation
			var scene := await _start(preset)
			scene.target.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_ON
			await frames(2)
			var offset = _place(scene) - scene.target.position
			for calls in [false, true]:
				await tick()
				scene.target.position += scene.point(1000, 0, 0)
				if calls:
					scene.director.snap()
				else:
					scene.target.reset_physics_interpolation()
				for frame in 3:
					await drawn()
					var what := "%s, interpolation %s, call %s" % [preset, interpolation, calls]
					check_near(
						_place(scene) - scene.target.position, offset, 0.002 * _metre(scene), what
					)
			scene.free()


func test_boarding_and_leaving_a_vehicle_is_the_same_as_moving_with_it():
	for preset in _followers():
		var paths := []
		for boards in [false, true]:
			var scene := await _start(preset)
			var vehicle := scene.make("Node", "Vehicle")
			var path := []
			for frame in 60:
				await frame_start()
				if boards and frame in [10, 40]:
					scene.target.reparent(vehicle if frame == 10 else scene)
				vehicle.position += scene.point(0.1, 0, 0)
				if not boards and frame >= 10 and frame < 40:
					scene.target.position += scene.point(0.1, 0, 0)
				await drawn()
				path.append(_place(scene) / _metre(scene))
			paths.append(path)
			scene.free()
		var gaps := range(60).map(func(frame): return distance(paths[0][frame], paths[1][frame]))
		check_at_most(gaps.max(), 1e-3, preset)


func test_a_real_time_blend_ends_on_time_in_a_stopped_game_and_resuming_does_not_jump():
	for preset in _followers():
		for pause in [false, true]:
			var scene := await _start(preset)
			scene.director.default_blend.real_time = true
			scene.camera.blend_in = null
			scene.walking = true
			await seconds(1.0)
			var earlier = _place(scene)
			await drawn()
			var step := distance(_place(scene), earlier)
			get_tree().paused = pause
			Engine.time_scale = 1.0 if pause else 0.0
			for camera in [scene.rival, scene.camera]:
				scene.director.switch_to(camera)
				await frames(fps - 1)
				check(scene.director.is_blending(), preset + " a frame before the end")
				await drawn()
				check(not scene.director.is_blending(), preset + " after a real second")
			var before = _place(scene)
			get_tree().paused = false
			Engine.time_scale = 1.0
			await drawn()
			check_near(_place(scene), before, 1.2 * step, preset + " on resuming")
			scene.free()


func test_a_blend_between_any_two_followers_keeps_a_fast_target_on_screen():
	var trailing := _followers().filter(func(preset): return preset != "first_person")
	for from in trailing:
		for to in trailing.filter(func(it): return it.ends_with("2d") == from.ends_with("2d")):
			var scene := await _start(from)
			var next: Node = Catalog.preset(to).instantiate()
			next.target = scene.target
			next.look_target = scene.look_target if to == "lock_on" else null
			next.priority = -1
			scene.add_child(next)
			next.set("look_angles", Vector2(170, -20))
			var mover := drive(scene.target, func(time): return scene.point(0, 0, -20.0 * time))
			await seconds(0.5)
			scene.director.switch_to(next)
			var lost := 0
			for frame in fps:
				await drawn()
				var chest = scene.target.position + scene.point(0, 1.3, 0)
				lost += int(not scene.director.get_shot().sees_point(chest))
			check_equal(lost, 0, "frames without the target from %s to %s" % [from, to])
			mover.free()
			scene.free()


func test_an_interrupted_2d_blend_keeps_its_speed():
	for way in ["switch back", "free"]:
		for when in [10, 30, 50]:
			var scene := await _start("follow_2d")
			scene.rival.position = scene.point(10, 0, 0)
			scene.director.switch_to(scene.rival)
			var places := []
			for frame in 130:
				if frame == when and way == "free":
					scene.rival.free()
				elif frame == when:
					scene.director.switch_to(scene.camera)
				await drawn()
				places.append(_place(scene) / _metre(scene))
			var jolt := func(at):
				return (places[at] - 2.0 * places[at - 1] + places[at - 2]).length()
			check_at_most(range(2, 130).map(jolt).max() * fps, 3.0, "%s in frame %d" % [way, when])
			scene.free()
