extends DemoStation
## The preset `lock_on` in a fight, and a group that keeps every fighter in view.

const RADIUS := 17.0

var _marker: MeshInstance3D

@onready var _hero: DemoCharacter = $Hero
@onready var _foes: Array[Node3D] = [$Brute, $Imp]
@onready var _view: Camera3D = $Camera3D
@onready var _director: JibDirector3D = $Camera3D/Director
@onready var _lock: JibCamera3D = $lock_on
@onready var _wide: JibCamera3D = $Wide


func _ready() -> void:
	var kit := DemoKit.new(self)
	kit.countryside()
	kit.cylinder(Vector3(0, -0.5, 0), RADIUS + 4.0, 0.5, DemoKit.SAND)
	kit.cylinder(Vector3(0, -0.49, 0), 5.0, 0.5, DemoKit.PLASTER)
	for index in 16:
		var out := Vector3.FORWARD.rotated(Vector3.UP, TAU * index / 16.0) * (RADIUS + 2.0)
		kit.cylinder(out, 0.6, 5.0 - 2.0 * (index % 2))
		kit.box(out + Vector3.UP * (5.0 - 2.0 * (index % 2)), Vector3(1.5, 0.4, 1.5), DemoKit.CLAY)
	var arrow := CylinderMesh.new()
	arrow.top_radius = 0.16
	arrow.bottom_radius = 0.0
	arrow.height = 0.3
	_marker = kit.ornament(Vector3.ZERO, arrow, Color.RED)
	_marker.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


func _process(_delta: float) -> void:
	var foe := _lock.look_target
	_marker.visible = foe != null
	_hero.faces_view = foe != null and not _wide.enabled
	if foe:
		_marker.position = foe.get_global_transform_interpolated() * Vector3(0, 2.2, 0)
	status = "Locked on to %s" % foe.name if foe else "Orbiting"
	if _wide.enabled:
		status = "A group of all three"


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo():
		match event.physical_keycode:
			KEY_Q:
				_lock.look_target = null if _lock.look_target else _foes[0]
			KEY_E:
				_lock.look_target = _foes[(_foes.find(_lock.look_target) + 1) % _foes.size()]
			KEY_G:
				_wide.enabled = not _wide.enabled


func tour(guide: DemoTour) -> void:
	guide.watch(_director, _hero).ignored = _foes
	await guide.seconds(0.5)
	guide.photo("locked")
	for bout in 2:
		await _fight(guide, [_hero, _lock.look_target], "bout%d" % bout)
		await guide.press(KEY_E)
		await guide.seconds(0.7)
	await guide.press(KEY_Q)
	await guide.look(_lock, Vector2(90, 0), 1.5)
	guide.photo("released")
	await guide.press(KEY_G)
	await guide.seconds(1.2)
	await _fight(guide, [_hero, _foes[0], _foes[1]], "group")


## Strafes and jumps for eight seconds, in every frame of which the fighters must be on screen.
func _fight(guide: DemoTour, fighters: Array[Node3D], label: String) -> void:
	var lost := 0
	for frame in 480:
		_hero.steering = Vector3.RIGHT.rotated(Vector3.UP, frame / 60.0) * 0.9
		if frame % 100 == 50:
			_hero.jump()
		await guide.drawn()
		for fighter in fighters:
			for height: float in [0.0, 1.8]:
				var point := fighter.get_global_transform_interpolated() * Vector3(0, height, 0)
				lost += int(not _view.is_position_in_frustum(point))
		if frame % 120 == 70:
			guide.photo("%s-%d" % [label, frame])
	_hero.steering = Vector3.ZERO
	guide.check_equal(lost, 0, label + ", heads and feet off screen")
