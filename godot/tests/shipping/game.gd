@tool
extends Node3D
## A user's first scene, which checks itself in a project that holds nothing else but the package.
## `cargo xtask shipping-test` fails on any error, and looks for the line that this prints.

const PRESETS := "res://addons/jibcam/presets"

@onready var _view: Camera3D = $Camera3D
@onready var _player: Node3D = $Player


func _ready() -> void:
	if not Engine.is_editor_hint():
		await _check_third_person()
		_check_presets()
		print("the cameras work in a %s build" % ("debug" if OS.is_debug_build() else "release"))
		get_tree().quit()
	elif "check" in OS.get_cmdline_user_args():
		await _check_editor()
		print("the editor has the add-on")
		get_tree().quit()


func _check_editor() -> void:
	var editor := Engine.get_singleton("EditorInterface")
	await _frames(30)
	while editor.get_resource_filesystem().is_scanning():
		await _frames(30)
	_require($Camera3D/Director.is_class("JibDirector3D"), "the director is loaded")
	_require($ThirdPerson.get("target") == _player, "the preset has its target")
	_check_presets()
	editor.edit_node($ThirdPerson)
	await _frames(30)
	var confirmations := get_tree().root.find_children("*", "AcceptDialog", true, false)
	for dialog: Window in confirmations:
		_require(not dialog.visible, "no dialog is open, but there is: " + dialog.title)


func _check_third_person() -> void:
	for frame in 240:
		_player.position.z -= 0.1
		await _frames(1)
	var head := _player.position + Vector3.UP * 1.5
	var distance := _view.global_position.distance_to(head)
	_require(distance > 2.5 and distance < 10.0, "it follows, but is %f m away" % distance)
	_require(_view.is_position_in_frustum(head), "the player is in view")

	var wall_face := _player.position.z + 1.5
	$Wall.position.z = wall_face + 0.5
	await _frames(60)
	_require(_view.global_position.z < wall_face, "it comes in front of a wall")

	var before := _view.global_basis.z
	$ThirdPerson.add_look(Vector2(90, 0))
	await _frames(2)
	_require(before.angle_to(_view.global_basis.z) > 1.0, "it turns")


func _check_presets() -> void:
	for file in ResourceLoader.list_directory(PRESETS):
		if file.ends_with(".tscn"):
			var camera: Node = load(PRESETS.path_join(file)).instantiate()
			_require(camera.get_class().begins_with("JibCamera"), file + " is a camera")
			camera.free()


func _frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame


func _require(condition: bool, what: String) -> void:
	if not condition:
		push_error("Expected that " + what)
