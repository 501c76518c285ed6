extends "abuse_test.gd"

const PHYSICS = ["godot_threaded", "jolt_threaded"]


func test_every_method_may_be_called_in_a_frame_or_in_a_tick():
	level.ground()
	for title in Catalog.classes():
		for space in Scene.spaces(title):
			var scene: Scene = add(Scene.around(title, space))
			await watch(scene, 4, title)
			conclude(null, "%s in %s" % [title, space], 0)
			for method in Catalog.methods(title):
				for moment in [drawn, tick]:
					var trial := "%s.%s after %s" % [title, method.name, moment.get_method()]
					begin(trial)
					await moment.call()
					var ordinary := func(slot): return Values.ordinary(slot, scene)
					scene.subject.callv(method.name, method.args.map(ordinary))
					await watch(scene, 2, trial)
					conclude(null, trial)
			scene.free()
