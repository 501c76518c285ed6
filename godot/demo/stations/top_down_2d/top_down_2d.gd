extends DemoStation
## Follow styles, leaning, a group, a rail, a turning view and a map that the player drags.

const STYLES: Array[String] = [
	"Locked", "Smooth", "Spring", "Timed", "Constant speed", "Predictive"
]

var _time := 0.0

@onready var _hero: DemoHero = $Hero
@onready var _friend: DemoHero = $Friend
@onready var _director: JibDirector2D = $Camera2D/Director
@onready var _follow: JibCamera2D = $Follow
@onready var _body := _follow.body as JibFollow2D
@onready var _cameras: Dictionary[Key, JibCamera2D] = {
	KEY_L: $Lean, KEY_G: $Group, KEY_R: $Rail, KEY_T: $Turning, KEY_M: $Map
}


func _physics_process(delta: float) -> void:
	_time += delta
	var goal := Vector2(1500.0 * sin(_time * 0.25), 700.0 * sin(_time * 0.5))
	_friend.steering = ((goal - _friend.position) / 100.0).limit_length()
	_friend.rotation = 0.5 * sin(_time * 0.7) if _director.live_camera == $Turning else 0.0
	_hero.playable = _director.live_camera != $Map
	var live := _director.live_camera
	status = "Follow: %s" % STYLES[_body.style] if live == _follow else String(live.name)


func _unhandled_key_input(event: InputEvent) -> void:
	var key := (event as InputEventKey).physical_keycode
	if not event.is_pressed() or event.is_echo():
		return
	if key in _cameras:
		_director.switch_to(_cameras[key])
	elif key >= KEY_1 and key < KEY_1 + STYLES.size():
		_body.style = key - KEY_1
		_director.switch_to(_follow)


func tour(guide: DemoTour) -> void:
	guide.watch(_director, _hero)
	for style in STYLES.size():
		await guide.press((KEY_1 + style) as Key)
		_hero.steering = Vector2.RIGHT if style % 2 == 0 else Vector2.LEFT
		await guide.seconds(1.5, _check_seen.bind(guide, _hero))
		await guide.steady(0.4)
		_hero.steering = Vector2.ZERO
		await guide.seconds(2.0)
		guide.check_near(_director.get_shot().position, _hero.position, 0.5, STYLES[style])
	guide.photo("follow")
	await guide.press(KEY_L)
	await guide.seconds(1.0)
	var motion := InputEventMouseMotion.new()
	motion.position = get_viewport().get_visible_rect().size * Vector2(0.9, 0.5)
	get_viewport().push_input(motion, true)
	await guide.seconds(1.0)
	guide.check_at_least(_director.get_shot().position.x - _hero.position.x, 250.0, "the lean")
	guide.photo("lean")
	await guide.press(KEY_G)
	await guide.seconds(1.0)
	_hero.steering = Vector2(-1, 0.3)
	await guide.seconds(2.0, _check_seen.bind(guide, _friend))
	_check_seen(guide, _hero)
	guide.photo("group")
	_hero.steering = Vector2(1, -0.3)
	for key: Key in [KEY_R, KEY_T, KEY_M]:
		await guide.press(key)
		await guide.seconds(1.5)
		_hero.steering = Vector2.ZERO
		guide.check_equal(_director.live_camera, _cameras[key], "the live camera")
		guide.photo(_cameras[key].name.to_lower())


func _check_seen(guide: DemoTour, who: DemoHero) -> void:
	guide.check(_director.get_shot().sees_point(who.position), "%s is seen" % who.name)
