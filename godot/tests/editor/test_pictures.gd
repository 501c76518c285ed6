@tool
extends JibEditorTest

const EDITOR = true
const DISPLAY = true


func drag(from: Vector2, to: Vector2):
	var area: Rect2 = widget("Picture").get_global_rect()
	for step in [[from, true], [to, null], [to, false]]:
		var event: InputEventMouse = InputEventMouseMotion.new()
		if step[1] != null:
			event = InputEventMouseButton.new()
			event.button_index = MOUSE_BUTTON_LEFT
			event.pressed = step[1]
		event.button_mask = 0 if step[1] == false else MOUSE_BUTTON_MASK_LEFT
		event.position = area.position + area.size * step[0]
		event.global_position = event.position
		get_tree().root.push_input(event)
		await frames(2)


func colour_at(place: Vector2) -> Color:
	var image := picture(name, monitor())
	return image.get_pixelv(Vector2(image.get_size()) * place)


func test_the_2d_picture_has_the_target_at_its_place_and_zones_can_be_dragged():
	await open_level(true)
	var square: ColorRect = put(scene.get_node("Player"), ColorRect.new(), "Square")
	square.color = Color.RED
	square.size = Vector2(120, 120)
	square.position = square.size / -2.0
	var body: Resource = (await choose("Platformer")).body
	body.offset = Vector2.ZERO
	body.screen_position = Vector2(0.5, 0.5)
	body.dead_zone = Vector2(0.2, 0.2)
	await frames(2)
	check_equal(colour_at(Vector2(0.5, 0.5)), Color.RED, "the middle")
	await drag(Vector2(0.6, 0.5), Vector2(0.65, 0.9))
	check_near(body.dead_zone, Vector2(0.3, 0.2), 0.001, "dead zone")
	await drag(Vector2(0.5, 0.5), Vector2(0.3, 0.7))
	check_near(body.screen_position, Vector2(0.3, 0.7), 0.001, "place")
	check_equal(colour_at(Vector2(0.3, 0.7)), Color.RED, "the new place")
	check(colour_at(Vector2(0.5, 0.5)) != Color.RED, "the middle is empty")
	await step_history(true)
	await step_history(true)
	check_equal([body.screen_position.x, body.dead_zone], [0.5, Vector2(0.2, 0.2)], "undone")


func test_fifty_cameras_are_previewed_with_no_change_and_no_idle_redraw():
	var root := Node3D.new()
	var player: Node = put(root, CharacterBody3D.new(), "Player")
	put(put(root, Camera3D.new(), "View"), JibDirector3D.new(), "Director")
	var rail: Path3D = put(root, Path3D.new(), "Rail")
	rail.curve = Curve3D.new()
	for x in [-5, 5]:
		rail.curve.add_point(Vector3(x, 2, 6))
	var presets := ["dolly", "follow_3d", "third_person", "shoulder", "first_person", "top_down"]
	presets += ["free_fly", "planet", "lock_on"]
	for index in 50:
		var preset: String = presets[index % presets.size()]
		var camera: Node = load("res://addons/jibcam/presets/%s.tscn" % preset).instantiate()
		put(root, camera, "Camera%d" % index).target = player
		camera.path = rail if preset == "dolly" else null
	await open(root)
	# The editor adds ids of its own to a file that it has not saved before.
	var before := saved()
	var version := history().get_version()
	for camera in scene.find_children("*", "JibCamera3D").slice(0, presets.size()):
		await select([camera])
	await select([scene.get_node("Camera0")])
	for button in ["Solo", "Play", "Shake"]:
		await press(button)
	await pick(widget("Blend From").get_popup(), "Camera2")
	check(saved() == before, "the file is the same in the middle of a preview")
	check_equal(history().get_version(), version, "steps of history")
	await press("Play")
	await seconds(3.0)
	picture("fifty", get_tree().root)
	await frames(5)
	var drawn_frames := Engine.get_frames_drawn()
	await seconds(2.0)
	check_equal(Engine.get_frames_drawn() - drawn_frames, 0, "frames drawn while idle")
	scene.get_node("Rail").position.x = 1.0
	await frames(3)
	check(Engine.get_frames_drawn() > drawn_frames, "a change is drawn")


func test_the_2d_viewfinder_is_not_redrawn_while_idle():
	await open_level(true)
	await choose("Platformer")
	await seconds(1.0)
	var drawn_frames := Engine.get_frames_drawn()
	await seconds(2.0)
	check_equal(Engine.get_frames_drawn() - drawn_frames, 0, "frames drawn while idle")


## Whether hiding a camera changes the editor's view, and whether it changes the viewfinder.
func hiding_changes(camera: Node, view: SubViewport) -> Array:
	await select([])
	await frames(5)
	var area := Rect2i(view.get_parent().get_global_rect())
	var pictures := []
	for shown in [true, false]:
		camera.visible = shown
		await frames(3)
		var editor := picture("%s_%s" % [name, shown], get_tree().root).get_region(area)
		pictures.append([editor.get_data(), monitor().get_texture().get_image().get_data()])
	return [pictures[0][0] != pictures[1][0], pictures[0][1] != pictures[1][1]]


func test_a_3d_gizmo_shows_in_the_view_and_not_in_the_viewfinder():
	await open_level()
	var camera: Node = await choose("Third Person")
	var view := EditorInterface.get_editor_viewport_3d()
	check_equal(await hiding_changes(camera, view), [true, false], "view and viewfinder")


func test_a_2d_gizmo_shows_in_the_view_and_not_in_the_viewfinder():
	await open_level(true)
	scene.get_node("Player").position = Vector2(50, 50)
	var camera: Node = await choose("Platformer")
	var view := EditorInterface.get_editor_viewport_2d()
	check_equal(await hiding_changes(camera, view), [true, false], "view and viewfinder")
