extends RefCounted
## What cameras cost while they are not live, and what it costs to choose among them.


func measure(bench: Bench) -> void:
	await bench.difference("1,000 idle cameras", _crowd.bind(0), _crowd.bind(1000))
	await bench.difference("change of priority among 10,000", _crowd.bind(10000), _contest)
	await bench.difference("instance and free a preset", _crowd.bind(0), _churn)


func _crowd(stage: BenchStage, count: int) -> Array[Node]:
	var view := stage.add_view()
	var live := view.add_preset("follow_3d")
	live.priority = 1
	view.director.default_blend.duration = 0.0
	var cameras: Array[Node] = []
	for index in count:
		var camera := JibCamera3D.new()
		for property: String in ["target", "body", "aim", "lens", "avoidance"]:
			camera.set(property, live.get(property))
		view.add_child(camera)
		cameras.append(camera)
	return cameras


## In every frame, another camera wins, wakes and is cut to.
func _contest(stage: BenchStage) -> void:
	var cameras := _crowd(stage, 10000)
	stage.each_frame = func() -> void:
		var frame := Engine.get_process_frames()
		cameras[frame * 7919 % cameras.size()].priority = frame


func _churn(stage: BenchStage) -> void:
	_crowd(stage, 0)
	var view: BenchView = stage.get_child(0)
	stage.each_frame = func() -> void: view.add_preset("follow_3d").free()
