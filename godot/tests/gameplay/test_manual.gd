extends JibTest
## Runs every sample in the manual's pages on gameplay cameras.

const HEAD = """extends Node
func run(director: JibDirector3D, camera: JibCamera3D, body_: CharacterBody3D, extras: Dictionary):
	var mover: JibMover3D = extras.mover
	var modes: JibModes3D = extras.modes
	var weapon: JibWeaponView3D = extras.weapon
"""


func run_samples(page, presets):
	var text := FileAccess.get_file_as_string("res://../docs/%s.md" % page)
	var samples := Array(text.split("```gdscript\n")).slice(1)
	check_equal(samples.size(), presets.size(), "samples in " + page)
	for index in samples.size():
		var sample: String = samples[index].get_slice("```", 0)
		var script := GDScript.new()
		var head := HEAD if "var body" in sample else HEAD.replace("body_", "body")
		script.source_code = head + sample.indent("\t")
		check_equal(script.reload(), OK, sample)
		var scene = add(script.new())
		var body := level.character()
		var rig := rig_3d(presets[index], body, scene)
		var extras := furnish(scene, body, rig)
		await frames(2)
		scene.run(rig.director, rig.camera, body, extras)
		await frames(2)
		get_tree().paused = false
		scene.free()
		body.free()


func furnish(scene, body, rig) -> Dictionary:
	var extras := {mover = JibMover3D.new(), modes = JibModes3D.new(), weapon = JibWeaponView3D.new()}
	var first := JibCamera3D.new()
	first.name = "FirstPerson"
	first.priority = -1
	extras.modes.add_child(first)
	var player := AnimationPlayer.new()
	player.add_animation_library(&"", AnimationLibrary.new())
	player.get_animation_library(&"").add_animation(&"reload", Animation.new())
	extras.weapon.add_child(player)
	body.add_child(extras.mover)
	scene.add_child(extras.modes)
	rig.camera.add_child(extras.weapon)
	return extras


func test_input():
	await run_samples("input", ["third_person", "third_person"])


func test_shooters():
	var first = "first_person"
	await run_samples("shooters", ["shoulder", "shoulder", first, first, first])


func test_top_down():
	await run_samples("top-down", ["top_down", "top_down", "free_fly"])


func test_movement():
	await run_samples("movement", ["third_person", "third_person", "third_person"])
