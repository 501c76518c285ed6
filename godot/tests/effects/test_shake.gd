extends JibTest

const FPS = [30, 240]

var rig: Rig


func before_each():
	JibComfort.set_all(1.0)
	rig = rig_3d()
	await drawn()


func largest_shift(duration: float, view: Camera3D = rig.view) -> float:
	var shifts := []
	await seconds(duration, func(): shifts.append(view.global_position.length()))
	return shifts.max()


func test_presets_add_their_trauma():
	var presets := {
		"shake_light": 0.2, "shake_medium": 0.4, "shake_heavy": 0.7, "shake_explosion": 1.0
	}
	for preset in presets:
		rig.director.clear_effects()
		rig.director.call(preset)
		check_near(rig.director.get_trauma(), presets[preset], 1e-6, preset)


func test_a_weak_shake_adds_to_a_strong_one_and_the_view_returns_exactly_to_rest():
	rig.director.shake_heavy()
	await seconds(0.1)
	rig.director.shake_light()
	check_near(rig.director.get_trauma(), 0.7 - 0.15 + 0.2, 1e-4, "trauma")
	check_equal(rig.director.get_steady_shot().transform, Transform3D(), "the steady shot")
	check_at_least(await largest_shift(0.6), 0.03, "shift")
	check_equal(rig.view.global_transform, Transform3D(), "rest")


func test_one_seed_gives_one_shake():
	rig.director.add_trauma(1.0)
	var path := await trace(0.7, func(): return rig.view.global_position)
	check_same_at_all_rates(path, 0.002, "shake")


func test_continuous_shake_lasts_until_stopped():
	rig.director.start_shake(0.8)
	await seconds(5.0)
	var shift := await largest_shift(2.0)
	check(shift > 0.16 and shift <= 0.32, "shift %s is up to 0.5 * 0.8 squared" % shift)
	rig.director.stop_shake()
	await seconds(0.6)
	check_equal(rig.view.global_transform, Transform3D(), "rest")


func test_a_timed_shake_is_a_tenth_of_a_metre_for_three_tenths_of_a_second():
	rig.director.shake_for()
	var shift := await largest_shift(0.3 + 1.0 / fps)
	check(shift > 0.04 and shift <= 0.1, "shift %s" % shift)
	check_equal(rig.view.global_transform, Transform3D(), "rest")


func test_a_call_may_bring_its_own_decay():
	rig.director.add_trauma(1.0, 5.0)
	await seconds(0.1)
	check_near(rig.director.get_trauma(), 0.5, 1e-4, "trauma")


func test_a_noise_resource_drives_the_shake():
	var noise := FastNoiseLite.new()
	noise.frequency = 0.5
	rig.director.shake = JibShake3D.new()
	rig.director.shake.noise = noise
	rig.director.shake.max_offset = Vector3(2, 0, 0)
	rig.director.start_shake(1.0)
	await seconds(0.1)
	check_near(rig.view.position.x, 2.0 * noise.get_noise_2d(3.0, 0.0), 1e-3, "x")


func test_comfort_turns_shake_and_kicks_off():
	JibComfort.shake = 0.0
	JibComfort.fov_kick = 0.5
	rig.camera.effects = [JibHandheld3D.new()]
	rig.director.shake_explosion()
	rig.director.emit_impulse(Vector3.LEFT)
	rig.director.punch()
	await seconds(0.2)
	check_equal(rig.view.global_transform, Transform3D(), "pose")
	check_near(rig.view.fov, 75.0 + 15.0 / 2.0 / 2.0, 0.01, "half a punch, half-way back")


func test_handheld_profiles_set_the_drift():
	var handheld := JibHandheld3D.new()
	check_equal(handheld.profile, JibHandheld3D.PROFILE_STANDING, "the default")
	rig.camera.effects = [handheld]
	var standing := await largest_shift(10.0)
	handheld.profile = JibHandheld3D.PROFILE_RUNNING
	check_at_least(await largest_shift(10.0), 2.0 * standing, "running")
	check_at_least(standing, 0.005, "standing")
	handheld.tremor = 0.9
	check_equal(handheld.duplicate().profile, JibHandheld3D.PROFILE_CUSTOM, "edited")


func steady_push() -> JibImpulse3D:
	var push := JibImpulse3D.new()
	push.strength = 1.0
	push.frequency = 0.0
	push.rumble = 0.0
	push.attack = 0.0
	push.hold = 1.0
	push.inner_radius = 0.0
	push.radius = 10.0
	push.falloff = 1.0
	return push


func test_an_emitter_pushes_the_way_it_faces_and_may_be_freed_at_once():
	var emitter: JibImpulseEmitter3D = add(JibImpulseEmitter3D.new())
	emitter.impulse = steady_push()
	emitter.impulse.direction = Vector3.FORWARD
	emitter.position = Vector3(0, 5, 0)
	emitter.rotation_degrees.y = -90.0
	emitter.emit(0.5)
	emitter.free()
	await drawn()
	check_near(rig.view.position, Vector3(0.25, 0, 0), 1e-5, "shift")
	await seconds(1.6)
	check_equal(rig.view.global_transform, Transform3D(), "rest")


func test_a_spawned_emitter_emits_from_where_it_is_then_placed():
	var emitter := JibImpulseEmitter3D.new()
	emitter.impulse = steady_push()
	emitter.emit_on_ready = true
	add(emitter).position = Vector3(-2, 0, 0)
	await drawn()
	check_near(rig.view.position, Vector3(0.8, 0, 0), 1e-5, "shift")


func test_an_impulse_reaches_the_directors_of_its_world_and_layers():
	var others := []
	for index in 3:
		var viewport := SubViewport.new()
		viewport.own_world_3d = index == 1
		others.append(rig_3d("", null, add(viewport)))
	others[2].director.effects = JibEffects.new()
	others[2].director.effects.impulse_mask = 2
	rig.director.emit_custom_impulse(Vector3(-5, 0, 0), steady_push())
	await drawn()
	check_near(rig.view.position.x, 0.5, 1e-5, "the caller")
	check_near(others[0].view.position.x, 0.5, 1e-5, "the same world")
	check_equal(others[1].view.position.x, 0.0, "another world")
	check_equal(others[2].view.position.x, 0.0, "another layer")


func test_wrong_calls_get_one_error_each_and_change_nothing():
	var calls := {
		"add_trauma": [NAN],
		"shake_for": [-1.0],
		"start_shake": [INF],
		"emit_impulse": [Vector3.INF],
		"punch": [NAN],
		"slow_motion": [-0.5],
		"hit_stop": [INF],
		"focus_on": ["door"],
		"damage_vignette": [7.0],
		"flash": [1.0, -1.0],
		"fade_out": [NAN],
		"show_letterbox": [0.5, -1.0],
	}
	for method in calls:
		expect_error(method + " needs")
	expect_error("JibComfort: shake must be between 0 and 4")
	for repeat in 3:
		JibComfort.shake = NAN
		for method in calls:
			rig.director.callv(method, calls[method])
		await drawn()
	check_equal(rig.view.global_transform, Transform3D(), "pose")
	check_equal([rig.view.fov, Engine.time_scale, JibComfort.shake], [75.0, 1.0, 1.0], "the rest")
