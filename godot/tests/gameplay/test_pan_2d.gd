extends JibTest

const POINTER = Vector2(1500, 300)

var rig: Rig


func before_each():
	Hands.let_go()
	rig = rig_2d()
	rig.camera.body = JibPan2D.new()
	rig.camera.position = Vector2(200, 100)
	await drawn()


func under(pixel):
	return get_viewport().canvas_transform.affine_inverse() * pixel


func drag(by):
	Hands.button(MOUSE_BUTTON_LEFT, true, POINTER)
	Hands.mouse(by, POINTER + by)
	Hands.button(MOUSE_BUTTON_LEFT, false, POINTER + by)
	await drawn()


func test_zoom_and_drag_hold_the_point_under_the_pointer_also_when_rotated():
	check_near(under(Vector2(960, 540)), Vector2(200, 100), 0.01, "the start")
	for degrees in [0, 30]:
		rig.camera.rotation_degrees = degrees
		await drawn()
		var point = under(POINTER)
		Hands.wheel(4, POINTER)
		var drift := await trace(1.0, func(): return under(POINTER).distance_to(point))
		check_at_most(drift.max() * rig.view.zoom.x, 1.0, "pixels of drift")
		await drag(Vector2(-300, 200))
		check_near(under(POINTER + Vector2(-300, 200)), point, 0.1, "dragged")
	check_near(rig.view.zoom.x, pow(1.12, 8), 0.001, "zoom")


func test_a_pinch_zooms_within_the_limits():
	rig.camera.body.zoom_max = 3.0
	var point = under(Vector2(800, 600))
	Hands.touch(0, true, Vector2(800, 600))
	Hands.touch(1, true, Vector2(900, 600))
	Hands.slide(1, Vector2(900, 600), Vector2(1000, 600))
	await drawn()
	check_near(rig.view.zoom.x, 2.0, 0.001, "zoom")
	check_near(under(Vector2(800, 600)), point, 0.1, "under the still finger")
	Hands.slide(1, Vector2(1000, 600), Vector2(1800, 600))
	await drawn()
	check_near(rig.view.zoom.x, 3.0, 0.001, "at the limit")
	Hands.touch(0, false, Vector2(800, 600))
	Hands.touch(1, false, Vector2(1800, 600))


func test_keys_pan_and_code_jumps():
	rig.camera.move_to(Vector2(-500, 700))
	Hands.key(KEY_S, true)
	await seconds(1.0)
	Hands.key(KEY_S, false)
	await seconds(1.5)
	check_near(under(Vector2(960, 540)), Vector2(-500, 700 + 1080), 0.5, "one view down")


func test_bounds_stop_a_drag_without_winding_up():
	var room = add(CollisionShape2D.new())
	room.shape = RectangleShape2D.new()
	room.shape.size = Vector2(3000, 3000)
	rig.camera.bounds = room
	await drag(Vector2(-1400, 0))
	await seconds(0.5)
	check_near(under(Vector2(1920, 0)).x, 1500.0, 1.0, "at the edge")
	await drag(Vector2(100, 0))
	check_near(under(Vector2(1920, 0)).x, 1400.0, 1.0, "straight back")
	Hands.wheel(-30, POINTER)
	await seconds(1.5)
	check_at_most(under(Vector2(1920, 0)).x, 1501.0, "zoomed out")
	var widest = rig.view.zoom.x
	Hands.wheel(1, POINTER)
	await seconds(1.0)
	check_at_least(rig.view.zoom.x, widest * 1.05, "one notch back in")
