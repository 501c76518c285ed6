extends "abuse_test.gd"

const Hook := preload("hook.gd")
const TIME_LIMIT = 3000


## What a script might do when it is called back. `speaker` is the node that calls it.
func _deeds(scene: Scene, speaker: Node) -> Dictionary:
	var deeds := {
		"switch": func(): scene.director.switch_to(scene.rival),
		"cut back": func(): scene.director.transition_to(scene.camera, 0.0),
		"raise": func(): scene.rival.priority = 100,
		"add a camera": func(): scene.make("JibCamera", "New").priority = 100,
		"add a director": func(): scene.make("JibDirector", "New", _second_view(scene)),
		"empty the camera": func(): scene.camera.effects = [],
		"reload": _reload.bind(scene.director),
		"give a child": func(): scene.make("JibCamera", "Child", scene.subject),
		"pause": func(): get_tree().paused = true,
	}
	var nodes := {"scene": scene}
	for role in ["target", "camera", "rival", "director", "view", "subject"]:
		nodes[role] = scene.get(role)
	for role in nodes:
		var node: Node = nodes[role]
		# Godot forbids freeing an object in one of its own signals.
		var speaks := speaker != null and (node == speaker or node.is_ancestor_of(speaker))
		deeds["free the " + role] = func(): node.call("queue_free" if speaks else "free")
		deeds["remove the " + role] = func(): _remove(scene, node)
		deeds["re-add the " + role] = func(): _remove(scene, node).add_child(node)
	return deeds


func _reload(director: Node):
	var state: String = director.save_state()
	if state:
		director.restore_state(state)


func _second_view(scene: Scene) -> Node:
	scene.add_child(SubViewport.new())
	return scene.make("Camera", "Second", scene.get_child(-1))


func _remove(scene: Scene, node: Node) -> Node:
	var parent := node.get_parent()
	parent.remove_child(node)
	if node != scene:
		scene.spare(node)
	return parent


## Calls `deed` the first time only, and counts in `done`.
func _once(deed: Callable, done: Array) -> Callable:
	return func(_a = null, _b = null):
		if done.is_empty():
			done.append(true)
			deed.call()


## What makes a signal come within a few frames.
func _provoke(scene: Scene, event: String):
	match event:
		"fade_finished":
			scene.director.fade_out(0.01)
		"slow_motion_ended":
			scene.director.hit_stop(0.01)
		"focus_reached", "focus_ended":
			scene.director.focus_on(scene.point(1, 0, 0), 0.01, 0.01)
		"started", "finished" when scene.subject == scene.camera:
			scene.camera.body = ClassDB.instantiate("JibRail" + scene.space)
			scene.camera.body.duration = 0.02
		"finished":
			scene.subject.skip()
		"stance_changed":
			scene.camera.body = JibShoulder3D.new()
			await drawn()
			scene.camera.stance = &"aim"
		"occluders_changed":
			var post := TestLevel.new(scene).cylinder(scene.view.position / 2.0, 0.09, 9.0)
			post.position.y = 0.0
		"subject_too_close":
			scene.director.fade_distance = 10.0
		"mode_changed":
			scene.subject.next_mode()
		"gait_changed":
			scene.subject.steer(Vector2.UP, true)
		"split_changed":
			scene.subject.dynamic = true
			scene.target.position += scene.point(200, 0, 0)
		"target_exited":
			scene.target.position += scene.point(200, 0, 0)
		_:
			scene.director.transition_to(scene.rival, 0.02)


func test_a_signal_handler_may_do_anything():
	for title in Catalog.classes():
		for space in Scene.spaces(title):
			for event in ClassDB.class_get_signal_list(title, true):
				for deed in _deed_names():
					var trial := "%s in %s.%s, %s" % [deed, title, event.name, space]
					begin(trial)
					var scene := Scene.around(title, space)
					scene.walking = false
					var done := []
					scene.subject.connect(
						event.name, _once(_deeds(scene, scene.subject)[deed], done)
					)
					await watch(add(scene), 2, trial)
					if done.is_empty():
						await _provoke(scene, event.name)
					for frame in fps:
						if done.is_empty():
							await drawn()
					await watch(scene, 3, trial)
					get_tree().paused = false
					conclude(scene, trial)
					if not check(done.size() == 1, trial + ": the signal never came"):
						break


func _deed_names() -> Array:
	var sample := Scene.of_preset("follow_3d")
	var names := _deeds(sample, null).keys()
	sample.free()
	return names


## Has a stage on each of a scene's cameras do `deed`, once between them.
func _in_a_stage(scene: Scene, deed: Callable, trial: String, blending := false):
	begin(trial)
	var stages := scene.find_children("*", "JibCamera" + scene.space, true, false).map(Hook.on)
	await watch(add(scene), 2, trial)
	if blending:
		scene.director.transition_to(scene.rival)
	var done := []
	for stage in stages:
		stage.deed = _once(deed, done)
	await watch(scene, 4, trial)
	check_equal(done.size(), 1, trial + ": runs")
	get_tree().paused = false
	conclude(scene, trial)


func test_a_script_stage_may_do_anything_in_any_preset():
	for preset in Catalog.presets():
		for deed in _deed_names():
			var scene := Scene.of_preset(preset)
			var trial := "%s in a stage of %s, in a blend" % [deed, preset]
			await _in_a_stage(scene, _deeds(scene, null)[deed], trial, true)


func test_a_script_stage_may_do_anything_beside_any_node():
	for title in Catalog.classes().filter(func(it): return ClassDB.is_parent_class(it, "Node")):
		for space in Scene.spaces(title):
			for deed in _deed_names():
				var scene := Scene.around(title, space)
				var trial := "%s in a %s stage beside a %s" % [deed, space, title]
				await _in_a_stage(scene, _deeds(scene, null)[deed], trial)


func test_a_script_stage_may_use_every_property_and_method():
	for title in Catalog.classes():
		for space in Scene.spaces(title):
			var is_node := ClassDB.is_parent_class(title, "Node")
			var properties := Catalog.properties(title)
			for member in (
				Catalog.methods(title) + (properties if is_node else properties.slice(-1))
			):
				var trial := "%s.%s in a %s stage" % [title, member.name, space]
				var scene := Scene.around(title, space)
				var use := func():
					if member.has("args"):
						var ordinary := func(slot): return Values.ordinary(slot, scene)
						scene.subject.callv(member.name, member.args.map(ordinary))
					else:
						scene.subject.set(member.name, scene.subject.get(member.name))
				await _in_a_stage(scene, use, trial)
