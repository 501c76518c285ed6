extends DemoStation
## A 320x180 game in a JibPixelView.

const Garden := preload("res://demo/stations/pixel_art/garden.gd")

@onready var _view: JibPixelView = $View
@onready var _garden: Garden = $View/World/Garden
@onready var _director: JibDirector2D = $View/World/Camera2D/Director
@onready var _pond: JibCamera2D = $View/World/Pond


func _process(_delta: float) -> void:
	var grid := "one strict grid" if _view.strict_grid else "sprites move by screen pixels"
	status = "320x180 at %dx, %s" % [_view.get_upscale(), grid]


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo():
		match (event as InputEventKey).physical_keycode:
			KEY_X:
				_director.add_trauma(1.0)
			KEY_G:
				_view.strict_grid = not _view.strict_grid
			KEY_C:
				_pond.enabled = not _pond.enabled


func tour(guide: DemoTour) -> void:
	guide.watch(_director, _garden.walker)
	for label: String in ["fine", "strict"]:
		_garden.steering = Vector2(1, -0.4)
		await guide.seconds(1.5)
		_garden.steering = Vector2.ZERO
		await guide.seconds(1.0)
		var middle := get_viewport().get_visible_rect().get_center()
		for pressed: bool in [true, false]:
			var click := InputEventMouseButton.new()
			click.button_index = MOUSE_BUTTON_LEFT
			click.position = middle
			click.pressed = pressed
			get_viewport().push_input(click, true)
		var flower := _garden.planted.position + Vector2(2.5, 1.5)
		guide.check_near(flower, _director.get_shot().position, 1.0, "the flower that was clicked")
		await guide.press(KEY_X)
		guide.photo(label)
		await guide.press(KEY_G)
	await guide.press(KEY_C)
	await guide.seconds(1.2)
	guide.check_near(_director.get_shot().position, _pond.position, 0.01, "the pond's camera")
	guide.photo("pond")
