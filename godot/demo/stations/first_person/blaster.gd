extends Node3D
## A blaster with a "reload" animation. It points along -Z, and its origin is its grip.

var _kit := DemoKit.new(self)
var _flash := OmniLight3D.new()


func _ready() -> void:
	_block(Vector3(0, 0.035, -0.06), Vector3(0.056, 0.07, 0.26), DemoRobot.SHELL)
	_block(Vector3(0, 0.03, -0.08), Vector3(0.062, 0.022, 0.17), DemoKit.CLAY)
	_block(Vector3(0, 0.076, -0.05), Vector3(0.022, 0.012, 0.2), DemoRobot.JOINT)
	_block(Vector3(0, 0.09, -0.14), Vector3(0.006, 0.02, 0.012), DemoKit.GOLD)
	_block(Vector3(0, -0.04, 0.03), Vector3(0.04, 0.12, 0.05), DemoRobot.JOINT).rotation.x = -0.3
	_block(Vector3(0, -0.025, -0.11), Vector3(0.036, 0.07, 0.06), DemoKit.TEAL)
	_tube(Vector3(0, 0.04, -0.25), 0.016, 0.14, DemoRobot.JOINT)
	for ring in 3:
		_tube(Vector3(0, 0.04, -0.22 - 0.04 * ring), 0.026, 0.014, DemoKit.TEAL)
	_flash.position = Vector3(-0.05, 0.14, -0.34)
	_flash.light_color = DemoKit.GOLD
	_flash.light_energy = 0.0
	add_child(_flash)
	_build_reload()


func flash() -> void:
	create_tween().tween_property(_flash, "light_energy", 0.0, 0.08).from(1.0)


func _build_reload() -> void:
	var reload := Animation.new()
	var track := reload.add_track(Animation.TYPE_VALUE)
	reload.track_set_path(track, ".:rotation")
	reload.track_set_interpolation_type(track, Animation.INTERPOLATION_CUBIC)
	var raised := rotation + Vector3(0.6, 0.3, -0.7)
	for key: Array in [[0.0, rotation], [0.25, raised], [0.65, raised], [1.0, rotation]]:
		reload.track_insert_key(track, key[0], key[1])
	var library := AnimationLibrary.new()
	library.add_animation(&"reload", reload)
	var player := AnimationPlayer.new()
	player.add_animation_library(&"", library)
	add_child(player)


func _block(at: Vector3, size: Vector3, colour: Color) -> Node3D:
	var mesh := BoxMesh.new()
	mesh.size = size
	return _kit.ornament(at, mesh, colour)


func _tube(at: Vector3, radius: float, length: float, colour: Color) -> void:
	var mesh := CylinderMesh.new()
	mesh.top_radius = radius
	mesh.bottom_radius = radius
	mesh.height = length
	_kit.ornament(at, mesh, colour).rotation.x = PI / 2.0
