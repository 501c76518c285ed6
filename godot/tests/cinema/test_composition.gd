extends JibTest

const FPS = [30, 144]
const PHYSICS = ["godot", "jolt"]
const HEAD := Vector3(0, 1.5, 0)
const CHEST := Vector3(0, 1.2, 0)


func _at(place: Vector3) -> Node3D:
	var node: Node3D = add(Node3D.new())
	node.position = place
	return node


func _place(view: Camera3D, point: Vector3) -> Vector2:
	return view.unproject_position(point) / view.get_viewport().get_visible_rect().size


func _shows(view: Camera3D, feet: Vector3) -> bool:
	return view.is_position_in_frustum(feet) and view.is_position_in_frustum(feet + Vector3.UP * 1.8)


func _grouped(members: Array) -> Rig:
	var group: JibGroup3D = add(JibGroup3D.new())
	group.members = members
	var rig := rig_3d("follow_3d", group)
	rig.camera.effects = [JibFitGroup.new()]
	return rig


## How near the edge of the picture a sphere of 1 m round a member's middle comes.
func _clearance(view: Camera3D, members: Array) -> float:
	var least := 1.0
	for member: Node3D in members:
		for step in 90:
			for axis: Vector3 in [view.global_basis.x, view.global_basis.y]:
				var out := view.global_basis.z.rotated(axis, TAU * step / 90.0)
				var at := _place(view, member.position + Vector3.UP * 0.9 + out)
				least = minf(least, minf(minf(at.x, at.y), 1.0 - maxf(at.x, at.y)))
	return least


func test_lock_on_shows_both_fighters_while_they_circle_close_in_and_jump():
	level.ground()
	var fighter := func(t: float, side: float, hops: float) -> Vector3:
		var reach := lerpf(0.35, 6.0, absf(cos(t * 0.45)))
		var out := Vector3.BACK.rotated(Vector3.UP, 2.5 * sin(t * 0.5)) * reach * side
		return out + Vector3.UP * 2.5 * maxf(sin(t * hops), 0.0)
	var player: Node3D = level.character(Vector3.ZERO)
	var enemy: Node3D = level.character(Vector3.ZERO)
	drive(player, fighter.bind(1.0, 3.0))
	drive(enemy, fighter.bind(-1.0, 4.3))
	var rig := rig_3d("lock_on", player)
	rig.camera.look_target = enemy
	var clipping := watch_clipping(rig.view, [player, enemy])
	var lost := 0
	for frame in 20 * fps:
		await drawn()
		if not (_shows(rig.view, player.position) and _shows(rig.view, enemy.position)):
			lost += 1
	check_equal(lost, 0, "frames that lose a fighter")
	check_equal(clipping.clipped, 0, "frames that clip")


func test_lock_on_holds_its_places_and_releases_when_the_enemy_is_freed():
	var enemy := _at(Vector3(7, 0, 2))
	var rig := rig_3d("lock_on", _at(Vector3.ZERO))
	await frames(2)
	rig.camera.look_target = enemy
	await seconds(1.0)
	check_near(_place(rig.view, CHEST), Vector2(0.42, 0.6), 0.001, "the player's place")
	check_near(_place(rig.view, enemy.position + CHEST), Vector2(0.54, 0.46), 0.001, "the enemy's")
	var heading: Vector3 = rig.view.global_basis.z
	enemy.free()
	for frame in fps:
		var before: Vector3 = rig.view.global_position
		await drawn()
		check_at_most(rig.view.global_position.distance_to(before) * fps, 4.0, "speed")
	check_near(rig.view.global_basis.z, heading, 0.001, "heading")
	check_near(_place(rig.view, HEAD), Vector2(0.5, 0.5), 0.001, "orbiting")
	rig.camera.add_look(Vector2(90, 0))
	await drawn()
	check_near(rig.view.global_basis.z, heading.rotated(Vector3.UP, -PI / 2), 0.001, "steered")


func test_the_composer_keeps_its_height_for_a_jump_inside_the_dead_zone():
	var leap := func(t: float) -> Vector3:
		return Vector3(minf(t * 3.0, 6.0), 0.5 * absf(sin(t * 6.0)), -30)
	var rig := rig_3d("", moving_target(leap))
	rig.camera.position = HEAD
	rig.camera.aim = JibComposer3D.new()
	rig.camera.aim.dead_zone = Vector2(0.05, 0.2)
	await drawn()
	var pitch: float = rig.view.global_basis.z.y
	await seconds(4.0, func(): check_near(rig.view.global_basis.z.y, pitch, 0.0002, "pitch"))
	check_near(_place(rig.view, rig.camera.target.position + HEAD).x, 0.525, 0.001, "at the edge")


func test_a_group_keeps_its_margin_through_every_shape_of_window():
	var members := [_at(Vector3(-9, 0, 0)), _at(Vector3(8, 3, -4)), _at(Vector3(0, 0, 3))]
	var rig := _grouped(members)
	var window := get_window()
	for mode in 3:
		for size: Vector2i in [Vector2i(800, 600), Vector2i(2100, 900), Vector2i(600, 1000)]:
			window.content_scale_mode = mode as Window.ContentScaleMode
			window.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_EXPAND
			window.size = size
			await drawn()
			check_near(_clearance(rig.view, members), 0.1, 0.003, "margin at %s" % size)


func test_a_member_20_metres_away_eases_in_and_out():
	var members := [_at(Vector3.ZERO), _at(Vector3(20, 0, 0))]
	var rig := _grouped(members.slice(0, 1))
	await drawn()
	var start: Vector3 = rig.view.global_position
	for change: Callable in [rig.camera.target.add_member, rig.camera.target.remove_member]:
		change.call(members[1])
		var velocity := Vector3.ZERO
		for frame in 6 * fps:
			var before: Vector3 = rig.view.global_position
			await drawn()
			var now: Vector3 = (rig.view.global_position - before) * fps
			# What a blend promises: 3 m/s in a frame at 60 fps.
			check_at_most(now.distance_to(velocity), 3.0 * maxf(1.0, 60.0 / fps), "change of speed")
			velocity = now
		var belongs: bool = rig.camera.target.has_member(members[1])
		check_equal(_shows(rig.view, members[1].position), belongs, "seen")
	check_near(rig.view.global_position, start, 0.01, "back where it was")


func test_weights_radii_and_a_scene_group_count():
	var members := [_at(Vector3(-6, 0, 0)), _at(Vector3(6, 0, 0))]
	var rig := _grouped([])
	rig.camera.target.add_member(members[0], 3.0, 5.0)
	rig.camera.target.scene_group = &"heroes"
	members[1].add_to_group(&"heroes")
	await drawn()
	check_near(rig.view.global_position.x, -3.0, 0.001, "the weighted centre")
	check(rig.view.is_position_in_frustum(Vector3(-6, 5.9, 0)), "the top of the large one")


func test_a_camera_may_follow_and_look_at_the_same_group():
	var members := [_at(Vector3(30, 0, 0)), _at(Vector3(50, 0, 0))]
	var rig := _grouped(members)
	rig.camera.aim = null
	rig.camera.look_target = rig.camera.target
	await frames(2)
	check_near(rig.view.global_position.x, 40.0, 0.001, "behind the centre")
	check_near(_clearance(rig.view, members), 0.1, 0.003, "margin")


func test_a_still_body_does_not_make_a_gliding_member_jitter():
	Engine.physics_ticks_per_second = 20
	var glider: Node3D = moving_target(func(t): return Vector3(t, 0, 0))
	var rig := _grouped([level.character(Vector3(0, 0, -3)), glider])
	await seconds(2.0)
	for frame in fps:
		var before: float = rig.view.global_position.x
		await drawn()
		check_near((rig.view.global_position.x - before) * fps, 0.5, 0.05, "speed")


func test_freeing_the_last_member_or_the_group_holds_the_view():
	var member := _at(Vector3(4, 0, 0))
	var rig := _grouped([member])
	await drawn()
	var start: Vector3 = rig.view.global_position
	for node: Node in [member, rig.camera.target]:
		node.free()
		rig.camera.lens.near *= 1.1
		await seconds(2.0)
		check_near(rig.view.global_position, start, 0.001, "held")


func test_an_empty_or_weightless_group_warns_once():
	var rig := _grouped([])
	expect_warning("members is empty")
	await seconds(3.0)
	check(rig.view.global_transform.is_finite(), "finite")
	var group: JibGroup3D = add(JibGroup3D.new())
	group.add_member(_at(Vector3.ONE), 0.0)
	rig.camera.target = group
	expect_warning("all have a weight of 0")
	await seconds(3.0)
	expect_error("weights must be between")
	group.weights = [-1.0]
	check_equal(group.weights, PackedFloat32Array([0.0]), "unchanged")


func test_members_that_step_at_physics_ticks_hold_still_on_screen():
	Engine.physics_ticks_per_second = 20
	var run := func(t: float, z: float) -> Vector3: return Vector3(7.0 * t, 0, z)
	var members := [moving_target(run.bind(0.0), true), moving_target(run.bind(-5.0), true)]
	var rig := _grouped(members)
	await seconds(5.0)
	var place := func() -> Vector2: return rig.view.unproject_position(members[0].position)
	var first: Vector2 = place.call()
	await seconds(1.0, func(): check_near(place.call(), first, 0.1, "place"))


func test_constant_size_holds_a_subject_that_walks_away():
	var rig := rig_3d()
	rig.camera.look_target = moving_target(func(t): return Vector3(0, 0, -3.0 - 5.0 * t))
	rig.camera.effects = [JibConstantSize3D.new()]
	for frame in 4 * fps:
		await drawn()
		var top: Vector3 = rig.camera.look_target.position + Vector3.UP * 0.9
		check_near(_place(rig.view, top).y, 0.3, 0.001, "its top")
