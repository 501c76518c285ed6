extends JibTest
## Top-down and free flight.

const POINTER = Vector2(1500, 300)


func before_each():
	Hands.let_go()


func under(view, pixel):
	return Plane.PLANE_XZ.intersects_ray(
		view.project_ray_origin(pixel), view.project_ray_normal(pixel)
	)


func test_zoom_and_drag_hold_the_point_under_the_pointer():
	var rig := rig_3d("top_down")
	for projection in [0, 1]:
		rig.camera.lens = JibLens3D.new()
		rig.camera.lens.projection = projection
		await drawn()
		var point = under(rig.view, POINTER)
		var width = point.distance_to(under(rig.view, POINTER + Vector2.RIGHT * 100))
		Hands.wheel(3, POINTER)
		var drift := await trace(
			1.0, func(): return rig.view.unproject_position(point).distance_to(POINTER)
		)
		check_at_most(drift.max(), 1.0, "pixels of drift")
		var now = point.distance_to(under(rig.view, POINTER + Vector2.RIGHT * 100))
		check_near(width / now, pow(1.12, 3), 0.01, "magnification")
		Hands.button(MOUSE_BUTTON_MIDDLE, true, POINTER)
		Hands.mouse(Vector2(-600, 400), Vector2(900, 700))
		Hands.button(MOUSE_BUTTON_MIDDLE, false, Vector2(900, 700))
		await drawn()
		check_near(rig.view.unproject_position(point), Vector2(900, 700), 1.0, "dragged")


func test_one_finger_drags_and_two_pinch():
	var rig := rig_3d("top_down")
	await drawn()
	var point = under(rig.view, Vector2(700, 500))
	Hands.touch(0, true, Vector2(700, 500))
	Hands.slide(0, Vector2(700, 500), Vector2(800, 600))
	await drawn()
	check_near(rig.view.unproject_position(point), Vector2(800, 600), 1.0, "dragged")
	var height = rig.view.position.y
	Hands.touch(1, true, Vector2(1000, 600))
	Hands.slide(1, Vector2(1000, 600), Vector2(1200, 600))
	await drawn()
	check_near(rig.view.unproject_position(point), Vector2(800, 600), 1.0, "pinched")
	check_near(rig.view.position.y, height / 2.0, 0.01, "height")
	Hands.touch(0, false, Vector2(800, 600))
	Hands.touch(1, false, Vector2(1200, 600))


func test_the_edge_pans_until_the_pointer_leaves_the_window():
	var rig := rig_3d("top_down")
	await seconds(0.3)
	check_equal(rig.view.position.x, 0.0, "before the pointer is known")
	Hands.mouse(Vector2.RIGHT, Vector2(1916, 500))
	await seconds(0.5)
	check_at_least(rig.view.position.x, 5.0, "at the edge")
	get_window().propagate_notification(NOTIFICATION_WM_MOUSE_EXIT)
	await seconds(1.0)
	var rest = rig.view.position
	await seconds(0.5)
	check_near(rig.view.position, rest, 0.001, "outside")


func test_keys_turn_the_map_and_code_moves_it():
	var rig := rig_3d("top_down")
	rig.camera.move_to(Vector3(30, 0, -7))
	await drawn()
	Hands.key(KEY_E, true)
	await seconds(0.5)
	check_near(absf(Hands.angles(rig.view).x), 90.0, 0.1, "turn")
	check_near(under(rig.view, Vector2(960, 540)), Vector3(30, 0, -7), 0.001, "middle")


func test_the_wheel_over_a_panel_does_not_zoom():
	var panel = add(Panel.new())
	panel.size = Vector2(400, 400)
	for preset in ["top_down", "planet"]:
		var rig := rig_3d(preset, add(Node3D.new()))
		await drawn()
		var before = rig.view.position
		Hands.wheel(3, Vector2(200, 200))
		await seconds(0.5)
		check_equal(rig.view.position, before, preset + " over the panel")
		Hands.wheel(3)
		await seconds(0.5)
		check_at_least(rig.view.position.distance_to(before), 1.0, preset + " beside it")
		rig.view.free()
		rig.camera.free()


func test_bounds_stop_panning_and_flight_without_winding_up():
	var box = add(CollisionShape3D.new())
	box.shape = BoxShape3D.new()
	box.shape.size = Vector3(10, 100, 100)
	for preset in ["top_down", "free_fly"]:
		var rig := rig_3d(preset)
		rig.camera.bounds = box
		Hands.key(KEY_D, true)
		await seconds(3.0)
		check_near(rig.view.position.x, 5.0, 0.1, preset + " at the side")
		Hands.key(KEY_D, false)
		Hands.key(KEY_A, true)
		await seconds(0.5)
		check_at_most(rig.view.position.x, 4.0, preset + " comes straight back")
		Hands.let_go()
		rig.view.free()
		rig.camera.free()


func test_free_flight_starts_from_the_view_and_works_while_paused():
	var rig := rig_3d("third_person", level.character(Vector3(4, 0, 9)))
	await drawn()
	var before = rig.view.global_transform
	get_tree().paused = true
	var free = add(load("res://addons/jibcam/presets/free_fly.tscn").instantiate())
	await frames(2)
	check_equal(rig.director.live_camera, free, "live")
	check_near(rig.view.global_position, before.origin, 0.001, "place")
	check_near(rig.view.global_basis, before.basis, 0.01, "direction")
	Hands.wheel(2)
	Hands.key(KEY_SHIFT, true)
	Hands.key(KEY_E, true)
	await seconds(1.0)
	Hands.let_go()
	await seconds(1.5)
	var risen = Vector3.UP * 6.0 * 1.44 * 3.0
	check_near(rig.view.global_position - before.origin, risen, 0.01, "flight")


func test_a_panning_camera_blends_back_to_a_target():
	var rig := rig_3d("top_down")
	await frames(2)
	rig.camera.target = level.character(Vector3(8, 0, 0))
	await drawn()
	check_at_most(rig.view.position.x, 0.1, "at first")
	await seconds(1.1)
	check_near(rig.view.position.x, 8.0, 0.001, "in the end")
