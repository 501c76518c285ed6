extends JibTest


class Raise:
	extends JibScriptStage3D

	var log := []

	func _update(shot, _delta):
		shot.transform.origin.y += 2.0
		shot.fov = 40.0
		return shot

	func _snap():
		log.append("snap")

	func _warp(offset):
		log.append(offset)


class Scripted:
	extends JibScriptStage3D

	var act: Callable

	func _init(action: Callable):
		act = action

	func _update(shot, _delta):
		return act.call(shot, get_camera())


class Broken:
	extends JibScriptStage3D

	var armed := true

	func _update(shot, _delta):
		shot.transform.origin.y += 2.0
		if armed:
			armed = false
			var nothing = null
			nothing.explode()
		return shot


func test_a_stage_changes_the_shot_and_hears_of_snaps_and_warps():
	var rig := rig_3d()
	var stage := Raise.new()
	rig.camera.effects = [stage, Raise.new()]
	await frames(3)
	check_equal([rig.view.position, rig.view.fov], [Vector3(0, 4, 0), 40.0], "the view")
	rig.director.warp(Vector3.RIGHT)
	rig.director.snap()
	await drawn()
	check_equal(stage.log, ["snap", Vector3.RIGHT, "snap"], "calls")


func test_a_stage_can_be_the_body_of_several_cameras():
	var above := func(shot, camera):
		shot.transform.origin = camera.target.position + Vector3.UP
		return shot
	var stage := Scripted.new(above)
	var rigs := []
	for x in [3.0, 7.0]:
		var target: Node3D = moving_target(func(_t): return Vector3(x, 0, 0))
		rigs.append(rig_3d("", target, add(SubViewport.new())))
		rigs.back().camera.body = stage
	await frames(2)
	check_equal(rigs.map(func(it): return it.view.position.x), [3.0, 7.0], "each its own target")


func test_a_script_error_skips_the_stage_for_that_frame():
	var rig := rig_3d()
	rig.camera.effects = [Broken.new()]
	expect_error("explode")
	expect_error("_update must return a JibShot3D")
	await drawn()
	check_equal(rig.view.position, Vector3.ZERO, "with the error")
	await drawn()
	check_equal(rig.view.position, Vector3(0, 2, 0), "afterwards")


func test_nan_and_null_are_reported_once_and_leave_the_view_alone():
	var poison := func(shot, _camera):
		shot.transform.origin.x = NAN
		return shot
	var rig := rig_3d()
	rig.camera.position = Vector3(1, 2, 3)
	rig.camera.effects = [Scripted.new(poison), Scripted.new(func(_shot, _camera): return null)]
	expect_error("transform needs finite numbers")
	expect_error("_update must return a JibShot3D")
	await frames(200)
	check_equal(rig.view.position, Vector3(1, 2, 3), "the view")


func test_a_stage_may_start_effects_and_free_its_own_camera():
	var rig := rig_3d()
	var meddle := func(shot, camera):
		rig.director.shake_heavy()
		rig.director.slow_motion(0.5, 1.0)
		rig.director.emit_impulse(Vector3.ONE)
		camera.free()
		return shot
	rig.camera.effects = [Scripted.new(meddle)]
	await frames(3)
	check_at_least(rig.director.get_trauma(), 0.6, "trauma")
	check_equal([rig.director.live_camera, Engine.time_scale], [null, 0.5], "camera and time")
