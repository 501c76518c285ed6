extends Node2D
## A road along a coast, with a lighthouse whose beam shows how fast the game's time runs.

const REACH := 6000.0
const LIGHTHOUSE := Vector2(620, 0)

## The lighthouse's lamp.
var lamp := Polygon2D.new()


func _ready() -> void:
	lamp.position = LIGHTHOUSE + Vector2(0, -455)
	lamp.color = Color(1.0, 0.95, 0.6, 0.55)
	lamp.polygon = [Vector2.ZERO, Vector2(260, -40), Vector2(260, 40)]
	add_child(lamp)


func _process(delta: float) -> void:
	lamp.rotate(2.0 * delta)


func _draw() -> void:
	var wide := 2.0 * REACH
	draw_rect(Rect2(-REACH, -2500, wide, 2500), Color("a9d6ee"))
	var random := RandomNumberGenerator.new()
	random.seed = 2
	for x in range(-REACH, REACH, 520):
		var cloud := Vector2(x + random.randf_range(0, 260), random.randf_range(-900, -420))
		for puff: Vector3 in [Vector3(-55, 12, 38), Vector3(0, 0, 54), Vector3(60, 14, 36)]:
			draw_circle(cloud + Vector2(puff.x, puff.y), puff.z, Color("f4f9fc"), true, -1, true)
		var isle := random.randf_range(140, 260)
		draw_circle(Vector2(x, isle * 0.6 - 130), isle, Color("86bba6"), true, -1, true)
	draw_rect(Rect2(-REACH, -130, wide, 130), DemoKit.TEAL)
	draw_rect(Rect2(-REACH, 0, wide, 2000), DemoKit.GRASS)
	draw_rect(Rect2(-REACH, 0, wide, 70), DemoKit.SLATE)
	draw_rect(Rect2(-REACH, -58, wide, 8), DemoKit.PLASTER)
	for x in range(-REACH, REACH, 150):
		draw_rect(Rect2(x, -70, 12, 70), DemoKit.PLASTER)
		draw_rect(Rect2(x + 40, 32, 70, 6), DemoKit.GOLD)
		var bush := Vector2(x + random.randf_range(0, 120), random.randf_range(130, 700))
		draw_circle(bush, random.randf_range(12, 30), DemoKit.LEAF, true, -1, true)
	_draw_lighthouse()


func _draw_lighthouse() -> void:
	draw_set_transform(LIGHTHOUSE)
	for band in 5:
		var low := Vector2(75 - 7 * band, -84 * band)
		var high := low + Vector2(-7, -84)
		var outline: PackedVector2Array = [low, high, high * Vector2(-1, 1), low * Vector2(-1, 1)]
		draw_colored_polygon(outline, DemoKit.PLASTER if band % 2 else DemoKit.CLAY)
	draw_rect(Rect2(-18, -62, 36, 62), DemoKit.SLATE)
	draw_rect(Rect2(-55, -432, 110, 14), DemoKit.SLATE)
	draw_rect(Rect2(-30, -480, 60, 48), DemoKit.GOLD)
	draw_colored_polygon([Vector2(-46, -480), Vector2(0, -525), Vector2(46, -480)], DemoKit.SLATE)
