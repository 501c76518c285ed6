class_name DemoTour
extends JibTest
## The guide that a station's `tour` is given. It has every helper and check of [JibTest], and it
## measures cameras and takes pictures. `cargo xtask demo --tour` starts it.

## A film keeps one frame in this many.
const FILM_STEP := 3

var _meters: Array[TourMeter] = []
var _recorders: Array[JibRecorder] = []
var _hud := DemoHud.new()
var _film := ""
var _film_frames := 0
var _recording := DisplayServer.get_name() != "headless"


func run(folder_name: String) -> void:
	# Software rendering is slow, so frames are drawn only for pictures.
	RenderingServer.render_loop_enabled = false
	var station := DemoStation.open(folder_name)
	station.enter(self)
	add_child(_hud)
	_hud.present(station)
	clock.drawn.connect(_keep_film_frame)
	await drawn()
	await station.tour(self)
	for index in _meters.size():
		_meters[index].report(self)
		var file := "%s%s.html" % [folder_name, "-%d" % (index + 1) if index > 0 else ""]
		var path := OS.get_environment("JIBCAM_TOUR").path_join(physics).path_join(file)
		check_equal(_recorders[index].save_report(path, station.title), OK, "saving " + file)


## Measures and records each camera that a director shows from now on. A 3D view must never clip.
func watch(director: Node, subject: Node) -> TourMeter:
	_recorders.append(JibRecorder.new())
	_recorders.back().director = director
	add_child(_recorders.back())
	_meters.append(add(TourMeter.new(clock, director, subject)))
	return _meters.back()


## Waits while the subjects move evenly. Jitter is measured, and held to its promise, only here.
func steady(duration: float) -> void:
	for meter in _meters:
		meter.steady = true
	await seconds(duration)
	for meter in _meters:
		meter.steady = false


## Walks a character through points, and fails if it gets stuck.
func walk(character: DemoCharacter, points: Array[Vector3]) -> void:
	for point in points:
		check(await character.walk_to(point), "walking to %s" % point)
	await drawn()


## Turns a camera evenly by `degrees`, as a player would.
func look(camera: Node, degrees: Vector2, duration: float) -> void:
	for frame in roundi(duration * fps):
		camera.add_look(degrees / roundi(duration * fps))
		await drawn()


## Presses and releases a key, over two frames.
func press(key: Key) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventKey.new()
		event.keycode = key
		event.physical_keycode = key
		event.pressed = pressed
		Input.parse_input_event(event)
		Input.flush_buffered_events()
		await drawn()


## Saves this frame as STATION-LABEL.png, when the tour is being recorded.
func photo(label: String) -> void:
	_save("%s-%s.png" % [name, label])


## Saves frames in the folder STATION-LABEL from now on, when the tour is being recorded. An empty
## label ends the film.
func film(label: String) -> void:
	_film = label
	_film_frames = 0


func _keep_film_frame() -> void:
	if not _film.is_empty() and _film_frames % FILM_STEP == 0:
		_hud.hide()
		_save("%s-%s/%04d.png" % [name, _film, _film_frames / FILM_STEP])
		_hud.show()
	_film_frames += 1


func _save(file: String) -> void:
	if _recording:
		var path := OS.get_environment("JIBCAM_TOUR").path_join(file)
		DirAccess.make_dir_recursive_absolute(path.get_base_dir())
		RenderingServer.force_draw()
		check_equal(get_viewport().get_texture().get_image().save_png(path), OK, "saving " + file)
