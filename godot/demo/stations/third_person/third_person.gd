extends DemoStation
## The presets `third_person` and `follow_3d` among pillars, posts, walls, a ceiling and stairs.

## Landing faster than this, in metres a second, shakes the view.
const HARD_LANDING := 9.0

@onready var _character: DemoCharacter = $Character
@onready var _director: JibDirector3D = $Camera3D/Director
@onready var _orbit: JibCamera3D = $third_person


func _ready() -> void:
	_character.landed.connect(_on_landed)


func _process(_delta: float) -> void:
	if _director.live_camera:
		status = "Preset: %s" % _director.live_camera.name


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo():
		match event.physical_keycode:
			KEY_C:
				_orbit.enabled = not _orbit.enabled
			KEY_X:
				_director.add_trauma(0.8)


func tour(guide: DemoTour) -> void:
	# Ticks that do not match the frames bring out jitter.
	Engine.physics_ticks_per_second = 50
	var meter := guide.watch(_director, _character)
	await _tour_orbit(guide, meter)
	await _tour_shake(guide, meter)
	await guide.press(KEY_C)
	await guide.seconds(1.2)
	guide.check_equal(_director.live_camera, $follow_3d, "the camera after C")
	await _tour_follow(guide, meter)
	await _tour_shake(guide, meter)


func _tour_orbit(guide: DemoTour, meter: TourMeter) -> void:
	meter.trailing = true
	await guide.seconds(0.5)
	guide.photo("start")
	await _run_up_the_avenue(guide)
	await guide.walk(_character, [Vector3(0, 0, -11.5)])
	guide.photo("stairs")
	await guide.walk(_character, [Vector3(0, 2, -16)])
	guide.check_near(_character.position.y, 2.0, 0.05, "the height at the top of the stairs")
	await guide.look(_orbit, Vector2(160, -8), 2.0)
	guide.photo("terrace")
	await guide.walk(_character, [Vector3(0, 0, -15), Vector3(0, 0, -8), Vector3(-1.6, 0, 2)])
	await guide.look(_orbit, Vector2(180, 8), 2.0)
	guide.photo("pillars")
	guide.film("film")
	await guide.look(_orbit, Vector2(180, 0), 2.0)
	await guide.walk(_character, [Vector3(-7, 0, 2), Vector3(-8, 0, 9), Vector3(-12, 0, 9)])
	await _face(guide, 0.0)
	await guide.walk(_character, [Vector3(-12, 0, 0)])
	guide.photo("corridor")
	guide.film("")
	await guide.look(_orbit, Vector2(360, 0), 4.0)
	await guide.walk(_character, [Vector3(-12, 0, -8), Vector3(6, 0, -7), Vector3(7, 0, -4)])
	await _face(guide, -90.0)
	await guide.walk(_character, [Vector3(13, 0, -4)])
	guide.photo("ceiling")
	await guide.press(KEY_F3)
	await guide.look(_orbit, Vector2(-45, -20), 1.0)
	guide.photo("overlay")
	await guide.press(KEY_F3)
	await guide.look(_orbit, Vector2(135, 20), 1.6)
	await guide.walk(_character, [Vector3(13, 0, 7)])
	await guide.look(_orbit, Vector2(180, 0), 2.0)
	guide.photo("posts")
	await guide.walk(_character, [Vector3(6, 0, 7), Vector3(6, 0, 14), Vector3(0, 0, 14)])


func _tour_follow(guide: DemoTour, meter: TourMeter) -> void:
	meter.trailing = true
	await _run_up_the_avenue(guide)
	guide.photo("follow")
	await guide.walk(_character, [Vector3(0, 0, -7), Vector3(-12, 0, -8), Vector3(-12, 0, 9)])
	await guide.walk(_character, [Vector3(-6, 0, 6), Vector3(6, 0, 6), Vector3(13, 0, 5)])
	await guide.walk(_character, [Vector3(13, 0, -4)])


func _run_up_the_avenue(guide: DemoTour) -> void:
	_character.steering = Vector3.FORWARD
	await guide.seconds(3.0)
	await guide.steady(1.0)


## Turns the view to a heading at 90 degrees a second.
func _face(guide: DemoTour, degrees: float) -> void:
	var turn := wrapf($Camera3D.global_rotation_degrees.y - degrees, -180.0, 180.0)
	await guide.look(_orbit, Vector2(turn, 0), absf(turn) / 90.0 + 0.1)


func _tour_shake(guide: DemoTour, meter: TourMeter) -> void:
	meter.trailing = false
	await guide.press(KEY_X)
	await guide.press(KEY_X)
	await guide.seconds(1.0)


func _on_landed(speed: float) -> void:
	if speed > HARD_LANDING:
		_director.add_trauma(0.4)
