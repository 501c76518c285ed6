extends FlatTest
## Runs every sample in the manual's pages on 2D cameras.

const HEAD = "extends Node\nfunc run(director: JibDirector2D, camera: JibCamera2D):\n"


func run_samples(page: String, presets: Array) -> void:
	var text := FileAccess.get_file_as_string("res://../docs/%s.md" % page)
	var samples := Array(text.split("```gdscript\n")).slice(1)
	check_equal(samples.size(), presets.size(), "samples in " + page)
	for index in samples.size():
		var script := GDScript.new()
		script.source_code = HEAD + samples[index].get_slice("```", 0).indent("\t")
		check_equal(script.reload(), OK, script.source_code)
		var scene: Node = add(script.new())
		var player := marker()
		player.add_to_group(&"player")
		var rig := rig_2d(presets[index], player, scene)
		scene.run(rig.director, rig.camera)
		await frames(3)
		check(on_screen(rig, player.position + Vector2.ONE), "the player is seen")
		scene.free()
		player.free()


func test_2d():
	await run_samples("2d", ["platformer_2d", "follow_2d", "follow_2d", "follow_2d", "platformer_2d"])


func test_bounds():
	await run_samples("bounds", ["follow_2d", "platformer_2d"])


func test_pixel_art():
	await run_samples("pixel-art", ["follow_2d", "follow_2d"])
