extends JibTest

var overlay: JibDebugOverlay


func before_each():
	overlay = add(JibDebugOverlay.new())


func says(text: String):
	await frames(2)
	check(overlay.get_text().contains(text), '"%s" in "%s"' % [text, overlay.get_text()])


func test_it_says_why_the_live_camera_won():
	await says("No Jibcam director")
	var rig := rig_3d()
	rig.camera.name = "Walk"
	await says("Live: Walk\nThe only enabled camera")
	var map := JibCamera3D.new()
	map.name = "Map"
	add(map)
	await says("Live: Map\nTies with Walk at priority 0")
	rig.camera.priority = 7
	await says("Live: Walk\nPriority 7 beats Map at 0")
	rig.director.switch_to(map)
	await says("Live: Map\nThe game switched to it")
	map.enabled = false
	await says("Map: priority 0, not competing")
	rig.camera.enabled = false
	await says("none is enabled")


func test_it_follows_a_blend():
	var rig := rig_3d()
	rig.camera.name = "Walk"
	await drawn()
	add(JibCamera3D.new())
	await frames(28)
	await says("Blending from Walk: 50%")
	await seconds(1.0)
	check(not overlay.get_text().contains("Blending"), "the blend is over")


func test_it_tells_of_a_missing_target_and_a_hidden_subject():
	level.box(Vector3(0, 2, 3), Vector3(8, 8, 0.5))
	var rig := rig_3d("follow_3d")
	rig.camera.avoidance = null
	await says("It has no target")
	rig.camera.target = add(Node3D.new())
	await seconds(1.5)
	await says("The subject is hidden")


func test_it_changes_no_shot():
	level.ground()
	level.cylinder(Vector3(2, 2, 3), 0.6, 4.0)
	var paths := []
	for shown in [true, false]:
		overlay.visible = shown
		var target: Node3D = moving_target(func(t): return Vector3(3.0 * t, 0, 0))
		var rig := rig_3d("third_person", target)
		paths.append(await trace(1.5, func(): return rig.view.global_position))
		rig.view.free()
		rig.camera.free()
	check_equal(paths[0], paths[1], "paths with and without it")
