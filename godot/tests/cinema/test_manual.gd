extends JibTest

const PAGES = ["cinematics", "composition", "split-screen"]
const WRAPPER = """extends Node3D
func run(camera: JibCamera3D, rail: Path3D, hero: Node3D, enemy: Node3D):
"""


func test_every_sample_in_the_manual_runs():
	for title: String in PAGES:
		var file := ProjectSettings.globalize_path("res://../docs/%s.md" % title)
		var blocks := FileAccess.get_file_as_string(file).split("```gdscript\n").slice(1)
		check_at_least(blocks.size(), 1, "samples in " + title)
		for block in blocks:
			await _run(block.get_slice("```", 0))


func _run(sample: String) -> void:
	var script := GDScript.new()
	script.source_code = WRAPPER + sample.indent("\t")
	check_equal(script.reload(), OK, sample)
	var scene: Node3D = add(script.new())
	var rig := rig_3d("", null, scene)
	var props := [Path3D.new(), Node3D.new(), Node3D.new()]
	props[0].curve = Curve3D.new()
	props[0].curve.add_point(Vector3(0, 3, 9))
	props[0].curve.add_point(Vector3(9, 3, 0))
	props[2].position.x = 3.0
	props.map(scene.add_child)
	await scene.run(rig.camera, props[0], props[1], props[2])
	await seconds(0.5)
	check(rig.view.global_transform.is_finite(), "a view")
	scene.free()
