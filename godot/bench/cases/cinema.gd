extends RefCounted
## Rails, keyframes and groups at two sizes each, which shows how their cost grows.


func measure(bench: Bench) -> void:
	for count: int in [10, 1000]:
		await bench.difference("timed rail of %d points" % count, _plain, _rail.bind(count, false))
		await bench.difference("tracking rail of %d points" % count, _plain, _rail.bind(count, true))
	for count: int in [10, 10000]:
		await bench.difference("%d keyframes" % count, _plain, _keyframes.bind(count))
	for count: int in [100, 1000]:
		await bench.difference("group of %d" % count, _plain, _group.bind(count))


func _plain(stage: BenchStage) -> JibCamera3D:
	var view := stage.add_view()
	var camera: JibCamera3D = view.add_preset("follow_3d")
	camera.avoidance = null
	view.director.collision_mask = 0
	return camera


## A point of a wavy ring round the target's path.
func _ring(index: int, count: int) -> Vector3:
	return Vector3(25, 3.0 + sin(index), 0).rotated(Vector3.UP, TAU * index / count)


func _rail(stage: BenchStage, count: int, tracks: bool) -> void:
	var path := Path3D.new()
	path.curve = Curve3D.new()
	for index in count:
		var handle := (_ring(index + 1, count) - _ring(index - 1, count)) / 6.0
		path.curve.add_point(_ring(index, count), -handle, handle)
	path.curve.closed = true
	var rail := JibRail3D.new()
	rail.repeat = JibRail3D.REPEAT_LOOP
	rail.drive = JibRail3D.DRIVE_TARGET if tracks else JibRail3D.DRIVE_TIMED
	var camera := _plain(stage)
	camera.add_sibling(path)
	camera.path = path
	camera.body = rail


func _keyframes(stage: BenchStage, count: int) -> void:
	var keys := JibKeyframes3D.new()
	keys.repeat = JibKeyframes3D.REPEAT_PING_PONG
	for index in count:
		keys.add_keyframe(10.0 * index / count, _ring(index, count))
	_plain(stage).body = keys


func _group(stage: BenchStage, count: int) -> void:
	var camera := _plain(stage)
	var group := JibGroup3D.new()
	camera.add_sibling(group)
	group.add_member(camera.target)
	for index in count - 1:
		var member := Node3D.new()
		member.position = _ring(index, count)
		group.add_child(member)
		group.add_member(member)
	camera.target = group
	camera.effects = [JibFitGroup.new()]
