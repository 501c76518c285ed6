extends JibTest

const PHYSICS = ["godot", "jolt", "jolt_threaded"]

var rig: Rig
var body: CharacterBody3D
var mover: JibMover3D
var gaits := []


func before_each():
	Hands.let_go()
	level.ground()
	body = level.character()
	mover = JibMover3D.new()
	mover.gait_changed.connect(gaits.append)
	body.add_child(mover)
	rig = rig_3d("third_person", body)
	await seconds(0.2)


func hold(keys, duration):
	for key in keys:
		Hands.key(key, true)
	await seconds(duration)


func test_keys_combine_relative_to_the_camera_and_the_body_faces_its_travel():
	rig.camera.look_angles = Vector2(90, -60)
	await hold([KEY_W, KEY_D], 1.0)
	var way = Vector3(1, 0, 1).normalized()
	check_near(body.velocity, way * 4.5, 0.01, "velocity")
	check_near(-body.basis.z, way, 0.01, "facing")


func test_each_gait_is_reported_once():
	await hold([KEY_W], 0.5)
	await hold([KEY_SHIFT], 0.5)
	Hands.key(KEY_W, false)
	await hold([KEY_S], 0.5)
	Hands.let_go()
	await seconds(1.0)
	check_equal(gaits, [&"walk", &"run", &"idle"], "gaits")


func test_a_cut_does_not_reverse_a_held_key():
	await hold([KEY_W], 0.5)
	var opposite := JibCamera3D.new()
	opposite.position = Vector3(0, 2, -20)
	opposite.rotation.y = PI
	rig.director.default_blend.duration = 0.0
	add(opposite)
	await seconds(1.0)
	check_near(body.velocity, Vector3(0, 0, -4.5), 0.01, "held through the cut")
	Hands.key(KEY_W, false)
	await frames(2)
	await hold([KEY_W], 1.0)
	check_near(body.velocity, Vector3(0, 0, 4.5), 0.01, "pressed again")


func test_it_slides_along_a_wall_and_stands_when_it_pushes_into_one():
	level.box(Vector3(0, 2, -1.5), Vector3(40, 4, 1))
	await hold([KEY_W], 1.0)
	check_equal(mover.get_gait(), &"idle", "gait")
	await hold([KEY_D], 1.0)
	check_near(body.position.z, -0.65, 0.01, "distance from the wall")
	check_at_least(body.position.x, 2.5, "slide")


func test_it_recovers_from_starting_inside_a_wall():
	for kind in [TestLevel.Kind.PRIMITIVE, TestLevel.Kind.MESH]:
		var thick = kind == TestLevel.Kind.PRIMITIVE
		var wall := level.box(Vector3(20, 1, 0), Vector3(5 if thick else 0.3, 6, 12), kind)
		await tick()
		var stuck := level.character(Vector3(20.05, 0, 0))
		stuck.add_child(JibMover3D.new())
		await seconds(0.5)
		check_at_least(absf(stuck.position.x - 20.0), 2.84 if thick else 0.49, "out of the wall")
		check_near(stuck.position.y, 0.0, 0.02, "on the floor")
		stuck.free()
		wall.free()


func test_without_driving_it_only_supplies_the_direction_along_the_slope():
	level.box(Transform3D(Basis(Vector3.RIGHT, 0.4), Vector3(0, 5, 0)), Vector3(20, 1, 20))
	body.position.y = 5.7
	await seconds(0.7)
	mover.drive = false
	var before := body.transform
	await hold([KEY_W], 0.3)
	check_near(mover.get_direction(), Vector3(0, sin(0.4), -cos(0.4)), 0.01, "direction")
	check_equal(body.transform, before, "the body")


func test_a_body_that_something_else_moves_is_left_alone():
	for step in 60:
		await tick()
		body.velocity = Vector3(2, 0, 0)
		body.move_and_slide()
		Hands.key(KEY_W, step > 10)
	await drawn()
	check_near(body.position, Vector3(2, 0, 0), 0.01, "place")
	check_near(body.basis, Basis(), 0.01, "facing")
	check_equal(gaits, [&"walk"], "gaits")
	await seconds(1.0)
	check_at_most(body.position.z, -2.0, "the player has it back")


func test_aiming_over_the_shoulder_faces_the_view():
	var shoulder = add(load("res://addons/jibcam/presets/shoulder.tscn").instantiate())
	shoulder.target = body
	shoulder.stance = &"aim"
	await drawn()
	await hold([KEY_D], 1.0)
	check_near(body.basis, Basis(), 0.1, "facing")
	check_near(body.velocity, Vector3(4.5, 0, 0), 0.01, "velocity")


func test_code_and_sticks_steer_it_and_typing_does_not():
	var field = add(LineEdit.new())
	field.grab_focus()
	var letter := InputEventKey.new()
	letter.physical_keycode = KEY_W
	letter.keycode = KEY_W
	letter.unicode = 119
	letter.pressed = true
	Hands.send(letter)
	await seconds(0.3)
	check_near(body.velocity, Vector3.ZERO, 0.001, "while typing")
	Hands.axis(JOY_AXIS_LEFT_X, 0.55)
	await seconds(0.8)
	check_near(body.velocity, Vector3(2.25, 0, 0), 0.01, "half the stick")
	mover.player_input = false
	mover.steer(Vector2.DOWN, true)
	rig.camera.look_angles = Vector2.ZERO
	await seconds(0.8)
	check_near(body.velocity, Vector3(0, 0, 7), 0.01, "from code")
