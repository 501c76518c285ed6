extends JibTest

const PHYSICS = ["godot", "jolt"]
const TIME_LIMIT = 3000
const HEAD = Vector3(0, 1.5, 0)
const PRESETS = ["third_person", "follow_3d"]
const KINDS = [TestLevel.Kind.PRIMITIVE, TestLevel.Kind.MESH, TestLevel.Kind.CSG]


## Measures a trailing camera in every frame.
class Meter:
	var step_in := 0.0
	var step_out := 0.0
	var nearest := INF
	var hidden := 0.0
	var reversals := 0
	var _hidden_now := 0.0
	var _last := -1.0
	var _last_step := 0.0

	func sample(view, target, delta):
		var head = target.global_position + HEAD
		var distance = view.global_position.distance_to(head)
		if _last >= 0.0:
			var step = distance - _last
			step_in = maxf(step_in, -step)
			step_out = maxf(step_out, step)
			if absf(step) > 0.001:
				reversals += int(step * _last_step < 0.0)
				_last_step = step
		_last = distance
		nearest = minf(nearest, distance)
		var ray := PhysicsRayQueryParameters3D.create(head, view.global_position)
		ray.exclude = [target.get_rid()]
		var blocked = not view.get_world_3d().direct_space_state.intersect_ray(ray).is_empty()
		_hidden_now = _hidden_now + delta if blocked else 0.0
		hidden = maxf(hidden, _hidden_now)


func _measure(rig, target, duration, each_frame := func(): pass):
	var meter := Meter.new()
	var watch := watch_clipping(rig.view, [target])
	await seconds(
		duration,
		func():
			meter.sample(rig.view, target, 1.0 / fps)
			each_frame.call()
	)
	check_equal(watch.clipped, 0, "frames that clip, first at %s" % watch.first_clip)
	watch.free()
	return meter


## Frees everything but the ground, once the physics server has caught up.
func _next_case():
	for child in get_children():
		child.free()
	level.ground()
	await frames(2)


func _start(preset, at := Vector3.ZERO):
	var target := level.character(at)
	await frames(3)
	var rig := rig_3d(preset, target)
	await drawn()
	return rig


func _loop(time):
	return Vector3(14.0 * sin(0.31 * time), 0, 11.0 * sin(0.43 * time))


func test_wandering_under_full_shake_never_clips():
	var route = range(300).map(func(i): return _loop(i * 0.1))
	for preset in PRESETS:
		for level_seed in [1, 2, 3, 4]:
			await _next_case()
			level.clutter(level_seed, 160, 22.0, route, 0.6)
			var rig = await _start(preset)
			var mover := drive(rig.camera.target, _loop, true)
			var look = func():
				rig.director.add_trauma(1.0)
				var time = mover.time + level_seed
				rig.camera.add_look(Vector2(4.0 * sin(time * 0.9), 2.0 * sin(time * 1.7)))
			await _measure(rig, rig.camera.target, 25.0, look)


func test_wandering_keeps_the_subject_seen():
	var route = range(300).map(func(i): return _loop(i * 0.1))
	for preset in PRESETS:
		var hidden = 0.0
		for level_seed in [5, 6, 7]:
			await _next_case()
			level.clutter(level_seed, 160, 22.0, route, 0.6)
			var rig = await _start(preset)
			var mover := drive(rig.camera.target, _loop, true)
			var look = func(): rig.camera.add_look(Vector2(1.5 * sin(mover.time * 0.5), 0))
			hidden = maxf(hidden, (await _measure(rig, rig.camera.target, 25.0, look)).hidden)
		check_at_most(hidden, 0.5, preset + " hidden")
		figure(preset + ", longest hidden", hidden, "s")


func _pillar(at, width, kind, square):
	if square:
		level.box(at + Vector3.UP * 3, Vector3(width, 6, width), kind)
	else:
		level.cylinder(at + Vector3.UP * 3, width / 2.0, 6.0, kind)


func test_orbiting_past_pillars_is_gentle():
	var random := RandomNumberGenerator.new()
	random.seed = 11
	var worst := Vector3.ZERO
	for case in 24:
		await _next_case()
		for slot in [1, 2, 3, 4]:
			var angle = TAU * (slot + random.randf_range(-0.15, 0.15)) / 5.0
			var at = Vector3(sin(angle), 0, cos(angle)) * random.randf_range(1.5, 5.0)
			_pillar(at, random.randf_range(0.3, 1.4), KINDS[case % 3], case % 2 == 0)
		var rig = await _start("third_person")
		var speed = [90.0, -90.0, 45.0, -20.0][case / 6]
		var turn = func(): rig.camera.add_look(Vector2(speed / fps, 0))
		var meter = await _measure(rig, rig.camera.target, 380.0 / absf(speed), turn)
		check_at_most(meter.step_in, 1.0, "step in, case %d" % case)
		check_at_most(meter.step_out, 0.25, "step out, case %d" % case)
		check_at_most(meter.hidden, 0.5, "hidden, case %d" % case)
		worst = worst.max(Vector3(meter.step_in, meter.step_out, meter.hidden))
	figure("largest step in", worst.x, "m")
	figure("largest step out", worst.y, "m")
	figure("longest hidden", worst.z, "s")


func test_running_past_pillars_is_gentle():
	for preset in PRESETS:
		var worst := Vector3.ZERO
		for case in 6:
			await _next_case()
			for slot in 4:
				_pillar(
					Vector3(5 + slot * 9, 0, 1.5 + slot),
					0.5 + case * 0.2,
					KINDS[case % 3],
					case % 2 == 0
				)
			var rig = await _start(preset)
			if preset == "third_person":
				rig.camera.body.auto_align = false
			var speed = 2.0 + case
			drive(rig.camera.target, func(t): return Vector3(speed * t, 0, 0), true)
			var meter = await _measure(rig, rig.camera.target, 36.0 / speed)
			worst = worst.max(Vector3(meter.step_in, meter.step_out, meter.hidden))
		check_at_most(worst.x, 1.0, preset + " step in")
		check_at_most(worst.y, 0.25, preset + " step out")
		check_at_most(worst.z, 0.5, preset + " hidden")
		figure(preset + ", largest step in", worst.x, "m")
		figure(preset + ", largest step out", worst.y, "m")


func test_thin_posts_do_not_pull_the_camera_in():
	for preset in PRESETS:
		for case in 12:
			await _next_case()
			var width = [0.2, 0.06][case / 6]
			for slot in 9:
				var at = Vector3(sin(slot * 0.7), 0, cos(slot * 0.7)) * (1.2 + slot * 0.35)
				if preset == "follow_3d":
					at = Vector3(2.0 + slot * 1.3, 0, 1.2 + slot * 0.35)
				_pillar(at, width, KINDS[case % 3], case % 2 == 0)
			var rig = await _start(preset)
			if preset == "follow_3d":
				drive(rig.camera.target, func(t): return Vector3(3.0 * t, 0, 0), true)
			var turn = func(): rig.camera.add_look(Vector2(1.0, 0))
			var meter = await _measure(rig, rig.camera.target, 6.5, turn)
			check_at_least(meter.nearest, 4.999, "%s distance, case %d" % [preset, case])


func test_a_pillar_just_wider_than_a_post_is_not_ignored():
	for case in 6:
		await _next_case()
		_pillar(Vector3(0, 0, 2.5), 0.25, KINDS[case % 3], case % 2 == 0)
		var rig = await _start("third_person")
		check_at_most((await _measure(rig, rig.camera.target, 1.0)).hidden, 0.0, "case %d" % case)


func test_the_camera_slips_past_a_post_in_its_own_path():
	for case in 6:
		await _next_case()
		_pillar(Vector3(-4.83, 0, 0), 0.2, KINDS[case % 3], case % 2 == 0)
		var rig = await _start("third_person")
		var meter = await _measure(
			rig, rig.camera.target, 4.0, rig.camera.add_look.bind(Vector2(0.5, 0))
		)
		check_at_least(meter.nearest, 4.7, "distance, case %d" % case)
		check_near(rig.view.global_position.distance_to(HEAD), 5.0, 0.001, "afterwards")


func test_a_wall_that_appears_hides_the_subject_only_briefly():
	for preset in PRESETS:
		for kind in KINDS:
			await _next_case()
			var rig = await _start(preset)
			level.box(Vector3(0, 3, 2.5), Vector3(8, 6, 0.5), kind)
			check_at_most((await _measure(rig, rig.camera.target, 1.5)).hidden, 0.5, preset)


func test_tight_places_neither_clip_nor_oscillate():
	var places = {
		"pivot 1 cm from a wall": [[Vector3(0.51, 3, 0), Vector3(1, 6, 30)]],
		"corridor":
		[[Vector3(1.25, 3, 0), Vector3(1, 6, 30)], [Vector3(-1.25, 3, 0), Vector3(1, 6, 30)]],
		"low ceiling": [[Vector3(0, 2.4, 0), Vector3(30, 1, 30)]],
		"crawl space": [[Vector3(0, 1.6, 0), Vector3(30, 1, 30)]],
	}
	for place in places:
		for kind in KINDS:
			await _next_case()
			for wall in places[place]:
				level.box(wall[0], wall[1], kind)
			var rig = await _start("third_person")
			for stop in 6:
				await _measure(
					rig, rig.camera.target, 0.7, rig.camera.add_look.bind(Vector2(1.5, 0.2))
				)
				await _measure(rig, rig.camera.target, 0.8)
				var still = await _measure(rig, rig.camera.target, 0.7)
				check_equal(still.reversals, 0, "%s, kind %d, stop %d" % [place, kind, stop])


func test_a_corridor_leaves_the_camera_all_the_room_that_there_is():
	for heading in [10.0, 17.0, 90.0]:
		await _next_case()
		for side in [-1.25, 1.25]:
			level.box(Vector3(side, 3, -52), Vector3(1, 6, 100))
		var rig = await _start("third_person")
		rig.camera.body.auto_align = false
		rig.camera.look_angles = Vector2(heading, 0)
		drive(rig.camera.target, func(t): return Vector3(0, 0, -3.0 * t), true)
		var meter = await _measure(rig, rig.camera.target, 6.0)
		check_at_least(meter.nearest, 0.4, "nearest on the way in, at %d degrees" % heading)
		check_at_least(absf(rig.view.global_position.x), 0.35, "toward the wall, at %d" % heading)


func test_sliding_along_a_wall_does_not_tremble():
	for kind in KINDS:
		await _next_case()
		level.box(Vector3(1.5, 3, 0), Vector3(1, 6, 120), kind)
		var rig = await _start("third_person")
		rig.camera.body.auto_align = false
		rig.camera.look_angles = Vector2(-12, -10)
		drive(rig.camera.target, func(t): return Vector3(0, 0, -3.0 * t), true)
		await seconds(4.0)
		var meter = await _measure(rig, rig.camera.target, 3.0)
		check_at_most(maxf(meter.step_in, meter.step_out), 0.001, "step, kind %d" % kind)


func test_a_door_that_closes_on_the_camera_never_holds_it():
	for preset in PRESETS:
		for depth in [2.0, 4.6, 4.83, 5.0]:
			await _next_case()
			var door := level.box(Vector3(-4, 3, depth), Vector3(4, 6, 0.3))
			var rig = await _start(preset)
			drive(door, func(t): return Vector3(minf(-4.0 + 3.0 * t, 0.0), 3, depth), true)
			var meter = await _measure(rig, rig.camera.target, 3.0)
			check_at_most(meter.hidden, 0.5, "%s hidden, door at %s" % [preset, depth])
			check_at_most(rig.view.global_position.z, depth, "the camera is on the near side")


func test_running_round_an_outside_corner_keeps_the_subject():
	var round_corner = func(t):
		var run = 7.0 * t - 10.0
		return Vector3(maxf(run, 0.0), 0, maxf(-run, 0.0))
	for preset in PRESETS:
		for kind in KINDS:
			await _next_case()
			level.box(Vector3(15.4, 3, 15.4), Vector3(30, 6, 30), kind)
			var rig = await _start(preset, round_corner.call(0.0))
			drive(rig.camera.target, round_corner, true)
			check_at_most((await _measure(rig, rig.camera.target, 4.0)).hidden, 0.5, preset)


func test_the_targets_own_bodies_never_count():
	level.ground()
	var rig = await _start("third_person")
	var cape := level.box(Vector3(0, 2, 1.5), Vector3(2, 4, 0.5))
	cape.reparent(rig.camera.target)
	await seconds(1.5)
	check_near(rig.view.global_position.distance_to(HEAD), 5.0, 0.001, "with its own cape")
	cape.reparent(self)
	await seconds(1.5)
	check_at_most(rig.view.global_position.z, 1.25, "once the cape is dropped")
	rig.director.collision_mask = 2
	await seconds(3.0)
	check_near(rig.view.global_position.distance_to(HEAD), 5.0, 0.01, "on another layer")
