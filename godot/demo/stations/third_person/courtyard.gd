extends Node3D
## A courtyard with the things that trouble a third-person camera.

const HALF := 22.0

var _kit := DemoKit.new(self)


func _ready() -> void:
	_kit.countryside(HALF * sqrt(2.0))
	_build_yard()
	_build_colonnade()
	_build_terrace(Vector3(0, 0, -17))
	_build_corridor(Vector3(-12, 0, 0))
	_build_pavilion(Vector3(13, 0, -4))
	_build_posts(Vector3(13, 0, 9))
	_build_crates(Vector3(-13, 0, 14))
	_build_crates(Vector3(14, 0, -16))


func _build_yard() -> void:
	_kit.box(Vector3(0, -1, 0), Vector3(2 * HALF, 1, 2 * HALF), DemoKit.SAND)
	var runner := PlaneMesh.new()
	runner.size = Vector2(4, 28)
	var paving := _kit.ornament(Vector3(0, 0.004, 6), runner, DemoKit.CLAY)
	paving.material_override = _kit.material(DemoKit.SLATE.lightened(0.3))
	for side: Vector3 in [Vector3.LEFT, Vector3.RIGHT, Vector3.FORWARD, Vector3.BACK]:
		var along := Vector3(absf(side.z), 0, absf(side.x)) * 2 * HALF
		_kit.box(side * HALF, along + Vector3(0.6, 1.4, 0.6))
		_kit.box(side * HALF + Vector3.UP * 1.4, along + Vector3(0.8, 0.15, 0.8), DemoKit.CLAY)
		var corner := (side + side.cross(Vector3.UP)) * HALF
		_kit.box(corner, Vector3(1.4, 2.2, 1.4))
		_kit.box(corner + Vector3.UP * 2.2, Vector3(1.7, 0.2, 1.7), DemoKit.CLAY)


func _build_colonnade() -> void:
	for x: float in [-3.5, 3.5]:
		for z: float in [8.0, 4.0, 0.0, -4.0]:
			_kit.box(Vector3(x, 0, z), Vector3(1.2, 0.3, 1.2), DemoKit.SLATE)
			_kit.cylinder(Vector3(x, 0.3, z), 0.45, 4.4)
			_kit.box(Vector3(x, 4.7, z), Vector3(1.15, 0.25, 1.15), DemoKit.GOLD)
		_kit.box(Vector3(x, 4.95, 2), Vector3(0.9, 0.6, 13.6), DemoKit.CLAY)
	_kit.box(Vector3(0, 4.95, 8), Vector3(6.1, 0.6, 0.7), DemoKit.CLAY)
	_kit.lettering(Vector3(0, 5.25, 8.36), "PILLARS")
	for index in 7:
		_kit.box(Vector3(0, 5.55, 8 - 2 * index), Vector3(9, 0.18, 0.3))


func _build_terrace(at: Vector3) -> void:
	_kit.box(at, Vector3(14, 2, 6))
	_kit.stairs(at + Vector3(0, 0, 5), Vector3(4, 2, 4), DemoKit.SAND.lightened(0.2))
	for side: float in [-1.0, 1.0]:
		_kit.box(at + Vector3(2.3 * side, 0, 5), Vector3(0.6, 1.0, 4), DemoKit.TEAL)
		_kit.box(at + Vector3(2.3 * side, 1, 4), Vector3(0.6, 1.3, 2), DemoKit.TEAL)
		_kit.box(at + Vector3(2 * side, 2, -2), Vector3(0.8, 4, 0.8), DemoKit.TEAL)
		_kit.box(at + Vector3(5.5 * side, 2, -1.5), Vector3(1.6, 0.5, 1.6), DemoKit.CLAY)
		_kit.tree(at + Vector3(5.5 * side, 2.5, -1.5), 4.0)
	_kit.box(at + Vector3(0, 6, -2), Vector3(5.8, 0.8, 1.0), DemoKit.TEAL)
	_kit.lettering(at + Vector3(0, 6.4, -1.49), "STAIRS")


## 1.5 m wide and 12 m long.
func _build_corridor(at: Vector3) -> void:
	for side: float in [-1.0, 1.0]:
		_kit.box(at + Vector3(side, 0, 0), Vector3(0.5, 3, 12), DemoKit.CLAY)
		_kit.box(at + Vector3(0, 3, 5.7 * side), Vector3(3, 0.7, 0.8), DemoKit.SLATE)
		_kit.lettering(at + Vector3(0, 3.35, 6.11 * side), "CORRIDOR", 90.0 - 90.0 * side)
	for index in 5:
		_kit.box(at + Vector3(0, 3, 2 * index - 4), Vector3(2.8, 0.2, 1.0))


## Its ceiling is 2.3 m above the floor.
func _build_pavilion(at: Vector3) -> void:
	_kit.box(at + Vector3(0, 2.3, 0), Vector3(8, 0.6, 8), DemoKit.TEAL)
	_kit.box(at + Vector3(0, 2.9, 0), Vector3(8.5, 0.15, 8.5))
	for quarter in 4:
		var turn := Basis(Vector3.UP, quarter * PI / 2.0)
		_kit.box(at + turn * Vector3(3.4, 0, 3.4), Vector3(0.8, 2.3, 0.8))
		_kit.lettering(at + turn * Vector3(0, 2.6, 4.01), "LOW CEILING", quarter * 90.0)


## Each is 16 cm wide.
func _build_posts(at: Vector3) -> void:
	var lamp := SphereMesh.new()
	lamp.radius = 0.18
	lamp.height = 0.36
	for index in 6:
		var foot := at + Vector3(1.8 * index - 4.5, 0, 0)
		_kit.cylinder(foot, 0.08, 4.0, DemoKit.SLATE)
		_kit.ornament(foot + Vector3.UP * 4.15, lamp, DemoKit.GOLD)
	var words := _kit.lettering(at + Vector3(0, 0.01, 1), "THIN POSTS", 0.0, DemoKit.SLATE)
	words.rotation_degrees.x = -90.0
	words.pixel_size *= 2.0


func _build_crates(at: Vector3) -> void:
	_kit.box(at, Vector3(2, 2, 2), DemoKit.GOLD)
	_kit.box(at + Vector3(1.7, 0, 0.6), Vector3.ONE, DemoKit.TEAL).rotation.y = 0.3
	_kit.box(at + Vector3(-2.2, 0, -0.4), Vector3.ONE * 1.5, DemoKit.CLAY).rotation.y = -0.2
