extends DemoStation

@onready var _view: Camera3D = $View
@onready var _director: JibDirector3D = $View/Director
@onready var _camera: JibCamera3D = $TopDown
@onready var _isometric: JibCamera3D = $Isometric
@onready var _walker: DemoWalker = $Walker


func _process(_delta: float) -> void:
	status = "following" if _camera.target else "panning"


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	match (event as InputEventKey).physical_keycode:
		KEY_F:
			_camera.target = null if _camera.target else _walker
			_isometric.target = _camera.target
		KEY_I:
			_isometric.enabled = not _isometric.enabled


func tour(guide: DemoTour) -> void:
	guide.watch(_director, _walker)
	await DemoWalker.hold(guide, [KEY_W], 1.0)
	guide.photo("following")
	await DemoWalker.hold(guide, [KEY_E], 0.4)
	await guide.press(KEY_F)
	await guide.seconds(0.5)
	var before := [_view.position, _walker.position]
	await DemoWalker.hold(guide, [KEY_W], 0.5)
	guide.check_at_least(_view.position.distance_to(before[0]), 5.0, "metres panned")
	guide.check_near(_walker.position, before[1], 0.01, "the character meanwhile")
	guide.photo("panned")
	await guide.press(KEY_F)
	await guide.press(KEY_I)
	await guide.seconds(1.3)
	guide.check_equal(_view.projection, Camera3D.PROJECTION_ORTHOGONAL, "the projection")
	guide.photo("isometric")
