class_name DemoSketch
extends RefCounted
## Drawing for the 2D stations. Call these from a node's `_draw`.


static func slab(item: CanvasItem, rect: Rect2, colour: Color, radius := 0) -> void:
	var box := StyleBoxFlat.new()
	box.bg_color = colour
	box.set_corner_radius_all(radius)
	item.draw_style_box(box, rect)


## Lines of text, centred on a point.
static func words(item: CanvasItem, at: Vector2, text: String, colour: Color, size := 34) -> void:
	var corner := at - Vector2(600, 0)
	var font := ThemeDB.fallback_font
	item.draw_multiline_string(
		font, corner, text, HORIZONTAL_ALIGNMENT_CENTER, 1200, size, -1, colour
	)


## A chequer of faint tiles, so that motion shows.
static func tiles(item: CanvasItem, rect: Rect2, size: Vector2, colour: Color) -> void:
	for row in ceili(rect.size.y / size.y):
		for column in range(row % 2, ceili(rect.size.x / size.x), 2):
			var tile := Rect2(rect.position + Vector2(column, row) * size, size)
			item.draw_rect(tile.intersection(rect), colour)


## Makes a rectangle solid, under `parent`.
static func wall(parent: Node, rect: Rect2, one_way := false) -> void:
	var body := StaticBody2D.new()
	var collider := CollisionShape2D.new()
	var shape := RectangleShape2D.new()
	shape.size = rect.size
	collider.shape = shape
	collider.one_way_collision = one_way
	body.position = rect.get_center()
	body.add_child(collider)
	parent.add_child(body)
