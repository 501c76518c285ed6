@tool
class_name TestLevel
extends RefCounted
## Builds colliders. `at` is the centre, as a Vector3 or a Transform3D. Queries see a new collider
## after the next physics tick.

enum Kind { PRIMITIVE, MESH, CSG }

const CYLINDER_SIDES := 24

var _parent: Node


func _init(parent: Node) -> void:
	_parent = parent


## A square floor whose top is at height 0.
func ground(width := 200.0, kind := Kind.PRIMITIVE) -> Node3D:
	return box(Vector3(0, -0.5, 0), Vector3(width, 1, width), kind)


func box(at: Variant, size: Vector3, kind := Kind.PRIMITIVE) -> Node3D:
	var shape := BoxShape3D.new()
	shape.size = size
	if kind == Kind.PRIMITIVE:
		return body(at, shape)
	var solid := BoxMesh.new()
	solid.size = size
	return _hollow(at, solid, shape, kind)


## An upright cylinder.
func cylinder(at: Variant, radius: float, height: float, kind := Kind.PRIMITIVE) -> Node3D:
	var shape := CylinderShape3D.new()
	shape.radius = radius
	shape.height = height
	if kind == Kind.PRIMITIVE:
		return body(at, shape)
	var solid := CylinderMesh.new()
	solid.top_radius = radius
	solid.bottom_radius = radius
	solid.height = height
	solid.radial_segments = CYLINDER_SIDES
	solid.rings = 0
	# The mesh's flat sides lie inside the circle.
	shape.radius *= cos(PI / CYLINDER_SIDES)
	return _hollow(at, solid, shape, kind)


## A triangle mesh, from three corners for each face, clockwise as seen from outside.
func triangles(faces: PackedVector3Array) -> Node3D:
	var shape := ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	return body(Vector3.ZERO, shape)


## A static body of any shape.
func body(at: Variant, shape: Shape3D) -> Node3D:
	return _place(_with_shape(StaticBody3D.new(), shape), at)


## A 1.8 m capsule body with its origin at its feet. It does not move by itself.
func character(at := Vector3.ZERO) -> CharacterBody3D:
	var shape := CapsuleShape3D.new()
	shape.radius = 0.35
	shape.height = 1.8
	var node := _with_shape(CharacterBody3D.new(), shape)
	node.get_child(0).position.y = 0.9
	return _place(node, at)


## Pillars, crates, walls and beams of every kind, within `reach` metres of the origin. None comes
## within `gap` metres, seen from above, of a point in `keep_clear`.
func clutter(
	layout_seed: int, count := 60, reach := 20.0, keep_clear: Array = [Vector3.ZERO], gap := 0.5
) -> Array[Node3D]:
	var random := RandomNumberGenerator.new()
	random.seed = layout_seed
	var made: Array[Node3D] = []
	for attempt in count * 100:
		var size := Vector3(
			random.randf_range(0.4, 4.0), random.randf_range(1.0, 5.0), random.randf_range(0.3, 1.6)
		)
		var spot := Vector3(random.randf_range(-reach, reach), 0, random.randf_range(-reach, reach))
		var lift := random.randf_range(2.1, 3.0) if random.randf() < 0.15 else 0.0
		var at := Transform3D(Basis(Vector3.UP, random.randf() * TAU), spot)
		at.origin.y = lift + size.y / 2.0
		var kind: Kind = random.randi_range(0, 2) as Kind
		if _is_clear(at, size.max(Vector3(size.z, 0, 0)), keep_clear, gap):
			if random.randf() < 0.35:
				made.append(cylinder(at, size.z / 2.0, size.y, kind))
			else:
				made.append(box(at, size, kind))
		if made.size() == count:
			break
	return made


func _is_clear(at: Transform3D, size: Vector3, points: Array, gap: float) -> bool:
	for point: Vector3 in points:
		var outside := ((point * at).abs() - size / 2.0).maxf(0.0)
		if Vector2(outside.x, outside.z).length() < gap:
			return false
	return true


## A collider that is only a surface, marked with its volume so that [NearPlane] can see into it.
func _hollow(at: Variant, mesh: Mesh, volume: Shape3D, kind: Kind) -> Node3D:
	var node: Node3D
	if kind == Kind.CSG:
		node = CSGMesh3D.new()
		node.mesh = mesh
		node.use_collision = true
	else:
		node = _with_shape(StaticBody3D.new(), mesh.create_trimesh_shape())
	node.set_meta(NearPlane.HOLLOW, volume)
	node.add_to_group(NearPlane.HOLLOW)
	return _place(node, at)


func _with_shape(node: Node3D, shape: Shape3D) -> Node3D:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	node.add_child(collider)
	return node


func _place(node: Node3D, at: Variant) -> Node3D:
	node.transform = at if at is Transform3D else Transform3D(Basis(), at)
	_parent.add_child(node)
	return node
