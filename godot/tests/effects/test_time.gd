extends JibTest

const FPS = [30, 240]
const PHYSICS = ["godot", "godot_threaded"]

var rig: Rig


func before_each():
	rig = rig_3d()
	await frames(8)


func test_slow_motion_lasts_real_seconds_and_gives_the_games_scale_back():
	var ends := []
	rig.director.slow_motion_ended.connect(func(): ends.append(Engine.time_scale))
	Engine.time_scale = 2.0
	rig.director.slow_motion(0.25, 1.0)
	check_equal(Engine.time_scale, 0.5, "at once")
	await seconds(0.9)
	check_equal(Engine.time_scale, 0.5, "near the end")
	check_near(rig.view.fov, 65.0, 0.001, "the dip")
	await seconds(0.2)
	check_equal(ends, [2.0], "the scale at the one signal")
	await seconds(0.2)
	check_equal(rig.view.fov, 75.0, "the view")


func test_a_hit_stop_inside_slow_motion_freezes_the_game_and_hands_back():
	var walker: Node3D = moving_target(func(t): return Vector3(t, 0, 0))
	rig.director.slow_motion(0.5, 1.0)
	await seconds(0.2)
	rig.director.hit_stop(0.2)
	var start := walker.position.x
	await seconds(0.2)
	check_near(walker.position.x, start, 1e-4, "frozen")
	await seconds(0.1)
	check_equal(Engine.time_scale, 0.5, "slow again")
	await seconds(0.7)
	check_equal(Engine.time_scale, 1.0, "afterwards")
	check(rig.view.global_transform.is_finite(), "finite")


func test_a_hit_stop_from_game_code_takes_exactly_its_duration_from_the_game():
	var walker: Node3D = moving_target(func(t): return Vector3(t, 0, 0))
	await drawn()
	var start := walker.position.x
	await frame_start()
	rig.director.hit_stop(0.2)
	await seconds(1.0)
	var tolerance := 1e-3 if physics == "godot" else 1.0 / 30.0
	check_near(walker.position.x - start, 0.8, tolerance, "game seconds")


func test_time_comes_back_if_the_director_is_freed():
	Engine.time_scale = 0.8
	rig.director.hit_stop(10.0)
	await drawn()
	rig.view.free()
	check_equal(Engine.time_scale, 0.8, "time scale")


func test_two_directors_share_the_time_scale():
	var other := rig_3d("", null, add(SubViewport.new()))
	rig.director.slow_motion(0.25, 0.2)
	other.director.slow_motion(0.5, 0.6)
	check_equal(Engine.time_scale, 0.25, "both")
	await seconds(0.4)
	check_equal(Engine.time_scale, 0.5, "one")
	await seconds(0.4)
	check_equal(Engine.time_scale, 1.0, "neither")


func test_a_scale_that_the_game_sets_meanwhile_stays():
	rig.director.hit_stop(0.2)
	await drawn()
	Engine.time_scale = 0.0
	await seconds(0.5)
	check_equal(Engine.time_scale, 0.0, "the game's own pause")


func test_slow_motion_ends_in_a_paused_tree_and_can_be_stopped():
	rig.director.slow_motion(0.5, 0.2)
	get_tree().paused = true
	await seconds(0.4)
	check_equal(Engine.time_scale, 1.0, "paused")
	rig.director.slow_motion(0.5, 100.0)
	rig.director.stop_slow_motion()
	check_equal(Engine.time_scale, 1.0, "stopped")


func test_a_director_outside_the_tree_leaves_time_alone():
	var director := JibDirector3D.new()
	director.hit_stop(10.0)
	check_equal(Engine.time_scale, 1.0, "time scale")
	director.free()
