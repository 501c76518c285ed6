extends Node
## A small working game, in 2D or 3D, in which an object of any of the add-on's classes is in use.

const Catalog := preload("catalog.gd")

## "2D" or "3D".
var space: String
var view: Node
var director: Node
## The live camera, and one of lower priority.
var camera: Node
var rival: Node
var target: Node
var look_target: Node
var path: Node
## The object under test.
var subject: Object
## Whether the target walks.
var walking := true

var _spares: Array[Node] = []


func _init(first_camera: Node) -> void:
	camera = first_camera
	space = camera.get_class().right(2)
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	target = make("Node", "Target")
	look_target = make("Node", "LookTarget")
	look_target.position = point(2, 1, -4)
	path = make("Path", "Path")
	path.curve = ClassDB.instantiate("Curve" + space)
	for corner: Variant in [point(-5, 2, 5), point(0, 3, 8), point(5, 2, 5)]:
		path.curve.add_point(corner)
	view = make("Camera", "View")
	director = make("JibDirector", "Director", view)
	rival = make("JibCamera", "Rival")
	rival.position = point(3, 2, 6)
	rival.priority = -1
	camera.name = "Camera"
	camera.target = target
	camera.path = path
	add_child(camera)
	subject = camera


func _process(delta: float) -> void:
	if walking and is_instance_valid(target):
		target.position += point(5, 0, -2) * delta


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for node: Variant in _spares:
			if is_instance_valid(node):
				node.free()


## A scene with a preset as its live camera.
static func of_preset(title: String) -> Node:
	var scene: Node = new(Catalog.preset(title).instantiate())
	if title == "lock_on":
		scene.camera.look_target = scene.look_target
	return scene


## A scene whose subject is of the class `title`.
static func around(title: String, in_space: String) -> Node:
	var scene := of_preset("platformer_2d" if in_space == "2D" else "third_person")
	scene.subject = scene.employ(title)
	return scene


## The spaces in which a class works.
static func spaces(title: String) -> Array:
	if title.right(2) in ["2D", "3D"]:
		return [title.right(2)]
	return {"JibPixelView": ["2D"], "JibStance": ["3D"]}.get(title, ["2D", "3D"])


## A place in metres, or in 2D at 50 pixels a metre.
func point(x: float, y: float, z: float) -> Variant:
	return Vector2(x, z) * 50.0 if space == "2D" else Vector3(x, y, z)


## Adds a node of this space's class, such as Path2D for "Path".
func make(kind: String, title: String, parent: Node = self) -> Node:
	var node: Node = ClassDB.instantiate(kind + space)
	node.name = title
	parent.add_child(node)
	return node


## Frees a node that is outside the tree along with this scene.
func spare(node: Node) -> Node:
	_spares.append(node)
	return node


## Adds a room that can serve as bounds.
func room(parent: Node = make("StaticBody", "Room")) -> Node:
	var shape := make("CollisionShape", "Shape", parent)
	shape.shape = RectangleShape2D.new() if space == "2D" else BoxShape3D.new()
	shape.shape.size = point(80, 80, 80)
	if parent is StaticBody2D or parent is StaticBody3D:
		parent.collision_layer = 0
	return shape


## Does what a game does, so that settings which wait for an event take effect.
func play() -> void:
	director.add_trauma(0.5)
	director.punch()
	director.set_aiming(true)
	director.emit_impulse(point(0, 0, 0))
	if director.live_camera != null:
		director.live_camera.add_look(Vector2(20, 5))
	if subject is Resource and "Impulse" in subject.get_class():
		director.emit_custom_impulse(point(1, 0, 0), subject)
	if space == "3D":
		camera.add_zoom(1.0)


## Whether everything that the real cameras show is made of finite numbers.
func is_view_finite() -> bool:
	if not is_inside_tree():
		return true
	for real: Node in find_children("*", "Camera2D", true, false):
		var transform: Transform2D = real.get_viewport().canvas_transform
		if not (transform.is_finite() and real.zoom.is_finite() and real.offset.is_finite()):
			return false
	for real: Node in find_children("*", "Camera3D", true, false):
		var lens := Vector4(real.fov, real.size, real.near, real.far)
		if not (real.global_transform.is_finite() and lens.is_finite() and real.near < real.far):
			return false
	return true


## Makes an object of the class `title` and puts it to work.
func employ(title: String) -> Object:
	if Engine.has_singleton(title):
		return Engine.get_singleton(title)
	for present: Node in [camera, director]:
		if present.is_class(title):
			return present
	var object: Object = ClassDB.instantiate(title)
	var kind := title.trim_suffix(space)
	if object is Node:
		object.name = kind
		_install(object, kind)
	elif object is Resource:
		_equip(object, kind)
		_seat(object)
	return object


func _equip(resource: Resource, kind: String) -> void:
	match kind:
		"JibKeyframes":
			resource.add_keyframe(0.5, point(0, 2, 5))
			resource.add_keyframe(1.5, point(4, 2, 5))
		"JibLockOn", "JibLookAt", "JibComposer":
			camera.look_target = look_target
		"JibFitGroup":
			employ("JibGroup" + space)
		"JibEdges":
			camera.bounds = room()
		"JibBlend":
			rival.blend_in = resource
		"JibOrbit":
			camera.body = resource
		"JibSequenceShot":
			resource.camera = ^"../Camera"


## Puts a resource in a property that takes it, making a holder if the scene has none.
func _seat(resource: Resource) -> void:
	var slots := Catalog.holders(resource.get_class()).filter(
		func(slot: Dictionary) -> bool: return space in spaces(slot.holder)
	)
	var holder := employ(slots[0].holder)
	var held: Variant = holder.get(slots[0].name)
	holder.set(slots[0].name, held + [resource] if held is Array else resource)


func _install(node: Node, kind: String) -> void:
	var parent: Node = self
	match kind:
		"JibGroup":
			node.members = [target, look_target]
			camera.target = node
		"JibModes", "JibSequence", "JibShotChooser", "JibStateCamera":
			for title: String in ["First", "Second"]:
				var child: Node = Catalog.preset("follow_" + space.to_lower()).instantiate()
				child.name = title
				child.target = target
				node.add_child(child)
			camera.priority = -1
			node.set("autoplay", true)
			if kind == "JibStateCamera":
				node.source = _animator()
				node.states = {"idle": "Second"}
		"JibMover":
			parent = make("CharacterBody", "Body")
			room(parent).shape.size = Vector3.ONE
			camera.target = parent
		"JibWeaponView":
			camera.body = JibFirstPerson3D.new()
			parent = camera
		"JibZone":
			room(node)
			node.target = target
			node.camera = rival
		"JibPixelView":
			node.add_child(SubViewport.new())
			for child in get_children():
				child.reparent(node.get_child(0), false)
		"JibSplitScreen":
			camera.reparent(target, false)
			rival.reparent(look_target, false)
			rival.target = look_target
			node.players = [target, look_target]
	parent.add_child(node)


func _animator() -> AnimationPlayer:
	var library := AnimationLibrary.new()
	library.add_animation("idle", Animation.new())
	var player := AnimationPlayer.new()
	player.add_animation_library("", library)
	player.autoplay = "idle"
	add_child(player)
	return player
