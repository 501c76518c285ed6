extends JibTest

const PRESETS = ["follow_3d", "third_person"]


func _run(time):
	return Vector3(7.0 * time, 0, 0)


func _stage():
	return add(Node3D.new())


func test_the_view_holds_when_the_target_or_its_parent_is_freed():
	for preset in PRESETS:
		var stage = _stage()
		var parent = _stage()
		var target := Node3D.new()
		parent.add_child(target)
		target.position = Vector3(4, 0, 9)
		var rig := rig_3d(preset, target, stage)
		await frames(3)
		var before: Transform3D = rig.view.global_transform
		parent.free()
		await frames(30)
		check(rig.view.global_transform.is_equal_approx(before), preset + " holds")
		check_equal(rig.camera.target, null, "target")
		stage.free()


func test_the_view_holds_when_the_only_camera_is_freed():
	var rig := rig_3d("follow_3d", level.character(Vector3(3, 0, 0)))
	await frames(2)
	rig.camera.free()
	await frames(5)
	check_near(rig.view.global_position, Vector3(3, 2, 5), 1e-4, "position")
	check_equal(rig.director.live_camera, null, "live camera")


func test_a_whole_scene_can_go_in_mid_blend():
	var stage = _stage()
	var rig := rig_3d("third_person", level.character(), stage)
	await drawn()
	stage.add_child(JibCamera3D.new())
	await frames(10)
	check(rig.director.is_blending(), "blending")
	stage.queue_free()
	await frames(3)
	rig = rig_3d("follow_3d", level.character(Vector3(20, 0, 0)))
	await drawn()
	check_near(rig.view.global_position, Vector3(20, 2, 5), 1e-4, "the next scene's first frame")


func test_reparenting_target_camera_or_view_shows_nothing():
	var vehicle = moving_target(_run)
	var target = _stage()
	var rig := rig_3d("follow_3d", target)
	target.reparent(vehicle)
	await seconds(2.0)
	var lag: Vector3 = rig.view.global_position - target.global_position
	for node in [target, rig.camera, rig.view]:
		var seat := Node3D.new()
		vehicle.add_child(seat)
		node.reparent(seat)
		await drawn()
		check_near(rig.view.global_position - target.global_position, lag, 1e-3, node.name)
		check(not rig.director.is_blending(), "no blend")
	target.reparent(self)
	var before: Vector3 = rig.view.global_position
	await drawn()
	check_near(rig.view.global_position, before, 7.0 / fps, "stepping off")


func test_a_respawn_far_away_cuts_by_itself():
	for preset in PRESETS:
		var stage = _stage()
		var target = _stage()
		var rig := rig_3d(preset, target, stage)
		await frames(3)
		var offset: Vector3 = rig.view.global_position
		target.position.x = 300.0
		await drawn()
		check_near(rig.view.global_position, target.position + offset, 1e-3, preset)
		stage.free()


func test_snap_settles_in_the_next_frame():
	for interpolation in [false, true]:
		get_tree().physics_interpolation = interpolation
		for preset in PRESETS:
			var stage = _stage()
			var target := level.character()
			var rig := rig_3d(preset, target, stage)
			rig.camera.cut_distance = 0.0
			await frames(3)
			var offset: Vector3 = rig.view.global_position
			await tick()
			target.position.x = 1000.0
			rig.director.snap()
			for frame in 3:
				await drawn()
				check_near(rig.view.global_position, target.position + offset, 1e-3, preset)
			stage.free()
			target.free()


func test_a_warp_keeps_the_motion():
	for preset in PRESETS:
		var stage = _stage()
		var shift = [Vector3.ZERO]
		var target = moving_target(func(t): return Vector3(0, 0, -7.0 * t) + shift[0])
		var rig := rig_3d(preset, target, stage)
		await seconds(2.0)
		var lag: Vector3 = rig.view.global_position - target.position
		shift[0] = Vector3(500, 30, 0)
		rig.director.warp(shift[0])
		await drawn()
		check_near(rig.view.global_position - target.position, lag, 1e-3, preset)
		stage.free()


func test_a_change_of_target_blends_over():
	var rig := rig_3d("third_person", level.character())
	await frames(2)
	var start: Vector3 = rig.view.global_position
	rig.camera.target = level.character(Vector3(6, 0, 0))
	await seconds(0.5)
	check_near(rig.view.global_position, start + Vector3(3, 0, 0), 0.01, "halfway")
	await seconds(0.6)
	check_near(rig.view.global_position, start + Vector3(6, 0, 0), 1e-3, "arrived")


func test_a_change_of_target_takes_the_latest_blend_while_the_player_looks():
	var rig := rig_3d("third_person", level.character())
	await frames(2)
	rig.director.default_blend.duration = 0.2
	rig.camera.target = level.character(Vector3(6, 0, 0))
	rig.camera.add_look(Vector2(1, 0))
	await seconds(0.1)
	check(rig.director.is_blending(), "after 0.1 s")
	await seconds(0.15)
	check(not rig.director.is_blending(), "over after 0.2 s")


func test_a_target_is_found_by_group_when_it_spawns_and_respawns():
	var rig := rig_3d("follow_3d")
	rig.camera.target_group = "player"
	await frames(3)
	for x in [30.0, 90.0]:
		var player := level.character(Vector3(x, 0, 0))
		player.add_to_group("player")
		await drawn()
		check_near(rig.view.global_position, Vector3(x, 2, 5), 1e-3, "spawned at %d" % x)
		check_equal(rig.camera.target, null, "the found node is not saved as the target")
		player.free()
		await frames(3)


func test_broken_targets_leave_the_view_finite():
	var target = _stage()
	var rig := rig_3d("follow_3d", target)
	rig.camera.body.space = JibFollow3D.SPACE_ROTATION
	var broken = [
		Transform3D(Basis(), Vector3(NAN, 0, 0)),
		Transform3D(Basis.from_scale(Vector3.ZERO), Vector3.ZERO),
		Transform3D(Basis.from_scale(Vector3(-1, 1, 1)), Vector3.ZERO),
		Transform3D(Basis(), Vector3(1e5, 0, 0)),
		Transform3D(Basis(), Vector3(INF, 0, 0)),
	]
	for transform in broken:
		target.transform = transform
		await frames(3)
		check(rig.view.global_transform.is_finite(), "with %s" % transform)
		target.transform = Transform3D()
		await frames(3)
		check_near(rig.view.global_position, Vector3(0, 2, 5), 1e-3, "afterwards")


func test_children_of_the_real_camera_are_told_in_the_same_frame():
	var script := GDScript.new()
	script.source_code = "extends Node3D\nvar told\nfunc _notification(what):\n"
	script.source_code += "\tif what == NOTIFICATION_TRANSFORM_CHANGED: told = global_position"
	script.reload()
	var child: Node3D = script.new()
	child.set_notify_transform(true)
	var rig := rig_3d("follow_3d", moving_target(_run))
	rig.view.add_child(child)
	for frame in 10:
		await frame_start()
		create_tween().tween_interval(0.1)
		await drawn()
		check_near(child.told, rig.view.global_position, 0.0, "frame %d" % frame)


func test_killing_every_tween_does_not_stop_the_camera():
	var target = _stage()
	var rig := rig_3d("follow_3d", target)
	rig.camera.body.half_life = Vector3.ZERO
	await frames(2)
	await frame_start()
	for tween in get_tree().get_processed_tweens():
		tween.kill()
	target.position.x = 1.0
	await drawn()
	check_near(rig.view.global_position.x, 1.0, 1e-5, "position")


func test_presets_load_on_a_worker_thread():
	var thread := Thread.new()
	var path := "res://addons/jibcam/presets/third_person.tscn"
	thread.start(
		func(): return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE).instantiate()
	)
	var camera = thread.wait_to_finish()
	var rig := rig_3d()
	camera.target = level.character()
	add(camera)
	await drawn()
	check_near(rig.view.global_position.distance_to(Vector3(0, 1.5, 0)), 5.0, 1e-4, "distance")


func test_a_director_that_is_not_under_a_camera_warns_once():
	expect_warning("its parent must be the Camera3D")
	var director = add(JibDirector3D.new())
	add(JibCamera3D.new())
	await frames(5)
	check_equal(director.get_shot(), null, "shot")
