extends FlatTest
## The promises of frame rate and jitter, in 2D.

const FPS = [30, 240]
const PRESETS = ["follow_2d", "platformer_2d"]


## Runs at 700 px/s for 2 s, stands for 1 s, then circles at 700 px/s.
func run_stop_circle(t: float) -> Vector2:
	var angle := maxf(t - 3.0, 0.0) * 700.0 / 500.0
	return Vector2(700.0 * minf(t, 2.0) + 500.0 * sin(angle), 500.0 - 500.0 * cos(angle))


func check_motion(preset: String, style := -1) -> void:
	var target: Node2D = add(Node2D.new())
	var rig := rig_2d(preset, target)
	if style >= 0:
		rig.camera.body.style = style
	await drawn()
	drive(target, run_stop_circle)
	check_same_at_all_rates(await trace(8.0, centre.bind(rig)), 0.5, "view")


func test_follow_2d_is_the_same_at_any_frame_rate():
	await check_motion("follow_2d")


func test_platformer_2d_is_the_same_at_any_frame_rate():
	await check_motion("platformer_2d")


func test_a_spring_is_the_same_at_any_frame_rate():
	await check_motion("follow_2d", JibFollow2D.STYLE_SPRING)


func test_a_timed_follow_is_the_same_at_any_frame_rate():
	await check_motion("follow_2d", JibFollow2D.STYLE_TIMED)


func test_constant_speed_is_the_same_at_any_frame_rate():
	await check_motion("follow_2d", JibFollow2D.STYLE_CONSTANT_SPEED)


func test_a_predictive_follow_is_the_same_at_any_frame_rate():
	await check_motion("follow_2d", JibFollow2D.STYLE_PREDICTIVE)


func test_a_tweened_target_does_not_drift_on_screen():
	var target: Node2D = add(Node2D.new())
	var rig := rig_2d("follow_2d", target)
	rig.camera.body.style = JibFollow2D.STYLE_LOCKED
	create_tween().tween_property(target, "position", Vector2(900, -400), 1.0)
	await seconds(1.2, func(): check_near(centre(rig), target.position, 0.01, "view"))


func test_one_call_teleports():
	for preset in PRESETS:
		var target: Node2D = add(Node2D.new())
		var rig := rig_2d(preset, target)
		rig.camera.cut_distance = 0.0
		await frames(2)
		var before := centre(rig)
		target.position = Vector2(100000, 500)
		rig.director.snap()
		await drawn()
		check_near(centre(rig) - before, target.position, 0.02, preset)
		rig.view.free()
		rig.camera.free()


func test_stopped_time_and_a_lost_target_leave_the_view_finite():
	var target: Node2D = moving_target(run_stop_circle)
	var rig := rig_2d("platformer_2d", target)
	await seconds(0.5)
	Engine.time_scale = 0.0
	await frames(2)
	var held := centre(rig)
	await frames(10)
	check_equal(centre(rig), held, "the view in a hit-stop")
	Engine.time_scale = 1.0
	target.free()
	await seconds(1.0)
	check_at_most(centre(rig).distance_to(held), 300.0, "drift after the target is freed")
