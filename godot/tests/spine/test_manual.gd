extends JibTest

const PAGES = [
	"README.md", "README.zh-CN.md", "docs/concepts.md", "docs/third-person.md", "docs/blends.md"
]
const WRAPPER = """extends Node3D
func run(director: JibDirector3D, camera: JibCamera3D, player: Node3D):
"""


func _read(page):
	return FileAccess.get_file_as_string(ProjectSettings.globalize_path("res://../" + page))


func test_every_sample_runs():
	for page in PAGES:
		var blocks = _read(page).split("```gdscript\n").slice(1)
		check_at_least(blocks.size(), 1, "samples in " + page)
		for block in blocks:
			var script := GDScript.new()
			script.source_code = WRAPPER + block.get_slice("```", 0).indent("\t")
			check_equal(script.reload(), OK, block)
			var scene: Node3D = add(script.new())
			var player := Node3D.new()
			scene.add_child(player)
			var rig := rig_3d("third_person", player, scene)
			rig.camera.name = "Gameplay"
			await drawn()
			await scene.run(rig.director, rig.camera, player)
			await seconds(0.5)
			check(rig.view.global_transform.is_finite(), "a view")
			scene.free()


func test_every_class_and_page_that_the_manual_names_exists():
	var pages = Array(DirAccess.get_files_at(ProjectSettings.globalize_path("res://../docs")))
	for page in pages.map(func(file): return "docs/" + file) + PAGES.slice(0, 2):
		for found in RegEx.create_from_string("`(Jib[A-Z]\\w+)`").search_all(_read(page)):
			var known = (
				ClassDB.class_exists(found.get_string(1)) or found.get_string(1) == "JibTest"
			)
			check(known, "%s in %s" % [found.get_string(1), page])
		for link in RegEx.create_from_string("\\]\\(([\\w./-]+)[#)]").search_all(_read(page)):
			var path = ProjectSettings.globalize_path("res://../" + page).get_base_dir()
			check(
				FileAccess.file_exists(path.path_join(link.get_string(1))), link.get_string() + page
			)
