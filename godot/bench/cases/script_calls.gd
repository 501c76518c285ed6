extends RefCounted
## The calls that games make in every frame.

var _camera: JibCamera3D
var _director: JibDirector3D


func measure(bench: Bench) -> void:
	var stage := BenchStage.new()
	bench.add_child(stage)
	var view := stage.add_view()
	_camera = view.add_preset("third_person")
	_director = view.director
	await bench.calls("call camera.add_look()", _add_look)
	await bench.calls("call camera.priority = unchanged", _set_priority)
	await bench.calls("call director.add_trauma()", _add_trauma)
	await bench.calls("call director.live_camera", _live_camera)
	await bench.calls("call director.is_blending()", _is_blending)
	stage.free()


func _add_look(count: int) -> void:
	for index in count:
		_camera.add_look(Vector2(0.01, 0.0))


func _set_priority(count: int) -> void:
	for index in count:
		_camera.priority = 5


func _add_trauma(count: int) -> void:
	for index in count:
		_director.add_trauma(0.001)


func _live_camera(count: int) -> void:
	for index in count:
		_camera = _director.live_camera


func _is_blending(count: int) -> void:
	for index in count:
		_director.is_blending()
