extends Node2D
## An island of hexagons.

const SEA := Color("3d7fb0")
const TILE := 44.0
const HALF := Vector2(2400, 1500)
## From the shallows up to the peaks.
const GROUND: Array[Color] = [
	Color("58a5c4"),
	DemoKit.SAND,
	DemoKit.GRASS,
	DemoKit.GRASS,
	DemoKit.LEAF,
	DemoKit.SLATE,
	DemoKit.PLASTER,
]


func _draw() -> void:
	draw_rect(Rect2(-HALF, 2.0 * HALF), SEA)
	var noise := FastNoiseLite.new()
	noise.frequency = 0.0014
	for row in range(-22, 23):
		for column in range(-31, 32):
			var at := Vector2((column + 0.5 * (row & 1)) * sqrt(3.0), row * 1.5) * TILE
			var height := 0.62 + 0.9 * noise.get_noise_2dv(at) - (at / HALF).length_squared()
			if height > 0.0:
				_draw_tile(at, GROUND[mini(int(height * GROUND.size()), GROUND.size() - 1)])


func _draw_tile(at: Vector2, colour: Color) -> void:
	var corners := PackedVector2Array()
	for corner in 6:
		corners.append(at + Vector2.UP.rotated(corner * TAU / 6.0) * (TILE - 1.5))
	draw_colored_polygon(corners, colour)
