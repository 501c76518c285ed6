extends JibTest

const PHYSICS = ["godot", "jolt"]


func before_each():
	Hands.let_go()


func test_walking_over_both_poles_never_flips_and_keeps_the_controls():
	add(preload("res://demo/stations/planet/globe.gd").new())
	for preset in ["planet", "first_person"]:
		var body := level.character(Vector3(0, 12, 0))
		var mover := JibMover3D.new()
		mover.up_from_gravity = true
		body.add_child(mover)
		var rig := rig_3d(preset, body)
		if preset == "first_person":
			rig.camera.up_source = JibCamera3D.UP_GRAVITY
		await seconds(0.3)
		Hands.key(KEY_W, true)
		var lowest := 12.0
		var sharpest := 0.0
		for frame in 17 * fps:
			var before = rig.view.global_basis
			await drawn()
			sharpest = maxf(sharpest, distance(before, rig.view.global_basis))
			lowest = minf(lowest, body.position.y)
		check_at_most(sharpest, 0.6, preset + ", degrees in a frame")
		check_near(lowest, -12.0, 0.1, preset + ", the far pole")
		check_near(body.position, Vector3(0, 12, 0), 2.0, preset + ", home again")
		check_near(rig.view.global_basis.x, Vector3.RIGHT, 0.05, preset + ", right")
		Hands.key(KEY_W, false)
		for node in [rig.view, rig.camera, body]:
			node.free()


func test_gravity_that_turns_right_over_rolls_the_view_at_a_limited_speed():
	var body := level.character()
	var rig := rig_3d("planet", body)
	await drawn()
	body.up_direction = Vector3.DOWN
	for frame in 2 * fps:
		var before = rig.view.global_basis
		await drawn()
		check_at_most(distance(before, rig.view.global_basis), 240.0 / fps + 0.01, "step")
	check_at_most(rig.view.global_basis.y.y, -0.9, "upside down")
	check_at_least(rig.view.global_basis.z.z, 0.9, "the same heading")
	rig.camera.add_look(Vector2(10, 0))
	var right = rig.view.global_basis.x
	await drawn()
	check_at_least(-rig.view.global_basis.z.dot(right), 0.1, "right is still right")
