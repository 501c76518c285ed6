extends JibScriptStage3D
## A stage written in GDScript: the horizon rocks.

@export var degrees := 8.0

var _time := 0.0


func _update(shot: JibShot3D, delta: float) -> JibShot3D:
	_time += delta
	var roll := deg_to_rad(degrees) * sin(3.0 * _time) * JibComfort.roll
	shot.transform = shot.transform.rotated_local(Vector3.BACK, roll)
	return shot
