extends DemoStation

@onready var _view: Camera3D = $View
@onready var _director: JibDirector3D = $View/Director
@onready var _walker: DemoWalker = $Walker


func tour(guide: DemoTour) -> void:
	guide.watch(_director, _walker).trailing = true
	await guide.seconds(0.3)
	guide.photo("top")
	DemoWalker.push([KEY_W], true)
	await guide.seconds(8.4)
	guide.check_at_most(_walker.position.y, -11.5, "the height after half a lap")
	guide.check_at_most(_view.global_basis.y.y, -0.8, "the camera's up there")
	guide.photo("underside")
	await guide.seconds(8.4)
	DemoWalker.push([KEY_W], false)
	guide.check_at_least(_walker.position.y, 11.5, "the height after a lap")
