extends JibTest

const FOLLOW_3D = preload("res://addons/jibcam/presets/follow_3d.tscn")
const PHYSICS = ["godot", "jolt"]
const SCREEN = Rect2(0, 0, 1920, 1080)

var rig


func before_each():
	rig = rig_3d()
	rig.camera.name = "A"
	rig.camera.position = Vector3(0, 2, 0)


func _camera(called, at, look_target = null):
	var camera := JibCamera3D.new()
	camera.name = called
	camera.position = at
	camera.priority = -1
	camera.look_target = look_target
	return add(camera)


func _marker(at):
	var marker := Node3D.new()
	marker.position = at
	return add(marker)


## The largest change of the view's velocity in one frame. `events` maps a frame to what happens.
func _jolt(count, events):
	var points = [rig.view.global_position, rig.view.global_position]
	var worst = 0.0
	for frame in count:
		if frame in events:
			events[frame].call()
		await drawn()
		points.append(rig.view.global_position)
		worst = maxf(worst, (points[-1] - 2.0 * points[-2] + points[-3]).length() * fps)
	return worst


func _settle_on(camera):
	rig.director.transition_to(camera, 0.0)
	await frames(2)


func test_a_blend_takes_its_duration_and_follows_its_easing():
	var other = _camera("B", Vector3(10, 2, 0))
	await drawn()
	other.priority = 1
	await frames(15)
	check_near(rig.view.global_position.x, 5.0 - 5.0 * cos(PI / 4.0), 1e-3, "a quarter of the way")
	await frames(44)
	check(rig.director.is_blending(), "one frame before the end")
	await drawn()
	check(not rig.director.is_blending(), "at the end")


func test_every_easing_is_close_to_a_tweens():
	var other = _camera("B", Vector3(1, 2, 0))
	await drawn()
	for transition in Tween.TRANS_SPRING:
		for ease in [Tween.EASE_IN, Tween.EASE_OUT, Tween.EASE_OUT_IN]:
			await _settle_on("A")
			rig.director.transition_to(other, 0.5, transition, ease)
			await frames(11)
			var expected = Tween.interpolate_value(0.0, 1.0, 11.0 / 60.0, 0.5, transition, ease)
			check_near(rig.view.global_position.x, expected, 0.002, "%d, %d" % [transition, ease])


func test_a_curve_or_a_speed_can_time_a_blend():
	var other = _camera("B", Vector3(10, 2, 0))
	other.blend_in = JibBlend.new()
	other.blend_in.speed = 5.0
	other.blend_in.curve = Curve.new()
	other.blend_in.curve.add_point(Vector2(0, 0), 0, 1)
	other.blend_in.curve.add_point(Vector2(1, 1), 1, 0)
	await drawn()
	rig.director.switch_to("B")
	await seconds(0.5)
	check_near(rig.view.global_position.x, 2.5, 1e-3, "after half a second at 5 m/s")


func test_interruptions_keep_their_speed():
	_camera("B", Vector3(10, 2, 0))
	_camera("C", Vector3(5, 2, 8.66))
	await drawn()
	var worst = 0.0
	for next in ["A", "C"]:
		for when in [3, 10, 20, 30, 45, 58]:
			await _settle_on("A")
			var events = {
				0: rig.director.switch_to.bind("B"), when: rig.director.switch_to.bind(next)
			}
			worst = maxf(worst, await _jolt(130, events))
			check_equal(rig.director.live_camera_name, StringName(next), "live camera")
	check_at_most(worst, 3.0, "change of velocity")
	figure("largest change of velocity", worst, "m/s")


func test_freeing_either_camera_keeps_the_speed():
	_camera("C", Vector3(5, 2, 8.66)).priority = 1
	var worst = 0.0
	for doomed in 2:
		for when in [10, 30, 50]:
			var ends = [_camera("From", Vector3(0, 2, 0)), _camera("To", Vector3(10, 2, 0))]
			await _settle_on(ends[0])
			var events = {
				0: rig.director.switch_to.bind(ends[1]), when: func(): ends[doomed].free()
			}
			worst = maxf(worst, await _jolt(130, events))
			check(not rig.director.is_blending(), "the blend ended")
			ends[1 - doomed].free()
	check_at_most(worst, 3.0, "change of velocity")
	figure("largest change of velocity", worst, "m/s")


func test_a_reversal_is_about_as_short_as_the_way_out():
	_camera("B", Vector3(10, 2, 0))
	await drawn()
	rig.director.switch_to("B")
	await seconds(0.2)
	check(rig.director.switch_back(), "there is a way back")
	await seconds(0.45)
	check(not rig.director.is_blending(), "over within 0.25 s more")
	check_near(rig.view.global_position, Vector3(0, 2, 0), 0.0, "back at the start")


func test_opposite_cameras_keep_their_subject_on_screen():
	var subject = _marker(Vector3(0, 1, -5))
	rig.camera.look_target = subject
	var other = _camera("B", Vector3(0, 4, -12), subject)
	await drawn()
	for route in [JibBlend.ROUTE_AUTO, JibBlend.ROUTE_SPHERICAL, JibBlend.ROUTE_CYLINDRICAL]:
		await _settle_on("A")
		rig.director.default_blend.route = route
		rig.director.switch_to(other)
		for frame in 60:
			await drawn()
			check_near(
				rig.view.unproject_position(subject.position), SCREEN.get_center(), 0.5, "place"
			)
			check_at_least(rig.view.global_position.distance_to(subject.position), 5.0, "distance")
			check_near(rig.view.global_basis.x.y, 0.0, 1e-4, "a level horizon")


func test_a_straight_blend_keeps_looking_at_a_shared_subject():
	var subject = _marker(Vector3(0, 1, -4))
	rig.camera.look_target = subject
	var other = _camera("B", Vector3(3, 5, -8), subject)
	rig.director.default_blend.route = JibBlend.ROUTE_STRAIGHT
	await drawn()
	rig.director.switch_to(other)
	await frames(30)
	check_near(rig.view.global_position, Vector3(1.5, 3.5, -4), 1e-3, "halfway along the line")
	check_near(rig.view.unproject_position(subject.position), SCREEN.get_center(), 0.5, "place")


func test_a_wobbling_half_turn_keeps_one_direction():
	var other = _camera("B", Vector3(0, 2, 0))
	drive(
		other,
		func(t):
			return Transform3D(Basis(Vector3.UP, deg_to_rad(180 + 2 * sin(40 * t))), Vector3.UP)
	)
	await drawn()
	rig.director.switch_to(other)
	await frames(6)
	var side = signf(rig.view.global_basis.z.x)
	for frame in 45:
		await drawn()
		check_equal(signf(rig.view.global_basis.z.x), side, "side in frame %d" % frame)


func test_a_fast_target_stays_where_both_cameras_frame_it():
	var target = moving_target(func(t): return Vector3(20.0 * t, 0, 0), true)
	for offset in [Vector3(0, 2, 5), Vector3(6, 3, -2), Vector3(-4, 6, 1)]:
		var camera = add(FOLLOW_3D.instantiate())
		camera.name = "At%d" % offset.x
		camera.target = target
		camera.body.offset = offset
	await seconds(1.0)
	var switches = {0: "At0", 30: "At6", 50: "At-4", 55: "At0"}
	for frame in 130:
		if frame in switches:
			rig.director.switch_to(switches[frame])
		await drawn()
		var head = rig.view.unproject_position(target.position + Vector3(0, 1.5, 0))
		check_near(head, SCREEN.get_center(), 1.0, "frame %d" % frame)


func test_perspective_and_orthographic_blend_without_a_pop():
	var subject = _marker(Vector3(0, 2, -4))
	rig.camera.look_target = subject
	var flat = _camera("Flat", Vector3(0, 2, 3), subject)
	flat.lens = JibLens3D.new()
	flat.lens.projection = Camera3D.PROJECTION_ORTHOGONAL
	var size = func(): return rig.view.unproject_position(subject.position + Vector3.RIGHT).x - 960
	await drawn()
	for leg in [["Flat", -1.0, 108.0], ["A", 1.0, 540.0 / 4.0 / tan(deg_to_rad(37.5))]]:
		rig.director.switch_to(leg[0])
		var sizes = [size.call()]
		await seconds(1.1, func(): sizes.append(size.call()))
		for i in range(1, sizes.size()):
			check_at_least((sizes[i] - sizes[i - 1]) * leg[1], -0.01, "monotonic at %d" % i)
		check_near(sizes[1], sizes[0], 1.0, "the first step")
		check_near(sizes[60], sizes[59], 1.0, "the last step")
		check_near(sizes[-1], leg[2], 0.01, "the final size")


func test_a_blend_bends_round_a_wall():
	level.ground()
	_camera("B", Vector3(10, 2, 0))
	for kind in TestLevel.Kind.values():
		var wall := level.box(Vector3(5, 2, 0), Vector3(1, 4, 8), kind)
		await _settle_on("A")
		var watch := watch_clipping(rig.view)
		check_at_most(await _jolt(30, {0: rig.director.switch_to.bind("B")}), 3.0, "smooth")
		check(rig.director.is_blending(), "it blends and does not cut")
		await seconds(0.6)
		check_equal(watch.clipped, 0, "frames inside the wall")
		check_near(rig.view.global_position, Vector3(10, 2, 0), 0.0, "it arrives")
		wall.free()


func test_a_blend_with_no_way_through_is_a_cut():
	level.box(Vector3(5, 2, 0), Vector3(1, 200, 200), TestLevel.Kind.MESH)
	_camera("B", Vector3(10, 2, 0))
	await frames(2)
	var cuts = []
	rig.director.cut.connect(cuts.append.bind(true))
	rig.director.switch_to("B")
	await drawn()
	check_near(rig.view.global_position, Vector3(10, 2, 0), 0.0, "position")
	check_equal(cuts.size(), 1, "cuts")


func test_a_wall_that_appears_in_mid_blend_is_never_entered():
	_camera("B", Vector3(10, 2, 0))
	await drawn()
	rig.director.switch_to("B")
	await frames(5)
	level.box(Vector3(5, 2, 0), Vector3(3, 50, 50), TestLevel.Kind.MESH)
	var watch := watch_clipping(rig.view)
	await seconds(1.0)
	check_equal(watch.clipped, 0, "frames inside the wall")
	check_near(rig.view.global_position, Vector3(10, 2, 0), 0.0, "it arrives")


func test_a_real_time_blend_ends_on_time_while_the_game_stands_still():
	var menu = _camera("Menu", Vector3(0, 9, 0))
	var follower = add(FOLLOW_3D.instantiate())
	follower.target = moving_target(func(t): return Vector3(5.0 * t, 0, 0))
	rig.director.default_blend.real_time = true
	for pause in [false, true]:
		await seconds(2.0)
		var before = rig.view.global_position
		get_tree().paused = pause
		Engine.time_scale = 1.0 if pause else 0.0
		for camera in [menu, follower]:
			rig.director.switch_to(camera)
			await frames(59)
			check(rig.director.is_blending(), "one frame before the end")
			await drawn()
			check(not rig.director.is_blending(), "after a real second")
		check_near(rig.view.global_position, before, 0.01, "back where it was")
		get_tree().paused = false
		Engine.time_scale = 1.0
		await drawn()
		check_near(rig.view.global_position, before, 0.1, "the first frame after")


func test_a_camera_can_adopt_the_heading():
	var orbit = add(load("res://addons/jibcam/presets/third_person.tscn").instantiate())
	orbit.target = _marker(Vector3.ZERO)
	orbit.adopt_view = true
	orbit.priority = -1
	rig.camera.rotation_degrees = Vector3(-20, -70, 0)
	await drawn()
	orbit.priority = 1
	await seconds(
		1.1, func(): check_near(rig.view.global_basis.z, rig.camera.basis.z, 1e-4, "view")
	)
	check_near(orbit.look_angles, Vector2(70, -20), 1e-3, "its angles")


func test_a_mixing_camera_follows_its_weights():
	var mixer = _camera("Mix", Vector3.ZERO)
	var parts = [0, 4, 12].map(func(x): return _camera("Part%d" % x, Vector3(x, 0, 0)))
	for part in parts:
		part.priority = 99
		part.reparent(mixer)
	mixer.mix_children = true
	mixer.priority = 1
	parts[0].mix_weight = 2.0
	await drawn()
	check_equal(rig.director.live_camera, mixer, "the parts do not compete")
	check_near(rig.view.global_position.x, 4.0, 1e-4, "weights 2, 1, 1")
	parts[2].free()
	await drawn()
	check_near(rig.view.global_position.x, 4.0 / 3.0, 1e-4, "with a part freed")
	parts[0].mix_weight = 0.0
	parts[1].mix_weight = 0.0
	await frames(2)
	check_near(rig.view.global_position.x, 4.0 / 3.0, 1e-4, "with no weight it holds")
