extends DemoStation

@onready var _director: JibDirector3D = $View/Director
@onready var _camera: JibCamera3D = $Shoulder
@onready var _walker: DemoWalker = $Walker
@onready var _range: DemoRange = $Range


func _process(_delta: float) -> void:
	status = "%s stance, hits: %d" % [_camera.stance, _range.hits]


func tour(guide: DemoTour) -> void:
	var meter := guide.watch(_director, _walker)
	meter.trailing = true
	await DemoWalker.hold(guide, [KEY_W], 1.0)
	await guide.seconds(0.5)
	guide.photo("normal")
	_camera.stance = &"aim"
	await guide.seconds(0.8)
	_range.fire()
	await guide.seconds(0.8)
	guide.check_equal(_range.hits, 1, "hits on the target ahead")
	guide.photo("aim")
	_camera.stance = &"normal"
	await DemoWalker.hold(guide, [KEY_D], 1.3)
	await guide.seconds(0.6)
	guide.photo("tucked")
	await guide.press(KEY_Q)
	await guide.seconds(0.8)
	guide.check(_camera.is_over_left_shoulder(), "Q swaps shoulders")
	guide.photo("swapped")
	await guide.look(_camera, Vector2(-160, 0), 2.0)
	DemoWalker.push([KEY_W, KEY_SHIFT], true)
	await guide.seconds(1.0)
	guide.check_equal(_camera.stance, &"sprint", "the stance while Shift is held")
	guide.photo("sprint")
	DemoWalker.push([KEY_W, KEY_SHIFT], false)
