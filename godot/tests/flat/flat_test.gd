class_name FlatTest
extends JibTest
## What the 2D tests share.

## A hall that comes from the left above y = 0, and turns down to the right of x = 0.
const HALL: Array[Vector2] = [
	Vector2(-6000, 0),
	Vector2(-6000, -1500),
	Vector2(2400, -1500),
	Vector2(2400, 6000),
	Vector2(0, 6000),
	Vector2(0, 0),
]


func marker(at := Vector2.ZERO) -> Node2D:
	var node := Node2D.new()
	node.position = at
	return add(node)


func polygon(points: PackedVector2Array) -> Polygon2D:
	var node := Polygon2D.new()
	node.polygon = points
	return add(node)


func box(rect: Rect2) -> CollisionShape2D:
	var node := CollisionShape2D.new()
	var shape := RectangleShape2D.new()
	shape.size = rect.size
	node.shape = shape
	node.position = rect.get_center()
	return node


## A camera that copies the target's position.
func locked(target: Node2D, parent: Node = self) -> Rig:
	var rig := rig_2d("follow_2d", target, parent)
	rig.camera.body.style = JibFollow2D.STYLE_LOCKED
	rig.camera.cut_distance = 0.0
	return rig


## The corners of what the viewport really shows, `inset` pixels in from its edge.
func corners(rig: Rig, inset := 0.0) -> PackedVector2Array:
	var viewport := rig.view.get_viewport()
	var rect := viewport.get_visible_rect().grow(-inset)
	var top_right := Vector2(rect.end.x, rect.position.y)
	var bottom_left := Vector2(rect.position.x, rect.end.y)
	var screen := PackedVector2Array([rect.position, top_right, rect.end, bottom_left])
	return viewport.canvas_transform.affine_inverse() * screen


func centre(rig: Rig) -> Vector2:
	var points := corners(rig)
	return (points[0] + points[2]) / 2.0


func on_screen(rig: Rig, point: Vector2) -> bool:
	return Geometry2D.is_point_in_polygon(point, corners(rig))


func shows_outside(rig: Rig, outline: PackedVector2Array) -> bool:
	return not Geometry2D.clip_polygons(corners(rig, 0.05), outline).is_empty()


## Godot warns of any Camera2D that is neither in physics mode nor left out of interpolation.
func rig_2d(preset := "", target: Node = null, parent: Node = self) -> Rig:
	var view := Camera2D.new()
	view.process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
	return _rig(view, "2D", preset, target, parent)
