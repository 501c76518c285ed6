extends RefCounted
## What the flight recorder adds to the orbit among pillars.


func measure(bench: Bench) -> void:
	await bench.views("orbit among 200 pillars, recorded", _recorded, _pillars)


func _recorded(view: BenchView) -> void:
	view.add_preset("third_person")
	view.director.add_child(JibRecorder.new())


func _pillars(stage: BenchStage) -> void:
	stage.add_pillars()
