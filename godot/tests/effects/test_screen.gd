extends JibTest

const DISPLAY = true
const FPS = [20]
const GREY = Color(0.4, 0.4, 0.4)

var rig: Rig


func before_each():
	RenderingServer.render_loop_enabled = false
	RenderingServer.set_default_clear_color(GREY)
	rig = rig_3d()
	await drawn()


func check_colour(image: Image, at: Vector2, expected: Color, what: String, tolerance := 0.03):
	var seen := image.get_pixelv(at * Vector2(image.get_size() - Vector2i.ONE))
	var rgb := func(it: Color): return Vector3(it.r, it.g, it.b)
	check_near(rgb.call(seen), rgb.call(expected), tolerance, what)


func test_the_vignette_tints_the_edge_and_not_the_middle():
	rig.director.damage_vignette()
	await drawn()
	var image := picture("vignette")
	check_colour(image, Vector2.ONE, GREY.lerp(Color(0.8, 0, 0), 0.5), "corner")
	check_colour(image, Vector2(0.5, 0.5), GREY, "middle")
	await seconds(0.2)
	check_colour(picture("healed"), Vector2.ONE, GREY, "afterwards")


func test_a_fade_plays_in_a_paused_game_under_the_hud_or_over_it():
	var badge := ColorRect.new()
	badge.size = Vector2(100, 100)
	add(CanvasLayer.new()).add_child(badge)
	get_tree().paused = true
	rig.director.fade_out(0.2, Color.BLUE)
	await rig.director.fade_finished
	var image := picture("faded")
	check_colour(image, Vector2.ONE, Color.BLUE, "the game")
	check_colour(image, Vector2.ZERO, Color.WHITE, "the HUD")
	rig.director.effects = JibEffects.new()
	rig.director.effects.canvas_layer = 10
	await frames(2)
	check_colour(picture("over"), Vector2.ZERO, Color.BLUE, "the HUD under a higher layer")
	rig.director.free()
	check_colour(picture("freed"), Vector2.ONE, GREY, "with the director gone")


func test_the_letterbox_leaves_its_aspect_between_the_bars():
	rig.director.show_letterbox(0.1, 2.4)
	await seconds(0.2)
	var image := picture("letterbox")
	for y in [0.125, 0.875]:
		check_colour(image, Vector2(0.5, y), Color.BLACK, "bar")
	for y in [0.135, 0.865]:
		check_colour(image, Vector2(0.99, y), GREY, "picture")


func test_a_flash_stays_in_its_own_viewport():
	var viewport := SubViewport.new()
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var second := rig_3d("", null, add(viewport))
	second.director.flash(1.0)
	await drawn()
	check_colour(picture("second", viewport), Vector2.ONE, Color.WHITE, "its own")
	check_colour(picture("first"), Vector2(0.1, 0.1), GREY, "the other")


func test_a_fade_covers_a_whole_pixel_art_view():
	var viewport := SubViewport.new()
	var frame := JibPixelView.new()
	frame.add_child(viewport)
	var game := rig_2d("", null, viewport)
	game.camera.position = Vector2(100.4, 30.6)
	add(frame)
	game.director.fade_out(0.0, Color.BLUE)
	await frames(3)
	var image := picture("pixel_art")
	for corner in [Vector2.ZERO, Vector2.ONE]:
		check_colour(image, corner, Color.BLUE, "corner")
