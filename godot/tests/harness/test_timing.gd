extends JibTest
## The harness's own sense of time.

const FPS = [30, 144, 240]


func test_drawn_follows_tweens_and_the_calls_that_they_defer():
	var calls := []
	var step := func(_value): (func(): calls.append(true)).call_deferred()
	create_tween().tween_method(step, 0.0, 1.0, 1.0)
	for frame in 5:
		await drawn()
		check_equal(calls.size(), frame + 1, "deferred calls so far")


func test_a_trace_is_sampled_at_the_same_instants_at_every_rate():
	var target: Node3D = moving_target(func(t): return Vector3(7.0 * t, 0, 0))
	var samples := await trace(2.0, func(): return target.position)
	check_near(samples.back().x, 14.0, 1e-4, "distance after 2 s")
	check_same_at_all_rates(samples, 1e-4, "position")


func test_a_target_can_step_with_the_physics():
	Engine.physics_ticks_per_second = 10
	var target: Node2D = moving_target(func(t): return Vector2(t, 0), true)
	var places := {}
	await seconds(2.0, func(): places[target.position] = true)
	check_near(places.size(), 20, 1, "distinct places")


func test_frames_go_on_while_time_stands_still():
	Engine.time_scale = 0.0
	get_tree().paused = true
	get_tree().physics_interpolation = true
	var start := Engine.get_process_frames()
	await seconds(0.5)
	check_equal(Engine.get_process_frames() - start, fps / 2, "frames")


func test_each_test_starts_from_the_defaults():
	check_equal(Engine.time_scale, 1.0, "time scale")
	check_equal(Engine.physics_ticks_per_second, 60, "tick rate")
	check(not get_tree().paused and not get_tree().physics_interpolation, "running, uninterpolated")
	check_equal(get_viewport().get_visible_rect().size, Vector2(1920, 1080), "screen")
