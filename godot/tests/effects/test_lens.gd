extends JibTest

const CENTRE = Vector2(960, 540)

var rig: Rig


func before_each():
	rig = rig_3d()
	await drawn()


func test_speed_widens_the_view_from_75_to_90():
	rig.camera.effects = [JibSpeedZoom3D.new()]
	for case in [[5.0, 75.0], [20.0, 82.5], [40.0, 90.0]]:
		rig.camera.target = moving_target(func(t): return Vector3(case[0] * t, 0, 0))
		await seconds(4.0)
		check_near(rig.view.fov, case[1], 0.01, "at %s m/s" % case[0])


func test_a_punch_adds_to_the_aim_zoom_and_both_return_exactly():
	rig.director.set_aiming(true)
	await seconds(1.0)
	check_equal(rig.view.fov, 50.0, "aiming")
	rig.director.punch()
	await seconds(0.05)
	check_near(rig.view.fov, 65.0, 0.001, "punched")
	rig.director.set_aiming(false)
	await seconds(1.0)
	check_equal(rig.view.fov, 75.0, "rest")


func test_settings_apply_to_a_call_in_the_same_frame():
	rig.director.effects = JibEffects.new()
	rig.director.effects.punch_fov = -20.0
	rig.director.effects.punch_attack = 0.1
	rig.director.punch()
	await seconds(0.1)
	check_near(rig.view.fov, 55.0, 0.001, "fov")


func test_focus_follows_a_node_until_it_is_freed():
	var bird: Node3D = moving_target(func(t): return Vector3(10, 3, 4.0 * t))
	var heard := []
	rig.director.focus_reached.connect(func(): heard.append("reached"))
	rig.director.focus_ended.connect(func(): heard.append("ended"))
	rig.director.focus_on(bird)
	await seconds(0.5)
	check_equal(heard, ["reached"], "after half a second")
	await seconds(2.0)
	check_near(rig.view.unproject_position(bird.position), CENTRE, 0.1, "on screen")
	bird.free()
	await seconds(0.5)
	check_equal(heard, ["reached", "ended"], "signals")
	check_equal(rig.view.global_transform, Transform3D(), "rest")


func test_focus_on_a_point_holds_for_a_set_time_or_until_released():
	var point := Vector3(-4, 0, 1)
	rig.director.focus_on(point, 0.5, 1.0)
	await seconds(1.4)
	check_near(rig.view.unproject_position(point), CENTRE, 0.1, "held")
	await seconds(0.7)
	check_equal(rig.view.global_transform, Transform3D(), "back")
	rig.director.focus_on(point)
	await seconds(5.0)
	check(rig.director.is_focusing(), "still focusing")
	rig.director.release_focus()
	await rig.director.focus_ended
	check_equal(rig.view.global_transform, Transform3D(), "released")


func test_a_signal_handler_may_call_back_in_or_free_the_director():
	rig.director.fade_finished.connect(rig.director.focus_on.bind(Vector3.RIGHT, 0.0))
	rig.director.focus_reached.connect(rig.view.queue_free)
	rig.director.fade_out(0.1)
	await seconds(0.3)
	check(not is_instance_valid(rig.view), "the handlers ran")


func test_the_aim_zoom_slows_the_mouse_to_match():
	var player := rig_3d("third_person", add(Node3D.new()))
	rig.view.free()
	await frames(2)
	player.director.set_aiming(true)
	await seconds(1.0)
	Hands.mouse(Vector2(100, 0))
	await drawn()
	var expected := rad_to_deg(0.2) * tan(deg_to_rad(25.0)) / tan(deg_to_rad(37.5))
	check_near(player.director.live_camera.look_angles.x, expected, 0.01, "degrees")


func test_no_mix_of_effects_takes_the_view_into_a_wall():
	rig.camera.free()
	rig.view.free()
	level.ground()
	for side in [-1.0, 1.0]:
		level.box(Vector3(0.85 * side, 2, 0), Vector3(0.2, 4, 30))
	var player := rig_3d("third_person", add(Node3D.new()))
	var handheld := JibHandheld3D.new()
	handheld.strength = 20.0
	player.camera.effects = [handheld]
	await frames(3)
	var watch := watch_clipping(player.view)
	player.director.start_shake(1.0)
	for turn in 12:
		player.camera.add_look(Vector2(50, 0))
		player.director.emit_impulse(Vector3(turn % 3 - 1, 0, 0), 8.0)
		player.director.punch(3.0)
		player.director.focus_on(Vector3(5, turn, 0), 0.2, 0.1)
		await seconds(0.5)
	check_at_least(watch.frames, 300, "frames watched")
	check_equal(watch.clipped, 0, "frames that clip")
