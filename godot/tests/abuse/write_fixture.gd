extends SceneTree
## Saves a scene with every stored property of every class at a value other than its default:
##
##     cargo xtask godot --headless -s tests/abuse/write_fixture.gd -- FILE.tscn
##
## Each node is named after its class. Each resource is metadata of the root, under its class.

const Catalog := preload("catalog.gd")

var _scene := Node.new()
var _made := {}


func _initialize() -> void:
	_scene.name = "EveryProperty"
	for title in Catalog.classes():
		for property in Catalog.stored(title):
			_change(_object(title), property)
	var packed := PackedScene.new()
	packed.pack(_scene)
	_scene.free()
	quit(ResourceSaver.save(packed, OS.get_cmdline_user_args()[0]))


## The scene's one object of a class.
func _object(title: String) -> Object:
	var abstract := {
		"AnimationMixer": "AnimationPlayer",
		"CameraAttributes": "CameraAttributesPractical",
		"Noise": "FastNoiseLite",
	}
	title = abstract.get(title, title)
	if title not in _made:
		var object: Object = ClassDB.instantiate(title)
		_made[title] = object
		if object is Node:
			object.name = title
			_scene.add_child(object)
			object.owner = _scene
		else:
			object.resource_scene_unique_id = title
			_scene.set_meta(title, object)
	return _made[title]


func _change(object: Object, property: Dictionary) -> void:
	var initial: Variant = object.get(property.name)
	for value: Variant in _candidates(property, initial):
		Engine.print_error_messages = false
		object.set(property.name, value)
		Engine.print_error_messages = true
		if object.get(property.name) != initial:
			return
	push_error("No other value suits %s.%s" % [object.get_class(), property.name])


func _candidates(property: Dictionary, initial: Variant) -> Array:
	var classes := Array(Catalog.accepted(property))
	# The order in which classes are offered differs between builds.
	classes.sort()
	var fixed := {
		TYPE_COLOR: Color(0.25, 0.5, 0.75, 0.5),
		TYPE_STRING: "saved",
		TYPE_STRING_NAME: &"saved",
		TYPE_NODE_PATH: ^"../JibCamera3D",
		TYPE_DICTIONARY: {&"saved": &"ui_accept"},
		TYPE_PACKED_FLOAT32_ARRAY: PackedFloat32Array([0.5]),
	}
	match property.type:
		TYPE_BOOL:
			return [not initial]
		TYPE_INT:
			return [initial + 1, initial - 1]
		TYPE_VECTOR2I:
			return [initial + Vector2i.ONE]
		TYPE_FLOAT, TYPE_VECTOR2, TYPE_VECTOR3:
			var step: Variant = preload("values.gd").filled(property.type, 0.125)
			return [initial + step, initial - step, initial * 0.5, step * 480.0]
		TYPE_OBJECT:
			return [_object(classes[0])]
		TYPE_ARRAY:
			return [classes.map(_object) if classes else [^"../JibCamera3D"]]
	return [fixed[property.type]]
