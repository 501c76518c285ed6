extends DemoStation

const Blaster := preload("res://demo/stations/first_person/blaster.gd")

@onready var _director: JibDirector3D = $View/Director
@onready var _camera: JibCamera3D = $FirstPerson
@onready var _weapon: JibWeaponView3D = $FirstPerson/WeaponView
@onready var _blaster: Blaster = $FirstPerson/WeaponView/Blaster
@onready var _walker: DemoWalker = $Walker
@onready var _range: DemoRange = $Range


func _ready() -> void:
	_walker.robot.hide()
	_range.fired.connect(_weapon.kick)
	_range.fired.connect(_blaster.flash)


func _process(_delta: float) -> void:
	status = "hits: %d" % _range.hits


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	match (event as InputEventKey).physical_keycode:
		KEY_R:
			_weapon.play(&"reload")
		KEY_G:
			_director.shake_for()
		KEY_N:
			_spectate()


## Looks round once, by angles that arrive only ten times a second, as over a network.
func _spectate() -> void:
	(_camera.body as JibFirstPerson3D).smoothing_enabled = true
	var start := _camera.look_angles
	var feed := create_tween()
	for sample in 31:
		var angles := start + Vector2(360.0 * smoothstep(0.0, 30.0, sample), 0.0)
		feed.tween_callback(_camera.add_look_sample.bind(angles)).set_delay(0.1)


func tour(guide: DemoTour) -> void:
	guide.watch(_director, _walker)
	await DemoWalker.hold(guide, [KEY_W], 1.0)
	await guide.look(_camera, Vector2(2.5, 0), 0.5)
	await guide.seconds(0.5)
	guide.photo("range")
	for shot in 4:
		_range.fire()
		await guide.seconds(0.05)
	guide.photo("firing")
	guide.check_at_least(_range.hits, 1, "hits")
	await guide.press(KEY_R)
	await guide.seconds(0.4)
	guide.photo("reload")
	await guide.look(_camera, Vector2(87.5, 0), 0.8)
	await DemoWalker.hold(guide, [KEY_W], 1.5)
	await guide.look(_camera, Vector2(-30, 0), 0.4)
	await guide.seconds(0.5)
	guide.photo("wall")
	await guide.look(_camera, Vector2(-150, 0), 1.0)
	await DemoWalker.hold(guide, [KEY_W], 2.95)
	await guide.look(_camera, Vector2(90, 0), 0.6)
	await DemoWalker.hold(guide, [KEY_W], 1.8)
	guide.check_near(_walker.position.y, 2.0, 0.05, "the height at the top of the stairs")
	guide.photo("terrace")
	await DemoWalker.hold(guide, [KEY_W, KEY_SPACE], 0.5)
	await guide.seconds(1.2)
	await guide.press(KEY_G)
	await guide.seconds(0.5)
	await guide.press(KEY_N)
	var headings := await guide.trace(3.5, func() -> float: return _camera.look_angles.x)
	var sharpest := 0.0
	for index in range(1, headings.size()):
		sharpest = maxf(sharpest, absf(wrapf(headings[index] - headings[index - 1], -180, 180)))
	# Unsmoothed, the fastest sample would turn the view by 18 degrees in one frame.
	guide.check_near(sharpest, 3.0, 0.5, "degrees in a frame while spectating")
