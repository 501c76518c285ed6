extends JibTest

const PAGE = "res://../docs/effects.md"
const WRAPPER = "extends Node\nfunc run(director: JibDirector3D, camera: JibCamera3D):\n"


func test_every_sample_in_the_manual_runs():
	var page := FileAccess.get_file_as_string(ProjectSettings.globalize_path(PAGE))
	var blocks := page.split("```gdscript\n").slice(1)
	check_at_least(blocks.size(), 1, "samples")
	for block in blocks:
		var sample := block.get_slice("```", 0)
		var rig := rig_3d("follow_3d", add(Node3D.new()), add(SubViewport.new()))
		var script := GDScript.new()
		var is_stage := sample.begins_with("extends")
		script.source_code = sample if is_stage else WRAPPER + sample.indent("\t")
		check_equal(script.reload(), OK, sample)
		if is_stage:
			rig.camera.effects = [script.new()]
			await frames(2)
			check_near(rig.view.position.y, 3.2, 1e-5, "above the water")
		else:
			await add(script.new()).run(rig.director, rig.camera)
			await seconds(0.5)
