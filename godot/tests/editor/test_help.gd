@tool
extends JibTest

const EDITOR = true
const NUMBERS := [TYPE_FLOAT, TYPE_VECTOR2, TYPE_VECTOR3]
const UNDESCRIBED := "There is currently no description"
const ADDON := "res://addons/jibcam"
## The add-on's own parts, which have no page of help and are not offered to users.
const INTERNAL := [
	"JibClock",
	"JibEditWatch",
	"JibEditorPlugin",
	"JibGizmos",
	"JibListener",
	"JibPicture",
	"JibRelay",
]


func classes() -> Array:
	var public := func(type: String): return type.begins_with("Jib") and type not in INTERNAL
	var all := Array(ClassDB.get_class_list()).filter(public)
	check_at_least(all.size(), 40, "classes")
	return all


## The page that F1 shows. A property's tooltip is its entry there.
func help(type: String) -> String:
	var scripts := EditorInterface.get_script_editor()
	scripts.goto_help("class_name:" + type)
	await frames(2)
	var page := scripts.find_children(type, "EditorHelp", true, false)[0]
	var text: String = page.find_children("*", "RichTextLabel", false, false)[0].get_parsed_text()
	page.free()
	return text


func properties(type: String) -> Array:
	var is_value := func(it: Dictionary): return it.type != TYPE_NIL
	return ClassDB.class_get_property_list(type, true).filter(is_value)


## For each member, a pattern for the heading of its entry.
func members(type: String) -> Dictionary:
	var found := {}
	var accessors := []
	for property in properties(type):
		accessors.append(ClassDB.class_get_property_getter(type, property.name))
		accessors.append(ClassDB.class_get_property_setter(type, property.name))
		found[property.name] = "%s\\W.*getter" % property.name
	for call in ClassDB.class_get_method_list(type, true) + ClassDB.class_get_signal_list(type, true):
		# Godot leaves a private method out of its help and its completion.
		var private: bool = call.name.begins_with("_") and not call.flags & METHOD_FLAG_VIRTUAL
		if StringName(call.name) not in accessors and not private:
			found[call.name + "()"] = "\\b%s\\(" % call.name
	for constant in ClassDB.class_get_integer_constant_list(type, true):
		found[constant] = constant + "\\W+="
	return found


func test_every_class_and_member_has_help():
	for type in classes():
		var page := await help(type)
		var summary := RegEx.create_from_string("Object\\s*(Inherited by.*\\s*)?\\n\\t\\w")
		check(summary.search(page) != null, type + " has a description")
		check(not page.contains(UNDESCRIBED), type + " has no entry without a description")
		var headings := members(type)
		for member in headings:
			var entry := RegEx.create_from_string("●.*%s.*\\n+\\t\\S" % headings[member])
			check(entry.search(page) != null, "%s.%s has help" % [type, member])


func test_every_number_in_the_inspector_has_a_range():
	for type in classes():
		for property in properties(type):
			if property.type in NUMBERS and property.usage & PROPERTY_USAGE_EDITOR:
				var ranged: bool = property.hint in [PROPERTY_HINT_RANGE, PROPERTY_HINT_LINK]
				check(ranged, "%s.%s has a range" % [type, property.name])


func test_every_node_has_an_icon():
	var config := ConfigFile.new()
	config.load(ADDON.path_join("jibcam.gdextension"))
	for type in classes():
		if ClassDB.is_parent_class(type, "Node"):
			var file: String = config.get_value("icons", type, "")
			check(file != "" and load(ADDON.path_join(file)) is Texture2D, type + " has an icon")
