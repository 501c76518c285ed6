extends JibTest
## How the player's devices reach the live camera.

## Degrees for 100 pixels, at 0.002 rad a pixel.
const TURN = 11.459

var rig: Rig


func before_each():
	Hands.let_go()
	rig = rig_3d("third_person", add(Node3D.new()))
	rig.camera.look_angles = Vector2.ZERO
	rig.director.input = JibInput.new()
	await drawn()


## The turn that the last events made, after one more frame.
func turn():
	await drawn()
	var angles = Hands.angles(rig.view)
	rig.camera.look_angles = Vector2.ZERO
	return angles


func test_the_mouse_turns_in_the_same_frame_with_its_sensitivity_and_inversion():
	Hands.mouse(Vector2(100, -100))
	check_near(await turn(), Vector2(TURN, TURN), 0.01, "right and up")
	rig.director.input.mouse_sensitivity = Vector2(0.2, 0.1)
	rig.director.input.invert_y = true
	await drawn()
	Hands.mouse(Vector2(100, -100))
	check_near(await turn(), Vector2(20, -10), 0.01, "tuned")
	expect_error("dead_zone")
	rig.director.input.dead_zone = 2.0


func test_only_this_players_stick_counts_and_only_past_its_dead_zone():
	Hands.axis(JOY_AXIS_RIGHT_X, 0.09)
	Hands.axis(JOY_AXIS_RIGHT_Y, -1.0, 1)
	check_near(await turn(), Vector2.ZERO, 0.001, "the first player")
	rig.director.input.gamepad = 1
	rig.director.input.keyboard_and_mouse = false
	check_near(await turn(), Vector2(0, 2), 0.001, "the second player")
	Hands.let_go()
	Hands.mouse(Vector2(100, 0))
	check_near(await turn(), Vector2.ZERO, 0.001, "the first player's mouse")


func test_actions_replace_the_stick_and_a_missing_one_warns_once():
	InputMap.add_action(&"peer")
	rig.director.input.look_left_action = &"peer"
	Input.action_press(&"peer")
	Hands.axis(JOY_AXIS_RIGHT_Y, 1.0)
	check_near(await turn(), Vector2(-3, 0), 0.001, "by action")
	expect_warning("squint")
	rig.director.input.zoom_in_action = &"squint"
	await frames(5)


func test_esc_frees_the_mouse_and_esc_or_a_click_takes_it_back():
	for take_back in [Hands.tap.bind(KEY_ESCAPE), Hands.button.bind(MOUSE_BUTTON_LEFT, true)]:
		Hands.tap(KEY_ESCAPE)
		Hands.mouse(Vector2(100, 0))
		check_near(await turn(), Vector2.ZERO, 0.001, "free")
		take_back.call()
		Hands.mouse(Vector2(100, 0))
		check_near(await turn(), Vector2(TURN, 0), 0.01, "captured")


func test_without_capture_a_right_drag_looks():
	rig.director.input.capture_mouse = false
	await drawn()
	Hands.mouse(Vector2(100, 0))
	check_near(await turn(), Vector2.ZERO, 0.001, "hovering")
	Hands.button(MOUSE_BUTTON_RIGHT, true)
	Hands.mouse(Vector2(100, 0))
	check_near(await turn(), Vector2(TURN, 0), 0.01, "dragging")


func test_a_finger_looks_once():
	Hands.touch(0, true, Vector2(500, 500))
	Hands.slide(0, Vector2(500, 500), Vector2(600, 500))
	Hands.touch(0, false, Vector2(600, 500))
	check_near(await turn(), Vector2(TURN, 0), 0.01, "turn")


func test_nothing_is_saved_up_while_paused_or_turned_off():
	for stop in [[get_tree(), "paused", true], [rig.director, "input_enabled", false]]:
		stop[0].set(stop[1], stop[2])
		await drawn()
		Hands.mouse(Vector2(100, 0))
		await drawn()
		stop[0].set(stop[1], not stop[2])
		check_near(await turn(), Vector2.ZERO, 0.001, stop[1])
		Hands.mouse(Vector2(100, 0))
		check_near(await turn(), Vector2(TURN, 0), 0.01, "afterwards")
