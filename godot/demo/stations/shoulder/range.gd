class_name DemoRange
extends Node3D
## A shooting range, with a crosshair and a trigger. Shots land where the director aims.

signal fired

const SHOT_TIME := 0.11
const MOST_MARKS := 40

@export var director: JibDirector3D

## How many shots have struck a target.
var hits := 0

var _kit := DemoKit.new(self)
var _marks: Array[Node3D] = []
var _trigger := false
var _cooling := 0.0


func _ready() -> void:
	_kit.countryside(30.0)
	_kit.box(Vector3(0, -1, -4), Vector3(30, 1, 40), DemoKit.SAND)
	_kit.box(Vector3(0, 0, -20), Vector3(26, 5, 1), DemoKit.SLATE)
	_kit.lettering(Vector3(0, 4.2, -19.48), "RANGE").pixel_size *= 2.5
	for index in 5:
		_build_target(Vector3(4.0 * index - 7.2, 0, -14.0 - 2.0 * (index % 2)))
	_kit.box(Vector3(5, 0, 5), Vector3(0.6, 3.2, 18), DemoKit.CLAY)
	_kit.box(Vector3(-3, 0, -4), Vector3(3, 1.1, 0.8), DemoKit.TEAL)
	_kit.box(Vector3(-1.5, 0, -9), Vector3.ONE * 1.2, DemoKit.GOLD).rotation.y = 0.4
	_kit.box(Vector3(-9, 0, -3), Vector3(5, 2, 5))
	_kit.stairs(Vector3(-9, 0, 1.5), Vector3(3, 2, 4), DemoKit.SAND.lightened(0.2))
	_kit.box(Vector3(9, 3.2, 2), Vector3(8.6, 0.3, 12), DemoKit.TEAL)
	for z: float in [-3.5, 7.5]:
		_kit.cylinder(Vector3(12.7, 0, z), 0.25, 3.2)
	_build_crosshair()


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.button_index == MOUSE_BUTTON_LEFT:
		_trigger = click.pressed
	var pull := event as InputEventJoypadMotion
	if pull and pull.axis == JOY_AXIS_TRIGGER_RIGHT:
		_trigger = pull.axis_value > 0.5


func _process(delta: float) -> void:
	_cooling -= delta
	if _trigger and _cooling <= 0.0:
		fire()


func fire() -> void:
	_cooling = SHOT_TIME
	var struck := director.get_aim_collider()
	if struck:
		var ball := SphereMesh.new()
		ball.radius = 0.06
		ball.height = 0.12
		_marks.append(_kit.ornament(director.get_aim_point(), ball, Color.BLACK))
		if _marks.size() > MOST_MARKS:
			_marks.pop_front().queue_free()
		hits += int(struck.has_meta("target"))
	director.live_camera.add_recoil()
	fired.emit()


func _build_target(foot: Vector3) -> void:
	_kit.cylinder(foot, 0.06, 1.0, DemoKit.SLATE)
	for ring in 3:
		var colour: Color = [DemoKit.PLASTER, DemoKit.CLAY, DemoKit.GOLD][ring]
		var disc := _kit.cylinder(foot, 0.8 - 0.27 * ring, 0.14 + 0.02 * ring, colour)
		disc.get_child(1).material_override = _kit.material(colour, true, 0.0)
		disc.position.y = 1.75
		disc.rotation.x = PI / 2.0
		disc.set_meta("target", true)


func _build_crosshair() -> void:
	var crosshair := Control.new()
	crosshair.set_anchors_preset(Control.PRESET_CENTER)
	crosshair.mouse_filter = Control.MOUSE_FILTER_IGNORE
	crosshair.draw.connect(
		func() -> void:
			for way: Vector2 in [Vector2.UP, Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT]:
				crosshair.draw_line(way * 6.0, way * 19.0, Color(0, 0, 0, 0.6), 5.0)
				crosshair.draw_line(way * 7.0, way * 18.0, Color.WHITE, 2.5)
	)
	add_child(crosshair)
