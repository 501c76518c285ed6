extends JibTest

const DISPLAY = true


func _player(at: Vector3, preset := "follow_3d") -> Node3D:
	var player := Node3D.new()
	player.position = at
	var camera: JibCamera3D = load("res://addons/jibcam/presets/%s.tscn" % preset).instantiate()
	camera.target = player
	player.add_child(camera)
	return add(player)


func _split(players: Array) -> JibSplitScreen:
	var split := JibSplitScreen.new()
	split.players = players
	return add(split)


func _view(split: JibSplitScreen, player: int) -> Node:
	return split.get_director(player).get_parent()


## How many pixels differ visibly between two pictures.
func _difference(a: Image, b: Image) -> int:
	var count := 0
	for y in range(0, a.get_height(), 2):
		for x in a.get_width():
			var gap := a.get_pixel(x, y) - b.get_pixel(x, y)
			count += int(absf(gap.r) + absf(gap.g) + absf(gap.b) > 0.1)
	return count


func test_one_to_four_players_each_get_a_pane_and_their_own_view():
	var players := range(4).map(func(index): return _player(Vector3(100 * index, 0, 0)))
	var split := _split([])
	split.line_width = 0.0
	var screen := get_viewport().get_visible_rect()
	for count in [1, 2, 3, 4, 2]:
		split.players = players.slice(0, count)
		await frames(2)
		var area := 0.0
		for index in count:
			area += split.get_player_rect(index).get_area()
			check_near(_view(split, index).global_position.x, 100.0 * index, 0.01, "the view")
		check_equal(area, screen.get_area(), "the panes fill the screen")
		check_equal(split.is_split(), count > 1, "split")
	var pixels := split.get_player_viewport(0).size
	check_equal(pixels, get_window().size / Vector2i(2, 1), "drawn at the window's resolution")


func test_input_and_shake_stay_with_their_own_player():
	var split := _split([_player(Vector3.ZERO, "third_person"), _player(Vector3.ONE, "third_person")])
	await frames(2)
	var before: Transform3D = _view(split, 0).global_transform
	var push := InputEventJoypadMotion.new()
	push.device = 1
	push.axis = JOY_AXIS_RIGHT_X
	push.axis_value = 1.0
	Input.parse_input_event(push)
	split.get_director(1).add_trauma(1.0)
	await frames(6)
	check_equal(_view(split, 0).global_transform, before, "the first view")
	check_at_least(split.get_director(1).live_camera.look_angles.x, 5.0, "the second turned")
	push = push.duplicate()
	push.axis_value = 0.0
	Input.parse_input_event(push)
	await frames(2)
	var wheel := InputEventMouseButton.new()
	wheel.button_index = MOUSE_BUTTON_WHEEL_UP
	wheel.pressed = true
	Input.parse_input_event(wheel)
	await frames(6)
	check_at_least(_view(split, 0).global_position.distance_to(before.origin), 0.05, "the wheel")


func test_a_button_in_a_player_s_own_viewport_takes_clicks():
	var split := _split([_player(Vector3.ZERO), _player(Vector3.ONE)])
	var button := Button.new()
	button.size = Vector2(200, 200)
	split.get_player_viewport(1).add_child(button)
	var presses := []
	button.pressed.connect(presses.append.bind(true))
	await frames(2)
	for player in 2:
		for pressed: bool in [true, false]:
			var click := InputEventMouseButton.new()
			click.button_index = MOUSE_BUTTON_LEFT
			click.pressed = pressed
			click.position = split.get_player_rect(player).position + Vector2(100, 100)
			get_viewport().push_input(click, true)
		check_equal(presses.size(), player, "presses")


func test_the_shared_view_shows_no_seam_when_it_splits():
	var kit := DemoKit.new(self)
	kit.box(Vector3(0, -1, 0), Vector3(200, 1, 200))
	add(load("res://demo/shared/daylight.tscn").instantiate())
	var players := [_player(Vector3.ZERO), _player(Vector3.ZERO)]
	for player: Node3D in players:
		player.get_child(0).body.half_life = Vector3.ZERO
	var split := _split(players)
	split.dynamic = true
	var changes := []
	split.split_changed.connect(changes.append)
	RenderingServer.render_loop_enabled = false
	await frames(2)
	while not split.is_split():
		players[1].position += Vector3(0.05, 0, -0.01)
		await drawn()
	# Just back inside the threshold both views are still drawn, and must be the same picture.
	players[1].position.x -= 0.1
	await frames(2)
	var both := picture("both")
	check(split.is_split(), "still split")
	check_equal(_difference(both, picture("one", split.get_player_viewport(0))), 0, "seam")
	for frame in 30:
		players[1].position.x += 0.15 if frame % 2 == 0 else -0.15
		await drawn()
	check_equal(changes, [true], "no flicker")
	players[1].position.x += 8.0
	await frames(2)
	var apart := _difference(picture("apart"), picture("first", split.get_player_viewport(0)))
	check_at_least(apart, 1000, "the second view shows")
	RenderingServer.render_loop_enabled = true


func test_wrong_players_are_reported():
	var split := _split([_player(Vector3.ZERO), _player(Vector3.ONE)])
	expect_error("players holds at most 4")
	split.players = [self, self, self, self, self]
	expect_error("get_director has no player 2")
	check_equal(split.get_director(2), null, "no such player")


func test_freeing_a_player_or_a_director_does_no_harm():
	var players := [_player(Vector3.ZERO), _player(Vector3.ONE)]
	var split := _split(players)
	await frames(2)
	players[1].free()
	split.get_director(0).free()
	expect_warning("players has no camera for player 1")
	await frames(3)
	check(players[0].get_child(0).is_live(), "the first player goes on")
