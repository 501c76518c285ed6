extends JibTest

const FPS = [24, 60, 144, 240]
const PHYSICS = ["godot", "jolt"]
const HEAD = Vector3(0, 1.5, 0)


## The RMS second difference of the target's head on screen.
func _jitter(view, target, duration):
	var points = []
	await seconds(
		duration,
		func():
			var drawn_at = target.get_global_transform_interpolated().origin
			points.append(view.unproject_position(drawn_at + HEAD))
	)
	var sum = 0.0
	for i in range(2, points.size()):
		sum += (points[i] - 2.0 * points[i - 1] + points[i - 2]).length_squared()
	return sqrt(sum / (points.size() - 2))


func _worst_jitter(preset, motion, settle):
	var worst = 0.0
	for interpolation in [false, true]:
		for ticks in [11, 30, 60, 120]:
			get_tree().physics_interpolation = interpolation
			Engine.physics_ticks_per_second = ticks
			var stage: Node = add(Node.new())
			var target := Node3D.new()
			stage.add_child(target)
			var mover := drive(target, motion, true)
			var rig := rig_3d(preset, target, stage)
			await seconds(settle)
			var jitter = await _jitter(rig.view, target, 1.0)
			check_at_most(jitter, 0.1, "%d Hz, interpolation %s" % [ticks, interpolation])
			worst = maxf(worst, jitter)
			mover.free()
			stage.free()
	figure(preset + ", worst jitter", worst, "px")


func test_follow_holds_a_ticking_target_still():
	await _worst_jitter("follow_3d", func(t): return Vector3(7.0 * t, 0, 0), 2.0)


func test_an_orbit_holds_a_ticking_target_still():
	await _worst_jitter("third_person", func(t): return Vector3(7.0 * t, 0, 0), 9.0)


func _drift_of_tweened(start_tween):
	var worst = [0.0]
	for interpolation in [false, true]:
		get_tree().physics_interpolation = interpolation
		var stage: Node = add(Node.new())
		var target := MeshInstance3D.new()
		stage.add_child(target)
		var rig := rig_3d("follow_3d", target, stage)
		rig.camera.body.half_life = Vector3.ZERO
		await frames(3)
		start_tween.call(target)
		await seconds(
			1.0,
			func():
				var head = target.get_global_transform_interpolated().origin + HEAD
				var off = rig.view.unproject_position(head).distance_to(Vector2(960, 540))
				worst[0] = maxf(worst[0], off)
		)
		check_at_least(target.position.x, 5.0, "the target moved")
		stage.free()
	return worst[0]


func _slide(target):
	target.create_tween().tween_property(target, "position:x", 7.0, 1.0)


func test_a_tweened_target_does_not_drift():
	check_at_most(await _drift_of_tweened(_slide), 0.01, "pixels off centre")


func test_a_tween_that_a_timer_starts_does_not_drift_either():
	var later = func(target): get_tree().create_timer(0.1).timeout.connect(_slide.bind(target))
	check_at_most(await _drift_of_tweened(later), 0.01, "pixels off centre")


func test_an_animated_target_does_not_drift():
	var animate = func(target):
		var animation := Animation.new()
		animation.add_track(Animation.TYPE_VALUE)
		animation.track_set_path(0, ".:position:x")
		animation.track_insert_key(0, 0.0, 0.0)
		animation.track_insert_key(0, 1.0, 7.0)
		var library := AnimationLibrary.new()
		library.add_animation("slide", animation)
		var player := AnimationPlayer.new()
		player.add_animation_library("", library)
		target.add_child(player)
		player.play("slide")
	check_at_most(await _drift_of_tweened(animate), 0.01, "pixels off centre")


func test_look_input_shows_in_the_same_frame_between_ticks():
	Engine.physics_ticks_per_second = 20
	for interpolation in [false, true]:
		get_tree().physics_interpolation = interpolation
		var stage: Node = add(Node.new())
		var rig := rig_3d(
			"third_person", moving_target(func(t): return Vector3(0, 0, -4 * t), true), stage
		)
		await frames(2)
		for i in 30:
			var before = rig.view.get_camera_transform().basis.get_euler().y
			await frame_start()
			rig.camera.add_look(Vector2(1, 0))
			await drawn()
			var turned = rad_to_deg(before - rig.view.get_camera_transform().basis.get_euler().y)
			check_near(turned, 1.0, 0.001, "degrees turned in frame %d" % i)
		stage.free()
