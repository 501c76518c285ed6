@tool
extends JibEditorTest

const EDITOR = true


func paths() -> Array:
	return scene.find_children("*").map(func(node): return str(scene.get_path_to(node)))


func test_one_step_adds_a_working_camera_and_one_undoes_it():
	await open_level()
	var before := saved()
	var camera: Node = await choose("Third Person")
	var added := ["Player", "Camera3D", "Camera3D/JibDirector3D", "ThirdPerson"]
	check_equal(paths(), added, "nodes")
	check_equal(camera.target, scene.get_node("Player"), "target")
	check(camera.is_live() and viewfinder().visible, "it is live, in the viewfinder")
	await step_history(true)
	check_equal(saved(), before, "the file after undoing")
	check(not viewfinder().visible, "the viewfinder is gone")
	await step_history(false)
	check_equal(paths(), added, "nodes after redoing")
	check(saved().contains('target = NodePath("../Player")'), "the target is saved")


func test_every_preset_is_offered_and_needs_no_mending():
	await offer_presets(false)


func test_every_2d_preset_is_offered_and_needs_no_mending():
	await offer_presets(true)


func offer_presets(in_2d: bool):
	await open_level(in_2d)
	for file in ResourceLoader.list_directory("res://addons/jibcam/presets"):
		var preset: PackedScene = load("res://addons/jibcam/presets/" + file)
		if preset.get_state().get_node_type(0) == "JibCamera" + kind:
			await select([])
			var title := file.get_basename().trim_suffix("_" + kind.to_lower()).capitalize()
			var camera: Node = await choose(title)
			check(camera.is_live(), file + " is live")
			check_equal(await warnings(camera), "", file + "'s warnings")
	check_equal(scene.find_children("*", "JibDirector" + kind).size(), 1, "directors")
	check(not saved().contains("addons/jibcam"), "the scene has its own copy of every setting")


func test_the_scenes_own_camera_and_the_selection_are_used():
	await open_level()
	put(scene, Camera3D.new(), "Spare")
	put(scene, Camera3D.new(), "Main").current = true
	var enemy: Node = put(scene, Node3D.new(), "Enemy")
	await select([scene.get_node("Player"), enemy])
	var camera: Node = await choose("Lock On")
	check(scene.has_node("Main/JibDirector3D"), "the current camera gets the director")
	check_equal([camera.target.name, camera.look_target], [&"Player", enemy], "targets")


func test_cameras_of_one_preset_share_no_settings():
	await open_level()
	var first: Node = await choose("Third Person")
	first.body.distance = 9.0
	var second: Node = await choose("Third Person")
	check_equal([second.name, second.body.distance], [&"ThirdPerson2", 5.0], "the second")


func test_the_overlay_and_the_recorder_can_be_added_and_undone():
	await open_level()
	await choose("Add Debug Overlay")
	await choose("Add Flight Recorder")
	check_equal(paths(), ["Player", "JibDebugOverlay", "JibRecorder"], "nodes")
	check(saved().contains('report_path = "user://camera.html"'), "the report has a place")
	await step_history(true)
	await step_history(true)
	check_equal(paths(), ["Player"], "nodes after undoing")
