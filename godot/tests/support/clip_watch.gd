class_name ClipWatch
extends Node
## Counts the drawn frames in which a camera's near plane is in a collider. With physics on its own
## thread, a frame is counted in the next tick, since only then can the world be asked.

var frames := 0
var clipped := 0
## Where the camera first clipped.
var first_clip := Vector3.INF

var _view: Camera3D
var _ignored: Array
var _waiting: Array[NearPlane] = []
var _threaded: bool = ProjectSettings.get_setting_with_override("physics/3d/run_on_separate_thread")


func _init(clock: FrameClock, view: Camera3D, ignored: Array) -> void:
	_view = view
	_ignored = ignored
	process_mode = PROCESS_MODE_ALWAYS
	clock.drawn.connect(_on_drawn)


func _physics_process(_delta: float) -> void:
	_count()


func _on_drawn() -> void:
	if is_instance_valid(_view) and _view.is_inside_tree():
		_waiting.append(NearPlane.new(_view))
		if not _threaded:
			_count()


func _count() -> void:
	for plane in _waiting:
		frames += 1
		if is_instance_valid(_view) and plane.overlaps(_ignored):
			clipped += 1
			if clipped == 1:
				first_clip = plane.pose.origin
	_waiting.clear()
