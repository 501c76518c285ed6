extends Node3D
## A barrel that blows up, and is none the worse for it.

var _emitter := JibImpulseEmitter3D.new()
var _fireball: MeshInstance3D
var _burst: Tween


func _ready() -> void:
	var kit := DemoKit.new(self)
	kit.cylinder(Vector3.ZERO, 0.45, 1.2, Color("c8402f"))
	for height: float in [0.2, 0.9]:
		kit.cylinder(Vector3.UP * height, 0.47, 0.1, DemoKit.SLATE)
	_fireball = kit.ornament(Vector3.UP * 0.6, SphereMesh.new(), DemoKit.GOLD)
	var flame := StandardMaterial3D.new()
	flame.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	flame.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	flame.albedo_color = Color.TRANSPARENT
	_fireball.material_override = flame
	_fireball.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(_emitter)


func explode() -> void:
	_emitter.emit(1.5)
	if _burst:
		_burst.kill()
	_burst = create_tween().set_parallel()
	var growth := _burst.tween_property(_fireball, "scale", Vector3.ONE * 4.5, 0.5)
	growth.from(Vector3.ONE).set_trans(Tween.TRANS_EXPO).set_ease(Tween.EASE_OUT)
	var flame := _fireball.material_override
	_burst.tween_property(flame, "albedo_color", Color(1, 0.25, 0, 0), 0.5).from(Color("ffe9a0"))
