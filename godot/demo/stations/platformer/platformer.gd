extends DemoStation
## Platformer framing and rooms. The cameras and zones are all set up in the scene; this script only
## answers keys and sends the hero home.

const Level := preload("res://demo/stations/platformer/level.gd")

@onready var _hero: DemoHero = $Hero
@onready var _director: JibDirector2D = $Camera2D/Director
@onready var _map: JibCamera2D = $Map
@onready var _home := _hero.position


func _physics_process(_delta: float) -> void:
	if _hero.position.distance_to(Level.PORTAL) < 110.0:
		_hero.position = _home
	var room: Node = _director.bounds
	status = "Room: %s" % room.get_parent().name if room != null else ""


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo():
		match (event as InputEventKey).physical_keycode:
			KEY_X:
				_director.add_trauma(1.0)
			KEY_M:
				_map.enabled = not _map.enabled


func tour(guide: DemoTour) -> void:
	var meter := guide.watch(_director, _hero)
	await guide.seconds(0.5)
	guide.photo("meadow")
	var height := _director.get_shot().position.y
	_hero.jump()
	var holds := func() -> void:
		guide.check_near(_director.get_shot().position.y, height, 0.5, "the height in a jump")
	await guide.seconds(1.0, holds)
	for x: float in [1050.0, 1560.0, 2060.0]:
		await _run_to(guide, x)
		_hero.jump()
	await _run_to(guide, 2600.0)
	guide.check_at_most(_hero.position.y, 570.0, "on the top ledge")
	guide.photo("ledges")
	await _run_to(guide, 3350.0)
	await guide.seconds(1.0)
	guide.photo("interest")
	await _run_to(guide, 4500.0)
	guide.photo("change-of-room")
	await _run_to(guide, 6400.0)
	await guide.press(KEY_X)
	await guide.seconds(0.6, _check_inside.bind(guide))
	guide.photo("corner")
	await _run_to(guide, 6900.0)
	await guide.seconds(0.6, _check_inside.bind(guide))
	guide.photo("fall")
	await guide.seconds(1.5, _check_inside.bind(guide))
	await _run_to(guide, 5300.0)
	guide.check_equal(_director.live_camera, $Vault/Camera, "the vault's camera")
	guide.photo("vault")
	await guide.press(KEY_M)
	await guide.seconds(1.2)
	guide.photo("map")
	await guide.press(KEY_M)
	await guide.seconds(1.2)
	_hero.steering = Vector2.LEFT
	await guide.seconds(1.5, meter.cut)
	guide.check(_hero.position.y < 1500.0 and not _director.is_blending(), "a cut to the start")


func _run_to(guide: DemoTour, x: float) -> void:
	var way := signf(x - _hero.position.x)
	_hero.steering = Vector2(way, 0)
	for frame in 10 * guide.fps:
		if (x - _hero.position.x) * way <= 0.0:
			break
		await guide.drawn()
		guide.check(_director.get_shot().sees_circle(_hero.position, 16.0), "the hero is seen")
		_check_inside(guide)
	guide.check((x - _hero.position.x) * way <= 0.0, "running to %d" % x)
	_hero.steering = Vector2.ZERO


func _check_inside(guide: DemoTour) -> void:
	var hall: CollisionPolygon2D = $Hall/Shape
	if _director.bounds == hall and not _director.is_blending():
		var view := Geometry2D.offset_polygon(_director.get_shot().get_corners(), -0.05)[0]
		guide.check(Geometry2D.clip_polygons(view, hall.polygon).is_empty(), "inside the hall")
