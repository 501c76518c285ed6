extends DemoStation
## A sequence of five shots: a dolly, a tracking rail, keyframes, a dolly zoom and a two-shot.

const Temple := preload("temple.gd")
const Letterbox := preload("letterbox.gd")
const START := Vector3(0, 0, 28)
## The hero runs until here.
const MARK_Z := -14.0
const CAPTIONS: Array[String] = [
	"A timed rail with tilt, a speed curve and an FOV curve",
	"A rail that tracks the hero, with a composing aim",
	"Keyframes",
	"A rail and constant size: the dolly zoom",
	"Two subjects, each in their place",
]

@onready var _hero: DemoCharacter = $Hero
@onready var _director: JibDirector3D = $Camera3D/Director
@onready var _sequence: JibSequence = $Sequence
@onready var _temple: Temple = $Temple
@onready var _letterbox: Letterbox = $Letterbox


func _ready() -> void:
	_sequence.shot_started.connect(_on_shot_started)
	_sequence.finished.connect(_on_finished)
	_play()


func _physics_process(_delta: float) -> void:
	var runs := _sequence.is_playing() and _hero.position.z > MARK_Z
	_hero.steering = Vector3.FORWARD if runs else Vector3.ZERO


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo():
		match event.physical_keycode:
			KEY_R:
				_play()
			KEY_ENTER:
				_sequence.skip()


func tour(guide: DemoTour) -> void:
	guide.watch(_director, _hero)
	for shot in _sequence.shots.size():
		for part in 3:
			await guide.seconds(_sequence.shots[shot].hold * 0.3)
			guide.check_equal(_sequence.get_current_shot(), shot, "the shot")
			guide.photo("%d%s" % [shot + 1, "abc"[part]])
		await guide.seconds(_sequence.shots[shot].hold * 0.1)
	await guide.seconds(2.0)
	guide.check_equal(_director.live_camera, $Gameplay, "the camera afterwards")
	guide.photo("gameplay")
	await guide.press(KEY_R)
	await guide.seconds(1.0)
	await guide.press(KEY_ENTER)
	guide.check_equal(_director.live_camera, $Gameplay, "the camera after skipping")


func _play() -> void:
	_hero.playable = false
	_hero.transform = Transform3D(Basis.IDENTITY, START)
	_hero.reset_physics_interpolation()
	_temple.sleep()
	_letterbox.show_bars(true)
	_letterbox.show_title(false)
	_sequence.play()


func _on_shot_started(index: int) -> void:
	status = CAPTIONS[index]
	match index:
		2:
			_temple.wake()
			_director.add_trauma(0.7)
		4:
			_letterbox.show_title(true)


func _on_finished(skipped: bool) -> void:
	status = "Back in the game"
	_hero.playable = true
	_letterbox.show_bars(false)
	_letterbox.show_title(false)
	if skipped:
		_director.snap()
