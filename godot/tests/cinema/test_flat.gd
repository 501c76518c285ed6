extends JibTest

const FPS = [30, 144]


func _at(place: Vector2) -> Node2D:
	var node: Node2D = add(Node2D.new())
	node.position = place
	return node


func _on_rail(points: Array) -> Rig:
	var path: Path2D = add(Path2D.new())
	path.curve = Curve2D.new()
	for point in points:
		path.curve.add_point(point)
	var rig := rig_2d()
	rig.camera.path = path
	rig.camera.body = JibRail2D.new()
	return rig


func _centre(rig: Rig) -> Vector2:
	return rig.view.get_screen_center_position()


func test_a_rail_travels_a_turned_and_scaled_path_and_can_turn_with_it():
	var rig := _on_rail([Vector2.ZERO, Vector2(500, 0)])
	rig.camera.path.transform = Transform2D(0.5, Vector2(2, 3), 0.0, Vector2(70, 90))
	rig.camera.play()
	await drawn()
	await seconds(1.0)
	check_near(_centre(rig), rig.camera.path.to_global(Vector2(100, 0)), 0.01, "centre")
	check_near(get_viewport().canvas_transform.get_rotation(), 0.0, 1e-5, "upright")
	rig.camera.body.turn_with_path = true
	await drawn()
	check_near(get_viewport().canvas_transform.get_rotation(), -0.5, 1e-4, "turned")


func test_following_along_a_u_goes_round_the_bend():
	var rig := _on_rail([Vector2.ZERO, Vector2(0, 900), Vector2(200, 900), Vector2(200, 0)])
	rig.camera.body.drive = JibRail2D.DRIVE_TARGET
	rig.camera.target = moving_target(func(t): return Vector2(minf(100.0 * t, 170.0), 300))
	await drawn()
	for frame in 6 * fps:
		var before := _centre(rig)
		await drawn()
		check_near(_centre(rig), rig.camera.path.curve.get_closest_point(_centre(rig)), 1.5, "on it")
		check_at_most(_centre(rig).distance_to(before) * fps, 1100.0, "speed")
	check_near(_centre(rig), Vector2(200, 300), 0.1, "beside the target")


func test_keyframes_move_turn_and_zoom():
	var rig := rig_2d()
	rig.camera.body = JibKeyframes2D.new()
	rig.camera.body.add_keyframe(2.0, Vector2(400, 200), 190.0, 4.0)
	rig.camera.body.add_keyframe(0.0, Vector2.ZERO, 150.0)
	await drawn()
	await seconds(1.0)
	check_near(_centre(rig), Vector2(200, 100), 0.01, "centre")
	check_near(rig.view.global_rotation_degrees, 170.0, 0.01, "rotation")
	check_near(rig.view.zoom, Vector2(2, 2), 0.001, "zoom")


func test_a_group_is_weighted_and_zoomed_to_fit_within_limits():
	var group: JibGroup2D = add(JibGroup2D.new())
	var far := _at(Vector2(2000, 0))
	group.add_member(_at(Vector2.ZERO), 3.0)
	group.add_member(far, 1.0, 36.0)
	var rig := rig_2d("follow_2d", group)
	rig.camera.effects = [JibFitGroup.new()]
	await drawn()
	check_near(_centre(rig), Vector2(500, 0), 0.01, "centre")
	# 1500 px and a radius of 36 must fit in 80% of half of 1920.
	check_near(rig.view.zoom.x, 0.5, 1e-4, "zoom")
	for limit: Array in [[40.0, 2.0], [9000.0, 0.25]]:
		create_tween().tween_property(far, "position:x", limit[0], 2.0)
		await seconds(6.0)
		check_near(rig.view.zoom.x, limit[1], 0.001, "at its limit")


func test_a_state_chooses_a_2d_camera():
	var rig := rig_2d()
	var player: AnimationPlayer = add(AnimationPlayer.new())
	player.add_animation_library("", AnimationLibrary.new())
	player.get_animation_library("").add_animation("swim", Animation.new())
	var chooser := JibStateCamera2D.new()
	chooser.source = player
	for title in ["Usual", "Swim"]:
		chooser.add_child(JibCamera2D.new())
		chooser.get_child(-1).name = title
	add(chooser)
	await drawn()
	check_equal(rig.director.live_camera.name, &"Usual", "at first")
	player.play("swim")
	await drawn()
	check_equal(rig.director.live_camera.name, &"Swim", "swimming")


func _players(places: Array) -> JibSplitScreen:
	var split := JibSplitScreen.new()
	split.players = places.map(_at)
	for player: Node2D in split.players:
		player.add_child(load("res://addons/jibcam/presets/follow_2d.tscn").instantiate())
		player.get_child(0).target = player
	return add(split)


func _view_centre(split: JibSplitScreen, player: int) -> Vector2:
	return split.get_director(player).get_parent().get_screen_center_position()


func test_each_player_has_bounds_of_their_own():
	var split := _players([Vector2.ZERO, Vector2.ZERO])
	split.line_width = 0.0
	var room: Control = add(Control.new())
	room.size = Vector2(5000, 5000)
	split.get_director(1).bounds = room
	await frames(2)
	check_near(_view_centre(split, 0), Vector2.ZERO, 0.01, "unbounded")
	check_near(_view_centre(split, 1), Vector2(480, 540), 0.01, "bounded")


func test_a_shared_view_splits_at_its_spread():
	var split := _players([Vector2.ZERO, Vector2(900, 0)])
	split.dynamic = true
	await frames(2)
	check(not split.is_split(), "shared")
	check_near(_view_centre(split, 0), Vector2(450, 0), 0.01, "between them")
	create_tween().tween_property(split.players[1], "position:x", 3000.0, 1.0)
	await seconds(3.0)
	check(split.is_split(), "split")
	check_near(_view_centre(split, 0), Vector2(480, 0), 0.1, "the first, a quarter to the left")
	check_near(_view_centre(split, 1), Vector2(2520, 0), 0.1, "the second")
