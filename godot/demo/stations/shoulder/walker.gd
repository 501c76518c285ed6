class_name DemoWalker
extends CharacterBody3D
## A character that a JibMover3D walks. This script only animates it.

@onready var mover: JibMover3D = $Mover
@onready var robot: DemoRobot = $Robot


func _physics_process(delta: float) -> void:
	robot.animate(delta, get_real_velocity().slide(up_direction).length(), not is_on_floor())


## Holds keys for a while, as a visitor would.
static func hold(guide: DemoTour, keys: Array[Key], duration: float) -> void:
	push(keys, true)
	await guide.seconds(duration)
	push(keys, false)


static func push(keys: Array[Key], pressed: bool) -> void:
	for key in keys:
		Hands.key(key, pressed)
