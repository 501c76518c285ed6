extends JibTest

const DISPLAY = true


## How many pixels of a part of the picture, given in fractions, have changed.
func changes(before: Image, after: Image, part: Rect2) -> int:
	var size := Vector2(before.get_size())
	var area := Rect2i(part.position * size, part.size * size)
	var count := 0
	for y in range(area.position.y, area.end.y, 4):
		for x in range(area.position.x, area.end.x, 4):
			count += int(before.get_pixel(x, y) != after.get_pixel(x, y))
	return count


func test_text_and_sweeps_show_in_their_corners():
	level.ground()
	level.box(Vector3(0, 2, 3), Vector3(8, 4, 0.5))
	rig_3d("third_person", level.character(Vector3.ZERO))
	await frames(3)
	var plain := picture("plain")
	var overlay: JibDebugOverlay = add(JibDebugOverlay.new())
	await frames(3)
	var shown := picture("overlay_3d")
	check_at_least(changes(plain, shown, Rect2(0.7, 0, 0.3, 0.3)), 500, "text")
	check_at_least(changes(plain, shown, Rect2(0.7, 0.7, 0.3, 0.3)), 500, "sweeps")
	check_equal(changes(plain, shown, Rect2(0, 0, 0.4, 1)), 0, "the other side")
	overlay.visible = false
	await frames(2)
	check_equal(changes(plain, picture("hidden"), Rect2(0, 0, 1, 1)), 0, "when hidden")


func test_zones_leave_the_dead_zone_clear():
	var rig := rig_2d("platformer_2d", add(Node2D.new()))
	rig.camera.body.screen_position = Vector2(0.3, 0.6)
	rig.camera.body.dead_zone = Vector2(0.3, 0.3)
	await frames(3)
	var plain := picture("plain")
	add(JibDebugOverlay.new())
	await frames(3)
	var shown := picture("overlay_2d")
	check_equal(changes(plain, shown, Rect2(0.16, 0.46, 0.08, 0.28)), 0, "inside its left edge")
	check_at_least(changes(plain, shown, Rect2(0.1, 0.46, 0.04, 0.28)), 500, "outside it")
