@tool
extends JibEditorTest

const EDITOR = true
## The follow preset's offset.
const BEHIND := Vector3(0, 2, 5)


func fixed(title: String, at: Vector3) -> Node:
	var camera: Node = put(scene, JibCamera3D.new(), title)
	camera.position = at
	return camera


func test_it_shows_the_solo_then_the_selected_then_the_live_camera():
	await open_level()
	var follow: Node = await choose("Follow")
	var player: Node3D = follow.target
	fixed("Top", Vector3(0, 9, 0)).priority = 5
	await frames(2)
	check_near(eye(), player.position + BEHIND, 0.001, "selected")
	await select([player])
	check_near(eye(), Vector3(0, 9, 0), 0.001, "live")
	widget("Cameras").item_selected.emit(0)
	await frames(3)
	await press("Solo")
	await select([player])
	player.position.x = 30.0
	await frames(2)
	check_near(eye(), player.position + BEHIND, 0.001, "solo, after its target moved")
	follow.free()
	await frames(2)
	check_near(eye(), Vector3(0, 9, 0), 0.001, "after the solo camera is deleted")


func test_it_shows_settings_and_walls_at_once():
	await open_level()
	var camera: Node = await choose("Third Person")
	var head: Vector3 = camera.target.position + Vector3(0, 1.5, 0)
	camera.body.start_pitch = 0.0
	camera.lens = null
	scene.get_node("Camera3D").fov = 50.0
	await frames(2)
	check_near(eye(), head + Vector3(0, 0, 5), 0.001, "level")
	check_equal(monitor().get_camera_3d().fov, 50.0, "the real camera's own lens")
	TestLevel.new(scene).box(head + Vector3(0, 0, 3.5), Vector3(9, 9, 1))
	await frames(4)
	check_near(eye().z - head.z, 2.7, 0.15, "in front of the wall, by the margin")


func test_aligning_brings_the_picture_to_the_view_and_can_be_undone():
	await open_level()
	await choose("Follow")
	var view := EditorInterface.get_editor_viewport_3d().get_camera_3d().global_transform
	var start := eye()
	await press("Align with View")
	check_near(eye(), view.origin, 0.001, "follow")
	await step_history(true)
	check_near(eye(), start, 0.001, "undone")
	await select([fixed("Fixed", Vector3.ONE)])
	await press("Align with View")
	check(monitor().get_camera_3d().global_transform.is_equal_approx(view), "fixed")
	await choose("Dolly")
	check(widget("Align with View").disabled, "a rail cannot be aligned")


func test_a_blend_plays_for_its_own_duration():
	await open_level()
	await choose("Add Director")
	fixed("From", Vector3.ZERO)
	var to := fixed("To", Vector3(10, 0, 0))
	to.blend_in = JibBlend.new()
	to.blend_in.duration = 2.0
	await select([to])
	await pick(widget("Blend From").get_popup(), "From")
	await frames(57)
	check_near(eye().x, 5.0, 0.3, "halfway")
	await seconds(1.1)
	check_equal(eye(), to.position, "at the end")


func test_a_shake_moves_the_picture_and_returns_to_rest():
	await open_level()
	await choose("Follow")
	var view := monitor().get_camera_3d()
	var rest := view.transform
	await press("Shake")
	await frames(3)
	check(not view.transform.is_equal_approx(rest), "it shakes")
	await seconds(3.0)
	check_equal(view.transform, rest, "at rest")


func test_a_rail_can_be_scrubbed_and_played():
	await open_level()
	var dolly: Node = await choose("Dolly")
	var end: Vector3 = dolly.path.to_global(dolly.path.curve.get_point_position(1))
	widget("Time").value = 2.5
	await frames(2)
	check_near(eye().x, dolly.path.position.x, 0.01, "the middle of an even curve")
	await press("Play")
	await seconds(3.0)
	check_near(eye(), end, 0.01, "the end")
	check(not widget("Play").button_pressed, "it stops there")


func test_scrubbing_an_animation_either_way_shows_its_camera_and_settings():
	await open_level()
	var dolly: Node = await choose("Dolly")
	dolly.path.curve.clear_points()
	dolly.path.position = Vector3.ZERO
	for x in [0, 10]:
		dolly.path.curve.add_point(Vector3(x, 3, 8))
	fixed("Wide", Vector3(0, 9, 0))
	var animation := Animation.new()
	animation.length = 6.0
	var tracks := {
		"Camera3D/JibDirector3D:live_camera_name": {0.0: &"Wide", 1.0: &"Dolly"},
		"Dolly:playback_time": {1.0: 0.0, 6.0: 5.0},
		"Dolly:lens:fov": {1.0: 80.0, 6.0: 30.0},
	}
	for path in tracks:
		var track := animation.add_track(Animation.TYPE_VALUE)
		animation.track_set_path(track, path)
		if path.ends_with("name"):
			animation.track_set_interpolation_type(track, Animation.INTERPOLATION_NEAREST)
		for time in tracks[path]:
			animation.track_insert_key(track, time, tracks[path][time])
	var player: AnimationPlayer = put(scene, AnimationPlayer.new(), "Cutscene")
	player.add_animation_library("", AnimationLibrary.new())
	player.get_animation_library("").add_animation("intro", animation)
	await select([])
	player.assigned_animation = "intro"
	for time in [0.5, 2.0, 5.0, 3.0, 0.5, 2.0]:
		player.seek(time, true)
		await frames(2)
		var along: float = time - 1.0
		var place := Vector3(2.0 * along, 3, 8) if along > 0.0 else Vector3(0, 9, 0)
		check_near(eye(), place, 0.01, "place at %s" % time)
		var fov := 80.0 - 10.0 * along if along > 0.0 else 75.0
		check_near(monitor().get_camera_3d().fov, fov, 0.01, "FOV at %s" % time)


func test_keying_the_view_adds_keyframes_that_can_be_undone():
	await open_level()
	scene.transform = Transform3D(Basis(Vector3.UP, 1.0), Vector3(5, 0, 0))
	var camera: Node = await choose("Fixed")
	camera.body = JibKeyframes3D.new()
	camera.position = Vector3.ZERO
	await frames(2)
	for key in 2:
		await press("Align with View")
	var view := EditorInterface.get_editor_viewport_3d().get_camera_3d().global_transform
	check(monitor().get_camera_3d().global_transform.is_equal_approx(view), "it shows the view")
	check_equal(camera.body.keyframes.map(func(key): return key.time), [0.0, 2.0], "times")
	camera.playback_time = 0.02
	await press("Align with View")
	check_equal(camera.body.keyframes.size(), 2, "keying on a keyframe replaces it")
	await step_history(true)
	await step_history(true)
	check_equal(camera.body.keyframes.size(), 1, "keyframes after undoing")
