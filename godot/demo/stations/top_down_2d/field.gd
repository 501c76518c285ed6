extends Node2D
## A park seen from above, with the rail drawn as a road.

const AREA := Rect2(-2800, -1800, 5600, 3600)
const HEDGE := 120.0

@export var road: Path2D


func _ready() -> void:
	for rect in _hedges():
		DemoSketch.wall(self, rect)


func _draw() -> void:
	draw_rect(AREA, Color("8db86a"))
	DemoSketch.tiles(self, AREA, Vector2(200, 200), Color(1, 1, 1, 0.06))
	draw_polyline(road.curve.tessellate(6, 1.0), Color("b89f72"), 190.0, true)
	draw_polyline(road.curve.tessellate(6, 1.0), Color("dcc796"), 166.0, true)
	var random := RandomNumberGenerator.new()
	random.seed = 5
	for index in 420:
		var at := AREA.position + AREA.size * Vector2(random.randf(), random.randf())
		if at.distance_to(road.curve.get_closest_point(at)) < 200.0:
			continue
		if index % 4 == 0:
			draw_circle(at + Vector2(14, 16), 74.0, Color(0, 0, 0, 0.13), true, -1.0, true)
			draw_circle(at, 74.0, DemoKit.LEAF, true, -1.0, true)
			draw_circle(at - Vector2(14, 16), 44.0, DemoKit.LEAF.lightened(0.12), true, -1.0, true)
		else:
			draw_circle(at, 9.0, [DemoKit.PLASTER, DemoKit.GOLD][index % 2], true, -1.0, true)
	for rect in _hedges():
		draw_rect(rect, DemoKit.LEAF.darkened(0.25))


func _hedges() -> Array[Rect2]:
	var across := Vector2(AREA.size.x, HEDGE)
	var down := Vector2(HEDGE, AREA.size.y)
	return [
		Rect2(AREA.position, across),
		Rect2(AREA.end - across, across),
		Rect2(AREA.position, down),
		Rect2(AREA.end - down, down),
	]
