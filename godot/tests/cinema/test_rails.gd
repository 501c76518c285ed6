extends JibTest

const FPS = [30, 144]
const DOLLY := preload("res://addons/jibcam/presets/dolly.tscn")


func _path(points: Array) -> Path3D:
	var path := Path3D.new()
	path.curve = Curve3D.new()
	for point in points:
		path.curve.add_point(point)
	return add(path)


func _winding_path() -> Path3D:
	var path := _path([])
	path.curve.bake_interval = 0.01
	path.curve.add_point(Vector3.ZERO, Vector3.ZERO, Vector3(6, 0, 0))
	path.curve.add_point(Vector3(9, 3, -8), Vector3(0, -1, 4), Vector3(0, 1, -4))
	path.curve.add_point(Vector3(-5, 1, -14), Vector3(5, 0, -3))
	return path


func _dolly(path: Path3D) -> Rig:
	var rig := rig_3d("dolly")
	rig.camera.path = path
	return rig


func _record(node: Node, signals: Array) -> Array:
	var heard := []
	for each in signals:
		node.connect(each, heard.append.bind(each))
	return heard


func test_the_dolly_is_within_a_centimetre_of_its_rail_at_even_speed():
	var path := _winding_path()
	path.transform = Transform3D(Basis(Vector3.UP, 1.0).scaled(Vector3.ONE * 2), Vector3(40, 2, 7))
	var rig := _dolly(path)
	var worst := 0.0
	for frame in 5 * fps + 1:
		await drawn()
		var along := path.curve.get_baked_length() * frame / (5.0 * fps)
		var expected := path.to_global(path.curve.sample_baked(along))
		worst = maxf(worst, rig.view.global_position.distance_to(expected))
	figure("farthest from where Godot's own curve has it", worst * 1000.0, "mm")
	check_at_most(worst, 0.01, "distance from the rail")


func test_it_faces_and_tilts_as_a_path_follower_does():
	var path := _path([Vector3.ZERO, Vector3(10, 0, -10)])
	path.curve.set_point_tilt(0, 0.4)
	path.curve.set_point_tilt(1, 0.4)
	var follower := PathFollow3D.new()
	follower.rotation_mode = PathFollow3D.ROTATION_ORIENTED
	path.add_child(follower)
	follower.progress = 3.0
	var rig := _dolly(path)
	await seconds(1.0)
	check_near(rig.view.global_basis.y, follower.global_basis.y, 0.001, "up")
	check_near(rig.view.global_basis.z, follower.global_basis.z, 0.001, "back")


func test_it_looks_at_a_target_or_a_look_target():
	var rig := _dolly(_winding_path())
	var subject: Node3D = moving_target(func(t): return Vector3(t, 0, -5))
	rig.camera.target = subject
	await seconds(1.0)
	var centre := Vector2(960, 540)
	check_near(rig.view.unproject_position(subject.position + Vector3.UP * 1.5), centre, 0.5, "head")
	rig.camera.look_target = subject
	await seconds(1.5)
	check_near(rig.view.unproject_position(subject.position), centre, 0.5, "look target")


func test_play_takes_over_pauses_seeks_finishes_and_hands_back():
	var game := rig_3d()
	game.camera.priority = 50
	game.director.default_blend.duration = 0.0
	var dolly: JibCamera3D = add(DOLLY.instantiate())
	dolly.path = _path([Vector3.ZERO, Vector3(10, 0, 0)])
	var heard := _record(dolly, ["started", "finished"])
	await frames(3)
	dolly.play()
	await drawn()
	check(dolly.is_live() and dolly.is_playing(), "live and playing")
	await seconds(1.0)
	dolly.pause()
	await seconds(1.0)
	check_near(game.view.global_position.x, 2.0, 0.001, "paused")
	dolly.seek(4.0)
	dolly.resume()
	await drawn()
	check_near(game.view.global_position.x, 8.0, 0.001, "sought")
	await seconds(1.0)
	check_equal(heard, ["started", "finished"], "signals")
	check_near(game.view.global_position.x, 10.0, 0.001, "the end is shown")
	await drawn()
	check(game.camera.is_live(), "handed back")
	dolly.play()
	await seconds(0.5)
	dolly.stop()
	await drawn()
	check(game.camera.is_live() and not dolly.is_playing(), "stopped")
	check_equal(heard, ["started", "finished", "started"], "stopping is not finishing")


func test_play_works_before_the_camera_is_in_the_tree():
	var game := rig_3d()
	game.camera.priority = 50
	var dolly: JibCamera3D = DOLLY.instantiate()
	dolly.path = _path([Vector3.ZERO, Vector3(10, 0, 0)])
	dolly.play()
	add(dolly)
	await drawn()
	check(dolly.is_live(), "live")


func test_editing_or_moving_the_path_shows_at_once_and_freeing_it_changes_nothing():
	var path := _path([Vector3.ZERO, Vector3(10, 0, 0)])
	var rig := _dolly(path)
	rig.camera.playback_time = 2.5
	await frames(2)
	path.curve.set_point_position(1, Vector3(0, 0, 20))
	path.position.y = 3.0
	await drawn()
	check_near(rig.view.global_position, Vector3(0, 3, 10), 0.001, "edited")
	path.free()
	await frames(2)
	check_near(rig.view.global_position, Vector3(0, 3, 10), 0.001, "freed")


func test_following_along_a_u_never_hops_between_its_legs():
	var path := _path([Vector3.ZERO, Vector3(0, 0, -20), Vector3(6, 0, -20), Vector3(6, 0, 0)])
	var rig := _dolly(path)
	rig.camera.body.drive = JibRail3D.DRIVE_TARGET
	rig.camera.target = moving_target(func(t): return Vector3(minf(1.0 + 2.0 * t, 5.0), -3, -8))
	await drawn()
	var fastest := 0.0
	var off := 0.0
	for frame in 7 * fps:
		var before: Vector3 = rig.view.global_position
		await drawn()
		var at: Vector3 = rig.view.global_position
		fastest = maxf(fastest, at.distance_to(before) * fps)
		off = maxf(off, at.distance_to(path.curve.get_closest_point(at)))
	check_at_most(fastest, 16.0, "speed")
	check_at_most(off, 0.01, "distance from the rail")
	check_near(rig.view.global_position, Vector3(6, 0, -8), 0.01, "beside the target")


func test_a_missing_empty_or_pointlike_path_warns_once_and_holds_still():
	var rig := rig_3d("dolly")
	rig.camera.position = Vector3.UP
	expect_warning("path is not set")
	await seconds(3.0)
	check_near(rig.view.global_position, Vector3.UP, 0.0, "at its own place")
	for points: Array in [[], [Vector3.RIGHT, Vector3.RIGHT]]:
		rig.camera.free()
		rig.camera = add(DOLLY.instantiate())
		rig.camera.path = _path(points)
		expect_warning("has no length")
		await seconds(3.0)
	check_near(rig.view.global_position, Vector3.RIGHT, 0.0, "at the point")


func test_playing_a_camera_with_no_timed_body_is_an_error():
	var rig := rig_3d()
	expect_error("play needs a timed rail or keyframes")
	rig.camera.play()
	check(not rig.camera.is_playing(), "not playing")


func test_keyframes_from_code_play_in_order_of_time_and_can_be_edited():
	var rig := rig_3d()
	var keys := JibKeyframes3D.new()
	keys.smooth = false
	var last := keys.add_keyframe(2.0, Vector3(8, 0, 0), Vector3(0, -170, 0), 40.0)
	keys.add_keyframe(0.0, Vector3.ZERO, Vector3(0, 170, 0), 60.0)
	rig.camera.body = keys
	rig.camera.position = Vector3(100, 0, 0)
	await drawn()
	await seconds(1.0)
	check_near(rig.view.global_position, Vector3(4, 0, 0), 0.001, "position")
	check_near(rig.view.global_basis.z, Vector3.FORWARD, 0.001, "the short way round")
	check_near(rig.view.fov, 50.0, 0.01, "field of view")
	await seconds(2.0)
	last.position = Vector3(9, 1, 0)
	await drawn()
	check_near(rig.view.global_position, Vector3(9, 1, 0), 0.001, "clamped, and edited")


func test_keyframes_survive_saving():
	var keys := JibKeyframes3D.new()
	keys.add_keyframe(3.0, Vector3.ONE, Vector3(10, 20, 30), 50.0)
	ResourceSaver.save(keys, scratch.path_join("keys.tres"))
	var rig := rig_3d()
	rig.camera.body = load(scratch.path_join("keys.tres"))
	await drawn()
	check_near(rig.view.global_rotation_degrees, Vector3(10, 20, 30), 0.001, "rotation")
	check_equal(rig.camera.body.get_duration(), 3.0, "duration")


func test_bad_keyframes_are_refused_and_clashing_ones_warn_once():
	var rig := rig_3d()
	var keys := JibKeyframes3D.new()
	expect_error("time must be between")
	check_equal(keys.add_keyframe(NAN, Vector3.ZERO), null, "refused")
	keys.add_keyframe(1.0, Vector3.UP)
	keys.add_keyframe(1.0, Vector3.RIGHT)
	rig.camera.body = keys
	expect_warning("more than one keyframe at 1 s")
	await seconds(3.0)
	check_near(rig.view.global_position, Vector3.RIGHT, 0.0, "the last one")


func test_an_animation_keys_the_live_camera_its_time_and_its_settings_either_way():
	var rig := _dolly(_path([Vector3.ZERO, Vector3(10, 0, 0)]))
	rig.director.default_blend.duration = 0.0
	var other: JibCamera3D = add(JibCamera3D.new())
	other.name = "Other"
	other.position.y = 7.0
	var animation := Animation.new()
	animation.length = 2.0
	for keyed in [["Dolly:playback_time", 0.0, 4.0], ["Dolly:lens:fov", 60.0, 40.0]]:
		var track := animation.add_track(Animation.TYPE_VALUE)
		animation.track_set_path(track, keyed[0])
		animation.track_insert_key(track, 0.0, keyed[1])
		animation.track_insert_key(track, 2.0, keyed[2])
	var live := animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(live, "Other:enabled")
	# Sought backward, a discrete track gives its next key and not its last.
	animation.track_set_interpolation_type(live, Animation.INTERPOLATION_NEAREST)
	animation.track_insert_key(live, 0.0, false)
	animation.track_insert_key(live, 1.5, true)
	var player: AnimationPlayer = add(AnimationPlayer.new())
	player.add_animation_library("", AnimationLibrary.new())
	player.get_animation_library("").add_animation("shot", animation)
	player.play("shot")
	await seconds(1.0)
	var time := player.current_animation_position
	check_near(rig.view.global_position.x, 4.0 * time, 0.001, "played position")
	check_near(rig.view.fov, 60.0 - 10.0 * time, 0.001, "played field of view")
	player.pause()
	for scrubbed: Array in [[1.8, Vector3(0, 7, 0)], [0.5, Vector3(2, 0, 0)]]:
		player.seek(scrubbed[0], true)
		await drawn()
		check_near(rig.view.global_position, scrubbed[1], 0.001, "scrubbed")
