class_name TourMeter
extends Node
## Measures what one director shows, camera by camera.

const MOST_STEP_IN := 1.0
const MOST_STEP_OUT := 0.25
const MOST_HIDDEN := 0.5
const MOST_JITTER := 0.1
## The point that is watched, above the feet of a 3D subject.
const HEAD := Vector3(0, 1.5, 0)
## Something narrower than twice this does not count as hiding the subject.
const THIN := 0.11

## Holds the camera to the promises for one that trails a character: gentle changes of distance and
## a subject that stays in sight. Turn it off across shake and zoom.
var trailing := false
## Whether the subject is moving evenly, so that any wobble on screen is jitter.
var steady := false
## Bodies that the near plane may enter. The subject is among them.
var ignored: Array = []
var subject: Node

var _director: Node
var _records: Dictionary[String, Record] = {}
var _last_camera: Node
var _last_place := Vector3.INF
var _last_distance := NAN
var _on_screen: Array[Vector2] = []
var _hidden_for := 0.0


class Record:
	var frames := 0
	var clipped := 0
	var step := 0.0
	var trailing_frames := 0
	var step_in := 0.0
	var step_out := 0.0
	var hidden := 0.0
	var steady_frames := 0
	var squared_jitter := 0.0


func _init(clock: FrameClock, director: Node, watched: Node) -> void:
	_director = director
	subject = watched
	clock.drawn.connect(_measure)


## Says that the next frame is a cut, so that its jump is not a step.
func cut() -> void:
	_last_place = Vector3.INF
	_last_distance = NAN
	_on_screen.clear()


func report(guide: JibChecks) -> void:
	var is_3d := _director.get_parent() is Camera3D
	for camera in _records:
		var record := _records[camera]
		var parts := ["%d frames" % record.frames]
		if is_3d:
			parts.append("%d clip" % record.clipped)
			guide.check_equal(record.clipped, 0, camera + ", frames that clip")
		parts.append("largest step %.2f %s" % [record.step, "m" if is_3d else "px"])
		guide.check(is_finite(record.step), camera + " stays finite")
		if record.trailing_frames > 0:
			parts.append("%.2f m in, %.2f m out" % [record.step_in, record.step_out])
			parts.append("hidden %.2f s" % record.hidden)
			guide.check_at_most(record.step_in, MOST_STEP_IN, camera + ", step in")
			guide.check_at_most(record.step_out, MOST_STEP_OUT, camera + ", step out")
			guide.check_at_most(record.hidden, MOST_HIDDEN, camera + ", seconds hidden")
		if record.steady_frames > 0:
			var jitter := sqrt(record.squared_jitter / record.steady_frames)
			parts.append("jitter %.3f px" % jitter)
			guide.check_at_most(jitter, MOST_JITTER, camera + ", jitter")
		guide.figure(camera, ", ".join(parts))


func _measure() -> void:
	var camera: Node = _director.live_camera
	if camera == null or not is_instance_valid(subject):
		return
	if camera != _last_camera and not _director.is_blending():
		cut()
	_last_camera = camera
	var record: Record = _records.get_or_add(String(camera.name), Record.new())
	record.frames += 1
	var view := _director.get_parent()
	if view is Camera3D:
		_measure_3d(record, view)
	else:
		var centre: Vector2 = view.get_screen_center_position()
		_measure_step(record, Vector3(centre.x, centre.y, 0))
		_measure_jitter(record, subject.get_global_transform_with_canvas().origin)


func _measure_3d(record: Record, view: Camera3D) -> void:
	var head: Vector3 = subject.get_global_transform_interpolated() * HEAD
	if NearPlane.new(view).overlaps(ignored + [subject], _director.collision_mask):
		record.clipped += 1
	# In a blend to orthographic, the real camera stands kilometres behind the shot.
	_measure_step(record, _director.get_shot().transform.origin)
	if steady:
		_measure_jitter(record, view.unproject_position(head))
	else:
		_on_screen.clear()
	if not trailing or _director.is_blending():
		_last_distance = NAN
		_hidden_for = 0.0
		return
	record.trailing_frames += 1
	var distance := view.global_position.distance_to(head)
	if not is_nan(_last_distance):
		record.step_in = maxf(record.step_in, _last_distance - distance)
		record.step_out = maxf(record.step_out, distance - _last_distance)
	_last_distance = distance
	_hidden_for = _hidden_for + get_process_delta_time() if _is_hidden(view, head) else 0.0
	record.hidden = maxf(record.hidden, _hidden_for)


func _measure_step(record: Record, place: Vector3) -> void:
	if not place.is_finite():
		record.step = INF
	elif _last_place.is_finite():
		record.step = maxf(record.step, place.distance_to(_last_place))
	_last_place = place


func _measure_jitter(record: Record, point: Vector2) -> void:
	if not steady:
		_on_screen.clear()
		return
	_on_screen.append(point)
	if _on_screen.size() == 3:
		var bend := _on_screen[0] - 2.0 * _on_screen[1] + _on_screen[2]
		record.squared_jitter += bend.length_squared()
		record.steady_frames += 1
		_on_screen.pop_front()


func _is_hidden(view: Camera3D, head: Vector3) -> bool:
	for side: float in [-THIN, 0.0, THIN]:
		var shift := view.global_basis.x * side
		var ray := PhysicsRayQueryParameters3D.create(view.global_position + shift, head + shift)
		ray.collision_mask = _director.collision_mask
		var hit := view.get_world_3d().direct_space_state.intersect_ray(ray)
		if hit.is_empty() or hit.collider == subject:
			return false
	return true
