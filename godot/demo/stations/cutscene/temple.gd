extends Node3D
## An avenue of gates that leads to a giant on a terrace.

const GIANT_SCALE := 7.0

var _giant := DemoRobot.new()
var _halo: MeshInstance3D
var _waking: Tween


func _ready() -> void:
	var kit := DemoKit.new(self)
	kit.countryside(46.0)
	kit.box(Vector3(0, -0.5, 2), Vector3(16, 0.5, 66), DemoKit.SAND)
	kit.box(Vector3(0, -0.49, 4), Vector3(3, 0.5, 60), DemoKit.CLAY)
	for gate in 6:
		var z := 26.0 - 7.0 * gate
		for x: float in [-4.5, 4.5]:
			kit.box(Vector3(x, 0, z), Vector3(1.3, 0.4, 1.3), DemoKit.SLATE)
			kit.cylinder(Vector3(x, 0, z), 0.42, 7.0)
		if gate < 4:
			kit.box(Vector3(0, 7.0, z), Vector3(11.5, 0.7, 1.2), DemoKit.CLAY)
			kit.box(Vector3(0, 7.7, z), Vector3(13.0, 0.3, 1.6), DemoKit.SLATE)
	for tier in 3:
		kit.cylinder(Vector3(0, 0.5 * tier - 0.1, -32), 12.0 - 2.0 * tier, 0.6, DemoKit.PLASTER)
	for index in 8:
		var out := Vector3.RIGHT.rotated(Vector3.UP, PI * index / 7.0) * 15.0
		var height := 9.0 + 8.0 * sin(PI * index / 7.0)
		kit.box(Vector3(0, -0.1, -32) + out, Vector3(1.8, height, 1.8), DemoKit.TEAL)
		kit.box(Vector3(0, height - 0.1, -32) + out, Vector3(2.4, 0.6, 2.4), DemoKit.GOLD)
	_build_giant(kit)


## Bows the giant, as it stands before the cutscene.
func sleep() -> void:
	if _waking:
		_waking.kill()
	_giant.rotation.x = -0.2
	_giant.position.y = 1.5
	_giant.animate(10.0, 0.0, false)
	_halo.scale = Vector3.ONE * 0.01


func wake() -> void:
	_waking = create_tween().set_parallel().set_trans(Tween.TRANS_SINE)
	_waking.tween_property(_giant, "rotation:x", 0.0, 2.5)
	_waking.tween_property(_giant, "position:y", 2.2, 3.0).set_delay(1.0)
	_waking.tween_property(_halo, "scale", Vector3.ONE, 2.0).set_delay(1.5)
	_waking.tween_method(_raise_arms, 0.0, 1.0, 3.0).set_delay(1.0)


func _raise_arms(_share: float) -> void:
	_giant.animate(get_process_delta_time() * 0.06, 0.0, true)


func _build_giant(kit: DemoKit) -> void:
	_giant.colour = DemoKit.SLATE.lightened(0.1)
	_giant.position = Vector3(0, 0, -32)
	_giant.rotation.y = PI
	_giant.scale = Vector3.ONE * GIANT_SCALE
	add_child(_giant)
	var ring := TorusMesh.new()
	ring.inner_radius = 4.0
	ring.outer_radius = 4.4
	_halo = kit.ornament(Vector3(0, 13.2, -35), ring, DemoKit.GOLD)
	_halo.rotation.x = PI / 2.0
	var glow := StandardMaterial3D.new()
	glow.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	glow.albedo_color = Color("ffe08a")
	_halo.material_override = glow
