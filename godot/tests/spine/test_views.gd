extends JibTest

const PIXELS = [Vector2(960, 540), Vector2(0, 0), Vector2(1700, 900)]


func _lens(projection, keep):
	var lens := JibLens3D.new()
	lens.projection = projection
	lens.keep_aspect = keep
	lens.fov = 50.0
	lens.roll = 20.0
	lens.near = 0.5
	lens.far = 40.0
	lens.size = 0.6 if projection == Camera3D.PROJECTION_FRUSTUM else 8.0
	lens.frustum_offset = Vector2(0.1, -0.05)
	return lens


func _compare(shot, view, what):
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var seen = 0
	for i in 300:
		var local = Vector3(
			random.randf_range(-9, 9), random.randf_range(-9, 9), random.randf_range(-45, 5)
		)
		var point = view.global_transform * local
		check_equal(shot.sees_point(point), view.is_position_in_frustum(point), what + " in view")
		if view.is_position_behind(point):
			check_equal(shot.to_screen(point), null, what + " behind")
		elif shot.sees_point(point):
			seen += 1
			check_near(shot.to_screen(point), view.unproject_position(point), 0.02, what + " pixel")
	check_at_least(seen, 10, what + " points in view")
	for i in 6:
		check_near(
			shot.get_frustum()[i].normal, view.get_frustum()[i].normal, 1e-4, what + " normal"
		)
		check_near(shot.get_frustum()[i].d, view.get_frustum()[i].d, 1e-2, what + " plane")
	for pixel in PIXELS:
		var along = shot.get_ray_origin(pixel) + 7.0 * shot.get_ray_direction(pixel)
		check_near(view.unproject_position(along), pixel, 0.02, what + " ray")
		check_near(view.unproject_position(shot.to_world(pixel, 7.0)), pixel, 0.02, what + " point")
		check_near(
			shot.get_ray_origin(pixel), view.project_ray_origin(pixel), 1e-4, what + " origin"
		)
		# Camera3D's own ray ignores a frustum's offset, and so misses the pixel that it was given.
		if view.projection != Camera3D.PROJECTION_FRUSTUM:
			check_near(shot.get_ray_direction(pixel), view.project_ray_normal(pixel), 1e-4, what)
	check_near(view.unproject_position(shot.get_corners(9.0)[2]), Vector2(1920, 1080), 0.02, what)


func test_queries_agree_with_the_real_camera():
	var rig := rig_3d()
	rig.camera.transform = Transform3D(Basis.from_euler(Vector3(-0.4, 1.0, 0)), Vector3(3, 4, 5))
	for projection in 3:
		for keep in [Camera3D.KEEP_HEIGHT, Camera3D.KEEP_WIDTH]:
			rig.camera.lens = _lens(projection, keep)
			await drawn()
			_compare(
				rig.director.get_shot(), rig.view, "projection %d, keep %d" % [projection, keep]
			)


func test_a_sleeping_camera_answers_too():
	rig_3d().camera.priority = 1
	var sleeper = add(load("res://addons/jibcam/presets/follow_3d.tscn").instantiate())
	sleeper.target = level.character(Vector3(50, 0, 0))
	await drawn()
	var shot: JibShot3D = sleeper.get_shot()
	check_near(shot.transform.origin, Vector3(50, 2, 5), 1e-4, "position")
	check(shot.sees_sphere(Vector3(50, 2, 6), 1.5), "a sphere that reaches into view")
	check(not shot.sees_sphere(Vector3(50, 2, 6), 0.9), "a sphere behind")
	check(shot.sees_box(AABB(Vector3(0, 0, -1), Vector3(48, 2, 1))), "a box that reaches into view")
	check(not shot.sees_box(AABB(Vector3(0, 0, -1), Vector3(30, 2, 1))), "a box to the left")


func test_a_camera_with_no_lens_uses_the_real_cameras_own():
	var view := Camera3D.new()
	view.fov = 40.0
	view.add_child(JibDirector3D.new())
	add(view)
	var camera = add(JibCamera3D.new())
	camera.lens = JibLens3D.new()
	await drawn()
	check_near(view.fov, 75.0, 1e-4, "with a lens")
	camera.lens = null
	await drawn()
	check_near(view.fov, 40.0, 1e-4, "with none")


func test_a_viewport_of_size_zero_is_harmless():
	var viewport: SubViewport = add(SubViewport.new())
	viewport.size = Vector2i.ZERO
	var rig := rig_3d("third_person", level.character(), viewport)
	await frames(3)
	check(rig.view.global_transform.is_finite(), "finite")


func test_a_target_that_passes_straight_below_causes_no_flip():
	var rig := rig_3d()
	rig.camera.position = Vector3(0, 5, 0)
	rig.camera.look_target = moving_target(func(t): return Vector3(0, 0, 3.0 * t - 6.0))
	await drawn()
	for frame in 420:
		var before: Quaternion = rig.view.quaternion
		await drawn()
		check_at_most(rad_to_deg(before.angle_to(rig.view.quaternion)), 3.0, "degrees in a frame")
	check_near(rig.view.global_basis.x, Vector3.LEFT, 1e-3, "level again")


func test_up_can_come_from_code_the_target_or_gravity():
	var target := RigidBody3D.new()
	target.lock_rotation = true
	target.rotation_degrees.x = 90
	var shape := CollisionShape3D.new()
	shape.shape = SphereShape3D.new()
	target.add_child(shape)
	var area := Area3D.new()
	area.gravity_space_override = Area3D.SPACE_OVERRIDE_REPLACE
	area.gravity_direction = Vector3.UP
	area.gravity = 0.1
	area.add_child(shape.duplicate())
	area.scale = Vector3.ONE * 100.0
	add(area)
	var rig := rig_3d("third_person", add(target))
	rig.camera.look_angles = Vector2.ZERO
	rig.camera.up_vector = Vector3.RIGHT
	var ups = {
		JibCamera3D.UP_VECTOR: Vector3.RIGHT,
		JibCamera3D.UP_TARGET_BASIS: Vector3.BACK,
		JibCamera3D.UP_GRAVITY: Vector3.DOWN,
	}
	for source in ups:
		rig.camera.up_source = source
		await seconds(2.0)
		check_near(rig.view.global_basis.y, ups[source], 1e-3, "source %d" % source)


func test_curves_of_pitch_scale_distance_and_fov_and_may_be_edited_live():
	var rig := rig_3d("third_person", level.character())
	var curve := Curve.new()
	curve.add_point(Vector2(0, 1), 0, -1)
	curve.add_point(Vector2(1, 0), -1, 0)
	rig.camera.body.distance_by_pitch = curve
	rig.camera.body.fov_by_pitch = curve
	rig.camera.look_angles = Vector2(0, -40)
	await drawn()
	check_near(rig.view.global_position.distance_to(Vector3(0, 1.5, 0)), 3.75, 1e-3, "distance")
	check_near(rig.view.fov, 56.25, 1e-2, "fov")
	curve.remove_point(1)
	await drawn()
	check_near(rig.view.fov, 75.0, 1e-2, "fov after the edit")


func test_signals_name_what_is_in_the_way_and_say_when_to_fade():
	var post := level.cylinder(Vector3(0, 2, 2), 0.05, 4.0)
	var rig := rig_3d("third_person", level.character())
	var heard = []
	rig.director.occluders_changed.connect(heard.append)
	rig.director.subject_too_close.connect(heard.append)
	await frames(3)
	check_equal(heard, [[post]], "behind the post")
	rig.camera.add_look(Vector2(30, 0))
	await frames(2)
	rig.camera.body.distance = 0.5
	await frames(2)
	rig.camera.body.distance = 5.0
	await frames(2)
	check_equal(heard, [[post], [], true, false], "all signals")
