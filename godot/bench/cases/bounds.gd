extends RefCounted
## What 2D bounds add to a frame of `follow_2d`, with the view pressed against their edge.

const VERTICES := 2000
const CELLS := 1000


func measure(bench: Bench) -> void:
	var free := _follow.bind(func() -> Node: return null)
	await bench.difference("bounds, a 2,000-vertex room", free, _follow.bind(_cave))
	await bench.difference("bounds, a 1,000 x 1,000 tile map", free, _follow.bind(_tiles))


func _follow(stage: BenchStage, make_bounds: Callable) -> void:
	var view := stage.add_view(true)
	view.add_preset("follow_2d")
	var bounds: Node = make_bounds.call()
	if bounds != null:
		view.add_child(bounds)
		view.director.bounds = bounds


## A wavy room that is too small for the view to follow the target all the way round.
func _cave() -> Node:
	var points := PackedVector2Array()
	for index in VERTICES:
		var angle := TAU * index / VERTICES
		points.append(Vector2.from_angle(angle) * (1700.0 + 120.0 * sin(7.0 * angle)))
	var room := Polygon2D.new()
	room.polygon = points
	return room


func _tiles() -> Node:
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(16, 16, false, Image.FORMAT_L8))
	source.create_tile(Vector2i.ZERO)
	var layer := TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.add_source(source, 0)
	# Drawing a million tiles would swamp the measurement.
	layer.enabled = false
	for x in CELLS:
		for y in CELLS:
			layer.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
	layer.position = Vector2(-1000, -600)
	return layer
