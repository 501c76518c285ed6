@tool
class_name EngineState
extends RefCounted
## A record of the global state that tests change, so that each test starts from the same one.

var _tree: SceneTree
var _nodes: Array[Node]
var _actions: Array[StringName]
var _values: Array[Array] = []


func _init(tree: SceneTree) -> void:
	_tree = tree
	_nodes = tree.root.get_children()
	_actions = InputMap.get_actions()
	_keep(Engine, ["time_scale", "physics_ticks_per_second", "physics_jitter_fix"])
	_keep(Engine, ["max_physics_steps_per_frame"])
	_keep(tree, ["paused", "physics_interpolation"])
	_keep(Input, ["mouse_mode", "use_accumulated_input"])
	_keep(tree.root, ["size", "content_scale_size", "content_scale_mode", "content_scale_aspect"])
	_keep(tree.root, ["content_scale_stretch", "content_scale_factor", "canvas_transform"])
	_keep(tree.root, ["snap_2d_transforms_to_pixel", "snap_2d_vertices_to_pixel"])


func restore() -> void:
	for value in _values:
		if value[0].get(value[1]) != value[2]:
			value[0].set(value[1], value[2])
	if Engine.is_editor_hint():
		return
	for node in _tree.root.get_children():
		if node not in _nodes:
			node.free()
	for action in InputMap.get_actions():
		Input.action_release(action)
		if action not in _actions:
			InputMap.erase_action(action)


func _keep(object: Object, properties: Array[String]) -> void:
	for property in properties:
		_values.append([object, property, object.get(property)])
