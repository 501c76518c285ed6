class_name Mover
extends Node
## Places a node by a function of game time, in each frame or in each physics tick.

## Seconds of game time since the motion began.
var time := 0.0

var _node: Node
var _motion: Callable
var _per_tick: bool


func _init(node: Node, motion: Callable, per_tick: bool) -> void:
	_node = node
	_motion = motion
	_per_tick = per_tick
	if not per_tick:
		# Godot requires this of a node that moves outside the tick.
		node.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	_advance(0.0)


func _ready() -> void:
	set_process(not _per_tick)
	set_physics_process(_per_tick)


func _process(delta: float) -> void:
	_advance(delta)


func _physics_process(delta: float) -> void:
	_advance(delta)


func _advance(delta: float) -> void:
	time += delta
	if is_instance_valid(_node):
		var place: Variant = _motion.call(time)
		_node.set("position" if place is Vector2 or place is Vector3 else "transform", place)
