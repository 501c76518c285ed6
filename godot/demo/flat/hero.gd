class_name DemoHero
extends CharacterBody2D
## A 2D robot. It runs and jumps, or with `motion_mode` floating it walks in every direction.

const SIZE := Vector2(64, 88)
const GRAVITY := 3600.0
const JUMP_SPEED := 1450.0
const FALL_SPEED := 1600.0
const ACCELERATION := 5000.0

@export var colour := DemoKit.CLAY
@export var speed := 620.0
## Whether the keyboard moves it.
@export var playable := true

## Where a script steers it, in place of the keys.
var steering := Vector2.ZERO

var _facing := 1.0
var _stride := 0.0
var _jumping := false


func _ready() -> void:
	var collider := CollisionShape2D.new()
	var shape := RectangleShape2D.new()
	shape.size = SIZE
	collider.shape = shape
	add_child(collider)
	collision_layer = 2
	z_index = 10


func _physics_process(delta: float) -> void:
	var way := steering if steering != Vector2.ZERO or not playable else keys()
	var top_speed := speed * (1.6 if playable and Input.is_physical_key_pressed(KEY_SHIFT) else 1.0)
	if motion_mode == MOTION_MODE_FLOATING:
		velocity = velocity.move_toward(way.limit_length() * top_speed, ACCELERATION * delta)
	else:
		velocity.x = move_toward(velocity.x, way.x * top_speed, ACCELERATION * delta)
		velocity.y = minf(velocity.y + GRAVITY * delta, FALL_SPEED)
		if is_on_floor() and (_jumping or playable and Input.is_physical_key_pressed(KEY_SPACE)):
			velocity.y = -JUMP_SPEED
	_jumping = false
	move_and_slide()
	if absf(velocity.x) > 10.0:
		_facing = signf(velocity.x)
	_stride = _stride + velocity.length() * delta / 28.0 if velocity.length() > 10.0 else 0.0
	queue_redraw()


func _draw() -> void:
	for side: float in [-1.0, 1.0]:
		var foot := Vector2(side * (14.0 + 9.0 * sin(_stride)), 35.0)
		DemoSketch.slab(self, Rect2(foot - Vector2(11, 9), Vector2(22, 18)), DemoKit.SLATE, 7)
	draw_line(Vector2(0, -42), Vector2(-6 * _facing, -62), DemoKit.SLATE, 4.0, true)
	draw_circle(Vector2(-6 * _facing, -64), 7.0, DemoKit.GOLD, true, -1.0, true)
	DemoSketch.slab(self, Rect2(-32, -44, 64, 74), colour, 20)
	DemoSketch.slab(self, Rect2(-22 + 6 * _facing, -30, 44, 26), Color("1d2533"), 11)
	for side: float in [-9.0, 9.0]:
		draw_circle(Vector2(side + 8 * _facing, -17), 4.5, Color("9ff3ff"), true, -1.0, true)


## The way that WASD and the arrow keys point.
static func keys() -> Vector2:
	var way := Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	var ways := {KEY_A: Vector2.LEFT, KEY_D: Vector2.RIGHT, KEY_W: Vector2.UP, KEY_S: Vector2.DOWN}
	for key: Key in ways:
		if Input.is_physical_key_pressed(key):
			way += ways[key]
	return way.clampf(-1.0, 1.0)


func jump() -> void:
	_jumping = true
