class_name DemoCharacter
extends CharacterBody3D
## A character that walks relative to the camera, with the keys or the left stick, or that a script
## steers. It falls against `up_direction`, which may change at any time.

## Emitted on touching down, with the speed of the fall in metres a second.
signal landed(speed: float)

const GRAVITY := 22.0
const JUMP_SPEED := 7.5
const ACCELERATION := 30.0
const TURN_RATE := 12.0

## Metres a second. Shift makes it half as fast again.
@export var speed := 4.5
@export var colour := Color("f2803a")
## Whether the keys and the stick move it.
@export var playable := true
## Faces where the camera looks, as in a shooter, instead of where it walks.
@export var faces_view := false
## The camera that "forward" refers to. When empty, the viewport's own.
@export var view: Camera3D
## Physical keys for forward, left, back, right and jump.
@export var keys: Array[Key] = [KEY_W, KEY_A, KEY_S, KEY_D, KEY_SPACE]
@export var gamepad := 0

## A direction in the world to walk in, added to the player's. A length of 1 is full speed.
var steering := Vector3.ZERO
var robot := DemoRobot.new()

var _wants_jump := false


func _init() -> void:
	collision_mask = 1 | DemoKit.WALKING_LAYER
	# With the default margin, Godot Physics makes a body bob by 9 mm on a flat floor.
	safe_margin = 0.01
	floor_snap_length = 0.35
	floor_constant_speed = true
	var capsule := CapsuleShape3D.new()
	capsule.radius = 0.35
	capsule.height = 1.8
	var collider := CollisionShape3D.new()
	collider.shape = capsule
	collider.position.y = 0.9
	add_child(collider)
	add_child(robot)


func _enter_tree() -> void:
	robot.colour = colour


func _physics_process(delta: float) -> void:
	var sight := _view_basis()
	var wish := steering.slide(up_direction) + _player_wish(sight)
	var run := velocity.slide(up_direction).move_toward(wish * speed, ACCELERATION * delta)
	var rise := velocity.dot(up_direction) - GRAVITY * delta
	var was_on_floor := is_on_floor()
	if was_on_floor and (_wants_jump or _player_jumps()):
		rise = JUMP_SPEED
	_wants_jump = false
	velocity = run + up_direction * rise
	move_and_slide()
	if is_on_floor() and not was_on_floor:
		landed.emit(-rise)
	_turn(-sight.z if faces_view else wish, delta)
	robot.animate(delta, velocity.slide(up_direction).length(), not is_on_floor())


func jump() -> void:
	_wants_jump = true


## Walks straight to a point, whose height does not matter. Returns false if it does not get there.
func walk_to(point: Vector3) -> bool:
	var time_left := 2.0 + 2.0 * global_position.distance_to(point) / speed
	while time_left > 0.0:
		var way := (point - global_position).slide(up_direction)
		if way.length() < 0.3:
			break
		steering = way.normalized()
		await get_tree().physics_frame
		time_left -= get_physics_process_delta_time()
	steering = Vector3.ZERO
	return time_left > 0.0


## The camera's heading, level with the ground.
func _view_basis() -> Basis:
	var camera := view if view else get_viewport().get_camera_3d()
	var right := (camera.global_basis.x if camera else global_basis.x).slide(up_direction)
	right = right.normalized()
	return Basis(right, up_direction, right.cross(up_direction))


func _player_wish(sight: Basis) -> Vector3:
	if not playable:
		return Vector3.ZERO
	var stick := Vector2(
		Input.get_joy_axis(gamepad, JOY_AXIS_LEFT_X), Input.get_joy_axis(gamepad, JOY_AXIS_LEFT_Y)
	)
	var push := Vector2(_held(keys[3]) - _held(keys[1]), _held(keys[2]) - _held(keys[0]))
	push = (push + stick if stick.length() > 0.2 else push).limit_length()
	return sight * Vector3(push.x, 0, push.y) * (1.0 + 0.5 * _held(KEY_SHIFT))


func _player_jumps() -> bool:
	return playable and (_held(keys[4]) > 0.0 or Input.is_joy_button_pressed(gamepad, JOY_BUTTON_A))


func _turn(towards: Vector3, delta: float) -> void:
	var upright := Basis(Quaternion(global_basis.y.normalized(), up_direction)) * global_basis
	if towards.length() > 0.01:
		var angle := (-upright.z).signed_angle_to(towards, up_direction)
		upright = upright.rotated(up_direction, angle * (1.0 - exp(-TURN_RATE * delta)))
	global_basis = upright.orthonormalized()


static func _held(key: Key) -> float:
	return 1.0 if Input.is_physical_key_pressed(key) else 0.0
