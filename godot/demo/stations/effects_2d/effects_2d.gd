extends DemoStation
## The effects of the 3D station, with the same calls, in 2D.

const Coast := preload("coast.gd")
const Van := preload("van.gd")

var _board: DemoEffectBoard

@onready var _coast: Coast = $Coast
@onready var _van: Van = $Van
@onready var _camera: JibCamera2D = $Follow
@onready var _foghorn: JibImpulseEmitter2D = $Foghorn
@onready var _director: JibDirector2D = $Camera2D/JibDirector2D


func _ready() -> void:
	_board = DemoEffectBoard.new(_director, _coast.lamp)
	_board.played.connect(func(effect: String) -> void: status = effect)
	_board.bind(KEY_E, "JibImpulseEmitter2D.emit()", _foghorn.emit.bind(3.0))
	_board.bind_effect(KEY_K, "JibHandheld2D", _camera, JibHandheld2D.new())
	add_child(_board)


func tour(guide: DemoTour) -> void:
	guide.watch(_director, _van)
	await guide.seconds(0.5)
	var probe := func() -> Vector2: return _coast.lamp.get_global_transform_with_canvas().origin
	await _board.tour(guide, probe)
	await _board.tour_key(guide, KEY_E, probe)
	await _board.tour_toggle(guide, KEY_K, probe)
	_van.steering = -1.0
	await guide.seconds(4.0)
	guide.check_near(($Camera2D as Camera2D).zoom.x, 1.0 / 1.3, 0.01, "the zoom at top speed")
	guide.photo("speed")
