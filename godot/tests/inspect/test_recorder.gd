extends JibTest

const FPS = [30, 144]
const PHYSICS = ["godot", "jolt_threaded"]


func test_figures_match_a_steady_walk():
	var target: Node3D = moving_target(func(t): return Vector3(3.0 * t, 0, 0))
	var rig := rig_3d("follow_3d", target)
	rig.director.collision_mask = 0
	await seconds(3.0)
	var recorder: JibRecorder = add(JibRecorder.new())
	await seconds(2.0)
	var figures := recorder.get_figures()
	check_equal(figures.frames, 2 * fps, "frames")
	check_near(figures.duration, 2.0, 0.001, "duration")
	check_near(figures.max_speed, 3.0, 0.01, "speed")
	check_near(figures.path_length, 3.0 * (2.0 - 1.0 / fps), 0.01, "path")
	check_near(figures.max_fov, rig.view.fov, 0.001, "FOV")
	check(is_nan(figures.max_zoom), "a perspective lens has no zoom")
	check_near(recorder.get_positions()[-1], rig.view.global_position, 0.0001, "last position")
	check_near(recorder.get_series("speed")[-1], 3.0, 0.01, "last speed")
	check_near(recorder.get_series("time")[fps], 1.0, 0.001, "time")


func test_a_2d_recording_is_in_pixels():
	var target: Node2D = moving_target(func(t): return Vector2(300.0 * t, 400.0 * t))
	var rig := rig_2d("follow_2d", target)
	await seconds(2.0)
	var recorder: JibRecorder = add(JibRecorder.new())
	await seconds(1.0)
	check_near(recorder.get_figures().max_speed, 500.0, 0.5, "speed")
	check_near(recorder.get_figures().max_zoom, 1.0, 0.001, "zoom")
	check_near(recorder.get_positions()[-1], rig.view.get_screen_center_position(), 0.01, "centre")


func test_marks_tell_of_blends_cuts_and_a_hidden_subject():
	level.box(Vector3(10, 0, 5), Vector3(4, 4, 1))
	var rig := rig_3d()
	rig.camera.name = "Open"
	var behind: JibCamera3D = add(JibCamera3D.new())
	behind.name = "Behind"
	behind.enabled = false
	behind.position = Vector3(10, 0, 10)
	behind.look_target = moving_target(func(_t): return Vector3(10, 0, 0))
	var recorder: JibRecorder = add(JibRecorder.new())
	await seconds(0.5)
	rig.director.transition_to(behind, 0.0)
	await seconds(1.0)
	check_near(recorder.get_figures().longest_hidden, 1.0, 0.05, "time hidden")
	rig.director.transition_to(rig.camera, 0.0)
	await seconds(0.5)
	behind.position = Vector3(0, 1, 0)
	behind.look_target = null
	rig.director.transition_to(behind, 0.5)
	await seconds(1.0)
	var marks := recorder.get_marks().filter(func(mark): return mark.kind != "camera")
	var told := marks.map(func(mark): return "%s %s" % [mark.kind, mark.camera])
	check_equal(told, ["cut Behind", "hidden Behind", "cut Open", "blend Behind"], "marks")
	check_near(marks[-1].start, 2.0, 0.05, "the blend's start")
	check_near(marks[-1].end, 2.5, 0.05, "the blend's end")


func test_a_pause_in_recording_is_neither_time_nor_motion():
	var rig := rig_3d()
	var recorder: JibRecorder = add(JibRecorder.new())
	await seconds(0.5)
	recorder.recording = false
	rig.camera.position.x = 5.0
	await seconds(0.5)
	recorder.recording = true
	await seconds(0.5)
	check_near(recorder.get_figures().duration, 1.0, 0.05, "duration")
	check_equal(recorder.get_figures().max_speed, 0.0, "speed")
	recorder.clear()
	check_equal(recorder.get_figures().frames, 0, "frames after clear")


func test_each_recorder_watches_its_own_director():
	var recorders := []
	for fov in [40.0, 90.0]:
		var viewport: SubViewport = add(SubViewport.new())
		var rig := rig_3d("follow_3d", null, viewport)
		rig.camera.lens.fov = fov
		recorders.append(JibRecorder.new())
		viewport.add_child(recorders[-1])
	var named: JibRecorder = add(JibRecorder.new())
	named.director = recorders[1].get_parent().get_child(0).get_child(0)
	await seconds(0.2)
	var seen: Array = (recorders + [named]).map(func(it): return it.get_figures().max_fov)
	check_equal(seen, [40.0, 90.0, 90.0], "FOVs")


func test_it_keeps_only_its_capacity_and_outlives_its_director():
	var recorder: JibRecorder = add(JibRecorder.new())
	recorder.capacity = 10
	await frames(2)
	var rig := rig_3d()
	await seconds(1.0)
	rig.view.free()
	await frames(2)
	check_equal(recorder.get_series("fov").size(), 10, "frames kept")
	check_near(recorder.get_figures().duration, 1.0, 0.05, "duration")


func test_the_report_is_saved_on_leaving_and_names_stay_text():
	var rig := rig_3d()
	rig.camera.name = "<script>alert(1)"
	var recorder: JibRecorder = add(JibRecorder.new())
	var path := scratch.path_join("new/folder/report.html")
	recorder.report_path = path
	await seconds(0.2)
	recorder.free()
	var page := FileAccess.get_file_as_string(path)
	check(page.contains("&#60;script&#62;alert(1)"), "the name is in the page")
	check(not page.contains("<script>alert"), "it is not markup")


func test_the_report_is_saved_when_the_game_loses_focus():
	var recorder: JibRecorder = add(JibRecorder.new())
	recorder.report_path = scratch.path_join("focus_%d_%s.html" % [fps, physics])
	get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	check(FileAccess.file_exists(recorder.report_path), "it is saved")


func test_wrong_values_are_refused():
	var recorder: JibRecorder = add(JibRecorder.new())
	expect_error("capacity must be between 1 and 1000000")
	recorder.capacity = 0
	check_equal(recorder.capacity, 18000, "capacity")
	expect_error("director cannot be a Node")
	recorder.director = self
	check_equal(recorder.director, null, "director")
	expect_error('knows no "sped"')
	check(recorder.get_series("sped").is_empty(), "an unknown series is empty")
	expect_error("needs an .html file")
	check_equal(recorder.save_report(scratch.path_join("a.tscn")), ERR_FILE_BAD_PATH, "a scene")
	check(not FileAccess.file_exists(scratch.path_join("a.tscn")), "nothing is written")


func test_a_path_that_cannot_be_written_is_an_error():
	var taken := scratch.path_join("folder.html")
	DirAccess.make_dir_recursive_absolute(taken)
	expect_error("could not write")
	check(add(JibRecorder.new()).save_report(taken) != OK, "it fails")
