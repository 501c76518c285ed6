class_name BenchView
extends SubViewport
## A viewport with a real camera, and a target that circles at running speed.

const SPEED := 6.0
const PIXELS_IN_A_METRE := 50.0

## A Camera3D and a Node3D, or a Camera2D and a Node2D.
var camera: Node
var target: Node
## Set by [method add_director].
var director: Node

var _index: int
var _flat: bool
## Holding the last preset keeps it in the resource cache.
var _scene: PackedScene


## The least that a following camera can do.
class Bare:
	extends Node
	var target: Node3D
	var camera: Camera3D
	var _place := Vector3.ZERO

	func _process(delta: float) -> void:
		var goal := target.global_position + Vector3(0, 2, 5)
		_place = _place.lerp(goal, 1.0 - exp(-8.0 * delta))
		camera.global_transform = Transform3D(Basis.IDENTITY, _place)


class Bare2D:
	extends Node
	var target: Node2D
	var camera: Camera2D
	var _place := Vector2.ZERO

	func _process(delta: float) -> void:
		var goal := target.global_position
		_place = _place.lerp(goal, 1.0 - exp(-8.0 * delta))
		camera.global_transform = Transform2D(0.0, _place)


func _init(index: int, flat: bool) -> void:
	_index = index
	_flat = flat
	size = Vector2i(1920, 1080)
	render_target_update_mode = UPDATE_DISABLED
	target = Node2D.new() if flat else Node3D.new()
	camera = Camera2D.new() if flat else Camera3D.new()
	add_child(target)
	add_child(camera)
	move_target(0.0)


## The radius of one of six circular paths, 4 m apart.
static func lane_radius(index: int) -> float:
	return 8.0 + 4.0 * ((index + 2) % 6)


func move_target(time: float) -> void:
	var radius := lane_radius(_index)
	var place := Vector2.from_angle(_index + time * SPEED / radius) * radius
	if _flat:
		target.position = place * PIXELS_IN_A_METRE
	else:
		target.position = Vector3(place.x, 0, place.y)


func add_director() -> void:
	director = ClassDB.instantiate("JibDirector2D" if _flat else "JibDirector3D")
	camera.add_child(director)


## Adds a preset that follows the target, and a director if there is none.
func add_preset(preset: String) -> Node:
	if director == null:
		add_director()
	_scene = load("res://addons/jibcam/presets/%s.tscn" % preset)
	var node := _scene.instantiate()
	node.target = target
	add_child(node)
	return node


func add_bare() -> void:
	var bare: Node = Bare2D.new() if _flat else Bare.new()
	bare.target = target
	bare.camera = camera
	add_child(bare)
