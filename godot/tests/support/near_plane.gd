class_name NearPlane
extends RefCounted
## The rectangle of a camera's near plane at one moment, worked out from Godot's own projection.

## The group of mesh colliders whose metadata of this name is the box or cylinder that they enclose.
## The physics engines find nothing inside a mesh, only at its surface.
const HOLLOW := &"hollow"
const THICKNESS := 0.001

var pose: Transform3D
var size: Vector2

var _view: Camera3D
var _shape := BoxShape3D.new()
var _surroundings := SphereShape3D.new()


func _init(view: Camera3D) -> void:
	_view = view
	var unproject := view.get_camera_projection().inverse()
	var low := unproject * Vector4(-1, -1, -1, 1)
	var high := unproject * Vector4(1, 1, -1, 1)
	low /= low.w
	high /= high.w
	var centre := (low + high) / 2.0
	pose = view.get_camera_transform().translated_local(Vector3(centre.x, centre.y, centre.z))
	size = Vector2(high.x - low.x, high.y - low.y).abs()
	# Physics on its own thread sees a shape's size only from the next tick.
	_shape.size = Vector3(size.x, size.y, THICKNESS)
	_shape.margin = 0.0
	_surroundings.radius = size.length() / 2.0 + 0.25


## Whether it touches or lies inside a body that is not `ignored`, or is not finite.
func overlaps(ignored: Array = [], mask := 0xFFFFFFFF) -> bool:
	if not pose.is_finite():
		return true
	var space := _view.get_world_3d().direct_space_state
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = _shape
	query.transform = pose
	query.collision_mask = mask
	for hit in space.intersect_shape(query):
		if hit.collider not in ignored and _cylinder_of(hit) == null:
			return true
	# Godot Physics errs by decimetres between a box and a cylinder, so those are worked out here.
	query.shape = _surroundings
	for hit in space.intersect_shape(query):
		var cylinder := _cylinder_of(hit)
		if cylinder and hit.collider not in ignored and _touches_cylinder(cylinder):
			return true
	# Godot Physics drops some shallow overlaps with a mesh, which rays along the edges find.
	for edge in 4:
		var ends := [_corner(edge), _corner(edge + 1)]
		for from in 2:
			var ray := PhysicsRayQueryParameters3D.create(ends[from], ends[1 - from], mask)
			var hit := space.intersect_ray(ray)
			if hit and hit.collider not in ignored:
				return true
	for node: Node3D in _view.get_tree().get_nodes_in_group(HOLLOW):
		if _encloses(node) and node not in ignored and node.collision_layer & mask:
			return true
	return false


## The node of the shape that a query hit, if that is a cylinder.
static func _cylinder_of(hit: Dictionary) -> CollisionShape3D:
	var body := hit.collider as CollisionObject3D
	if body == null:
		return null
	var node := body.shape_owner_get_owner(body.shape_find_owner(hit.shape)) as CollisionShape3D
	return node if node and node.shape is CylinderShape3D else null


func _touches_cylinder(node: CollisionShape3D) -> bool:
	var points := PackedVector3Array()
	for index in 4:
		points.append(node.to_local(_corner(index)))
	for cap: Vector3 in [Vector3.UP, Vector3.DOWN]:
		points = Geometry3D.clip_polygon(points, Plane(cap, node.shape.height / 2.0))
	var outline := PackedVector2Array()
	for point in points:
		outline.append(Vector2(point.x, point.z))
	var winding := 0.0
	for index in outline.size():
		var from := outline[index - 1]
		var nearest := Geometry2D.get_closest_point_to_segment(Vector2.ZERO, from, outline[index])
		if nearest.length() < node.shape.radius:
			return true
		winding += from.angle_to(outline[index])
	return absf(winding) > PI


func _corner(index: int) -> Vector3:
	var corner := Vector2.ONE.rotated(index * PI / 2.0) * size / 2.0
	return pose * Vector3(corner.x, corner.y, 0.0)


func _encloses(node: Node3D) -> bool:
	var point := node.to_local(pose.origin).abs()
	var volume: Shape3D = node.get_meta(HOLLOW)
	if volume is BoxShape3D:
		return AABB(Vector3.ZERO, volume.size / 2.0).has_point(point)
	return point.y < volume.height / 2.0 and Vector2(point.x, point.z).length() < volume.radius
