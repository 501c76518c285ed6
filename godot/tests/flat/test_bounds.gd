extends FlatTest
## Bounds from nodes, in 2D and 3D.

const ROOM := Rect2(-1000, -500, 6400, 3200)
## Where a 1920x1080 view rests in that room's top left corner.
const CORNER := Vector2(-40, 40)
const FAR_OUT := Vector2(-9000, -9000)


func outline(rect: Rect2) -> PackedVector2Array:
	var size := rect.size
	var points := [Vector2.ZERO, Vector2(size.x, 0), size, Vector2(0, size.y)]
	return Transform2D(0.0, rect.position) * PackedVector2Array(points)


func tiles(cells: Rect2i, size: int) -> TileMapLayer:
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(16, 16, false, Image.FORMAT_L8))
	source.create_tile(Vector2i.ZERO)
	var layer := TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.tile_size = Vector2i(size, size)
	layer.tile_set.add_source(source, 0)
	for cell: Vector2i in [cells.position, cells.end - Vector2i.ONE]:
		layer.set_cell(cell, 0, Vector2i.ZERO)
	return add(layer)


func test_every_kind_of_node_confines_the_view():
	var collision := CollisionPolygon2D.new()
	collision.polygon = outline(ROOM)
	var control := ReferenceRect.new()
	control.position = ROOM.position
	control.size = ROOM.size
	var shifted := polygon(outline(Rect2(Vector2.ZERO, ROOM.size / 2.0)))
	shifted.offset = ROOM.position / 2.0
	shifted.scale = Vector2(2, 2)
	var mirrored := polygon(Transform2D.FLIP_X * outline(ROOM))
	mirrored.scale.x = -1.0
	var turned := polygon(Transform2D(-0.7, Vector2.ZERO) * outline(ROOM))
	turned.rotation = 0.7
	var layer := tiles(Rect2i(-10, -5, 64, 32), 100)
	var target := marker(FAR_OUT)
	var rig := locked(target)
	for node in [add(collision), add(box(ROOM)), add(control), shifted, mirrored, turned, layer]:
		rig.director.bounds = node
		for side in [-1.0, 1.0]:
			target.position = FAR_OUT * -side
			rig.director.snap()
			await drawn()
			var expected: Vector2 = ROOM.get_center() + side * (ROOM.get_center() - CORNER)
			check_near(centre(rig), expected, 0.02, node.get_class())


func test_a_circle_holds_the_views_corners():
	var circle := CollisionShape2D.new()
	circle.shape = CircleShape2D.new()
	circle.shape.radius = 2000.0
	var rig := locked(marker(Vector2(9000, 0)))
	rig.camera.bounds = add(circle)
	await drawn()
	check_near(centre(rig), Vector2(sqrt(2000.0 ** 2 - 540.0 ** 2) - 960.0, 0), 0.5, "view")


func test_the_cameras_own_limits_hold_until_there_are_bounds():
	var rig := locked(marker(FAR_OUT))
	rig.view.limit_left = 0
	rig.view.limit_top = 100
	await drawn()
	check_near(centre(rig), Vector2(960, 640), 0.01, "within the limits")
	check_near(rig.director.get_shot().position, Vector2(960, 640), 0.01, "the shot")
	rig.director.bounds = polygon(outline(ROOM))
	rig.director.snap()
	await drawn()
	check_near(centre(rig), CORNER, 0.01, "within the bounds")
	rig.director.bounds.free()
	await frames(2)
	check_near(centre(rig), Vector2(960, 640), 0.01, "within the limits again")


func test_a_changed_shape_is_right_in_that_frame():
	var rig := locked(marker(FAR_OUT))
	var room := polygon(outline(ROOM))
	rig.director.bounds = room
	await drawn()
	room.polygon = outline(ROOM.grow(-300))
	await drawn()
	check_near(centre(rig), CORNER + Vector2(300, 300), 0.01, "after an edit")
	room.position.x = -700
	await drawn()
	check_near(centre(rig), CORNER + Vector2(-400, 300), 0.01, "after a move")
	var layer := tiles(Rect2i(0, 0, 64, 32), 100)
	rig.director.bounds = layer
	rig.director.snap()
	await drawn()
	layer.set_cell(Vector2i(-10, -5), 0, Vector2i.ZERO)
	await drawn()
	check_near(centre(rig), CORNER, 0.01, "after a new tile")


func test_zooming_out_past_the_room_caps_or_centres_in_that_frame():
	var rig := locked(marker())
	rig.director.bounds = polygon(outline(ROOM))
	rig.camera.lens = JibLens2D.new()
	await drawn()
	rig.camera.lens.zoom = 0.1
	await drawn()
	check_near(rig.view.zoom.y, 1080.0 / 3200.0, 1e-4, "capped zoom")
	check(not shows_outside(rig, outline(ROOM)), "the outside is hidden")
	rig.director.bounds_edges = JibEdges.new()
	rig.director.bounds_edges.small_room = JibEdges.SMALL_ROOM_CENTER
	await seconds(1.0)
	check_near(rig.view.zoom.y, 0.1, 1e-4, "kept zoom")
	check_near(centre(rig), ROOM.get_center(), 0.05, "centred")


func test_the_outside_never_shows_under_zoom_rotation_resize_blend_and_shake():
	for interpolated in [false, true]:
		get_tree().physics_interpolation = interpolated
		get_window().content_scale_aspect = Window.CONTENT_SCALE_ASPECT_EXPAND
		var path := func(t): return Vector2(minf(700 * t - 3000, 90), maxf(700 * t - 3180, -90))
		var target: Node2D = moving_target(path, true)
		var rig := rig_2d("platformer_2d", target)
		rig.director.bounds = polygon(HALL)
		var other: JibCamera2D = add(load("res://addons/jibcam/presets/follow_2d.tscn").instantiate())
		other.target = target
		other.lens = JibLens2D.new()
		var leaks := 0
		for frame in 600:
			other.priority = -1 if frame % 200 < 90 else 1
			other.rotation = frame * 0.01
			other.lens.zoom = exp(sin(frame * 0.02))
			get_window().size = [Vector2i(640, 360), Vector2i(840, 360), Vector2i(360, 640)][frame / 200]
			rig.director.add_trauma(0.2)
			await drawn()
			leaks += int(shows_outside(rig, HALL))
		check_equal(leaks, 0, "frames that show the outside")
		for node in [rig.view, rig.camera, other]:
			node.free()


func test_the_view_slides_round_an_inner_corner_with_its_target():
	for preset in ["follow_2d", "platformer_2d"]:
		var path := func(t): return Vector2(minf(700 * t - 3000, 40), maxf(700 * t - 3080, -40))
		var target: Node2D = moving_target(path)
		var rig := rig_2d(preset, target)
		rig.director.bounds = polygon(HALL)
		await drawn()
		var largest := 0.0
		for frame in 480:
			var before := centre(rig)
			await drawn()
			largest = maxf(largest, before.distance_to(centre(rig)))
			check(on_screen(rig, target.position) and not shows_outside(rig, HALL), "in view")
		figure(preset + ", largest step", largest, "px")
		check_at_most(largest, 36.0, "largest step, for a target that moves 11.7 px")
		rig.view.free()
		rig.camera.free()


func test_two_players_each_keep_their_own_bounds():
	var rigs := []
	for left in [0, 3000]:
		var viewport: SubViewport = add(SubViewport.new())
		viewport.size = Vector2i(400, 200)
		viewport.world_2d = get_viewport().world_2d
		rigs.append(locked(marker(FAR_OUT), viewport))
		rigs.back().director.bounds = polygon(outline(Rect2(left, 0, 1000, 1000)))
	await drawn()
	check_near(centre(rigs[0]), Vector2(200, 100), 0.01, "first")
	check_near(centre(rigs[1]), Vector2(3200, 100), 0.01, "second")


func test_bad_bounds_warn_once_by_name_and_leave_the_camera_free():
	var crossed := polygon([Vector2.ZERO, Vector2(9e3, 9e3), Vector2(9e3, 0), Vector2(0, 9e3)])
	var cases := {"empty": polygon([]), "crosses itself": crossed, "Sprite2D": add(Sprite2D.new())}
	for why: String in cases:
		var rig := locked(marker(FAR_OUT))
		cases[why].name = "Room"
		expect_warning('Room" is ignored: %s' % ("it is a Sprite2D" if why == "Sprite2D" else "its"))
		rig.director.bounds = cases[why]
		await seconds(3.0)
		check_near(centre(rig), FAR_OUT, 0.01, why)
		for node in [rig.view, rig.camera, cases[why]]:
			node.free()


func test_a_3d_camera_stays_in_a_convex_shape():
	var hull := ConvexPolygonShape3D.new()
	hull.points = [Vector3(4, 2, 5), Vector3(-9, 0, 0), Vector3(-9, 9, 0), Vector3(-9, 0, 9)]
	var cuboid := BoxShape3D.new()
	cuboid.size = Vector3(8, 20, 20)
	var target: Node3D = add(Node3D.new())
	target.position.x = 50.0
	var rig := rig_3d("follow_3d", target)
	var holder: CollisionShape3D = add(CollisionShape3D.new())
	holder.position.x = 1.0
	rig.director.bounds = holder
	for shape in [hull, cuboid]:
		holder.shape = shape
		await drawn()
		check_near(rig.view.global_position, Vector3(5, 2, 5), 1e-3, shape.get_class())
	rig.director.add_trauma(1.0)
	await seconds(0.5, func(): check_at_most(rig.view.global_position.x, 5.0001, "under shake"))
