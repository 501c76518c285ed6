extends Node2D
## A van that A and D drive along the road.

const TOP_SPEED := 800.0
const ACCELERATION := 900.0
const ROAD_END := 4000.0

## Added to the player's input, from -1 to 1.
var steering := 0.0

var _speed := 0.0


func _process(delta: float) -> void:
	var keys := int(Input.is_physical_key_pressed(KEY_D)) - int(Input.is_physical_key_pressed(KEY_A))
	_speed = move_toward(_speed, (keys + steering) * TOP_SPEED, ACCELERATION * delta)
	position.x = clampf(position.x + _speed * delta, -ROAD_END, ROAD_END)
	queue_redraw()


func _draw() -> void:
	draw_set_transform(Vector2(0, 30), 0.0, Vector2(-1 if _speed < 0.0 else 1, 1))
	var body: PackedVector2Array = [
		Vector2(-90, -20),
		Vector2(-90, -115),
		Vector2(45, -115),
		Vector2(92, -65),
		Vector2(92, -20),
	]
	draw_colored_polygon(body, Color("f2803a"))
	var window: PackedVector2Array = [
		Vector2(8, -68), Vector2(8, -104), Vector2(40, -104), Vector2(74, -68)
	]
	draw_colored_polygon(window, DemoRobot.EYES)
	draw_rect(Rect2(-90, -58, 182, 10), DemoRobot.SHELL)
	for x: float in [-52.0, 52.0]:
		draw_set_transform(Vector2(x, 10), position.x / 22.0)
		draw_circle(Vector2.ZERO, 22.0, DemoRobot.JOINT, true, -1, true)
		draw_rect(Rect2(-13, -3, 26, 6), DemoRobot.SHELL)
