extends JibTest
## The gameplay presets stay out of walls, and those that trail a character keep it in sight.

const PHYSICS = ["godot", "jolt"]


func before_each():
	Hands.let_go()
	level.ground()


func close(rig):
	rig.view.free()
	rig.camera.free()


func wander(time):
	return Vector3(9.0 * sin(0.4 * time), 0, 7.0 * sin(0.62 * time))


func clutter(layout):
	level.clutter(layout, 70, 14.0, range(400).map(func(step): return wander(step * 0.05)))


func test_no_frame_clips_in_clutter_under_full_shake():
	clutter(3)
	for preset in ["shoulder", "first_person", "planet", "top_down", "free_fly"]:
		var rig := rig_3d(preset, moving_target(wander))
		rig.camera.position.y = 1.5
		await tick()
		var watch := watch_clipping(rig.view)
		if preset == "top_down":
			Hands.wheel(20)
		Hands.key(KEY_W, true)
		for frame in 15 * fps:
			rig.director.add_trauma(1.0)
			rig.camera.add_look(Vector2(2.0 * sin(frame * 0.011), 0.9 * cos(frame * 0.03)))
			if preset == "shoulder" and frame % 100 == 0:
				rig.camera.swap_shoulder()
				rig.camera.stance = [&"normal", &"aim", &"sprint"][frame / 100 % 3]
			await drawn()
		Hands.key(KEY_W, false)
		check_equal(watch.clipped, 0, "%s, first at %s" % [preset, watch.first_clip])
		close(rig)


## Turns at 90 degrees a second and holds the camera to gentle steps and a subject in sight.
func check_trailing(preset, target, duration):
	var rig := rig_3d(preset, target)
	await tick()
	await drawn()
	var meter = add(TourMeter.new(clock, rig.director, target))
	meter.trailing = true
	for frame in duration * fps:
		rig.camera.add_look(Vector2(90.0 / fps * (1 if frame < duration * fps / 2 else -1), 0))
		await drawn()
	meter.report(self)
	meter.free()
	close(rig)


func test_distance_changes_gently_past_pillars():
	for index in 6:
		var at = Vector3(1.5 + 0.2 * index, 2, 0).rotated(Vector3.UP, index * TAU / 6.0)
		level.cylinder(at, 0.4, 4.0, index % 3)
	for preset in ["shoulder", "planet"]:
		await check_trailing(preset, add(Node3D.new()), 10)


func test_the_subject_stays_seen_in_clutter():
	clutter(5)
	for preset in ["shoulder", "planet"]:
		await check_trailing(preset, moving_target(wander), 18)


func test_thin_posts_do_not_pull_the_camera_in():
	for index in 10:
		level.cylinder(Vector3(2.0 * index + 2.0, 2, 1.5), 0.1, 4.0, index % 3)
	for preset in ["shoulder", "planet"]:
		var rig := rig_3d(preset, moving_target(func(t): return Vector3(4.0 * t, 0, 0)))
		if preset == "planet":
			rig.camera.body.auto_align = false
		await drawn()
		var depths := await trace(5.0, func(): return rig.view.global_position.z)
		check_near(depths.min(), depths[0], 0.001, preset)
		close(rig)


func test_a_wide_shoulder_tucks_in_beside_a_wall_and_never_enters_it():
	level.box(Vector3(0.85, 2, 0), Vector3(1, 4, 40), TestLevel.Kind.MESH)
	await tick()
	var rig := rig_3d("shoulder", add(Node3D.new()))
	var wide := JibStance.new()
	wide.name = &"normal"
	wide.offset.x = 1.0
	rig.camera.body.stances = [wide]
	await drawn()
	check_at_least(rig.view.global_position.z, 2.9, "the distance beside the wall")
	var watch := watch_clipping(rig.view)
	var farthest := 0.0
	for frame in 10 * fps:
		rig.camera.add_look(Vector2(1.5, 0))
		if frame % 70 == 0:
			rig.camera.swap_shoulder()
		await drawn()
		farthest = maxf(farthest, rig.view.global_position.x)
	check_equal(watch.clipped, 0, "frames that clip")
	check_at_most(farthest, 0.35, "the camera's side of the wall")


func test_tight_places_neither_clip_nor_oscillate():
	for side in [-1, 1]:
		level.box(Vector3(1.25 * side, 2, 0), Vector3(1, 4, 40))
	level.box(Vector3(0, 2.35, 0), Vector3(4, 1, 40))
	await tick()
	for preset in ["shoulder", "first_person", "planet"]:
		for x in [0.0, 0.74]:
			var target = add(Node3D.new())
			target.position.x = x
			var rig := rig_3d(preset, target)
			var watch := watch_clipping(rig.view)
			for turn in 5:
				rig.camera.add_look(Vector2(67, 0))
				await seconds(3.5)
				var settled = rig.view.global_position
				var path := await trace(0.2, func(): return rig.view.position.distance_to(settled))
				check_at_most(path.max(), 0.002, "%s at %s, turn %d" % [preset, x, turn])
			check_equal(watch.clipped, 0, preset)
			close(rig)


func test_a_closing_door_and_a_tight_corner_never_get_the_camera_inside():
	level.box(Vector3(-3, 2, 3), Vector3(6, 4, 6), TestLevel.Kind.MESH)
	var round_corner = func(t): return Vector3(0.36 - maxf(7 * t - 5.36, 0), 0, maxf(5 - 7 * t, -0.36))
	for preset in ["shoulder", "first_person", "planet"]:
		var door := level.box(Vector3(-40, 2, 0), Vector3(6, 4, 0.3))
		var rig := rig_3d(preset, moving_target(func(t): return round_corner.call(minf(t, 2.0))))
		await tick()
		var watch := watch_clipping(rig.view)
		await seconds(4.0)
		var across = rig.view.position
		var closing := drive(door, func(t): return across + Vector3.LEFT * maxf(4 - 2 * t, 0), true)
		await seconds(0.4 if preset == "first_person" else 3.0)
		check_equal(watch.clipped, 0, "%s, first at %s" % [preset, watch.first_clip])
		closing.free()
		door.free()
		close(rig)


func test_looking_up_stays_above_the_ground_with_no_physics_at_all():
	for preset in ["shoulder", "planet"]:
		var rig := rig_3d(preset, add(Node3D.new()))
		rig.director.collision_mask = 0
		for degree in 110:
			rig.camera.add_look(Vector2(0, 1))
			await drawn()
			check_at_least(rig.view.position.y, 0.25, preset)
		close(rig)


func test_free_flight_keeps_its_gap_and_slides_even_from_a_start_on_the_floor():
	level.box(Vector3(0, 2, -3.5), Vector3(200, 4, 1), TestLevel.Kind.MESH)
	await tick()
	var rig := rig_3d("free_fly")
	rig.camera.look_angles = Vector2(20, -30)
	Hands.key(KEY_W, true)
	await seconds(3.0)
	var path := await trace(3.0, func(): return rig.view.position)
	for place in path:
		check_near(Vector2(place.y, place.z), Vector2(0.25, -2.75), 0.03, "in the corner")
	check_near(path[-1].x - path[0].x, 3.0 * 6.0 * sin(PI / 9.0) * cos(PI / 6.0), 0.2, "slide")
