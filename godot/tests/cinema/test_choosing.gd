extends JibTest

const PHYSICS = ["godot", "jolt_threaded"]

var game: Rig


func before_each():
	game = rig_3d()
	game.director.default_blend.duration = 0.0


func _camera(parent: Node, title: String, at := Vector3.ZERO) -> JibCamera3D:
	var camera := JibCamera3D.new()
	camera.name = title
	camera.position = at
	camera.aim = JibLookAt3D.new()
	parent.add_child(camera)
	return camera


func _live() -> String:
	return game.director.live_camera.name


func _heard(sequence: JibSequence) -> Array:
	var heard := []
	sequence.started.connect(heard.append.bind("started"))
	sequence.shot_started.connect(func(index): heard.append(index))
	sequence.finished.connect(func(skipped): heard.append("skipped" if skipped else "finished"))
	return heard


func test_a_sequence_plays_its_shots_with_their_blends_and_hands_back():
	var sequence: JibSequence = add(JibSequence.new())
	sequence.add_shot(_camera(sequence, "Wide"), 1.0)
	sequence.add_shot(_camera(sequence, "Close", Vector3(10, 0, 0)), 2.0).blend = JibBlend.new()
	var heard := _heard(sequence)
	await seconds(0.2)
	check(game.camera.is_live(), "its children do not compete")
	sequence.play()
	await seconds(0.5)
	check_equal(_live(), "Wide", "first")
	await seconds(1.0)
	check_near(game.view.global_position.x, 5.0, 0.6, "halfway through the blend")
	check_equal(sequence.get_current_shot(), 1, "second")
	await seconds(1.6)
	check(game.camera.is_live() and not sequence.is_playing(), "handed back")
	check_equal(heard, ["started", 0, 1, "finished"], "signals")


func test_a_sequence_of_its_children_loops_until_it_is_skipped():
	var sequence := JibSequence.new()
	sequence.autoplay = true
	sequence.looping = true
	_camera(sequence, "A")
	_camera(sequence, "B")
	var heard := _heard(sequence)
	add(sequence)
	await seconds(4.5)
	sequence.next_shot()
	await frames(2)
	sequence.skip()
	await frames(2)
	check_equal(heard, ["started", 0, 1, 0, 1, "skipped"], "signals")
	check(game.camera.is_live(), "handed back")


func test_a_handler_may_free_the_sequence_and_gameplay_returns():
	var sequence: JibSequence = add(JibSequence.new())
	var outside := _camera(self, "Outside")
	outside.enabled = false
	sequence.add_shot(outside, 5.0)
	sequence.shot_started.connect(func(_index): sequence.queue_free())
	sequence.play()
	await frames(4)
	check(game.camera.is_live(), "handed back")


func test_a_sequence_waits_in_a_paused_tree_unless_it_runs_in_real_time():
	process_mode = PROCESS_MODE_PAUSABLE
	var sequence: JibSequence = add(JibSequence.new())
	sequence.add_shot(_camera(sequence, "Menu"), 0.5)
	sequence.play()
	get_tree().paused = true
	await seconds(1.0)
	check(sequence.is_playing(), "waiting")
	sequence.real_time = true
	await seconds(0.6)
	check(not sequence.is_playing(), "ended")


func test_a_sequence_with_nothing_to_show_warns_and_finishes():
	var sequence: JibSequence = add(JibSequence.new())
	var heard := _heard(sequence)
	expect_error("add_shot needs a JibCamera3D")
	sequence.add_shot(self)
	expect_warning("shots is empty")
	sequence.play()
	await frames(2)
	check_equal(heard, ["started", "finished"], "signals")


func test_the_chooser_shows_the_camera_that_sees_the_target():
	level.box(Vector3.ZERO, Vector3(1, 20, 100))
	var walker: Node3D = level.character(Vector3(-4, 0, 0))
	await frames(3)
	var chooser := JibShotChooser3D.new()
	chooser.target = walker
	var west := _camera(chooser, "West", Vector3(-9, 3, 0))
	_camera(chooser, "FarEast", Vector3(30, 3, 0))
	var east := _camera(chooser, "East", Vector3(9, 3, 0))
	add(chooser)
	await frames(3)
	check_equal(_live(), "West", "at first")
	walker.position.x = 4.0
	await seconds(0.8)
	check_equal(_live(), "West", "the shortest shot")
	await seconds(0.3)
	check_equal(_live(), "East", "the nearer of those that see")
	chooser.get_node("FarEast").priority = 5
	west.priority = 9
	await seconds(1.2)
	check_equal(_live(), "FarEast", "priority among those that see")
	chooser.get_node("FarEast").free()
	await frames(2)
	check(east.is_live(), "at once when the live one is freed")
	game.camera.priority = 1
	await frames(2)
	check(game.camera.is_live(), "the chooser's own priority is what competes")


func _player() -> AnimationPlayer:
	var library := AnimationLibrary.new()
	for title in ["idle", "run", "attack_left"]:
		library.add_animation(title, Animation.new())
	var player: AnimationPlayer = add(AnimationPlayer.new())
	player.add_animation_library("", library)
	return player


func _by_state(source: AnimationMixer) -> JibStateCamera3D:
	var chooser := JibStateCamera3D.new()
	for title in ["Usual", "Run", "Fight"]:
		_camera(chooser, title)
	chooser.source = source
	return add(chooser)


func test_an_animation_player_chooses_the_camera():
	var player := _player()
	_by_state(player).states = {"attack_*": "Fight"}
	for expected in [["run", "Run"], ["attack_left", "Fight"], ["idle", "Usual"]]:
		player.play(expected[0])
		await frames(3)
		check_equal(_live(), expected[1], expected[0])


func test_an_animation_tree_chooses_the_camera_after_a_delay():
	var machine := AnimationNodeStateMachine.new()
	for title in ["idle", "run"]:
		var state := AnimationNodeAnimation.new()
		state.animation = title
		machine.add_node(title, state)
	var tree := AnimationTree.new()
	tree.tree_root = machine
	tree.anim_player = _player().get_path()
	add(tree)
	var chooser := _by_state(tree)
	chooser.delay = 0.5
	await frames(3)
	tree.get("parameters/playback").start("run")
	await seconds(0.3)
	check_equal([chooser.get_state(), _live()], ["run", "Usual"], "waiting")
	await seconds(0.3)
	check_equal(_live(), "Run", "after the delay")
	tree.free()
	await seconds(0.6)
	check_equal(_live(), "Usual", "with no source")


func test_a_chooser_inside_a_state_camera_is_resolved_in_the_first_frame():
	var outer := JibStateCamera3D.new()
	outer.target = add(Node3D.new())
	outer.add_child(JibShotChooser3D.new())
	_camera(outer.get_child(0), "Far", Vector3(0, 2, 30))
	_camera(outer.get_child(0), "Near", Vector3(0, 2, 6))
	var changes := []
	await frames(2)
	game.director.camera_changed.connect(func(_from, to): changes.append(to and to.name == "Near"))
	add(outer)
	await frames(3)
	check_equal(changes, [true], "one change, straight to the inner choice")


class Meddler:
	extends JibScriptStage3D
	var act: Callable

	func _update(shot, _delta):
		act.call()
		return shot


func test_a_child_s_script_stage_may_change_or_free_its_chooser():
	var chooser := JibShotChooser3D.new()
	chooser.target = add(Node3D.new())
	var meddler := Meddler.new()
	meddler.act = func():
		meddler.act = func(): pass
		chooser.priority += 1
		chooser.add_child(Node.new())
		chooser.free()
	_camera(chooser, "Child", Vector3.BACK * 5).effects = [meddler]
	add(chooser)
	await frames(4)
	check(not is_instance_valid(chooser) and game.camera.is_live(), "gameplay returns")
