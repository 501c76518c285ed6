class_name DemoKit
extends RefCounted
## Builds scenery under a node. `at` is the middle of a piece's underside. Solid pieces are static
## bodies on layer 1; signs, trees' crowns and hills are only seen.

const SAND := Color("cdbb9a")
const PLASTER := Color("e6dfd2")
const CLAY := Color("d9774f")
const TEAL := Color("3f9f9c")
const SLATE := Color("4b586c")
const GOLD := Color("efb64a")
const GRASS := Color("7fa35a")
const LEAF := Color("3f7f4c")

## The layer of shapes that only characters feel, such as the slope over a flight of stairs.
const WALKING_LAYER := 2
const GRID := preload("res://demo/shared/grid.gdshader")

var _parent: Node
var _materials: Dictionary[Array, Material] = {}


func _init(parent: Node) -> void:
	_parent = parent


## The grid material in a colour. `rings` suits round things; a contrast of 0 hides the grid.
func material(colour: Color, rings := false, contrast := 1.0) -> Material:
	var key := [colour, rings, contrast]
	if key not in _materials:
		var made := ShaderMaterial.new()
		made.shader = GRID
		made.set_shader_parameter("colour", colour)
		made.set_shader_parameter("rings", rings)
		made.set_shader_parameter("contrast", contrast)
		_materials[key] = made
	return _materials[key]


func box(at: Vector3, size: Vector3, colour := PLASTER) -> StaticBody3D:
	var shape := BoxShape3D.new()
	shape.size = size
	var mesh := BoxMesh.new()
	mesh.size = size
	mesh.material = material(colour)
	return _solid(at + Vector3.UP * size.y / 2.0, shape, mesh)


func cylinder(at: Vector3, radius: float, height: float, colour := PLASTER) -> StaticBody3D:
	var shape := CylinderShape3D.new()
	shape.radius = radius
	shape.height = height
	var mesh := _cone(radius, radius, height, 32)
	mesh.material = material(colour, true)
	return _solid(at + Vector3.UP * height / 2.0, shape, mesh)


## Steps that rise towards -Z and fill `size`. Characters walk on a slope over them.
func stairs(at: Vector3, size: Vector3, colour := PLASTER) -> void:
	var count := roundi(size.y / 0.2)
	var tread := size.z / count
	for step in count:
		var spot := at + Vector3.BACK * (size.z / 2.0 - (step + 0.5) * tread)
		box(spot, Vector3(size.x, size.y * (step + 1) / count, tread), colour)
	var corners := PackedVector3Array()
	for x: float in [-size.x / 2.0, size.x / 2.0]:
		var top := Vector3(x, size.y, tread - size.z / 2.0)
		corners.append_array([top, top * Vector3(1, 0, 1), Vector3(x, 0, size.z / 2.0 + tread)])
	var slope := ConvexPolygonShape3D.new()
	slope.points = corners
	_solid(at, slope, null).collision_layer = WALKING_LAYER


## Lettering that faces +Z, turned by `degrees` about the vertical.
func lettering(at: Vector3, text: String, degrees := 0.0, colour := PLASTER) -> Label3D:
	var label := Label3D.new()
	label.text = text
	label.font_size = 96
	label.pixel_size = 0.004
	label.outline_size = 0
	label.modulate = colour
	label.double_sided = false
	label.position = at
	label.rotation_degrees.y = degrees
	_parent.add_child(label)
	return label


func tree(at: Vector3, height := 6.0) -> void:
	cylinder(at, height * 0.035, height * 0.3, CLAY.darkened(0.45))
	for tier in 3:
		var crown := _cone(height * (0.26 - 0.06 * tier), 0.0, height * 0.4, 9)
		var colour := LEAF.lightened(0.07 * tier)
		ornament(at + Vector3.UP * height * (0.42 + 0.19 * tier), crown, colour)


## Grass to the horizon just below height 0, with trees and hills beyond `clearing` metres.
func countryside(clearing := 32.0) -> void:
	var meadow := box(Vector3(0, -1.05, 0), Vector3(900, 1, 900))
	meadow.get_child(1).material_override = material(GRASS, false, 0.25)
	var random := RandomNumberGenerator.new()
	random.seed = 4
	for index in 64:
		var away := Vector3.FORWARD.rotated(Vector3.UP, TAU * (index + random.randf()) / 64.0)
		tree(away * (clearing + random.randf_range(2.0, 22.0)), random.randf_range(6.0, 11.0))
		if index % 3 == 0:
			var hill := SphereMesh.new()
			hill.radius = random.randf_range(45.0, 80.0)
			hill.height = random.randf_range(30.0, 75.0)
			hill.radial_segments = 24
			hill.rings = 12
			var spot := away * (clearing + random.randf_range(130.0, 220.0))
			ornament(spot, hill, GRASS.lerp(TEAL, random.randf_range(0.2, 0.6)))


## A plain mesh, centred on `at`, that nothing collides with.
func ornament(at: Vector3, mesh: Mesh, colour: Color) -> MeshInstance3D:
	var node := MeshInstance3D.new()
	node.mesh = mesh
	node.material_override = material(colour, true, 0.0)
	node.position = at
	_parent.add_child(node)
	return node


func _solid(centre: Vector3, shape: Shape3D, mesh: Mesh) -> StaticBody3D:
	var body := StaticBody3D.new()
	var collider := CollisionShape3D.new()
	collider.shape = shape
	body.add_child(collider)
	if mesh:
		var look := MeshInstance3D.new()
		look.mesh = mesh
		body.add_child(look)
	body.position = centre
	_parent.add_child(body)
	return body


static func _cone(bottom: float, top: float, height: float, sides: int) -> CylinderMesh:
	var mesh := CylinderMesh.new()
	mesh.bottom_radius = bottom
	mesh.top_radius = top
	mesh.height = height
	mesh.radial_segments = sides
	mesh.rings = 0
	return mesh
