extends DemoStation

@onready var _director: JibDirector3D = $View/Director
@onready var _modes: JibModes3D = $Modes
@onready var _walker: DemoWalker = $Walker


func _ready() -> void:
	_modes.mode_changed.connect(_on_mode_changed)


func _process(_delta: float) -> void:
	status = "%s, %s" % [_modes.mode.capitalize(), _walker.mover.get_gait()]
	var head := _walker.global_position + Vector3.UP * 1.6
	_walker.robot.visible = get_viewport().get_camera_3d().global_position.distance_to(head) > 0.6


func _on_mode_changed(_old: StringName, new: StringName) -> void:
	# The free camera makes a photo mode.
	get_tree().paused = new == &"Free"


func tour(guide: DemoTour) -> void:
	guide.watch(_director, _walker)
	await guide.look(_director.live_camera, Vector2(20, 0), 0.3)
	for mode: StringName in [&"FirstPerson", &"TopDown", &"Cinematic", &"Free"]:
		await guide.press(KEY_V)
		await DemoWalker.hold(guide, [KEY_W], 0.7)
		guide.check_equal(_modes.mode, mode, "the mode")
		guide.check(not _director.is_blending(), "the blend to %s is over" % mode)
		guide.photo(mode.to_snake_case())
	await guide.press(KEY_V)
	await guide.seconds(0.7)
	guide.check_equal(_modes.mode, &"ThirdPerson", "the mode after a round")
