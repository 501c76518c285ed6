extends JibTest
## The harness's own sense of walls.

const PHYSICS = ["godot", "jolt", "godot_threaded", "jolt_threaded"]


func test_the_process_has_the_physics_that_it_asked_for():
	await tick()
	var space := get_viewport().world_3d.direct_space_state
	check(space.get_class().to_lower().begins_with(physics.get_slice("_", 0)), space.get_class())
	var threaded = ProjectSettings.get_setting_with_override("physics/3d/run_on_separate_thread")
	check_equal(threaded, physics.ends_with("threaded"), "own thread")


func test_the_near_plane_is_found_in_every_kind_of_collider():
	var view: Camera3D = add(Camera3D.new())
	# Half the near plane's width, at 75 degrees, 16:9 and 0.05 m.
	var reach := 0.05 * tan(deg_to_rad(37.5)) * 16.0 / 9.0
	for kind in TestLevel.Kind.values():
		var centre := Vector3(0, 10 * kind, 0)
		level.box(centre, Vector3(2, 2, 2), kind)
		level.cylinder(centre + Vector3(10, 0, 0), 1.0, 2.0, kind)
		await frames(3)
		for x in [0.0, 10.0]:
			for case in [[0.0, true], [1.0 + reach - 0.004, true], [1.0 + reach + 0.004, false]]:
				view.position = centre + Vector3(x + case[0], 0, 0.05)
				var watch := watch_clipping(view)
				await frames(3)
				check_at_least(watch.frames, 1, "frames watched")
				check_equal(watch.clipped > 0, case[1], "clips at %s" % view.position)
				watch.free()


func test_cylinders_are_judged_exactly_from_any_angle():
	level.cylinder(Vector3.ZERO, 0.5, 3.0)
	var view: Camera3D = add(Camera3D.new())
	await frames(3)
	# No corner of the near plane is further from the eye than 0.093 m.
	for case in [[0.6, false], [0.7, false], [0.4, true]]:
		var watch := watch_clipping(view)
		for sample in 300:
			var spot := Vector3(case[0], randf_range(-1, 1), 0)
			view.position = spot.rotated(Vector3.UP, randf() * TAU)
			view.rotation = Vector3(randf(), randf(), randf()) * TAU
			await drawn()
		check_equal(watch.clipped, watch.frames if case[1] else 0, "clipped at %s m" % case[0])
		watch.free()


func test_clutter_repeats_and_leaves_room():
	var first := level.clutter(7, 40, 8.0)
	var second := level.clutter(7, 40, 8.0)
	check_equal(first.size(), 40, "pieces")
	check_equal(first.back().transform, second.back().transform, "last piece")
	var view: Camera3D = add(Camera3D.new())
	view.position.y = 1.0
	var watch := watch_clipping(view)
	await frames(5)
	check_equal(watch.clipped, 0, "frames clipped at the clear point")
