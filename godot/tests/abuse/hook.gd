extends RefCounted
## Script stages that run a test's code in the middle of a director's update.


class Flat:
	extends JibScriptStage2D
	var deed: Callable

	func _update(shot: JibShot2D, _delta: float) -> JibShot2D:
		if deed.is_valid():
			deed.call()
		return shot


class Solid:
	extends JibScriptStage3D
	var deed: Callable

	func _update(shot: JibShot3D, _delta: float) -> JibShot3D:
		if deed.is_valid():
			deed.call()
		return shot


## Adds a stage to a camera. It calls its `deed`, once that is set.
static func on(camera: Node) -> Resource:
	var stage: Resource = Flat.new() if camera is Node2D else Solid.new()
	camera.effects = camera.effects + [stage]
	return stage
