class_name BenchStage
extends Node
## One scene to be timed. It moves each view's target along a path of its own.

## Called in every frame, after the targets have moved.
var each_frame := Callable()

var _views: Array[BenchView] = []
var _time := 0.0


func _process(delta: float) -> void:
	_time += delta
	for view in _views:
		view.move_target(_time)
	if each_frame.is_valid():
		each_frame.call()


func add_view(flat := false) -> BenchView:
	var view := BenchView.new(_views.size(), flat)
	_views.append(view)
	add_child(view)
	return view


## A floor, and 200 pillars scattered between the targets' paths.
func add_pillars() -> void:
	var ground := BoxShape3D.new()
	ground.size = Vector3(100, 1, 100)
	_add_body(ground, Vector3(0, -0.5, 0))
	var pillar := CylinderShape3D.new()
	pillar.radius = 0.5
	pillar.height = 6.0
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for index in 200:
		var radius := BenchView.lane_radius(index) + random.randf_range(1.2, 2.8)
		_add_body(pillar, Vector3(radius, 3, 0).rotated(Vector3.UP, random.randf() * TAU))


func _add_body(shape: Shape3D, at: Vector3) -> void:
	var body := StaticBody3D.new()
	var collider := CollisionShape3D.new()
	collider.shape = shape
	body.add_child(collider)
	body.position = at
	add_child(body)
