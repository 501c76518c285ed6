extends JibTest
## The lock-on preset keeps the promises of a trailing camera while it is locked on.

const FPS = [30, 240]
const PHYSICS = ["godot", "jolt"]
const HEAD = Vector3(0, 1.5, 0)


func _locked_on(target: Node3D, foe: Node3D) -> Rig:
	var rig := rig_3d("lock_on", target)
	rig.camera.look_target = foe
	return rig


func _marker(at: Vector3) -> Node3D:
	var node := Node3D.new()
	node.position = at
	return add(node)


func _run_stop_circle(time):
	var angle = maxf(time - 3.0, 0.0) * 7.0 / 5.0
	return Vector3(7.0 * minf(time, 2.0) + 5.0 * sin(angle), 0, 5.0 * cos(angle) - 5.0)


func test_it_moves_the_same_at_any_frame_rate():
	var target := _marker(Vector3.ZERO)
	var rig := _locked_on(target, _marker(Vector3(14, 0, -5)))
	await seconds(0.1)
	drive(target, _run_stop_circle)
	var path := await trace(6.0, func(): return rig.view.global_position)
	check_same_at_all_rates(path, 0.005, "position")


func test_fighters_that_step_in_ticks_hold_still_on_screen():
	for setup in [[11, true], [11, false], [60, false], [120, true]]:
		Engine.physics_ticks_per_second = setup[0]
		get_tree().physics_interpolation = setup[1]
		var target: Node3D = moving_target(func(t): return Vector3(7.0 * t, 0, 0), true)
		var foe: Node3D = moving_target(func(t): return Vector3(7.0 * t, 0, -6), true)
		var rig := _locked_on(target, foe)
		await seconds(3.0)
		var points := []
		for frame in fps:
			await drawn()
			points.append(
				rig.view.unproject_position(target.get_global_transform_interpolated() * HEAD)
			)
		var sum := 0.0
		for at in range(2, fps):
			sum += (points[at] - 2.0 * points[at - 1] + points[at - 2]).length_squared()
		check_at_most(sqrt(sum / (fps - 2)), 0.1, "jitter with %s" % [setup])
		for child in get_children():
			child.free()


## The camera's distance from the head in each frame, while the foe circles at 90 degrees a second.
func _circle_past(radius: float) -> Dictionary:
	for index in 6:
		level.cylinder(Vector3(2.5, 2, 0).rotated(Vector3.UP, 0.5 + index * TAU / 6.0), radius, 4.0)
	var circle := func(t): return Vector3(0, 0, -6).rotated(Vector3.UP, t * PI / 2.0)
	await frames(10)
	var rig := _locked_on(_marker(Vector3.ZERO), moving_target(circle))
	await seconds(3.0)
	var result := {"distances": [], "hidden": 0}
	var hidden := 0
	for frame in 4 * fps:
		await drawn()
		result.distances.append(rig.view.global_position.distance_to(HEAD))
		var ray := PhysicsRayQueryParameters3D.create(HEAD, rig.view.global_position)
		hidden = hidden + 1 if rig.view.get_world_3d().direct_space_state.intersect_ray(ray) else 0
		result.hidden = maxi(result.hidden, hidden)
	return result


func test_thin_posts_do_not_pull_it_in():
	var distances: Array = (await _circle_past(0.09)).distances
	check_near(distances.min(), distances.max(), 0.01, "distance")


func test_it_passes_pillars_gently_and_keeps_its_subject_seen():
	var result := await _circle_past(0.4)
	# The promise is for the steps of a sixtieth of a second.
	var span := maxi(fps / 60, 1)
	var step := func(at): return result.distances[at] - result.distances[at - span]
	var steps := range(span, 4 * fps).map(step)
	var scale := 60.0 * span / fps
	check_at_most(-steps.min(), 1.0 * scale, "step in")
	check_at_most(steps.max(), 0.25 * scale, "step out")
	check_at_most(float(result.hidden) / fps, 0.5, "seconds hidden")
