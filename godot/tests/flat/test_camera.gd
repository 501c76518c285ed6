extends FlatTest
## The 2D nodes in Godot's own terms: pixels, Y down and zoom.


func test_a_camera_with_no_body_shows_its_own_place_rotation_and_zoom():
	var rig := rig_2d()
	rig.camera.position = Vector2(300, -200)
	rig.camera.rotation = 0.4
	rig.camera.lens = JibLens2D.new()
	rig.camera.lens.zoom = 3.0
	await drawn()
	check_equal(rig.view.zoom, Vector2(3, 3), "zoom")
	var point := Vector2(300, -200) + Vector2(10, 20).rotated(0.4)
	check_near(get_viewport().canvas_transform * point, Vector2(990, 600), 0.01, "on screen")
	var shot: JibShot2D = rig.director.get_shot()
	check_near(shot.to_screen(point), Vector2(990, 600), 0.01, "to_screen")
	check_near(shot.to_world(Vector2(990, 600)), point, 0.01, "to_world")
	check_near(shot.get_corners()[1], corners(rig)[1], 0.01, "top right")
	check(shot.sees_point(point) and not shot.sees_circle(Vector2(900, -200), 10.0), "sight")


func test_with_no_lens_the_real_cameras_zoom_holds_and_is_given_back():
	var rig := locked(marker(Vector2(50, 60)))
	rig.view.position_smoothing_enabled = true
	rig.view.anchor_mode = Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT
	await drawn()
	rig.view.zoom = Vector2(4, 2)
	await frames(2)
	check_near(corners(rig)[0], Vector2(50 - 240, 60 - 270), 0.01, "top left")
	check_near(rig.director.get_shot().get_rect().size, Vector2(480, 540), 0.01, "the shot")
	rig.camera.lens = JibLens2D.new()
	await drawn()
	rig.director.free()
	check_equal(rig.view.zoom, Vector2(4, 2), "zoom")
	check(rig.view.position_smoothing_enabled and rig.view.ignore_rotation, "its own settings")


func test_an_offset_is_in_pixels_with_y_down():
	for preset in ["follow_2d", "platformer_2d"]:
		var rig := rig_2d(preset, marker())
		await drawn()
		var before := centre(rig)
		rig.camera.body.offset = Vector2(30, 40)
		await drawn()
		check_near(centre(rig) - before, Vector2(30, 40), 0.01, preset)
		rig.view.free()
		rig.camera.free()


func test_a_blend_from_170_to_190_degrees_turns_20():
	var rig := rig_2d()
	rig.camera.rotation_degrees = 170.0
	await drawn()
	var other: JibCamera2D = add(JibCamera2D.new())
	other.rotation_degrees = 190.0
	var turned := 0.0
	for frame in 70:
		var before: float = rig.view.global_rotation
		await drawn()
		turned += absf(angle_difference(before, rig.view.global_rotation))
	check_near(rad_to_deg(turned), 20.0, 0.01, "degrees turned")


func test_the_view_turns_with_its_target_but_not_when_it_flips():
	for preset in ["follow_2d", "platformer_2d"]:
		var target := marker()
		var rig := rig_2d(preset, target)
		rig.camera.body.turns_view = true
		target.rotation = 2.5
		target.scale.x = -1.0
		await drawn()
		check_near(rig.view.global_rotation, 2.5, 1e-4, preset)
		rig.view.free()
		rig.camera.free()


func test_a_blend_to_a_camera_that_turns_with_its_target_stays_flat():
	var target := marker(Vector2(200, 0))
	target.rotation = PI
	var rig := rig_2d("follow_2d", target)
	await drawn()
	var other: JibCamera2D = add(JibCamera2D.new())
	other.body = JibFollow2D.new()
	other.body.turns_view = true
	other.target = target
	for frame in 70:
		var before: float = rig.view.global_rotation
		await drawn()
		check_near(centre(rig), target.position, 0.05, "centre")
		check_at_most(absf(angle_difference(before, rig.view.global_rotation)), 0.09, "turn")


func test_a_look_target_is_enough():
	var rig := rig_2d("follow_2d", marker())
	rig.camera.look_target = marker(Vector2(400, 200))
	await drawn()
	check_near(centre(rig), Vector2(200, 100), 0.01, "halfway")
	check_equal(rig.view.global_rotation, 0.0, "rotation")


func test_a_group_member_is_found_when_it_spawns_and_respawns():
	var rig := rig_2d("follow_2d")
	rig.camera.target_group = &"player"
	await frames(3)
	for at in [Vector2(500, 0), Vector2(-8000, 300)]:
		var player := marker(at)
		player.add_to_group(&"player")
		await frames(2)
		check_near(centre(rig), at, 0.01, "the view")
		player.free()
		await frames(3)


func test_the_height_holds_while_a_character_jumps():
	var ground := StaticBody2D.new()
	ground.add_child(box(Rect2(-5000, 20, 10000, 50)))
	add(ground)
	var body := CharacterBody2D.new()
	body.add_child(box(Rect2(-20, -20, 40, 40)))
	var rig := rig_2d("platformer_2d", add(body))
	var heights := []
	var highest := 0.0
	for frame in 180:
		await tick()
		body.velocity = Vector2(500, -1200.0 if frame == 90 else body.velocity.y + 50.0)
		body.move_and_slide()
		await drawn()
		heights.append(centre(rig).y)
		highest = minf(highest, body.position.y)
	check_at_most(highest, -200.0, "the jump")
	check_near(heights.slice(80).max(), heights.slice(80).min(), 0.1, "the view's height")


func test_holding_down_peeks():
	var rig := rig_2d("platformer_2d", marker())
	await frames(2)
	var before := centre(rig)
	var key := InputEventKey.new()
	key.physical_keycode = KEY_S
	for pressed in [true, false]:
		key = key.duplicate()
		key.pressed = pressed
		Input.parse_input_event(key)
		await seconds(3.0)
		check_near(centre(rig) - before, Vector2(0, 0.24 * 1080 * int(pressed)), 0.5, "peek")


func test_a_point_of_interest_draws_the_view_until_it_is_hidden():
	var rig := rig_2d("", marker())
	rig.camera.body = JibFraming2D.new()
	var point: JibInterest2D = add(JibInterest2D.new())
	point.position = Vector2(100, -150)
	await drawn()
	check_near(centre(rig), Vector2(60, -90), 0.01, "drawn")
	point.hide()
	await seconds(3.0)
	check_near(centre(rig), Vector2.ZERO, 0.1, "let go")


func test_a_side_on_3d_camera_frames_and_leans_to_a_point():
	var rig := rig_3d("", add(Node3D.new()))
	rig.camera.body = JibFraming3D.new()
	rig.camera.body.screen_position = Vector2(0.25, 0.75)
	await drawn()
	check_near(rig.view.unproject_position(Vector3.UP), Vector2(480, 810), 0.1, "place")
	var point: JibInterest3D = add(JibInterest3D.new())
	point.position = Vector3(-1, 2, 0)
	point.strength = 1.0
	await seconds(3.0)
	check_near(rig.view.unproject_position(point.position), Vector2(960, 540), 0.5, "point")


func test_shake_is_at_most_6_px_and_over_in_a_quarter_of_a_second():
	var rig := locked(marker())
	await drawn()
	rig.director.add_trauma(1.0)
	var largest := 0.0
	for frame in 16:
		await drawn()
		largest = maxf(largest, maxf(absf(centre(rig).x), absf(centre(rig).y)))
	check(largest > 0.5 and largest <= 6.001, "largest shift: %s" % largest)
	check_near(centre(rig), Vector2.ZERO, 1e-4, "at rest")


func test_bad_settings_are_refused_by_name():
	var lens := JibLens2D.new()
	expect_error("zoom must be between 0.001 and 1000")
	lens.zoom = 0.0
	check_equal(lens.zoom, 1.0, "zoom")
	var body := JibFraming2D.new()
	expect_error("dead_zone must be between")
	body.dead_zone = Vector2(NAN, 0)
	var rig := rig_2d()
	expect_error("pixel_snap cannot be 7")
	rig.director.pixel_snap = 7
