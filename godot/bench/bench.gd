class_name Bench
extends Node
## Runs every script in `cases/`, and prints what they measure as a table.
##
## A case has one method, `measure(bench: Bench)`, which may await. The director works in the tween
## phase, so whole frames are timed, and the same scene without the work is subtracted.

const CASES := "res://bench/cases"
const VIEW_COUNTS: Array[int] = [1, 64]
const CALLS_IN_A_BATCH := 200
const ROW := "%-42s %5s %10s %10s %9s %7s"

## The scenes of one row take turns this often, so that a drift in speed affects them alike.
var rounds := 5
var warm_up_frames := 120
var timed_frames := 600
var rows := 0

var _filter := ""


func _ready() -> void:
	if get_tree().current_scene == self:
		_filter = "".join(OS.get_cmdline_user_args())
		await run_cases()
		if rows == 0:
			push_error("No case has \"%s\" in its name." % _filter)
		get_tree().quit()


func run_cases() -> void:
	print(ROW % ["Microseconds for each view or call", "views", "median", "99th", "bare", "x bare"])
	var files := ResourceLoader.list_directory(CASES)
	files.sort()
	for file in files:
		# The listing also names a deleted script whose .uid file is still there.
		if ResourceLoader.exists(CASES.path_join(file)):
			var case: RefCounted = load(CASES.path_join(file)).new()
			await case.measure(self)


## Times one view and many. `equip(view: BenchView)` adds the cameras to each. `scenery(stage)`
## builds what is there with and without them. `flat` makes the views 2D.
func views(title: String, equip: Callable, scenery := Callable(), flat := false) -> void:
	if not _is_wanted(title):
		return
	for count in VIEW_COUNTS:
		var build := func(stage: BenchStage, each: Callable) -> void:
			if scenery.is_valid():
				scenery.call(stage)
			for index in count:
				each.call(stage.add_view(flat))
		var nothing := func(_view: BenchView) -> void: pass
		var bare := func(view: BenchView) -> void: view.add_bare()
		var times := await _take_turns([build.bind(nothing), build.bind(equip), build.bind(bare)])
		_print_row(title, count, times[0], times[1], times[2])


## Times what `with_work(stage)` adds to a frame of `without_work(stage)`.
func difference(title: String, without_work: Callable, with_work: Callable) -> void:
	if _is_wanted(title):
		var times := await _take_turns([without_work, with_work])
		_print_row(title, 1, times[0], times[1])


## Times one call from GDScript. `repeat(count)` makes it `count` times in a plain loop.
func calls(title: String, repeat: Callable) -> void:
	if not _is_wanted(title):
		return
	var loop := func(count: int) -> void:
		for index in count:
			pass
	var times: Array[BenchSamples] = [BenchSamples.new(), BenchSamples.new()]
	for batch in timed_frames:
		for index in 2:
			var work := repeat if index == 1 else loop
			var start := Time.get_ticks_usec()
			work.call(CALLS_IN_A_BATCH)
			times[index].add(Time.get_ticks_usec() - start)
		await get_tree().process_frame
	var costs := _costs(times[0], times[1]) / CALLS_IN_A_BATCH
	_print_cells([title, "", "%.2f" % costs.x, "%.2f" % costs.y, "", ""])


func _is_wanted(title: String) -> bool:
	return _filter.is_empty() or _filter in title


func _take_turns(builders: Array[Callable]) -> Array[BenchSamples]:
	var times: Array[BenchSamples] = []
	for builder in builders:
		times.append(BenchSamples.new())
	for turn in rounds:
		for index in builders.size():
			var stage := BenchStage.new()
			add_child(stage)
			builders[index].call(stage)
			await _time_frames(times[index])
			stage.free()
	return times


func _time_frames(samples: BenchSamples) -> void:
	for frame in warm_up_frames:
		await get_tree().process_frame
	for frame in timed_frames:
		var start := Time.get_ticks_usec()
		await get_tree().process_frame
		samples.add(Time.get_ticks_usec() - start)


func _print_row(
	title: String, count: int, empty: BenchSamples, full: BenchSamples, bare: BenchSamples = null
) -> void:
	var costs := _costs(empty, full) / count
	var cells := [title, count, "%.2f" % costs.x, "%.2f" % costs.y, "", ""]
	if bare:
		var bare_cost := _costs(empty, bare).x / count
		cells[4] = "%.2f" % bare_cost
		cells[5] = "%.1f" % (costs.x / bare_cost) if bare_cost > 0.0 else "-"
	_print_cells(cells)


func _print_cells(cells: Array) -> void:
	rows += 1
	print((ROW % cells).rstrip(" "))


## The median and the 99th percentile, each less the median without the work.
static func _costs(empty: BenchSamples, full: BenchSamples) -> Vector2:
	return Vector2(full.quantile(0.5), full.quantile(0.99)) - Vector2.ONE * empty.quantile(0.5)
