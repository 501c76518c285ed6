extends JibTest
## The base of tests in which anything may be refused, as long as it is refused well.

const Catalog := preload("catalog.gd")
const Messages := preload("messages.gd")
const Scene := preload("scene.gd")
const Values := preload("values.gd")

var trials := 0

var _messages := Messages.new()
var _journal: FileAccess
# Holding the presets keeps them from being read again for each trial.
var _presets := Catalog.presets().map(Catalog.preset)


func _enter_tree() -> void:
	OS.add_logger(_messages)
	_journal = FileAccess.open(scratch.path_join(name + ".txt"), FileAccess.WRITE)


func _exit_tree() -> void:
	OS.remove_logger(_messages)


## Notes a trial in the scratch folder, where the last line names the cause of a crash or a hang.
func begin(trial: String) -> void:
	trials += 1
	_journal.store_line(trial)
	_journal.flush()


## Runs some frames of a scene, and checks that the view stays finite.
func watch(scene: Variant, count: int, trial: String) -> void:
	for frame in count:
		await drawn()
		if is_instance_valid(scene) and not check(scene.is_view_finite(), trial + ": not finite"):
			return


## The messages since the last call.
func heard() -> Array[String]:
	return _messages.take(self)


## Ends a trial, which may have caused up to `most` messages, each naming one of our classes.
func conclude(scene: Variant, trial: String, most := 1) -> Array[String]:
	if is_instance_valid(scene):
		scene.free()
	JibComfort.set_all(1.0)
	var texts := heard()
	var summary := "%s: %s" % [trial, str(texts).left(600)]
	check(texts.size() <= most, "%d messages from %s" % [texts.size(), summary])
	var is_clear := func(text: String) -> bool: return "Jib" in text and "panic" not in text
	check(texts.all(is_clear), "an unclear message from " + summary)
	return texts


## A value as a trial's name shows it.
func label(value: Variant) -> String:
	return str(value).left(60)
