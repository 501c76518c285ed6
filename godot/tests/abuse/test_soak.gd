extends JibTest

const Catalog := preload("catalog.gd")
const Scene := preload("scene.gd")
const TIME_LIMIT = 100000
const FRAMES = 1000000
const FRAMES_UNOPTIMISED = 50000
const FRAMES_A_CAMERA = 20
const CAMERAS_A_SCENE = 25
## The tests' renderer warns that it cannot blur.
const LEFT_OUT = ["JibDepthOfField3D"]

var _presets := {"2D": [], "3D": []}
var _titles := Catalog.classes().filter(func(title): return title not in LEFT_OUT)
var _turn := 0
var _made := 0


## Kilobytes in use by the whole process, which unlike Godot's own count includes the library's.
## It is 0 where the system does not say.
func _resident() -> float:
	var status := FileAccess.open("/proc/self/status", FileAccess.READ)
	while status != null and not status.eof_reached():
		var line := status.get_line()
		if line.begins_with("RssAnon:"):
			return line.to_int()
	return 0.0


func _usage() -> Dictionary:
	return {
		"objects": Performance.get_monitor(Performance.OBJECT_COUNT),
		"orphans": Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT),
		"engine memory": OS.get_static_memory_usage() / 1024.0,
		"process memory": _resident(),
	}


## Adds a camera that takes over, and frees the oldest while it is still blending out.
func _replace_a_camera(scene: Scene, cameras: Array):
	var choice: Array = _presets[scene.space]
	var camera: Node = choice[_made % choice.size()].instantiate()
	camera.name = "Camera%d" % _made
	camera.target = scene.target
	camera.look_target = scene.look_target if _made % 3 == 0 else null
	camera.path = scene.path
	camera.priority = 1
	scene.add_child(camera)
	cameras.append(camera)
	_made += 1
	if cameras.size() > 2:
		var oldest: Node = cameras.pop_front()
		oldest.call("free" if _made % 2 == 0 else "queue_free")
	if _made % 5 == 0:
		scene.play()
		scene.director.flash()
		scene.target.position = scene.point(0, 0, 0)


## One director lasts all along. Beside it, scenes around each class come and go.
func _play(lasting: Scene, cameras: Array, scenes: int, cameras_a_scene: int):
	for scene in scenes:
		_turn += 1
		var title: String = _titles[_turn % _titles.size()]
		var viewport: SubViewport = add(SubViewport.new())
		var passing := Scene.around(title, Scene.spaces(title)[0])
		viewport.add_child(passing)
		var visitors := []
		for camera in cameras_a_scene:
			_replace_a_camera(lasting, cameras)
			if camera < 5 and title not in ["JibSplitScreen", "JibPixelView"]:
				_replace_a_camera(passing, visitors)
			elif camera == 5:
				viewport.free()
			await frames(FRAMES_A_CAMERA)
		check(lasting.is_view_finite(), "finite")


## Frees the passing cameras, lets every effect run out, and measures.
func _rest(lasting: Scene, cameras: Array) -> Dictionary:
	while cameras:
		cameras.pop_front().free()
	# With its queries, a director drops the spheres that it keeps, one for each step of size.
	lasting.director.collision_mask = 0
	await seconds(5.0)
	var usage := _usage()
	lasting.director.collision_mask = 1
	return usage


func test_nothing_grows_while_cameras_come_and_go():
	for title in Catalog.presets():
		_presets["2D" if title.ends_with("2d") else "3D"].append(Catalog.preset(title))
	var count := FRAMES if OS.has_environment("JIBCAM_OPTIMISED") else FRAMES_UNOPTIMISED
	level.ground()
	level.clutter(1, 20)
	var lasting: Scene = add(Scene.of_preset("third_person"))
	var cameras := []
	# The first use of a class loads code and fills caches.
	await _play(lasting, cameras, _titles.size(), 6)
	var before := await _rest(lasting, cameras)
	var start := Time.get_ticks_msec()
	await _play(lasting, cameras, count / FRAMES_A_CAMERA / CAMERAS_A_SCENE, CAMERAS_A_SCENE)
	var after := await _rest(lasting, cameras)
	figure("frames", count)
	figure("cameras", _made)
	figure("rate", count * 1000 / (Time.get_ticks_msec() - start), "frames a second")
	var allowed := {"objects": 0, "orphans": 0, "engine memory": 64, "process memory": 512}
	for what in allowed:
		figure("growth in " + what, after[what] - before[what], "KB" if "memory" in what else "")
		check_at_most(after[what] - before[what], allowed[what], "growth in " + what)
