extends SceneTree
## Compiles the scripts named on the command line. Under the feature tag `strict`, a declaration
## without a type is an error.


func _initialize() -> void:
	if ProjectSettings.get_setting_with_override("debug/gdscript/warnings/untyped_declaration") != 2:
		push_error("The feature tag `strict` is not in effect.")
	for path in OS.get_cmdline_user_args():
		load("res://" + path)
	quit()
