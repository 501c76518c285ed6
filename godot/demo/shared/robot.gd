class_name DemoRobot
extends Node3D
## The look of the demo's character: 1.8 m tall, origin at its feet, facing -Z.

const SHELL := Color("f6f2e8")
const JOINT := Color("303a4c")
const EYES := Color("7ff3ff")
## Metres covered by a left and a right step.
const STRIDE := 2.6

## The colour of its body. Set it before the robot enters the tree.
@export var colour := Color("f2803a")

var _torso: Node3D
var _arms: Array[Node3D] = []
var _legs: Array[Node3D] = []
var _phase := 0.0
var _swing := 0.0
var _tuck := 0.0


func _ready() -> void:
	_torso = _joint(self, Vector3(0, 0.8, 0))
	_capsule(_torso, Vector3(0, 0.29, 0), 0.25, 0.7, colour).scale.z = 0.85
	_capsule(_torso, Vector3(0, 0.03, 0), 0.2, 0.4, JOINT).scale = Vector3(1.15, 0.7, 0.95)
	_capsule(_torso, Vector3(0, 0.34, -0.19), 0.07, 0.14, SHELL).scale.z = 0.5
	_build_head(_joint(_torso, Vector3(0, 0.8, 0)))
	for side: float in [-1.0, 1.0]:
		_capsule(_torso, Vector3(0.085 * side, 0.34, 0.24), 0.085, 0.42, SHELL)
		_capsule(_torso, Vector3(0.085 * side, 0.14, 0.24), 0.055, 0.12, JOINT)
		var arm := _joint(_torso, Vector3(0.3 * side, 0.48, 0))
		arm.rotation.z = 0.12 * side
		_capsule(arm, Vector3.ZERO, 0.1, 0.2, SHELL)
		_capsule(arm, Vector3(0, -0.24, 0), 0.06, 0.48, JOINT)
		_capsule(arm, Vector3(0, -0.45, 0), 0.085, 0.25, colour)
		_arms.append(arm)
		var leg := _joint(self, Vector3(0.125 * side, 0.78, 0))
		_capsule(leg, Vector3(0, -0.25, 0), 0.078, 0.56, JOINT)
		_capsule(leg, Vector3(0, -0.54, 0), 0.1, 0.38, SHELL)
		_capsule(leg, Vector3(0, -0.695, -0.05), 0.085, 0.33, colour).rotation.x = PI / 2.0
		_legs.append(leg)


## Moves the limbs on by one step of time, for a speed over the ground in metres a second.
func animate(delta: float, speed: float, airborne: bool) -> void:
	var ease_in := 1.0 - exp(-12.0 * delta)
	_phase += TAU * speed * delta / STRIDE
	_swing = lerpf(_swing, 0.0 if airborne else minf(speed / 5.0, 1.0), ease_in)
	_tuck = lerpf(_tuck, 1.0 if airborne else 0.0, ease_in)
	for index in 2:
		var side := index * 2.0 - 1.0
		var stroke := sin(_phase) * _swing * side
		_legs[index].rotation.x = 0.75 * stroke + 0.45 * _tuck * side
		_arms[index].rotation.x = -0.85 * stroke
		_arms[index].rotation.z = (0.12 + 0.9 * _tuck) * side
	_torso.rotation.x = -0.14 * _swing
	_torso.position.y = 0.8 + 0.025 * _swing * cos(2.0 * _phase)


func _build_head(head: Node3D) -> void:
	_capsule(head, Vector3.ZERO, 0.2, 0.52, SHELL).rotation.z = PI / 2.0
	_capsule(head, Vector3(0, 0, -0.09), 0.13, 0.41, JOINT).rotation.z = PI / 2.0
	for side: float in [-1.0, 1.0]:
		_capsule(head, Vector3(0.25 * side, 0, 0), 0.085, 0.17, colour).scale.x = 0.55
		var eye := _capsule(head, Vector3(0.075 * side, 0.005, -0.205), 0.026, 0.1, EYES)
		eye.mesh.material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED


static func _joint(parent: Node3D, at: Vector3) -> Node3D:
	var joint := Node3D.new()
	joint.position = at
	parent.add_child(joint)
	return joint


static func _capsule(
	parent: Node3D, at: Vector3, radius: float, height: float, tint: Color
) -> MeshInstance3D:
	var paint := StandardMaterial3D.new()
	paint.albedo_color = tint
	paint.roughness = 0.5
	# It dissolves when a wall pushes the camera up against it.
	paint.distance_fade_mode = BaseMaterial3D.DISTANCE_FADE_PIXEL_DITHER
	paint.distance_fade_min_distance = 0.3
	paint.distance_fade_max_distance = 0.7
	var mesh := CapsuleMesh.new()
	mesh.radius = radius
	mesh.height = height
	mesh.radial_segments = 20
	mesh.rings = 6
	mesh.material = paint
	var part := MeshInstance3D.new()
	part.mesh = mesh
	part.position = at
	parent.add_child(part)
	return part
