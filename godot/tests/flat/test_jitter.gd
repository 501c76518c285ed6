extends FlatTest
## A target in even motion holds still on screen, however it is moved and drawn.

const FPS = [24, 144]
const VELOCITY := Vector2(560, -420)


## Where a node is drawn that was at the origin at time 0 and moves in ticks. It is worked out from
## the velocity alone: the renderer shows it that part of a tick behind its position.
func drawn_at(node: Node2D, velocity: Vector2, ticks: bool) -> Vector2:
	var behind := 0.0
	if ticks and get_tree().physics_interpolation:
		behind = 1.0 - Engine.get_physics_interpolation_fraction()
	return node.global_position - velocity * behind / Engine.physics_ticks_per_second


func jitter(preset: String, kind: String) -> float:
	var stage: Node2D = marker()
	var target := make_target(kind, stage)
	var rig := rig_2d(preset, target, stage)
	await seconds(4.0)
	var places: Array[Vector2] = []
	await seconds(
		1.0,
		func():
			var at := drawn_at(target, VELOCITY, kind != "each frame")
			places.append(get_viewport().canvas_transform * at)
	)
	check(on_screen(rig, target.global_position), "%s is on screen" % kind)
	var sum := 0.0
	for i in range(2, places.size()):
		sum += (places[i] - 2.0 * places[i - 1] + places[i - 2]).length_squared()
	stage.free()
	return sqrt(sum / (places.size() - 2))


func make_target(kind: String, stage: Node) -> Node2D:
	if kind == "rigid body":
		var body := RigidBody2D.new()
		body.gravity_scale = 0.0
		body.linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
		body.linear_velocity = VELOCITY
		body.add_child(box(Rect2(-5, -5, 10, 10)))
		stage.add_child(body)
		return body
	var node := CharacterBody2D.new() if kind == "character" else Node2D.new()
	stage.add_child(node)
	drive(node, func(t): return VELOCITY * t, kind != "each frame")
	if kind != "child":
		return node
	var child := Marker2D.new()
	child.position = Vector2(30, 40)
	node.add_child(child)
	return child


func check_kind(kind: String) -> void:
	var worst := 0.0
	for interpolated in [false, true]:
		for rate in [11, 60, 120]:
			for preset in ["follow_2d", "platformer_2d"]:
				get_tree().physics_interpolation = interpolated
				Engine.physics_ticks_per_second = rate
				var rms := await jitter(preset, kind)
				check_at_most(rms, 0.1, "%s, %d Hz, interpolated %s" % [preset, rate, interpolated])
				worst = maxf(worst, rms)
	figure("worst jitter", worst, "px")


func test_a_node_moved_in_each_frame():
	await check_kind("each frame")


func test_a_node_moved_in_ticks():
	await check_kind("in ticks")


func test_a_child_of_a_node_moved_in_ticks():
	await check_kind("child")


func test_a_character_body():
	await check_kind("character")


func test_a_rigid_body():
	await check_kind("rigid body")


func test_a_teleport_under_interpolation_is_settled_in_the_next_frame():
	get_tree().physics_interpolation = true
	Engine.physics_ticks_per_second = 20
	var target := marker()
	var rig := rig_2d("follow_2d", target)
	await seconds(0.5)
	await tick()
	target.position = Vector2(9000, 0)
	target.reset_physics_interpolation()
	await seconds(0.25, func(): check_near(centre(rig), target.position, 0.01, "view"))
