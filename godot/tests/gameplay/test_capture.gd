extends JibTest
## Mouse capture, which needs a real window.

const DISPLAY = true

var rig: Rig


func before_each():
	RenderingServer.render_loop_enabled = false
	rig = rig_3d("first_person", add(Node3D.new()))
	await frames(2)


func check_captured(captured, what):
	await frames(2)
	check_equal(Input.mouse_mode == Input.MOUSE_MODE_CAPTURED, captured, what)


func test_the_mouse_is_free_in_a_pause_menu_and_when_the_director_goes():
	await check_captured(true, "at first")
	Hands.tap(KEY_ESCAPE)
	get_tree().paused = true
	await check_captured(false, "paused by Esc")
	get_tree().paused = false
	await check_captured(true, "resumed")
	rig.view.free()
	await check_captured(false, "afterwards")


func test_a_game_that_frees_the_mouse_keeps_it():
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	await check_captured(false, "freed")
	var before = rig.camera.look_angles
	Hands.mouse(Vector2(100, 0))
	await drawn()
	check_equal(rig.camera.look_angles, before, "the view")


func test_a_crosshair_under_the_captured_mouse_does_not_stop_it():
	add(Panel.new()).size = Vector2(1920, 1080)
	await drawn()
	var before = rig.camera.look_angles.x
	Hands.mouse(Vector2(100, 0))
	await drawn()
	check_near(rig.camera.look_angles.x - before, rad_to_deg(0.2), 0.01, "turn")
