extends RefCounted
## What cameras cost while they are not live, and what it costs to choose among them.


func measure(bench: Bench) -> void:
	await bench.difference("1,000 idle cameras", _crowd.bind(0), _crowd.bind(1000))
	await bench.difference("change of priority among 10,000", _crowd.bind(10000), _contest)


func _crowd(stage: BenchStage, count: int) -> Array[Node]:
	var view := stage.add_view()
	view.add_preset("follow_3d").priority = 1
	view.director.default_blend.duration = 0.0
	var cameras: Array[Node] = []
	for index in count:
		cameras.append(view.add_preset("follow_3d"))
	return cameras


## In every frame, another camera wins, wakes and is cut to.
func _contest(stage: BenchStage) -> void:
	var cameras := _crowd(stage, 10000)
	stage.each_frame = func() -> void:
		var frame := Engine.get_process_frames()
		cameras[frame * 7919 % cameras.size()].priority = frame
