@tool
extends Node
## Runs the named tests of one file. `cargo xtask engine-test` starts it and judges its output.
##
## Arguments: the file, the frame rate, the physics set-up, a scratch folder, and the tests.

## Seconds of simulated time that one test may take, unless its file has a TIME_LIMIT.
const DEFAULT_TIME_LIMIT := 600.0

var _clock: FrameClock
var _running := 0


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	if arguments.is_empty():
		return
	if scene_file_path.is_empty():
		_run(arguments)
	else:
		# A copy outside the scene does the work, since tests may change or close the scene.
		get_tree().root.add_child.call_deferred(get_script().new())


func _run(arguments: PackedStringArray) -> void:
	var script: GDScript = load(arguments[0])
	if script == null or not script.can_instantiate():
		get_tree().quit(1)
		return
	# The jitter fix bends each frame's delta, so that time would differ between frame rates.
	Engine.physics_jitter_fix = 0.0
	_clock = FrameClock.new()
	add_child(_clock)
	await _clock.drawn
	if Engine.is_editor_hint():
		await _editor_started()
	var constants := script.get_script_constant_map()
	var fps := arguments[1].to_int()
	var frame_limit: float = constants.get("TIME_LIMIT", DEFAULT_TIME_LIMIT) * fps
	for method in arguments.slice(4):
		var settings := EngineState.new(get_tree())
		var test: JibTest = script.new()
		test.name = method
		test.fps = fps
		test.physics = arguments[2]
		test.scratch = arguments[3]
		test.clock = _clock
		printerr("@@begin ", method)
		await _run_test(test, method, frame_limit)
		settings.restore()
		await _clock.drawn
		printerr("@@end")
	get_tree().quit()


func _run_test(test: JibTest, method: String, frame_limit: float) -> void:
	seed(1)
	get_tree().root.add_child(test)
	_running = test.get_instance_id()
	_call_test(test, method)
	var frames := 0
	while _running != 0 and frames < frame_limit:
		await _clock.drawn
		frames += 1
	if _running != 0:
		printerr("@@fail still running after %d frames; raise TIME_LIMIT if it needs more" % frames)
	elif test.checks == 0:
		printerr("@@fail checked nothing")
	# The test may have finished inside a call on one of the nodes that are about to be freed.
	await _clock.drawn
	test.free()


func _call_test(test: JibTest, method: String) -> void:
	await test.run(method)
	_running = 0


func _editor_started() -> void:
	var files: Node = Engine.get_singleton("EditorInterface").get_resource_filesystem()
	var quiet_frames := 0
	while quiet_frames < 10:
		await _clock.drawn
		quiet_frames = 0 if files.is_scanning() else quiet_frames + 1
