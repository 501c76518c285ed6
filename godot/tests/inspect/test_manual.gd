extends JibTest

const PAGE = "res://../docs/debugging.md"


func sample(index: int) -> Node:
	var page := FileAccess.get_file_as_string(ProjectSettings.globalize_path(PAGE))
	var script := GDScript.new()
	var source := page.split("```gdscript\n")[index + 1].get_slice("```", 0)
	script.source_code = "extends Node\n" + source
	check_equal(script.reload(), OK, source)
	return add(script.new())


func test_the_key_toggles_the_overlay():
	var node := sample(0)
	var key := InputEventKey.new()
	key.keycode = KEY_F3
	key.pressed = true
	get_viewport().push_input(key)
	check(node.overlay.visible, "it shows")


func test_the_sample_test_passes_and_saves_its_report():
	var target: Node3D = moving_target(func(t): return Vector3(3.0 * t, 0, 0))
	await sample(1).check_camera(rig_3d("third_person", target).director)
	check(FileAccess.get_file_as_string("user://camera.html").contains("<h1>Level 1"), "the report")
