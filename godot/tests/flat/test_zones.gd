extends FlatTest
## Zones that make a camera or bounds live.


func zone(rect: Rect2) -> JibZone2D:
	var made := JibZone2D.new()
	made.add_child(box(rect))
	return add(made)


func room(rect: Rect2) -> JibZone2D:
	var made := zone(rect)
	made.bounds = made.get_child(0)
	return made


func test_a_zone_shows_its_camera_without_flicker_on_the_border():
	var target := marker(Vector2(-50, 0))
	var rig := rig_2d("follow_2d", target)
	rig.camera.priority = 10
	var area := zone(Rect2(0, -500, 1000, 1000))
	area.camera = add(JibCamera2D.new())
	var heard := []
	area.target_entered.connect(heard.append.bind("in"))
	area.target_exited.connect(heard.append.bind("out"))
	await drawn()
	check_equal(rig.director.live_camera, rig.camera, "outside")
	for frame in 60:
		target.position.x = 5.0 if frame % 2 == 0 else -5.0
		await drawn()
		check_equal(rig.director.live_camera, area.camera, "on the border")
	target.position.x = -9.0
	await drawn()
	check_equal(rig.director.live_camera, rig.camera, "past the margin")
	check_equal(heard, ["in", "out"], "signals")


func test_a_target_that_starts_inside_needs_no_blend():
	var rig := rig_2d("follow_2d", null)
	rig.camera.target_group = &"player"
	marker(Vector2(10, 10)).add_to_group(&"player")
	room(Rect2(0, 0, 4000, 4000))
	zone(Rect2(9000, 0, 10, 10)).camera = add(JibCamera2D.new())
	await drawn()
	check_near(centre(rig), Vector2(960, 540), 0.01, "the first frame")
	check(not rig.director.is_blending(), "no blend")


func check_change_of_room(rig: Rig, target: Node2D) -> void:
	await drawn()
	drive(target, func(t): return Vector2(minf(1500 + 700 * t, 3400), 800))
	var largest := 0.0
	for frame in 200:
		var before := centre(rig)
		await drawn()
		largest = maxf(largest, before.distance_to(centre(rig)))
		check_at_most(absf(target.position.x - centre(rig).x), 961.0, "target from the centre")
		check_near(centre(rig).y, 540.0, 0.01, "height")
	check_at_most(largest, 55.0, "largest step")
	check_near(centre(rig), Vector2(2880, 540), 0.01, "the second room")


func test_a_change_of_bounds_eases_and_keeps_the_player_on_screen():
	var target := marker(Vector2(1500, 800))
	for left in [0, 1920]:
		room(Rect2(left, 0, 1920, 1080))
	await check_change_of_room(rig_2d("platformer_2d", target), target)


func test_a_change_between_fixed_cameras_keeps_the_player_on_screen():
	var target := marker(Vector2(1500, 800))
	for left in [0, 1920]:
		var area := zone(Rect2(left, 0, 1920, 1080))
		area.camera = add(JibCamera2D.new())
		area.camera.position = Vector2(left + 960, 540)
	await check_change_of_room(rig_2d("follow_2d", target), target)


func test_so_does_a_change_of_both_camera_and_bounds():
	var target := marker(Vector2(1500, 800))
	var rig := rig_2d("follow_2d", target)
	room(Rect2(0, 0, 1920, 1080))
	room(Rect2(1920, 0, 1920, 1080)).camera = add(JibCamera2D.new())
	await check_change_of_room(rig, target)


func test_leaving_or_freeing_a_zone_gives_the_directors_own_bounds_back():
	var target := marker()
	var rig := rig_2d("follow_2d", target)
	var own := polygon(HALL)
	rig.director.bounds = own
	var outer := room(Rect2(-3000, -3000, 6000, 6000))
	var inner := room(Rect2(500, -1000, 2000, 2000))
	inner.blend = JibBlend.new()
	inner.blend.duration = 0.2
	await drawn()
	target.position.x = 600
	await frames(2)
	check_equal(rig.director.bounds, inner.bounds, "the zone entered last")
	await seconds(0.2)
	check(not rig.director.is_blending(), "the zone's own blend is over")
	target.position.x = 0
	await drawn()
	check_equal(rig.director.bounds, outer.bounds, "the outer zone")
	outer.free()
	await drawn()
	check_equal(rig.director.bounds, own, "its own")


func test_a_handler_may_free_the_zone():
	var rig := rig_2d("follow_2d", marker())
	var area := zone(Rect2(-50, -50, 100, 100))
	area.camera = add(JibCamera2D.new())
	area.target_entered.connect(area.queue_free)
	await frames(3)
	check_equal(rig.director.live_camera, rig.camera, "live camera")


func test_a_zone_with_no_shape_warns_once():
	rig_2d("follow_2d", marker())
	expect_warning("Give it a collision shape")
	add(JibZone2D.new())
	await seconds(3.0)


func test_a_3d_zone_shows_its_camera():
	var target: Node3D = add(Node3D.new())
	var rig := rig_3d("follow_3d", target)
	var area := JibZone3D.new()
	var shape := CollisionShape3D.new()
	shape.shape = SphereShape3D.new()
	shape.shape.radius = 2.0
	area.add_child(shape)
	area.position.x = 5.0
	area.camera = add(JibCamera3D.new())
	add(area)
	for step in [[2.9, false], [3.1, true], [2.6, true], [2.4, false]]:
		target.position.x = step[0]
		await drawn()
		check_equal(rig.director.live_camera == area.camera, step[1], "at %s m" % step[0])
