extends JibTest

var rig: Rig
var modes := JibModes3D.new()
var changes := []


func before_each():
	Hands.let_go()
	rig = rig_3d()
	rig.camera.free()
	for preset in ["third_person", "first_person", "top_down", "", "free_fly"]:
		var path = "res://addons/jibcam/presets/%s.tscn" % preset
		var camera = load(path).instantiate() if preset else JibCamera3D.new()
		camera.name = preset if preset else "cinematic"
		camera.position = Vector3(9, 4, 9)
		modes.add_child(camera)
	modes.set_target(level.character())
	modes.mode_changed.connect(func(old, new): changes.append([old, new]))
	add(modes)


func test_the_default_mode_is_live_and_settled_in_the_first_frame():
	remove_child(modes)
	modes.mode = &"first_person"
	add(modes)
	await drawn()
	check_near(rig.view.position, Vector3(0, 1.6, 0), 0.001, "place")
	check(not rig.director.is_blending(), "no blend")
	check_equal(changes, [], "signals")


func test_every_mode_blends_in_half_a_second_and_says_so_once():
	await drawn()
	for mode in modes.get_modes().slice(1) + PackedStringArray(["third_person"]):
		var old = modes.mode
		changes.clear()
		Hands.tap(KEY_V)
		await seconds(0.45)
		check(rig.director.is_blending(), "blending to " + mode)
		await seconds(0.1)
		check(not rig.director.is_blending(), "arrived at " + mode)
		check_equal(rig.director.live_camera.name, mode, "live")
		modes.mode = mode
		check_equal(changes, [[old, StringName(mode)]], "signals")


func test_the_heading_carries_over_between_first_and_third_person():
	await drawn()
	for step in [[&"first_person", 70.0], [&"third_person", 140.0]]:
		rig.director.live_camera.add_look(Vector2(70, 0))
		await drawn()
		modes.mode = step[0]
		var headings := await trace(0.6, func(): return Hands.angles(rig.view).x)
		check_near(headings.min(), step[1], 0.1, "least heading")
		check_near(headings.max(), step[1], 0.1, "greatest heading")


func test_one_call_retargets_every_mode_also_a_later_one():
	var other := level.character(Vector3(3, 0, 0))
	modes.set_target(other)
	modes.add_child(JibCamera3D.new())
	await drawn()
	for camera in modes.get_children():
		check_equal(camera.target, other, camera.name)
	modes.mode = &"cinematic"
	await seconds(0.6)
	check_near(rig.view.position, Vector3(9, 4, 9), 0.001, "a camera with no body stays")


func test_an_action_picks_its_mode_while_paused_and_a_wrong_name_changes_nothing():
	InputMap.add_action(&"photo")
	modes.actions = {"free_fly": "photo"}
	await drawn()
	get_tree().paused = true
	Hands.action(&"photo", true)
	Hands.action(&"photo", false)
	await seconds(0.6)
	check(not rig.director.is_blending(), "the blend is over")
	expect_error("orbital")
	modes.mode = &"orbital"
	check_equal(modes.mode, &"free_fly", "mode")


func test_a_handler_may_switch_again_and_a_freed_mode_hands_over():
	await drawn()
	modes.mode_changed.connect(func(_old, _new): modes.mode = &"top_down", CONNECT_ONE_SHOT)
	modes.mode = &"first_person"
	await drawn()
	check_equal(rig.director.live_camera.name, &"top_down", "live")
	modes.get_node("top_down").free()
	await frames(2)
	check_equal(modes.mode, &"third_person", "mode")
	check_equal(rig.director.live_camera.name, &"third_person", "live")


func test_a_camera_of_higher_priority_interrupts_and_hands_back():
	await drawn()
	modes.mode = &"top_down"
	var cutscene := JibCamera3D.new()
	cutscene.priority = 10
	add(cutscene)
	await drawn()
	check_equal(rig.director.live_camera, cutscene, "interrupted")
	cutscene.free()
	await drawn()
	check_equal(rig.director.live_camera.name, &"top_down", "handed back")


func test_a_timed_mode_plays_from_its_start_each_time():
	var path = add(Path3D.new())
	path.curve = Curve3D.new()
	path.curve.add_point(Vector3(0, 5, 0))
	path.curve.add_point(Vector3(20, 5, 0))
	var dolly = load("res://addons/jibcam/presets/dolly.tscn").instantiate()
	dolly.path = path
	modes.add_child(dolly)
	await drawn()
	for visit in 2:
		modes.mode = dolly.name
		await seconds(1.0)
		check_near(dolly.playback_time, 1.0, 0.02, "seconds played")
		modes.mode = &"third_person"
		await seconds(0.6)
		check_equal(rig.director.live_camera.name, &"third_person", "live")


func test_an_untyped_list_adds_cameras_from_elsewhere():
	add(JibCamera3D.new()).name = "photo"
	modes.set("cameras", ["../photo"])
	check_equal(modes.get_modes()[-1], "photo", "the last mode")
	expect_error("cameras holds only paths")
	modes.set("cameras", [3])
	check_equal(modes.cameras.size(), 1, "paths after a wrong list")
