@tool
extends JibEditorTest

const EDITOR = true


func warns(node: Node, text: String):
	var found := await warnings(node)
	check(found == "" if text == "" else found.contains(text), '"%s" in "%s"' % [text, found])


func test_a_camera_asks_for_a_director_until_it_has_one():
	await open_level()
	var camera: Node = put(scene, JibCamera3D.new(), "Lone")
	await warns(camera, "Add a JibDirector3D as a child of a Camera3D")
	await choose("Add Director")
	await warns(camera, "")
	await step_history(true)
	await warns(camera, "No director")


func test_a_director_needs_one_real_camera_to_itself():
	await open_level(true)
	var director: Node = put(scene, JibDirector2D.new(), "Director")
	await warns(director, "Make it a child of a Camera2D")
	var view: Node = put(scene, Camera2D.new(), "View")
	director.reparent(view)
	await warns(director, "has no camera to show")
	put(scene, JibCamera2D.new(), "Fixed")
	await warns(director, "")
	var twin: Node = put(view, JibDirector2D.new(), "Twin")
	await warns(director, '"View" has 2 directors')
	twin.reparent(put(scene, Camera2D.new(), "Other"))
	await warns(director, "")
	await warns(twin, 'belong to "View"')


func test_a_missing_target_or_path_is_named():
	await open_level()
	var follow: Node = await choose("Follow")
	var dolly: Node = await choose("Dolly")
	dolly.path.curve.remove_point(0)
	await warns(dolly, "needs two points")
	dolly.path = null
	await warns(dolly, "Draw a Path3D")
	scene.get_node("Player").free()
	await warns(follow, "Set Target")
	follow.target_group = &"player"
	await warns(follow, "")


func test_a_target_that_the_camera_moves_is_named():
	await open_level()
	var camera: Node = await choose("Follow")
	var gun: Node = put(scene.get_node("Camera3D"), Node3D.new(), "Gun")
	camera.target = gun
	await warns(camera, 'Target "Gun" moves with "Camera3D"')
	gun.top_level = true
	await warns(camera, "")
	var fixed: Node = put(scene.get_node("Camera3D"), JibCamera3D.new(), "Fixed")
	await warns(fixed, 'is under "Camera3D"')


func test_bounds_that_confine_nothing_are_named():
	await open_level(true)
	var camera: Node = await choose("Follow")
	var room: Polygon2D = put(scene, Polygon2D.new(), "Room")
	var director := scene.get_node("Camera2D/JibDirector2D")
	for node in [camera, director]:
		room.polygon = []
		node.bounds = room
		await warns(node, 'Room')
		room.polygon = [Vector2(0, 0), Vector2(4000, 0), Vector2(0, 4000)]
		await warns(node, "")
