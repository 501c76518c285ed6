extends JibTest

var rig: Rig


class Lower:
	extends JibScriptStage2D

	func _update(shot, _delta):
		shot.position.y += 50.0
		return shot


func before_each():
	rig = rig_2d()
	await drawn()


func centre() -> Vector2:
	return rig.view.get_screen_center_position()


func test_shake_is_six_pixels_with_no_roll_and_decays_by_four_a_second():
	rig.director.add_trauma(1.0)
	var shifts := []
	await seconds(0.1, func(): shifts.append(centre().length()))
	check_near(rig.director.get_trauma(), 0.6, 1e-4, "trauma")
	check(shifts.max() > 1.5 and shifts.max() <= 6.0, "shift %s" % shifts.max())
	check_equal(get_viewport().canvas_transform.get_rotation(), 0.0, "roll")
	await seconds(0.2)
	check_equal(centre(), Vector2.ZERO, "rest")


func test_shake_can_roll():
	rig.director.shake = JibShake2D.new()
	rig.director.shake.max_roll = 4.0
	rig.director.start_shake(1.0)
	var rolls := []
	await seconds(3.0, func(): rolls.append(absf(get_viewport().canvas_transform.get_rotation())))
	check_near(rad_to_deg(rolls.max()), 3.0, 1.0, "largest roll")


func test_an_impulse_pushes_with_y_down_and_turns_with_its_emitter():
	var emitter: JibImpulseEmitter2D = add(JibImpulseEmitter2D.new())
	emitter.impulse = JibImpulse2D.new()
	emitter.impulse.attack = 0.0
	emitter.impulse.hold = 1.0
	emitter.impulse.frequency = 0.0
	emitter.impulse.rumble = 0.0
	rig.director.emit_custom_impulse(Vector2(0, -50), emitter.impulse)
	await drawn()
	check_near(centre(), Vector2(0, 12), 1e-3, "away from a source above")
	rig.director.clear_effects()
	emitter.impulse.direction = Vector2.DOWN
	emitter.rotation_degrees = 90.0
	emitter.emit()
	await drawn()
	check_near(centre(), Vector2(-12, 0), 1e-3, "down, turned a quarter clockwise")


func test_a_punch_zooms_as_a_75_degree_lens_would():
	rig.director.punch()
	await seconds(0.05)
	check_near(rig.view.zoom.x, tan(deg_to_rad(37.5)), 1e-4, "zoom")
	await seconds(0.3)
	check_equal(rig.view.zoom, Vector2.ONE, "rest")


func test_focus_pans_to_a_node_and_back():
	var door: Node2D = add(Node2D.new())
	door.position = Vector2(700, 300)
	rig.director.focus_on(door)
	await seconds(0.25)
	check_near(centre(), Vector2(350, 150), 0.01, "half-way")
	await seconds(0.25)
	check_near(centre(), door.position, 0.01, "there")
	rig.director.release_focus()
	await seconds(0.5)
	check_equal(centre(), Vector2.ZERO, "back")


func test_no_effect_shows_the_outside_of_the_bounds():
	var room: Polygon2D = add(Polygon2D.new())
	var inside := Rect2(-1100, -600, 2200, 1200)
	room.polygon = [inside.position, Vector2(1100, -600), inside.end, Vector2(-1100, 600)]
	rig.director.bounds = room
	var watch := func():
		var seen := get_viewport().canvas_transform.affine_inverse() * Rect2(0, 0, 1920, 1080)
		check(inside.grow(0.1).encloses(seen), "%s is inside" % seen)
	rig.director.focus_on(Vector2(5000, 5000))
	rig.director.start_shake(1.0)
	await seconds(1.0, watch)
	check_near(centre(), Vector2(140, 60), 9.0, "as near to the point as the room allows")
	rig.director.punch(2.0)
	rig.director.emit_impulse(Vector2.ZERO, 10.0)
	await seconds(1.0, watch)


func test_a_script_stage_works_in_pixels():
	rig.camera.effects = [Lower.new()]
	await drawn()
	check_near(centre(), Vector2(0, 50), 1e-3, "centre")
