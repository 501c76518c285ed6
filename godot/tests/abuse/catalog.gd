extends RefCounted
## What ClassDB knows of the add-on, so that a new class, property or method is tested unasked.

## Hidden helpers, which games cannot name.
const INTERNAL: Array[String] = ["JibClock", "JibEditWatch", "JibListener", "JibRelay"]

static var _classes: Array[String] = []
static var _holders := {}


static func classes() -> Array[String]:
	if _classes.is_empty():
		for title in ClassDB.get_class_list():
			if title.begins_with("Jib") and title not in INTERNAL:
				if ClassDB.class_get_api_type(title) == ClassDB.API_EXTENSION:
					_classes.append(title)
	return _classes


## The properties that take an object of the class `title`, each with its class as `holder`.
static func holders(title: String) -> Array:
	if _holders.is_empty():
		for holder in classes():
			for property in properties(holder):
				for held in accepted(property):
					_holders.get_or_add(held, []).append(property.merged({"holder": holder}))
	return _holders.get(title, [])


## A class's own properties, without the groups.
static func properties(title: String) -> Array[Dictionary]:
	var has_value := func(property: Dictionary) -> bool: return property.type != TYPE_NIL
	return ClassDB.class_get_property_list(title, true).filter(has_value)


## Those that a scene saves.
static func stored(title: String) -> Array[Dictionary]:
	var is_stored := func(property: Dictionary) -> bool:
		return property.usage & PROPERTY_USAGE_STORAGE != 0
	return properties(title).filter(is_stored)


## A class's own methods, without its properties' accessors and those that scripts override.
static func methods(title: String) -> Array[Dictionary]:
	var accessors: Array[StringName] = []
	for property in properties(title):
		accessors.append(ClassDB.class_get_property_getter(title, property.name))
		accessors.append(ClassDB.class_get_property_setter(title, property.name))
	var is_public := func(method: Dictionary) -> bool:
		return not method.name.begins_with("_") and StringName(method.name) not in accessors
	return ClassDB.class_get_method_list(title, true).filter(is_public)


## The classes that a property, an argument or an array's elements may be.
static func accepted(property: Dictionary) -> PackedStringArray:
	if property.type == TYPE_ARRAY:
		return property.hint_string.get_slice(":", 1).split(",", false)
	if property.type != TYPE_OBJECT:
		return []
	var names: String = property.hint_string if property.hint_string else property.class_name
	return names.split(",", false)


## The scenes in the add-on's `presets` folder, by name.
static func presets() -> Array[String]:
	var found: Array[String] = []
	for file in DirAccess.get_files_at("res://addons/jibcam/presets"):
		if file.ends_with(".tscn"):
			found.append(file.get_basename())
	return found


static func preset(title: String) -> PackedScene:
	return load("res://addons/jibcam/presets/%s.tscn" % title)
