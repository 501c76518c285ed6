extends DemoStation
## Every 3D effect on a key of its own.

const Barrel := preload("barrel.gd")
const Dizzy := preload("dizzy.gd")
const Windmill := preload("windmill.gd")

const BARREL_DISTANCES: Array[int] = [4, 10, 18]
const ROCKET_SPEED := 30.0

var _barrels: Array[Barrel] = []
var _next_barrel := 0
var _windmill := Windmill.new()
var _board: DemoEffectBoard

@onready var _character: DemoCharacter = $Character
@onready var _camera: JibCamera3D = $ThirdPerson
@onready var _view: Camera3D = $Camera3D
@onready var _director: JibDirector3D = $Camera3D/JibDirector3D
@onready var _walking_speed := _character.speed


func _ready() -> void:
	_build_fair()
	_board = DemoEffectBoard.new(_director, _windmill.hub)
	_board.played.connect(func(effect: String) -> void: status = effect)
	_board.bind(KEY_E, "JibImpulseEmitter3D.emit()", _explode)
	_board.bind(KEY_R, "JibSpeedZoom3D", _toggle_rocket)
	var handheld := JibHandheld3D.new()
	handheld.profile = JibHandheld3D.PROFILE_WALKING
	_board.bind_effect(KEY_K, "JibHandheld3D", _camera, handheld)
	_board.bind_effect(KEY_N, "JibScriptStage3D", _camera, Dizzy.new())
	if _can_blur():
		_board.bind_effect(KEY_J, "JibDepthOfField3D", _camera, JibDepthOfField3D.new())
	else:
		_board.bind(KEY_J, "Depth of field needs the Forward+ or Mobile renderer", func() -> void: pass)
	add_child(_board)


func tour(guide: DemoTour) -> void:
	guide.watch(_director, _character)
	await guide.seconds(2.0)
	var probe := func() -> Vector2: return _view.unproject_position(Vector3(-3, 1, -4))
	await _board.tour(guide, probe)
	for distance in BARREL_DISTANCES:
		await _board.tour_key(guide, KEY_E, probe, 0.7, "impulse_%d" % distance)
	await _board.tour_toggle(guide, KEY_K, probe)
	await _board.tour_toggle(guide, KEY_N, probe, "script_stage")
	if _can_blur():
		await guide.press(KEY_J)
		await guide.seconds(1.0)
		guide.check(_view.attributes.get(&"dof_blur_far_enabled"), "the background blurs")
		guide.photo("depth_of_field")
		await guide.press(KEY_J)
	await guide.press(KEY_R)
	_character.steering = Vector3.FORWARD
	await guide.seconds(2.6)
	guide.check_near(_view.fov, 90.0, 0.5, "the field of view at 30 m/s")
	guide.photo("speed")


func _build_fair() -> void:
	var kit := DemoKit.new(self)
	kit.countryside(95.0)
	kit.box(Vector3(0, -1, -4), Vector3(36, 1, 44), DemoKit.SAND)
	kit.box(Vector3(0, -1, -58), Vector3(6, 1, 64), DemoKit.SLATE.lightened(0.3))
	for index in 8:
		for x: float in [-3.6, 3.6]:
			var at := Vector3(x, -0.05, -26 - 8 * index)
			kit.cylinder(at, 0.09, 3.0)
			kit.box(at + Vector3.UP * 3.0, Vector3(0.5, 0.5, 0.5), DemoKit.GOLD)
	for at: Vector3 in [Vector3(-15, 0, -20), Vector3(-21, 0, -8), Vector3(22, 0, -24)]:
		kit.tree(at, 8.0)
	kit.box(Vector3(5, 0, -3), Vector3(1.4, 1.4, 1.4), DemoKit.TEAL)
	kit.box(Vector3(6.3, 0, -2), Vector3(0.9, 0.9, 0.9), DemoKit.GOLD)
	_windmill.position = Vector3(13, 0, -15)
	_windmill.rotation_degrees.y = -35.0
	add_child(_windmill)
	for index in BARREL_DISTANCES.size():
		var barrel := Barrel.new()
		var bearing := deg_to_rad(55.0 - 16.0 * index)
		barrel.position = Vector3.FORWARD.rotated(Vector3.UP, bearing) * BARREL_DISTANCES[index]
		add_child(barrel)
		_barrels.append(barrel)


func _explode() -> void:
	_barrels[_next_barrel].explode()
	_next_barrel = (_next_barrel + 1) % _barrels.size()


func _toggle_rocket() -> void:
	var was_on := _character.speed == ROCKET_SPEED
	_character.speed = _walking_speed if was_on else ROCKET_SPEED
	status = "" if was_on else "JibSpeedZoom3D: run, and the view widens"


static func _can_blur() -> bool:
	return RenderingServer.get_current_rendering_method() != "gl_compatibility"
