extends RefCounted
## What effects add to the plain follow camera.


func measure(bench: Bench) -> void:
	await bench.views("follow under full shake", _shake)
	await bench.views("follow with shake, handheld, speed zoom, focus and letterbox", _everything)


func _shake(view: BenchView) -> JibCamera3D:
	var camera: JibCamera3D = view.add_preset("follow_3d")
	camera.avoidance = null
	view.director.collision_mask = 0
	view.director.start_shake(1.0)
	return camera


func _everything(view: BenchView) -> void:
	_shake(view).effects = [JibHandheld3D.new(), JibSpeedZoom3D.new()]
	view.director.focus_on(Vector3(0, 0, -100))
	view.director.show_letterbox()
