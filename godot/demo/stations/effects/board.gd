class_name DemoEffectBoard
extends Node
## Puts the effects that 2D and 3D directors share on the keyboard, and tours them.

## Emitted with the name of each effect as it is played.
signal played(effect: String)

var _director: Node
var _actions: Dictionary[Key, Callable] = {}
var _names: Dictionary[Key, String] = {}
var _rumbling := false
var _cropped := false


## `landmark` is the node that the view can turn to.
func _init(director: Node, landmark: Node) -> void:
	_director = director
	bind(KEY_1, "shake_light()", director.shake_light)
	bind(KEY_2, "shake_medium()", director.shake_medium)
	bind(KEY_3, "shake_heavy()", director.shake_heavy)
	bind(KEY_4, "shake_explosion()", director.shake_explosion)
	bind(KEY_5, "shake_for()", director.shake_for)
	bind(KEY_6, "start_shake(0.45), stop_shake()", _toggle_rumble)
	bind(KEY_Q, "set_aiming()", func() -> void: director.set_aiming(not director.is_aiming()))
	bind(KEY_P, "punch()", director.punch)
	bind(KEY_T, "slow_motion(0.2, 2.0)", director.slow_motion.bind(0.2, 2.0))
	bind(KEY_Y, "hit_stop()", director.hit_stop)
	bind(KEY_F, "focus_on(landmark, 0.5, 1.5)", director.focus_on.bind(landmark, 0.5, 1.5))
	bind(KEY_V, "damage_vignette()", director.damage_vignette)
	bind(KEY_G, "flash()", director.flash)
	bind(KEY_B, "fade_out(), fade_in()", _blink)
	bind(KEY_L, "show_letterbox(), hide_letterbox()", _toggle_letterbox)
	bind(KEY_C, "comfort", _toggle_comfort)


func _exit_tree() -> void:
	JibComfort.set_all(1.0)


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if key.pressed and not key.echo and key.physical_keycode in _actions:
		played.emit(_names[key.physical_keycode])
		_actions[key.physical_keycode].call()


func bind(key: Key, effect: String, action: Callable) -> void:
	_actions[key] = action
	_names[key] = effect


## Binds a key that adds an effect to a camera, or takes it off again.
func bind_effect(key: Key, effect_name: String, camera: Node, effect: Resource) -> void:
	var toggle := func() -> void:
		var effects: Array = camera.effects.duplicate()
		if effect in effects:
			effects.erase(effect)
		else:
			effects.append(effect)
		camera.effects = effects
	bind(key, effect_name, toggle)


## Plays every shared effect. `probe` returns where a fixed point is on screen.
func tour(guide: DemoTour, probe: Callable) -> void:
	for key: Key in [KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_P, KEY_Y]:
		await tour_key(guide, key, probe)
	await tour_key(guide, KEY_T, probe, 2.5)
	await tour_key(guide, KEY_F, probe, 2.7, "focus")
	await tour_toggle(guide, KEY_6, probe)
	await tour_toggle(guide, KEY_Q, probe, "aim")

	await guide.press(KEY_C)
	var rest: Vector2 = probe.call()
	await guide.press(KEY_4)
	guide.check_near(probe.call(), rest, 0.01, "the view with comfort on")
	await guide.seconds(1.0)
	await guide.press(KEY_C)

	var waits: Dictionary[Key, float] = {KEY_V: 0.0, KEY_G: 0.05, KEY_B: 0.25, KEY_L: 0.6}
	for key in waits:
		await guide.press(key)
		await guide.seconds(waits[key])
		guide.photo(_names[key].get_slice("(", 0))
		await guide.seconds(1.2)
	await guide.press(KEY_L)
	await guide.seconds(0.6)


## Presses a key, and checks that the picture moves and is back at rest after `duration`.
func tour_key(guide: DemoTour, key: Key, probe: Callable, duration := 1.0, photo := "") -> void:
	var rest: Vector2 = probe.call()
	var most := await _watch(guide, key, probe, duration / 2.0)
	if not photo.is_empty():
		guide.photo(photo)
	await guide.seconds(duration / 2.0)
	_judge(guide, key, most, rest.distance_to(probe.call()))


## As [method tour_key], for an effect that a second press turns off.
func tour_toggle(guide: DemoTour, key: Key, probe: Callable, photo := "") -> void:
	var rest: Vector2 = probe.call()
	var most := await _watch(guide, key, probe, 1.5)
	if not photo.is_empty():
		guide.photo(photo)
	await guide.press(key)
	await guide.seconds(1.5)
	_judge(guide, key, most, rest.distance_to(probe.call()))


func _watch(guide: DemoTour, key: Key, probe: Callable, duration: float) -> float:
	var rest: Vector2 = probe.call()
	var shifts: Array[float] = []
	var sample := func() -> void: shifts.append(rest.distance_to(probe.call()))
	guide.clock.drawn.connect(sample)
	await guide.press(key)
	await guide.seconds(duration)
	guide.clock.drawn.disconnect(sample)
	return shifts.max()


func _judge(guide: DemoTour, key: Key, most: float, left: float) -> void:
	guide.figure(_names[key], "moves the picture by up to %.1f px" % most)
	guide.check_at_least(most, 0.02, _names[key] + ", pixels moved")
	guide.check_at_most(left, 0.01, _names[key] + ", pixels from rest")


func _toggle_rumble() -> void:
	_rumbling = not _rumbling
	if _rumbling:
		_director.start_shake(0.45)
	else:
		_director.stop_shake()


func _blink() -> void:
	_director.fade_out()
	await _director.fade_finished
	_director.fade_in()


func _toggle_letterbox() -> void:
	_cropped = not _cropped
	if _cropped:
		_director.show_letterbox()
	else:
		_director.hide_letterbox()


func _toggle_comfort() -> void:
	JibComfort.set_all(1.0 - JibComfort.shake)
	played.emit("JibComfort.set_all(%.1f)" % JibComfort.shake)
