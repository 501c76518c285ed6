extends JibTest

var rig: Rig


func before_each():
	Hands.let_go()
	rig = rig_3d("shoulder", level.character())
	await drawn()


func check_stance(offset, fov, what):
	await seconds(1.5)
	check_near(rig.view.global_position, offset, 0.002, what)
	check_near(rig.view.fov, fov, 0.01, what)
	check_near(-rig.view.global_basis.z, Vector3.FORWARD, 0.0001, what + " looks parallel")


func test_code_sets_a_stance_and_input_leaves_it_alone():
	await check_stance(Vector3(0.8, 1.8, 3), 75.0, "normal")
	var changes := []
	rig.camera.stance_changed.connect(func(old, new): changes.append([old, new]))
	rig.camera.stance = &"aim"
	await drawn()
	check(rig.view.fov < 75.0 and rig.view.fov > 70.0, "it eases")
	await check_stance(Vector3(0.5, 1.6, 1.5), 50.0, "aim")
	check_equal(changes, [[&"normal", &"aim"]], "signals")
	expect_error("prone")
	rig.camera.stance = &"prone"
	check_equal(rig.camera.stance, &"aim", "after a wrong name")


func test_buttons_work_with_an_empty_input_map():
	Hands.key(KEY_SHIFT, true)
	await check_stance(Vector3(0, 2, 4), 85.0, "sprint")
	Hands.button(MOUSE_BUTTON_RIGHT, true)
	await check_stance(Vector3(0.5, 1.6, 1.5), 50.0, "aim wins over sprint")
	Hands.let_go()
	Hands.tap(KEY_Q)
	await check_stance(Vector3(-0.8, 1.8, 3), 75.0, "swapped")


func test_a_stance_of_the_games_own_follows_its_action():
	InputMap.add_action(&"duck")
	var crouch := JibStance.new()
	crouch.name = &"crouch"
	crouch.offset = Vector3(0.6, 1.1, 2)
	crouch.fov = 65.0
	rig.director.input = JibInput.new()
	rig.director.input.stance_actions = {"crouch": "duck"}
	var body := JibShoulder3D.new()
	body.stances.append(crouch)
	rig.camera.body = body
	Hands.action(&"duck", true)
	await check_stance(crouch.offset, 65.0, "crouch")
	crouch.fov = 60.0
	await check_stance(crouch.offset, 60.0, "retuned")
	Hands.action(&"duck", false)
	await check_stance(Vector3(0.8, 1.8, 3), 75.0, "released")


func test_a_stance_set_before_the_tree_is_there_from_the_first_frame():
	var camera = load("res://addons/jibcam/presets/shoulder.tscn").instantiate()
	camera.stance = &"aim"
	camera.target = rig.camera.target
	add(camera)
	rig.director.snap()
	await drawn()
	check_near(rig.view.fov, 50.0, 0.01, "field of view")


func test_the_aim_ignores_shake_and_whatever_is_behind_the_character():
	level.cylinder(Vector3(0.8, 2, 1.5), 0.05, 4.0)
	var wall := level.box(Vector3(0, 2, -10.5), Vector3(20, 4, 1))
	await tick()
	for frame in 20:
		rig.director.add_trauma(1.0)
		await drawn()
		check_near(rig.director.get_aim_point(), Vector3(0.8, 1.8, -10), 0.002, "aim point")
	check_at_least(rig.view.global_basis.z.distance_to(Vector3.BACK), 0.001, "shake")
	check_equal(rig.director.get_aim_collider(), wall, "what is aimed at")
	check_near(rig.director.get_aim_origin(), Vector3(0.8, 1.8, 0), 0.002, "origin")
	check_near(rig.director.get_aim_direction(), Vector3.FORWARD, 0.0001, "direction")
	check_near(rig.director.get_aim_point(5.0), Vector3(0.8, 1.8, -5), 0.002, "out of reach")
