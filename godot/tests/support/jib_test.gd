@tool
class_name JibTest
extends JibChecks
## The base of every test file. Each `test_` method runs on a new instance, which is the root of its
## scene. `docs/building.md` explains how to write one.

## The frame rate of this process, one of the file's FPS.
var fps: int
## The physics set-up of this process, one of the file's PHYSICS.
var physics: String
## A folder for this file's own use, emptied before its first frame rate.
var scratch: String
var clock: FrameClock
## Builds colliders under this test.
var level := TestLevel.new(self)


## A real camera, its director and one virtual camera.
class Rig:
	var view: Node
	var director: Node
	var camera: Node


## Runs one test. The runner calls this.
func run(method: String) -> void:
	await before_each()
	await call(method)


## Override this for set-up that all of a file's tests share. It may await.
func before_each() -> void:
	pass


## Resumes when the frame is complete: after every node, tween and deferred call.
func drawn() -> void:
	await clock.drawn


func frames(count: int) -> void:
	for frame in count:
		await clock.drawn


## Waits for this much unscaled time, in whole frames. `each_frame` is called after each of them.
func seconds(duration: float, each_frame := Callable()) -> void:
	for frame in roundi(duration * fps):
		await clock.drawn
		if each_frame.is_valid():
			each_frame.call()


## Resumes in the next frame, before any `_process`.
func frame_start() -> void:
	await get_tree().process_frame


## Resumes in the next physics tick, before any `_physics_process`.
func tick() -> void:
	await get_tree().physics_frame


## Adds a node to the test's scene and returns it.
func add(node: Node) -> Variant:
	add_child(node)
	return node


## A Camera3D with a director, and a preset that follows `target`. An empty name gives a plain
## JibCamera3D. `parent` may be a SubViewport.
func rig_3d(preset := "", target: Node = null, parent: Node = self) -> Rig:
	return _rig(Camera3D.new(), "3D", preset, target, parent)


## As [method rig_3d], with a Camera2D.
func rig_2d(preset := "", target: Node = null, parent: Node = self) -> Rig:
	return _rig(Camera2D.new(), "2D", preset, target, parent)


## A node that `motion(seconds)` places in each frame, or in each physics tick. The function returns
## a Vector3 or Transform3D for a Node3D, and a Vector2 or Transform2D for a Node2D.
func moving_target(motion: Callable, per_tick := false) -> Variant:
	var start: Variant = motion.call(0.0)
	var target: Node = Node2D.new() if start is Vector2 or start is Transform2D else Node3D.new()
	drive(target, motion, per_tick)
	return add(target)


## Moves an existing node as [method moving_target] does. Free the result to stop.
func drive(node: Node, motion: Callable, per_tick := false) -> Mover:
	return add(Mover.new(node, motion, per_tick))


## Whether the camera's near plane is in a collider now. Not for physics on its own thread.
func clips(view: Camera3D, ignored: Array = []) -> bool:
	return NearPlane.new(view).overlaps(ignored)


## Counts the frames from now on whose near plane is in a collider, in any physics set-up.
func watch_clipping(view: Camera3D, ignored: Array = []) -> ClipWatch:
	return add(ClipWatch.new(clock, view, ignored))


## Samples `probe()` for `duration` seconds, at the instants that all the file's frame rates share.
func trace(duration: float, probe: Callable) -> Array:
	var shared_rate := fps
	for rate: int in _rates():
		shared_rate = _greatest_divisor(shared_rate, rate)
	var samples := []
	for sample in roundi(duration * shared_rate):
		await seconds(1.0 / shared_rate)
		samples.append(probe.call())
	return samples


## Keeps a trace at the file's first frame rate. At the others, reports the largest distance from
## that trace and checks it against `tolerance`.
func check_same_at_all_rates(samples: Array, tolerance: float, what: String) -> void:
	if not check(_rates().size() > 1 and samples.size() > 0, what + ": needs two FPS and samples"):
		return
	var path := scratch.path_join(("%s %s.trace" % [name, what]).validate_filename())
	if fps == _rates()[0]:
		FileAccess.open(path, FileAccess.WRITE).store_var(samples)
		return
	var first: Array = FileAccess.open(path, FileAccess.READ).get_var()
	if not check_equal(samples.size(), first.size(), what + ": samples"):
		return
	var largest := 0.0
	for index in samples.size():
		var gap := distance(samples[index], first[index])
		largest = maxf(largest, INF if is_nan(gap) else gap)
	var label := "%s, %d against %d fps" % [what, _rates()[0], fps]
	figure(label, largest)
	check_at_most(largest, tolerance, label)


## What a viewport shows in this frame, also saved in [member scratch]. The file needs DISPLAY.
func picture(label: String, viewport: Viewport = get_viewport()) -> Image:
	# The editor draws only when something has changed.
	RenderingServer.force_draw()
	var image := viewport.get_texture().get_image()
	image.save_png(scratch.path_join(label + ".png"))
	return image


func _rig(view: Node, kind: String, preset: String, target: Node, parent: Node) -> Rig:
	var rig := Rig.new()
	rig.view = view
	rig.director = ClassDB.instantiate("JibDirector" + kind)
	if preset.is_empty():
		rig.camera = ClassDB.instantiate("JibCamera" + kind)
	else:
		rig.camera = load("res://addons/jibcam/presets/%s.tscn" % preset).instantiate()
	rig.camera.target = target
	view.add_child(rig.director)
	parent.add_child(view)
	parent.add_child(rig.camera)
	return rig


func _rates() -> Array:
	return get_script().get_script_constant_map().get("FPS", [fps])


static func _greatest_divisor(a: int, b: int) -> int:
	return a if b == 0 else _greatest_divisor(b, a % b)
