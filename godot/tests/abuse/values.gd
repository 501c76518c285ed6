extends RefCounted
## Hostile and ordinary values for a property or an argument, as ClassDB describes it.

const NUMBERS: Array[float] = [0.0, -1.0, 1e-30, 3e38, -3e38, NAN, INF, -INF]
const INTEGERS: Array[int] = [0, -1, 1000, 2147483647, -2147483648, 9223372036854775807]


## Everything that a careless script might pass. `scene` supplies nodes and owns the spare ones.
static func hostile(slot: Dictionary, scene: Node) -> Array:
	var values := [null, Callable()]
	match slot.type:
		TYPE_BOOL:
			values += [false, true]
		TYPE_INT:
			values += INTEGERS + [NAN]
		TYPE_STRING, TYPE_STRING_NAME, TYPE_NODE_PATH:
			values += ["", "nothing", ".", "*", "%s {0} \\ <b>", "long".repeat(2500)]
		TYPE_VECTOR2I:
			for number: int in INTEGERS.slice(0, 5):
				values += [Vector2i(number, number), Vector2i(1, number)]
		TYPE_OBJECT:
			values += _objects(slot.class_name, scene)
		TYPE_ARRAY:
			values += [[], [null], [NAN, "text"], [scene.target, scene.target], [scene.camera]]
			values += [[Resource.new()], [_freed()], [scene.spare(Node.new())], [scene.subject]]
		TYPE_DICTIONARY:
			values += [
				{}, {null: null}, {"": ""}, {"idle": NAN}, {"idle": "nothing"}, {1: _freed()}
			]
		TYPE_NIL:
			values += ["", "nothing", NAN, Vector2(NAN, 0), Vector3(INF, 0, 0)]
			values += [Vector2.ONE * 3e38, Vector3.ONE * 3e38] + _objects("Node", scene)
		_:
			for number in NUMBERS:
				values.append(filled(slot.type, number))
	return values


## A value that works, for the arguments beside a hostile one.
static func ordinary(slot: Dictionary, scene: Node) -> Variant:
	match slot.type:
		TYPE_BOOL, TYPE_INT:
			return type_convert(1, slot.type)
		TYPE_STRING, TYPE_STRING_NAME:
			return "time"
		TYPE_NIL:
			return scene.rival
		TYPE_OBJECT:
			if scene.rival.is_class(slot.class_name):
				return scene.rival
			var made: Object = ClassDB.instantiate(slot.class_name)
			return scene.spare(made) if made is Node else made
	return filled(slot.type, 0.5)


## A value of a numeric type with `number` in every place. Null for other types.
static func filled(type: int, number: float) -> Variant:
	var pair := Vector2(number, number)
	var triple := Vector3(number, number, number)
	var by_type := {
		TYPE_INT: int(number) if absf(number) < 1e18 else 0,
		TYPE_FLOAT: number,
		TYPE_VECTOR2: pair,
		TYPE_VECTOR2I: Vector2i(pair),
		TYPE_VECTOR3: triple,
		TYPE_RECT2: Rect2(pair, pair),
		TYPE_AABB: AABB(triple, triple),
		TYPE_COLOR: Color(number, number, number, number),
		TYPE_TRANSFORM2D: Transform2D(pair, pair, pair),
		TYPE_TRANSFORM3D: Transform3D(triple, triple, triple, triple),
		TYPE_PACKED_FLOAT32_ARRAY: PackedFloat32Array([number, number]),
	}
	return by_type.get(type)


static func _objects(title: String, scene: Node) -> Array:
	var values := [_freed(), Resource.new(), scene, scene.view, scene.director, scene.camera]
	values.append(scene.subject)
	if ClassDB.can_instantiate(title):
		# An empty resource, or a node that is in no tree.
		var blank: Object = ClassDB.instantiate(title)
		values.append(scene.spare(blank) if blank is Node else blank)
	if title == "Curve":
		for height: float in [0.0, -1e30, 1e30, NAN]:
			var curve := Curve.new()
			curve.add_point(Vector2(0, height))
			curve.add_point(Vector2(1, height))
			values.append(curve)
	return values


static func _freed() -> Variant:
	var node: Variant = Node3D.new()
	node.free()
	return node
