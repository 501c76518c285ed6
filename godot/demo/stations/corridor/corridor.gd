extends DemoStation
## Fixed cameras that take over by line of sight, inside a camera chosen by an animation's state.

const HEIGHT := 4.5
const RELIC := Vector3(14, 0, -3)
## The corners of the walls, in order round the floor plan.
const PLAN: Array[Vector2] = [
	Vector2(-2, 10),
	Vector2(-2, -18),
	Vector2(16, -18),
	Vector2(16, -8),
	Vector2(19, -8),
	Vector2(19, 2),
	Vector2(9, 2),
	Vector2(9, -8),
	Vector2(12, -8),
	Vector2(12, -14),
	Vector2(2, -14),
	Vector2(2, 10),
]

@onready var _hero: DemoCharacter = $Hero
@onready var _view: Camera3D = $Camera3D
@onready var _director: JibDirector3D = $Camera3D/Director
@onready var _mood: AnimationPlayer = $Mood


func _ready() -> void:
	var kit := DemoKit.new(self)
	kit.box(Vector3(8, -0.5, -4), Vector3(26, 0.5, 32), DemoKit.SLATE.lightened(0.25))
	for index in PLAN.size():
		_build_wall(kit, PLAN[index], PLAN[(index + 1) % PLAN.size()])
	kit.box(Vector3(0, -0.49, -3.5), Vector3(1.6, 0.5, 26.6), DemoKit.CLAY.darkened(0.2))
	kit.box(Vector3(7.8, -0.49, -16), Vector3(14, 0.5, 1.6), DemoKit.CLAY.darkened(0.2))
	kit.box(Vector3(14, -0.49, -9.6), Vector3(1.6, 0.5, 11.2), DemoKit.CLAY.darkened(0.2))
	kit.cylinder(RELIC, 0.45, 1.0)
	var gem := SphereMesh.new()
	gem.radius = 0.25
	gem.height = 0.7
	gem.radial_segments = 4
	gem.rings = 1
	kit.ornament(RELIC + Vector3.UP * 1.45, gem, DemoKit.GOLD)


func _process(_delta: float) -> void:
	_mood.play("examine" if _hero.position.distance_to(RELIC) < 2.0 else "walk")
	# A cut must not turn the player round, so the keys keep their meaning until they are let go.
	if _hero.velocity.length() < 0.1:
		_hero.view.global_basis = _view.global_basis
	if _director.live_camera:
		status = "Camera: %s" % _director.live_camera.name


func tour(guide: DemoTour) -> void:
	guide.watch(_director, _hero)
	var stops: Dictionary[String, Array] = {
		"Entrance": [Vector3(0, 0, 1)],
		"Corner": [Vector3(0, 0, -11)],
		"Gallery": [Vector3(0, 0, -16), Vector3(10, 0, -16)],
		"Vault": [Vector3(14, 0, -16), Vector3(14, 0, -6.5)],
		"Examine": [RELIC + Vector3.FORWARD * 1.2],
	}
	for camera in stops:
		await guide.walk(_hero, Array(stops[camera], TYPE_VECTOR3, "", null))
		await guide.seconds(1.3)
		guide.check_equal(String(_director.live_camera.name), camera, "the camera")
		guide.photo(camera.to_lower())


func _build_wall(kit: DemoKit, from: Vector2, to: Vector2) -> void:
	var middle := (from + to) / 2.0
	var size := (to - from).abs() + Vector2.ONE * 0.3
	kit.box(Vector3(middle.x, 0, middle.y), Vector3(size.x, HEIGHT, size.y))
	kit.box(Vector3(middle.x, 0, middle.y), Vector3(size.x + 0.1, 1.0, size.y + 0.1), DemoKit.TEAL)
	var bays := maxi(roundi(from.distance_to(to) / 4.0), 1)
	for bay in range(1, bays):
		var at := from.lerp(to, float(bay) / bays)
		kit.box(Vector3(at.x, 0, at.y), Vector3(0.6, HEIGHT + 0.2, 0.6), DemoKit.SAND)
