extends Node3D
## A small planet with its own gravity.

const RADIUS := 12.0


func _ready() -> void:
	var ground := StaticBody3D.new()
	_add_ball(ground, RADIUS)
	var mesh := SphereMesh.new()
	mesh.radius = RADIUS
	mesh.height = 2.0 * RADIUS
	mesh.radial_segments = 192
	mesh.rings = 96
	DemoKit.new(ground).ornament(Vector3.ZERO, mesh, DemoKit.GRASS)
	var path := TorusMesh.new()
	path.inner_radius = RADIUS - 0.3
	path.outer_radius = RADIUS + 0.04
	path.rings = 192
	path.ring_segments = 96
	var road := DemoKit.new(self).ornament(Vector3.ZERO, path, DemoKit.SAND)
	road.rotation.z = PI / 2.0
	road.scale.y = 7.0

	var pull := Area3D.new()
	pull.gravity_space_override = Area3D.SPACE_OVERRIDE_REPLACE
	pull.gravity_point = true
	pull.gravity_point_center = Vector3.ZERO
	_add_ball(pull, RADIUS * 4.0)
	for index in 70:
		_plant(index)


## Spreads things evenly over the sphere, along a spiral, and leaves the road clear.
func _plant(index: int) -> void:
	var height := 1.0 - (2.0 * index + 1.0) / 70.0
	var up := Vector3(sqrt(1.0 - height * height), height, 0).rotated(Vector3.UP, 2.4 * index)
	if absf(up.x) < 0.22:
		return
	var plot := Node3D.new()
	plot.transform = Transform3D(Basis(Quaternion(Vector3.UP, up)), up * (RADIUS - 0.15))
	add_child(plot)
	var kit := DemoKit.new(plot)
	if index % 4 == 0:
		var colour: Color = [DemoKit.CLAY, DemoKit.TEAL, DemoKit.GOLD][index % 3]
		var hut := kit.box(Vector3.ZERO, Vector3(1.8, 1.7, 1.8))
		hut.get_child(1).material_override = kit.material(DemoKit.PLASTER, true, 0.0)
		var roof := PrismMesh.new()
		roof.size = Vector3(2.3, 1.0, 2.2)
		kit.ornament(Vector3.UP * 2.2, roof, colour)
	else:
		kit.tree(Vector3.ZERO, 2.2 + 0.4 * (index % 3))


func _add_ball(body: CollisionObject3D, radius: float) -> void:
	var collider := CollisionShape3D.new()
	collider.shape = SphereShape3D.new()
	collider.shape.radius = radius
	body.add_child(collider)
	add_child(body)
