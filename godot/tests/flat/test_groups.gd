extends FlatTest
## A 2D group keeps its margins in a window of any shape.


func test_a_group_keeps_its_margins_through_resizes_in_each_stretch_mode():
	var group: JibGroup2D = add(JibGroup2D.new())
	for at in [Vector2(-900, -600), Vector2(900, 600)]:
		group.add_member(marker(at), 1.0, 100.0)
	var fit := JibFitGroup.new()
	fit.margin = 0.1
	fit.zoom_min = 0.05
	var rig := rig_2d("follow_2d", group)
	rig.camera.effects = [fit]
	var window := get_window()
	window.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_EXPAND
	for mode in 3:
		window.content_scale_mode = mode as Window.ContentScaleMode
		for size: Vector2i in [Vector2i(1600, 1200), Vector2i(2100, 900), Vector2i(900, 1600)]:
			window.size = size
			await drawn()
			check(on_screen(rig, Vector2(900, 600)), "in view at once at %s" % size)
			await seconds(5.0)
			var filled := Vector2(1000, 700) / corners(rig)[2]
			check_near(maxf(filled.x, filled.y), 0.8, 0.005, "mode %d at %s" % [mode, size])
