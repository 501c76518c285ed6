extends Logger
## Hears the engine's errors and warnings, for tests that cannot know them beforehand.

## `callv` repeats a refusal that is already reported, and the tests' renderer cannot blur.
const BESIDE_THE_POINT: Array[String] = [
	"Error calling method from 'callv'", "Depth of field blur is only available"
]

var _heard: Array[Array] = []


## The messages since the last call. The runner is told to expect them; it never excuses a panic.
func take(test: JibChecks) -> Array[String]:
	var texts: Array[String] = []
	for message in _heard:
		var headline: String = message[0].get_slice("\n", 0).left(200).strip_edges()
		if message[1] == ERROR_TYPE_WARNING:
			test.expect_warning(headline)
		elif message[1] == ERROR_TYPE_ERROR:
			test.expect_error(headline)
		if not BESIDE_THE_POINT.any(
			func(start: String) -> bool: return headline.begins_with(start)
		):
			texts.append(message[0])
	_heard.clear()
	return texts


func _log_error(
	_function: String,
	_file: String,
	_line: int,
	code: String,
	rationale: String,
	_notify: bool,
	type: int,
	_backtraces: Array[ScriptBacktrace]
) -> void:
	_heard.append([rationale if rationale else code, type])
