extends RefCounted
## The two cameras that most games use.


func measure(bench: Bench) -> void:
	await bench.views("follow and look at, collision off", _follow)
	await bench.views("orbit among 200 pillars", _orbit, _pillars)


func _follow(view: BenchView) -> void:
	view.add_preset("follow_3d").avoidance = null
	view.director.collision_mask = 0


func _orbit(view: BenchView) -> void:
	view.add_preset("third_person")


func _pillars(stage: BenchStage) -> void:
	stage.add_pillars()
