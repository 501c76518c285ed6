extends FlatTest
## Pixel art and the background colour, judged by the pixels that are really drawn.

const FPS = [144]
const DISPLAY = true
const WAY := Vector2(0.8, 0.6) * 37.0

var view: JibPixelView
var world: SubViewport
var upscale := 4


func before_each():
	# Software rendering is slow, so frames are drawn only when they are looked at.
	RenderingServer.render_loop_enabled = false


func pixel_world(strict: bool) -> void:
	view = JibPixelView.new()
	view.strict_grid = strict
	world = SubViewport.new()
	world.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.add_child(world)
	add(view)


func swatch(parent: Node, at: Vector2, size: Vector2i, colours: Array) -> Sprite2D:
	var image := Image.create(size.x, size.y, false, Image.FORMAT_RGB8)
	for x in size.x:
		for y in size.y:
			image.set_pixel(x, y, colours[(x + y) % colours.size()])
	var sprite := Sprite2D.new()
	sprite.texture = ImageTexture.create_from_image(image)
	sprite.centered = false
	sprite.position = at
	parent.add_child(sprite)
	return sprite


func screen() -> Image:
	RenderingServer.force_draw()
	return get_viewport().get_texture().get_image()


## The top left screen pixel of a patch of one colour, which is at least 16 pixels across.
func find(image: Image, colour: Color) -> Vector2i:
	for y in range(50 * upscale, 130 * upscale, 16):
		for x in range(100 * upscale, 220 * upscale, 16):
			if image.get_pixel(x, y).is_equal_approx(colour):
				var at := Vector2i(x, y)
				for step: Vector2i in [Vector2i.LEFT, Vector2i.UP]:
					while image.get_pixelv(at + step).is_equal_approx(colour):
						at += step
				return at
	check(false, "no %s on screen" % colour)
	return Vector2i.ZERO


## Whether the stripes along a row are all one texel wide.
func is_even(image: Image, row: int) -> bool:
	var changes := func(x): return image.get_pixel(x, row) != image.get_pixel(x - 1, row)
	var edges := range(1, 30 * upscale).filter(changes)
	return edges.size() >= 29 and edges.all(func(x): return (x - edges[0]) % upscale == 0)


func check_scrolling(strict: bool) -> void:
	pixel_world(strict)
	swatch(world, Vector2(-300, -200), Vector2i(600, 400), [Color.BLACK, Color.WHITE])
	swatch(world, Vector2(50, 0), Vector2i(6, 6), [Color.RED])
	var hero := swatch(world, Vector2.ZERO, Vector2i(6, 6), [Color.GREEN])
	drive(hero, func(t): return Vector2(0.3, 0.1) + WAY * t)
	var rig := rig_2d("follow_2d", hero, world)
	await seconds(1.0)
	var rock := find(screen(), Color.RED)
	var first := find(screen(), Color.GREEN)
	for frame in 24:
		await drawn()
		var image := screen()
		var step := rock - find(image, Color.RED)
		rock -= step
		var exact := WAY * upscale / fps
		var error := (Vector2(step) - exact).abs()
		check(error.x < 1.0 and error.y < 1.0, "scenery steps by %s" % step)
		check(is_even(image, 9), "even texels")
		if not strict:
			check_equal(find(image, Color.GREEN), first, "the target's place")
		check_picking(rock, Vector2(50, 0))
	check_equal(view.get_upscale(), upscale, "scale")
	var other := JibCamera2D.new()
	world.add_child(other)
	for frame in 10:
		rig.director.add_trauma(1.0)
		await frames(8)
		check(is_even(screen(), 9), "even texels in a blend, under shake")
		check_picking(find(screen(), Color.RED), Vector2(50, 0))
	picture("strict" if strict else "fine")


## A click on the screen pixel that shows a world point must land on that point.
func check_picking(pixel: Vector2i, point: Vector2) -> void:
	if not world.has_node("Ear"):
		var ear := preload("ear.gd").new()
		ear.name = "Ear"
		world.add_child(ear)
	for pressed in [true, false]:
		var click := InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.position = Vector2(pixel)
		click.pressed = pressed
		get_viewport().push_input(click)
	check_near(world.get_node("Ear").heard, point, 0.05, "the point that was clicked")


func test_scrolling_is_smooth_and_even_and_picking_is_right():
	await check_scrolling(false)


func test_so_it_is_at_six_times():
	get_window().size = Vector2i(1920, 1080)
	upscale = 6
	await frames(3)
	await check_scrolling(false)


func test_so_it_is_on_a_strict_grid():
	await check_scrolling(true)


func test_a_picture_that_does_not_fill_the_window_is_centred_and_clipped():
	pixel_world(true)
	view.resolution = Vector2i(200, 130)
	var rig := rig_2d("", null, world)
	rig.camera.position = Vector2(0.4, 0.3)
	rig.camera.background = Color.BLUE
	await frames(3)
	var image := picture("letterbox")
	# 5x makes it 1000x650, so it starts at (140, 35).
	for at: Vector2i in [Vector2i(140, 35), Vector2i(1139, 684)]:
		check_equal(image.get_pixelv(at), Color.BLUE, "inside at %s" % at)
	for at: Vector2i in [Vector2i(139, 99), Vector2i(500, 34), Vector2i(1140, 99), Vector2i(500, 685)]:
		check(image.get_pixelv(at) != Color.BLUE, "outside at %s" % at)


func test_pixel_snap_keeps_the_view_on_the_grid():
	var rig := rig_2d("follow_2d", moving_target(func(t): return WAY * t))
	rig.view.zoom = Vector2(6, 6)
	# A world pixel is 4 pixels of this window.
	var cells := {
		JibDirector2D.PIXEL_SNAP_WORLD_PIXELS: 1.0, JibDirector2D.PIXEL_SNAP_SCREEN_PIXELS: 4.0
	}
	for mode: int in cells:
		rig.director.pixel_snap = mode
		rig.director.add_trauma(1.0)
		var seen := {}
		for frame in 60:
			await drawn()
			var corner: Vector2 = corners(rig)[0] * cells[mode]
			check_near(corner, corner.round(), 1e-3, "the view's corner")
			seen[posmod(roundi(corner.x), 4)] = true
		check_equal(seen.size(), 4, "kinds of step")


func test_the_background_blends_with_its_camera():
	var rig := rig_2d()
	await drawn()
	var own := screen().get_pixel(9, 9)
	rig.camera.background = Color.RED
	await frames(2)
	check_equal(screen().get_pixel(9, 9), Color.RED, "live")
	var other: JibCamera2D = add(JibCamera2D.new())
	other.background = Color.BLUE
	await seconds(0.5)
	var mixed := screen().get_pixel(9, 9)
	check_near(Vector2(mixed.r, mixed.b), Vector2(0.5, 0.5), 0.02, "halfway")
	other.background = Color.TRANSPARENT
	await seconds(0.6)
	check_equal(screen().get_pixel(9, 9), own, "none")


func test_the_mouse_position_inside_a_pixel_view_is_right():
	for strict in [false, true]:
		pixel_world(strict)
		var rock := swatch(world, Vector2(50, 0), Vector2i(6, 6), [Color.RED])
		rig_2d("", null, world).camera.position = Vector2(30.3, 10.6)
		await frames(3)
		DisplayServer.warp_mouse(find(screen(), Color.RED))
		await frames(3)
		check_near(rock.get_global_mouse_position(), rock.position, 0.05, "strict: %s" % strict)
		view.free()


func test_an_interpolated_target_is_followed_where_it_is_drawn():
	get_tree().physics_interpolation = true
	Engine.physics_ticks_per_second = 11
	var body := RigidBody2D.new()
	body.gravity_scale = 0.0
	body.linear_velocity = Vector2(500, 300)
	body.add_child(box(Rect2(-5, -5, 10, 10)))
	var wheel: Node2D = moving_target(func(t): return Transform2D(3.0 * t, WAY * 15.0 * t), true)
	var rim := Node2D.new()
	rim.position.x = 400.0
	wheel.add_child(rim)
	for target: Node2D in [add(body), rim]:
		var patch := swatch(target, Vector2.ZERO, Vector2i(60, 60), [Color.RED])
		var rig := locked(target)
		rig.camera.body.turns_view = true
		rig.camera.body.turn_half_life = 0.0
		await seconds(0.3)
		for frame in 8:
			await frames(2)
			check_near(Vector2(find(screen(), Color.RED)), Vector2(640, 360), 1.0, target.get_class())
		for node in [patch, rig.view, rig.camera]:
			node.free()
