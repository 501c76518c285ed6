extends JibTest

var rig: Rig
var body: CharacterBody3D


func before_each():
	Hands.let_go()
	level.ground()
	body = level.character()
	body.add_child(JibMover3D.new())
	rig = rig_3d("first_person", body)
	await seconds(0.3)


func eye_height():
	return rig.view.global_position.y - body.position.y


func test_the_view_stops_at_89_degrees_and_turns_the_body():
	rig.camera.add_look(Vector2(40, 200))
	await drawn()
	check_near(Hands.angles(rig.view), Vector2(40, 89), 0.05, "view")
	check_near(Hands.angles(body), Vector2(40, 0), 0.01, "body")
	rig.camera.body = JibFirstPerson3D.new()
	rig.camera.body.turn_target = false
	rig.camera.add_look(Vector2(40, 0))
	await frames(2)
	check_near(Hands.angles(body).x, 40.0, 0.01, "a body that is left alone")


func test_walking_bobs_the_head_but_not_the_aim():
	Hands.key(KEY_W, true)
	await seconds(1.0)
	var heights := await trace(1.0, eye_height)
	check_near(heights.max() - heights.min(), 0.1, 0.003, "bob from top to bottom")
	check_near(rig.director.get_aim_origin().y - body.position.y, 1.6, 0.001, "aim")
	Hands.key(KEY_W, false)
	await seconds(2.0)
	check_near(eye_height(), 1.6, 0.001, "at rest")


func test_a_sidestep_tilts_the_view_and_never_turns_the_body():
	Hands.key(KEY_D, true)
	await seconds(2.0)
	check_near(rig.view.global_rotation_degrees.z, -3.0, 0.01, "tilt")
	check_near(body.basis, Basis(), 0.01, "facing")
	check_at_least(body.position.x, 8.0, "travel")


func test_a_jump_is_rigid_and_its_landing_dips():
	Hands.tap(KEY_SPACE)
	await frames(3)
	var flight := await trace(0.5, eye_height)
	check_near(flight.min(), 1.6, 0.001, "in the air")
	var landing := await trace(1.5, eye_height)
	# A fall of 1.2 m under 2.2 g lands at 7.2 m/s, which is 72% of 0.2 m.
	check_near(1.6 - landing.min(), 0.144, 0.01, "dip")
	check_near(landing[-1], 1.6, 0.001, "afterwards")


func test_a_step_up_is_spread_over_many_frames():
	level.box(Vector3(0, 0.1, -5), Vector3(4, 0.2, 4))
	await tick()
	body.position = Vector3(0, 0.2, -5)
	await drawn()
	var heights := await trace(1.0, func(): return rig.view.global_position.y)
	check_at_most(heights[0], 1.7, "at first")
	check_near(heights[-1], 1.8, 0.01, "in the end")


func test_recoil_kicks_up_and_recovers_what_the_player_leaves():
	rig.camera.add_recoil(2.0)
	await frames(6)
	check_near(Hands.angles(rig.view).y, 3.0, 0.02, "kick")
	rig.camera.add_look(Vector2(0, -1))
	await seconds(2.0)
	check_near(Hands.angles(rig.view), Vector2.ZERO, 0.01, "afterwards")
	expect_error("strength")
	rig.camera.add_recoil(NAN)


func test_look_samples_are_smoothed_across_the_wrap_once_that_is_on():
	rig.camera.add_look_sample(Vector2(100, 0))
	await drawn()
	check_near(Hands.angles(rig.view).x, 100.0, 0.01, "off by default")
	rig.camera.body = JibFirstPerson3D.new()
	rig.camera.body.smoothing_enabled = true
	await seconds(2.0)
	for frame in 90:
		if frame % 10 in [0, 2, 7]:
			rig.camera.add_look_sample(Vector2(wrapf(100.0 + 2.0 * frame, -180, 180), 0))
		await drawn()
		if frame > 20:
			var late = 100.0 + 2.0 * (frame + 1 - 6)
			check_near(wrapf(Hands.angles(rig.view).x - late, -180, 180), 0.0, 0.02, "0.1 s late")


func test_overlapping_shakes_and_recoil_add_up_and_return_to_rest():
	var rest = rig.view.global_transform
	for shot in 3:
		rig.director.shake_for()
		rig.camera.add_recoil()
		await frames(5)
	check_at_least(rig.view.global_position.distance_to(rest.origin), 0.001, "shake")
	await seconds(2.0)
	check_near(rig.view.global_position, rest.origin, 0.0001, "place")
	check_near(rig.view.global_basis, rest.basis, 0.001, "direction")
