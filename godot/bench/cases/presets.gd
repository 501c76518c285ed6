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
	var camera := view.add_preset(preset)
	if preset == "dolly":
		camera.path = _ring()
		view.add_child(camera.path)
	elif preset == "lock_on":
		camera.look_target = Node3D.new()
		view.add_child(camera.look_target)


func _ring() -> Path3D:
	var path := Path3D.new()
	path.curve = Curve3D.new()
	for index in 16:
		path.curve.add_point(Vector3(32, 3, 0).rotated(Vector3.UP, TAU * index / 16.0))
	path.curve.closed = true
	return path


func _pillars(stage: BenchStage) -> void:
	stage.add_pillars()
