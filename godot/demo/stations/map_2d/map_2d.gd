extends DemoStation

const POINTER := Vector2(1400, 400)

@onready var _view: Camera2D = $View


func _process(_delta: float) -> void:
	status = "zoom %.2f" % _view.zoom.x


func tour(guide: DemoTour) -> void:
	guide.watch($View/Director, $Island)
	guide.photo("start")
	var point := _under(POINTER)
	Hands.wheel(6, POINTER)
	await guide.seconds(1.0)
	guide.check_near(_under(POINTER), point, 0.5, "the point under the pointer")
	guide.photo("zoomed")
	Hands.button(MOUSE_BUTTON_LEFT, true, POINTER)
	for step in range(1, 61):
		Hands.mouse(Vector2(-10, 5), POINTER + Vector2(-10, 5) * step)
		await guide.drawn()
	Hands.button(MOUSE_BUTTON_LEFT, false)
	guide.check_near(_under(POINTER + Vector2(-600, 300)), point, 0.5, "the dragged point")
	Hands.wheel(-20)
	await guide.seconds(1.0)
	guide.photo("whole")


func _under(pixel: Vector2) -> Vector2:
	return _view.get_canvas_transform().affine_inverse() * pixel
