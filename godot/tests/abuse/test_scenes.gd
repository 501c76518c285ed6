extends "abuse_test.gd"

const PHYSICS = ["godot", "jolt"]


func _start(preset: String) -> Scene:
	var scene: Scene = add(Scene.of_preset(preset))
	await frames(2)
	return scene


## Where a point is on the screen, in pixels.
func _on_screen(scene: Scene, node: Node) -> Vector2:
	if scene.space == "2D":
		return node.get_global_transform_with_canvas().origin
	return scene.view.unproject_position(node.global_position)


func _pose(scene: Scene) -> Variant:
	return scene.view.get_canvas_transform() if scene.space == "2D" else scene.view.global_transform


func _broken_transforms(space: String) -> Array:
	var broken := []
	for number in [NAN, INF, 3e38, 1e20]:
		broken.append(Transform3D(Basis(), Vector3(number, 0, 0)))
	for size in [Vector3.ZERO, Vector3(1, 0, 1), Vector3(-1, 1, 1), Vector3.ONE * 1e20]:
		broken.append(Transform3D(Basis.from_scale(size), Vector3.ZERO))
	broken.append(Values.filled(TYPE_TRANSFORM3D, NAN))
	if space == "3D":
		return broken
	var flat := func(vector): return Vector2(vector.x, vector.y)
	return broken.map(
		func(it):
			return Transform2D(flat.call(it.basis.x), flat.call(it.basis.y), flat.call(it.origin))
	)


func test_a_broken_transform_leaves_the_view_finite_and_no_trace():
	for preset in Catalog.presets():
		for role in ["target", "look_target", "camera", "path"]:
			for broken in _broken_transforms("2D" if preset.ends_with("2d") else "3D"):
				var trial := "%s with its %s at %s" % [preset, role, broken]
				begin(trial)
				var scene := Scene.of_preset(preset)
				scene.walking = false
				if role == "look_target":
					scene.camera.look_target = scene.look_target
				if preset == "dolly":
					scene.camera.body.autoplay = false
				add(scene)
				await frames(2)
				var before = _pose(scene)
				var sound = scene.get(role).transform
				scene.get(role).transform = broken
				await watch(scene, 3, trial)
				scene.get(role).transform = sound
				await watch(scene, 2, trial)
				scene.camera.reset()
				scene.director.snap()
				await frames(2)
				check(_pose(scene).is_equal_approx(before), trial + ": the view did not come back")
				conclude(scene, trial)


func test_a_transform_that_is_broken_from_the_start_or_in_a_blend_leaves_the_view_finite():
	for preset in Catalog.presets():
		for role in ["target", "camera", "rival"]:
			for broken in _broken_transforms("2D" if preset.ends_with("2d") else "3D"):
				var trial := "%s starting with its %s at %s" % [preset, role, broken]
				begin(trial)
				var scene := Scene.of_preset(preset)
				scene.walking = false
				scene.get(role).transform = broken
				await watch(add(scene), 2, trial)
				scene.director.switch_to(scene.rival)
				scene.play()
				await watch(scene, 3, trial)
				conclude(scene, trial)


func test_any_node_around_any_class_may_have_a_broken_transform():
	for title in Catalog.classes().filter(func(it): return ClassDB.is_parent_class(it, "Node")):
		for space in Scene.spaces(title):
			for broken in _broken_transforms(space):
				var trial := "%s in %s, with %s" % [title, space, broken]
				begin(trial)
				var scene := Scene.around(title, space)
				scene.walking = false
				await watch(add(scene), 2, trial)
				var nodes := [scene.subject, scene.target, scene.look_target]
				# The physics engines have complaints of their own.
				for node in nodes.filter(func(it): return it.is_class("Node" + space)):
					if not node.is_class("CollisionObject" + space):
						var sound = node.transform
						node.transform = broken
						if node.has_method("emit"):
							node.emit()
						await watch(scene, 2, trial)
						node.transform = sound
				await watch(scene, 2, trial)
				conclude(scene, trial)


func test_the_real_camera_may_ride_on_a_node_with_a_broken_transform():
	for preset in ["third_person", "follow_2d"]:
		for broken in _broken_transforms("2D" if preset.ends_with("2d") else "3D"):
			var trial := "%s, carried by %s" % [preset, broken]
			begin(trial)
			var scene := Scene.of_preset(preset)
			scene.walking = false
			var carrier: Node = scene.make("Node", "Carrier")
			scene.view.reparent(carrier, false)
			await watch(add(scene), 2, trial)
			var before = _pose(scene)
			carrier.transform = broken
			await watch(scene, 5, trial)
			# From 1e20 m away, a float cannot place anything near the origin.
			if not (broken.origin.is_finite() and broken.origin.x > 1e10):
				check(_pose(scene).is_equal_approx(before), trial + ": the view moved")
			carrier.transform = scene.target.transform
			await watch(scene, 2, trial)
			check(not scene.view.top_level, trial + ": back on its carrier")
			check(_pose(scene).is_equal_approx(before), trial + ": the view did not come back")
			conclude(scene, trial)


func test_a_path_or_bounds_may_have_broken_points():
	for space in ["2D", "3D"]:
		for number in [NAN, INF, 3e38, 1e9, 0.0]:
			for role in ["path", "polygon", "box"]:
				var trial := "a %s %s with a point at %s" % [space, role, number]
				begin(trial)
				var scene := Scene.around("JibRail" + space, space)
				await watch(add(scene), 2, trial)
				if role == "path":
					scene.path.curve.set_point_position(1, scene.point(number, 0, 0))
				elif role == "box":
					scene.camera.bounds = scene.room()
					scene.camera.bounds.shape.size = scene.point(number, number, number)
				else:
					scene.camera.bounds = scene.make("CollisionPolygon", "Polygon")
					var corners := [Vector2(-9e3, 9e3), Vector2(9e3, 9e3), Vector2(0, -number)]
					scene.camera.bounds.polygon = corners
				# Godot may object to such a shape itself.
				heard()
				await watch(scene, 5, trial)
				conclude(scene, trial)


func test_a_camera_that_follows_what_it_moves_stays_finite():
	for preset in Catalog.presets():
		var scene := Scene.of_preset(preset)
		scene.camera.target = scene.view
		scene.camera.look_target = scene.view
		await watch(add(scene), 300, preset)
		conclude(scene, preset)


func test_any_time_scale_leaves_the_view_finite():
	for preset in Catalog.presets():
		var scene := await _start(preset)
		scene.walking = false
		for time_scale in [0.0, 1e-30, -1.0, 1e6, 1e30, 1.0]:
			begin("%s at %s" % [preset, time_scale])
			Engine.time_scale = time_scale
			scene.play()
			scene.target.position += scene.point(1, 0, 0)
			scene.director.switch_to(scene.rival if scene.camera.is_live() else scene.camera)
			await watch(scene, 3, "%s at %s" % [preset, time_scale])
		conclude(scene, preset, 0)


func test_broken_input_events_leave_the_view_finite_and_steerable():
	for preset in Catalog.presets():
		var scene := await _start(preset)
		for number in Values.NUMBERS:
			var motion := InputEventMouseMotion.new()
			motion.button_mask = MOUSE_BUTTON_MASK_RIGHT | MOUSE_BUTTON_MASK_MIDDLE
			motion.screen_relative = Vector2(number, number)
			var wheel := InputEventMouseButton.new()
			wheel.button_index = MOUSE_BUTTON_WHEEL_UP
			wheel.pressed = true
			wheel.factor = number
			var pinch := InputEventMagnifyGesture.new()
			pinch.factor = number
			var drag := InputEventScreenDrag.new()
			drag.screen_relative = motion.screen_relative
			for event in [motion, wheel, pinch, drag]:
				get_viewport().push_input(event)
			await watch(scene, 2, "%s with %s" % [preset, number])
		if preset in ["third_person", "shoulder", "first_person", "planet", "free_fly"]:
			scene.walking = false
			scene.camera.look_angles = Vector2.ZERO
			scene.camera.add_look(Vector2(30, 0))
			await drawn()
			check_near(scene.view.global_rotation_degrees.y, -30.0, 0.5, preset + ": heading")
		conclude(scene, preset, 0)


func test_any_number_in_a_saved_state_may_be_damaged():
	var number := RegEx.create_from_string("(?<=[:,\\[])-?\\d[\\d.e-]*")
	for preset in Catalog.presets():
		var sample := await _start(preset)
		sample.play()
		await frames(2)
		var state: String = sample.director.save_state()
		sample.free()
		var numbers := number.search_all(state)
		check_at_least(numbers.size(), 1, "numbers in " + state)
		for found in numbers:
			for damage in ["-1", "3e38", "1e300", "4294967295", "null"]:
				var text: String = (
					state.left(found.get_start()) + damage + state.substr(found.get_end())
				)
				begin(text)
				var scene := await _start(preset)
				scene.director.restore_state(text)
				await watch(scene, 3, text)
				conclude(scene, text)


func test_a_level_100_km_from_the_origin_is_framed_as_one_at_the_origin():
	for preset in Catalog.presets():
		var places := []
		for metres in [0.0, 1e5]:
			var scene := Scene.of_preset(preset)
			scene.walking = false
			for node in [scene.target, scene.look_target, scene.camera, scene.path]:
				node.position += scene.point(metres, 0, 0)
			await watch(add(scene), 30, preset)
			places.append(_on_screen(scene, scene.look_target))
			conclude(scene, preset, 0)
		# A 32-bit float steps by 8 mm there, which is 1.4 px from 4 m away.
		check_near(places[1], places[0], 3.0, preset)


func test_any_node_may_go_at_any_time():
	for preset in Catalog.presets():
		for role in [
			"Target", "LookTarget", "Path", "Room", "Camera", "Rival", "View/Director", "View"
		]:
			for way in ["free", "queue_free", "remove"]:
				for blending in [false, true]:
					var trial := "%s, %s %s, blending %s" % [preset, way, role, blending]
					begin(trial)
					var scene := Scene.of_preset(preset)
					scene.camera.look_target = scene.look_target
					scene.camera.bounds = scene.room()
					scene.director.bounds = scene.camera.bounds
					await watch(add(scene), 2, trial)
					scene.director.focus_on(scene.look_target)
					if blending:
						scene.director.switch_to(scene.rival)
						await drawn()
					await _take_away(scene, scene.get_node(role), way, trial)
					# A camera that is left without its path or its bounds may say so.
					conclude(scene, trial, int(role in ["Path", "Room"]))


func test_any_node_may_go_from_around_any_class():
	for title in Catalog.classes().filter(func(it): return ClassDB.is_parent_class(it, "Node")):
		for space in Scene.spaces(title):
			var sample := Scene.around(title, space)
			var count := sample.find_children("*", "", true, false).size()
			sample.free()
			for index in count:
				for way in ["free", "remove"]:
					var scene := Scene.around(title, space)
					var node := scene.find_children("*", "", true, false)[index]
					var trial := "%s in %s, %s %s" % [title, space, way, scene.get_path_to(node)]
					begin(trial)
					await watch(add(scene), 3, trial)
					await _take_away(scene, node, way, trial)
					conclude(scene, trial)


## Frees a node, or takes it out of the tree for a while. Everything must still answer.
func _take_away(scene: Scene, node: Node, way: String, trial: String):
	var parent := node.get_parent()
	if way == "remove":
		parent.remove_child(node)
	else:
		node.call(way)
	for frame in 3:
		for user in scene.find_children("*", "", true, false):
			for property in Catalog.properties(user.get_class()):
				if user.get_class().begins_with("Jib"):
					user.get(property.name)
		await watch(scene, 1, trial)
	if way == "remove":
		parent.add_child(node)
		await watch(scene, 2, trial)


func test_a_viewport_of_no_size_is_harmless_and_leaves_no_trace():
	for preset in Catalog.presets():
		for size in [Vector2i.ZERO, Vector2i(0, 600), Vector2i(16000, 0)]:
			var trial := "%s in %s" % [preset, size]
			var viewport: SubViewport = add(SubViewport.new())
			viewport.size = size
			var scene := Scene.of_preset(preset)
			scene.camera.bounds = scene.room()
			viewport.add_child(scene)
			await watch(scene, 2, trial)
			scene.play()
			await watch(scene, 5, trial)
			viewport.size = Vector2i(800, 600)
			scene.director.set_aiming(false)
			await watch(scene, 60, trial)
			if preset not in ["first_person", "free_fly", "dolly"]:
				var place := _on_screen(scene, scene.target)
				check(Rect2(0, 0, 800, 600).has_point(place), "%s: target at %s" % [trial, place])
			conclude(viewport, trial, 0)


func test_the_scene_may_change_in_mid_blend():
	for preset in Catalog.presets():
		var fresh := await _start(preset)
		fresh.walking = false
		var packed := _pack(fresh)
		fresh.free()
		var poses := []
		for visit in 3:
			get_tree().change_scene_to_packed(packed)
			await get_tree().scene_changed
			await drawn()
			var director := get_tree().current_scene.get_node("View/Director")
			check_equal(director.live_camera_name, &"Camera", preset)
			check(not director.is_blending(), preset + " starts with no blend")
			check_equal(Engine.time_scale, 1.0, preset + ": time scale")
			var shot = director.get_shot()
			poses.append(shot.position if shot is JibShot2D else shot.transform.origin)
			check_near(poses[-1], poses[0], 1e-4, preset + ": the first frame")
			director.switch_to("Rival")
			director.shake_heavy()
			director.slow_motion(0.5, 5.0)
			director.fade_out(5.0)
			await frames(5)
			check(director.is_blending(), preset + " is blending")
		get_tree().unload_current_scene()
		conclude(null, preset, 0)


## A scene's nodes under a plain root.
func _pack(scene: Scene) -> PackedScene:
	var root := Node.new()
	for child in scene.get_children():
		child.reparent(root, false)
	for node in root.find_children("*", "", true, false):
		node.owner = root
	var packed := PackedScene.new()
	packed.pack(root)
	root.free()
	return packed


## Two copies of a preset's scene, each in a viewport of its own. `twin` makes the second camera.
func _pair(preset: String, twin: Callable) -> Array:
	var first := Scene.of_preset(preset)
	var second := Scene.new(twin.call(first.camera))
	second.camera.look_target = second.look_target if first.camera.look_target else null
	for scene in [first, second]:
		var viewport := SubViewport.new()
		viewport.size = Vector2i(1920, 1080)
		viewport.add_child(scene)
		add(viewport)
	return [first, second]


func test_cameras_that_share_resources_share_edits_and_no_state():
	for preset in Catalog.presets():
		var share := func(original):
			var camera := Catalog.preset(preset).instantiate()
			for slot in ["body", "aim", "lens", "avoidance"]:
				camera.set(slot, original.get(slot))
			return camera
		var pair := _pair(preset, share)
		var body: Resource = pair[0].camera.body
		for property in Catalog.properties(body.get_class()):
			if property.type in [TYPE_FLOAT, TYPE_VECTOR2, TYPE_VECTOR3]:
				body.set(property.name, body.get(property.name) * 0.95)
			elif property.type == TYPE_BOOL:
				body.set(property.name, not body.get(property.name))
			await watch(pair[0], 2, preset)
			check_equal(_pose(pair[1]), _pose(pair[0]), "%s after %s" % [preset, property.name])
		heard()
		# Only the state of the second is disturbed; the first must match a camera that shares nothing.
		for scene in pair:
			scene.get_parent().free()
		pair = _pair(preset, share)
		var alone := _pair(preset, func(_original): return Catalog.preset(preset).instantiate())
		await drawn()
		pair[1].play()
		pair[1].target.position += pair[1].point(3, 1, 0)
		await frames(20)
		check_equal(_pose(pair[0]), _pose(alone[0]), preset + " beside a disturbed camera")
		for scene in pair + alone:
			conclude(scene.get_parent(), preset, 0)


func test_a_duplicated_camera_behaves_as_its_original():
	for preset in Catalog.presets():
		var pair := _pair(preset, func(original): return original.duplicate())
		await frames(20)
		check_equal(_pose(pair[1]), _pose(pair[0]), preset)
		for scene in pair:
			conclude(scene.get_parent(), preset, 0)


func test_a_running_scene_around_any_class_can_be_duplicated():
	for title in Catalog.classes().filter(func(it): return ClassDB.is_parent_class(it, "Node")):
		for space in Scene.spaces(title):
			var trial := "%s in %s" % [title, space]
			begin(trial)
			var scene := Scene.around(title, space)
			var root: Node = add(Node.new())
			for child in scene.get_children():
				child.reparent(root, false)
			await frames(3)
			scene.director.flash()
			await drawn()
			var copy := root.duplicate()
			var count := root.find_children("*", "", true, false).size()
			root.free()
			scene.add_child(copy)
			await watch(add(scene), 3, trial)
			var director: Node = copy.find_children("Director", "", true, false)[0]
			director.flash()
			await drawn()
			check_equal(copy.find_children("*", "", true, false).size(), count, trial + ": nodes")
			if title != "JibSplitScreen":
				check(copy.is_ancestor_of(director.live_camera), trial + ": a live camera")
			conclude(scene, trial, 0)
