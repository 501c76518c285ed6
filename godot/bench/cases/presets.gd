extends RefCounted
## Every preset as it ships, the 3D ones among 200 pillars.

const PRESETS := "res://addons/jibcam/presets"


func measure(bench: Bench) -> void:
	for file in ResourceLoader.list_directory(PRESETS):
		if file.ends_with(".tscn"):
			var scene: PackedScene = load(PRESETS.path_join(file))
			var flat := scene.get_state().get_node_type(0) == &"JibCamera2D"
			var preset := file.get_basename()
			var scenery := Callable() if flat else _pillars
			await bench.views("preset " + preset, _equip.bind(preset), scenery, flat)


func _equip(view: BenchView, preset: String) -> void:
	view.add_preset(preset)


func _pillars(stage: BenchStage) -> void:
	stage.add_pillars()
