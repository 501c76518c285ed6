extends Node2D
## A meadow, an L-shaped hall with a deep shaft, and a vault at its foot.

const ROCK := Color("39445a")
const EARTH := Color("8a6547")
const HALL := Color("5d6f8c")
const INK := Color(0.1, 0.16, 0.24, 0.75)
const CHALK := Color(1, 1, 1, 0.8)
const MEADOW_FLOOR := Rect2(0, 1260, 4200, 240)
const ROCKS: Array[Rect2] = [
	Rect2(0, -600, 120, 1860),
	Rect2(4200, 1260, 2300, 240),
	Rect2(4200, 200, 4200, 160),
	Rect2(4200, 360, 140, 520),
	Rect2(8200, 360, 200, 3800),
	Rect2(6200, 1500, 300, 2300),
	Rect2(4280, 4160, 4120, 240),
	Rect2(4280, 3320, 1920, 140),
	Rect2(4280, 3460, 120, 700),
]
const LEDGES: Array[Rect2] = [
	Rect2(1300, 1030, 420, 36),
	Rect2(1800, 800, 420, 36),
	Rect2(2300, 570, 520, 36),
	Rect2(5200, 1030, 420, 36),
]
const PORTAL := Vector2(4640, 4040)


func _ready() -> void:
	for rect: Rect2 in ROCKS + [MEADOW_FLOOR]:
		DemoSketch.wall(self, rect)
	for rect in LEDGES:
		DemoSketch.wall(self, rect, true)


func _draw() -> void:
	_draw_meadow()
	for rect: Rect2 in [Rect2(4200, 200, 4200, 1300), Rect2(6200, 1500, 2200, 2900)]:
		draw_rect(rect, HALL)
		DemoSketch.tiles(self, rect, Vector2(200, 100), Color(1, 1, 1, 0.035))
	for height in range(700, 4000, 550):
		for x: float in [4900.0, 5900.0, 6800.0, 7900.0]:
			if height < 1000 or x > 6500.0:
				_draw_lamp(Vector2(x, height))
	for x in range(4900, 6100, 400):
		DemoSketch.slab(self, Rect2(x, 3460, 90, 700), Color(1, 1, 1, 0.07))
	for ring in 4:
		var glow := Color("9ff3ff", 0.2 + 0.2 * ring)
		draw_circle(PORTAL, 116.0 - 24.0 * ring, glow, true, -1.0, true)
	for rect in ROCKS:
		draw_rect(rect, ROCK)
		DemoSketch.tiles(self, rect, Vector2(120, 60), Color(0, 0, 0, 0.08))
	for rect in LEDGES:
		DemoSketch.slab(self, rect, EARTH, 12)
		DemoSketch.slab(self, Rect2(rect.position, Vector2(rect.size.x, 14)), DemoKit.GRASS, 7)
	DemoSketch.words(self, Vector2(760, 900), "The view leads the way you run.", INK)
	DemoSketch.words(self, Vector2(1900, 1130), "It rises when you land, not when you jump.", INK)
	DemoSketch.words(self, Vector2(3500, 1130), "A point of interest", INK)
	DemoSketch.words(self, Vector2(5400, 640), "An L-shaped room.\nIts outside never shows.", CHALK)
	DemoSketch.words(self, Vector2(6350, 1040), "Hold S to peek down.", CHALK)
	DemoSketch.words(self, Vector2(5300, 3700), "This zone has a camera\nand a colour.", CHALK)
	DemoSketch.words(self, PORTAL - Vector2(0, 150), "Back to the start", CHALK, 28)


func _draw_meadow() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 3
	for x in range(400, 4000, 520):
		var cloud := Vector2(x, random.randf_range(-250, 520))
		DemoSketch.slab(self, Rect2(cloud, Vector2(260, 70)), Color("eaf6ff"), 35)
		DemoSketch.slab(self, Rect2(cloud + Vector2(60, -40), Vector2(130, 90)), Color("eaf6ff"), 45)
	for layer in 2:
		var ridge := PackedVector2Array([Vector2(4200, 1260), Vector2(0, 1260)])
		for x in range(0, 4201, 50):
			var swell := sin(x / (310.0 - 90.0 * layer) + layer) * 70.0
			ridge.append(Vector2(x, 960.0 + 150.0 * layer + swell))
		draw_colored_polygon(ridge, [Color("b4d6c8"), Color("a3cb9c")][layer])
	DemoSketch.slab(self, Rect2(3470, 640, 60, 440), DemoKit.PLASTER)
	DemoSketch.slab(self, Rect2(3330, 1075, 340, 185), DemoKit.PLASTER, 10)
	for blade in 4:
		var way := Vector2.from_angle(0.5 + blade * TAU / 4.0)
		draw_line(Vector2(3500, 640) + way * 40, Vector2(3500, 640) + way * 270, DemoKit.CLAY, 54, true)
	draw_circle(Vector2(3500, 640), 44.0, DemoKit.GOLD, true, -1.0, true)
	draw_rect(MEADOW_FLOOR, EARTH)
	DemoSketch.tiles(self, MEADOW_FLOOR, Vector2(120, 60), Color(0, 0, 0, 0.06))
	draw_rect(Rect2(MEADOW_FLOOR.position, Vector2(MEADOW_FLOOR.size.x, 26)), DemoKit.GRASS)


func _draw_lamp(at: Vector2) -> void:
	for radius: float in [90.0, 55.0]:
		draw_circle(at, radius, Color(DemoKit.GOLD, 0.1), true, -1.0, true)
	DemoSketch.slab(self, Rect2(at - Vector2(12, 20), Vector2(24, 40)), DemoKit.GOLD, 10)
