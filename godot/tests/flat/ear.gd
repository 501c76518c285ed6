extends Node2D
## Remembers where in the world the last click landed.

var heard := Vector2.INF


func _input(event: InputEvent) -> void:
	if event is InputEventMouseButton:
		heard = (make_input_local(event) as InputEventMouseButton).position
