extends Node3D
## A windmill, whose sails show how fast the game's time runs.

## The middle of the sails.
var hub := Node3D.new()


func _ready() -> void:
	var kit := DemoKit.new(self)
	kit.cylinder(Vector3.ZERO, 2.1, 1.0, DemoKit.SLATE)
	kit.cylinder(Vector3.UP, 1.8, 7.0)
	kit.box(Vector3(0, 0, 1.8), Vector3(1.1, 2.2, 0.7), DemoKit.CLAY.darkened(0.3))
	var roof := CylinderMesh.new()
	roof.top_radius = 0.0
	roof.bottom_radius = 2.2
	roof.height = 2.4
	kit.ornament(Vector3.UP * 9.2, roof, DemoKit.CLAY)
	hub.position = Vector3(0, 7.2, 2.3)
	add_child(hub)
	var sails := DemoKit.new(hub)
	sails.ornament(Vector3.ZERO, SphereMesh.new(), DemoKit.GOLD)
	var sail := BoxMesh.new()
	sail.size = Vector3(1.0, 4.2, 0.08)
	for quarter in 4:
		var piece := sails.ornament(Vector3(0.35, 2.5, 0), sail, DemoKit.TEAL)
		piece.transform = piece.transform.rotated(Vector3.BACK, quarter * PI / 2.0)


func _process(delta: float) -> void:
	hub.rotate_z(2.0 * delta)
