extends DemoCharacter
## Circles its opponent, closes in, and leaps over them.

## Seconds in one round of circling and charging.
const ROUND := 7.0

@export var opponent: Node3D
## Seconds into its round at the start.
@export var phase := 0.0


func _physics_process(delta: float) -> void:
	phase = fposmod(phase + delta, ROUND)
	var way := (opponent.position - position).slide(Vector3.UP)
	if phase < ROUND - 2.0:
		var closing := clampf(way.length() - 5.5, -1.0, 1.0)
		var homing := -position.slide(Vector3.UP) * 0.04
		steering = way.normalized().rotated(Vector3.UP, PI / 2.0 - closing) * 0.7 + homing
	elif is_on_floor():
		steering = way.normalized() * 1.3
		if way.length() < 2.5:
			jump()
	super(delta)
