class_name Hands
## Sends the events that a player's devices would. Places are in the root viewport's pixels.


static func send(event: InputEvent) -> void:
	Input.parse_input_event(event.xformed_by(_root().get_final_transform()))
	Input.flush_buffered_events()


static func key(code: Key, pressed: bool) -> void:
	var event := InputEventKey.new()
	event.physical_keycode = code
	event.pressed = pressed
	send(event)


static func tap(code: Key) -> void:
	key(code, true)
	key(code, false)


static func action(name: StringName, pressed: bool) -> void:
	var event := InputEventAction.new()
	event.action = name
	event.pressed = pressed
	send(event)


static func button(index: MouseButton, pressed: bool, at := Vector2(960, 540)) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = index
	event.pressed = pressed
	event.position = at
	send(event)


## Turns the wheel by whole notches, + away from the player.
static func wheel(notches: int, at := Vector2(960, 540)) -> void:
	for notch in absi(notches):
		for pressed: bool in [true, false]:
			button(MOUSE_BUTTON_WHEEL_UP if notches > 0 else MOUSE_BUTTON_WHEEL_DOWN, pressed, at)


## Moves the mouse by `travel` so that it ends at `at`.
static func mouse(travel: Vector2, at := Vector2(960, 540)) -> void:
	var event := InputEventMouseMotion.new()
	event.position = at
	event.relative = travel
	event.screen_relative = travel
	event.button_mask = Input.get_mouse_button_mask()
	send(event)


static func axis(index: JoyAxis, value: float, gamepad := 0) -> void:
	var event := InputEventJoypadMotion.new()
	event.device = gamepad
	event.axis = index
	event.axis_value = value
	send(event)


static func touch(finger: int, pressed: bool, at: Vector2) -> void:
	var event := InputEventScreenTouch.new()
	event.index = finger
	event.pressed = pressed
	event.position = at
	send(event)


static func slide(finger: int, from: Vector2, to: Vector2) -> void:
	var event := InputEventScreenDrag.new()
	event.index = finger
	event.position = to
	event.relative = to - from
	event.screen_relative = to - from
	send(event)


## Lets go of everything that these tests hold.
static func let_go() -> void:
	for code: Key in [KEY_W, KEY_A, KEY_S, KEY_D, KEY_Q, KEY_E, KEY_SHIFT, KEY_SPACE]:
		key(code, false)
	for index: MouseButton in [MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT]:
		button(index, false)
	for index: JoyAxis in JOY_AXIS_SDL_MAX:
		axis(index, 0.0)
		axis(index, 0.0, 1)


## Degrees that a camera faces right of -Z, and up.
static func angles(view: Node3D) -> Vector2:
	return Vector2(-view.global_rotation_degrees.y, view.global_rotation_degrees.x)


static func _root() -> Window:
	return (Engine.get_main_loop() as SceneTree).root
