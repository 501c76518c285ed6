@tool
class_name JibEditorTest
extends JibTest
## The base of tests that use the editor as a person does: through its menus, panels and docks.

## The editor opens only scenes inside the project, and does not scan this folder.
const FOLDER := "res://.godot/test_scenes"

## The open scene's root.
var scene: Node
## "2D" or "3D".
var kind: String


func run(method: String) -> void:
	await super(method)
	if scene != null:
		var path := scene.scene_file_path
		EditorInterface.get_selection().clear()
		# Godot 4.4 has no such method, and leaves the tab open.
		if EditorInterface.has_method("close_scene"):
			EditorInterface.call("close_scene")
		await frames(2)
		DirAccess.remove_absolute(path)


## Saves `root` with everything under it, and opens that file.
func open(root: Node) -> void:
	var path := FOLDER.path_join("%s_%d.tscn" % [name, OS.get_process_id()])
	kind = "3D" if root is Node3D else "2D"
	root.name = "Level"
	for node in root.find_children("*", "", true, false):
		node.scene_file_path = ""
		node.owner = root
	var packed := PackedScene.new()
	packed.pack(root)
	root.free()
	DirAccess.make_dir_recursive_absolute(FOLDER)
	ResourceSaver.save(packed, path)
	EditorInterface.open_scene_from_path(path)
	await frames(3)
	scene = EditorInterface.get_edited_scene_root()
	EditorInterface.set_main_screen_editor(kind)
	await frames(3)


## Opens a level that has only a character, named Player, away from the origin.
func open_level(in_2d := false) -> void:
	var root: Node = Node2D.new() if in_2d else Node3D.new()
	var player: Node = CharacterBody2D.new() if in_2d else CharacterBody3D.new()
	player.position = Vector2(700, 300) if in_2d else Vector3(2, 0, -1)
	put(root, player, "Player")
	await open(root)


## Adds a named node, which the open scene will save.
func put(parent: Node, node: Node, title: String) -> Variant:
	node.name = title
	parent.add_child(node, true)
	if scene != null:
		node.owner = scene
	return node


func select(nodes: Array) -> void:
	EditorInterface.get_selection().clear()
	for node: Node in nodes:
		EditorInterface.get_selection().add_node(node)
	await frames(3)


## Chooses an item of the toolbar's Jibcam menu, and returns the node that is then selected.
func choose(title: String) -> Variant:
	var button: MenuButton = _find("JibMenu" + kind)
	button.about_to_popup.emit()
	await frames(2)
	await pick(button.get_popup(), title)
	return EditorInterface.get_selection().get_selected_nodes().pop_front()


func pick(menu: PopupMenu, title: String) -> void:
	for index in menu.item_count:
		if menu.get_item_text(index).begins_with(title) and not menu.is_item_disabled(index):
			menu.id_pressed.emit(menu.get_item_id(index))
			await frames(3)
			return
	check(false, "the menu offers " + title)


func viewfinder() -> Control:
	return _find("JibViewfinder" + kind)


func widget(title: String) -> Variant:
	return viewfinder().find_child(title, true, false)


func press(title: String) -> void:
	var button: Button = widget(title)
	check(button.is_visible_in_tree() and not button.disabled, title + " can be pressed")
	if button.toggle_mode:
		button.button_pressed = not button.button_pressed
	else:
		button.pressed.emit()
	await frames(2)


## The viewport that draws the viewfinder's picture.
func monitor() -> SubViewport:
	return viewfinder().get_child(0)


## Where the 3D viewfinder looks from.
func eye() -> Vector3:
	return monitor().get_camera_3d().global_position


func history() -> UndoRedo:
	var manager := EditorInterface.get_editor_undo_redo()
	return manager.get_history_undo_redo(manager.get_object_history_id(scene))


## Undoes or redoes one step, with the editor's own shortcut.
func step_history(back: bool) -> void:
	var menus := EditorInterface.get_base_control().find_children("Scene", "PopupMenu", true, false)
	var menu: PopupMenu = menus[0]
	menu.about_to_popup.emit()
	await pick(menu, "Undo" if back else "Redo")


## The open scene as it would be saved.
func saved() -> String:
	EditorInterface.save_scene_as(scene.scene_file_path, false)
	return FileAccess.get_file_as_string(scene.scene_file_path)


## The configuration warnings that the scene dock shows for a node.
func warnings(node: Node) -> String:
	# The dock gathers changes for half a second.
	await seconds(0.8)
	var docks := EditorInterface.get_base_control().find_children("*", "SceneTreeDock", true, false)
	var editor := docks[0].find_children("*", "SceneTreeEditor", true, false)[0]
	var tree: Tree = editor.find_children("*", "Tree", false, false)[0]
	var item := tree.get_root()
	while item.get_metadata(0) != node.get_path():
		item = item.get_next_in_tree()
	for index in item.get_button_count(0):
		var tip := item.get_button_tooltip_text(0, index)
		if tip.contains("warning"):
			return " ".join(tip.replace("\n", " ").split(" ", false))
	return ""


func _find(title: String) -> Variant:
	return EditorInterface.get_editor_main_screen().find_child(title, true, false)
