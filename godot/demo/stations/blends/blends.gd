extends DemoStation
## Each key blends to a camera in another way. A second press blends back, also half-way there.

const LAMP_LAYER := 1 << 1
const CHEST := Vector3(0, 1.2, 0)

var _cameras: Dictionary[Key, JibCamera3D] = {}
var _notes: Dictionary[JibCamera3D, String] = {}
var _chest := Marker3D.new()
var _mixed: Array[JibCamera3D] = []
var _time := 0.0

@onready var _character: DemoCharacter = $Character
@onready var _home: JibCamera3D = $Home
@onready var _view: Camera3D = $Camera3D
@onready var _director: JibDirector3D = $Camera3D/JibDirector3D


func _ready() -> void:
	_build_court()
	_chest.position = CHEST
	_character.add_child(_chest)
	_view.cull_mask &= ~LAMP_LAYER
	_add_routes()
	_add_timings()
	_add_looks()
	_add_mixer()
	_director.camera_changed.connect(_on_camera_changed)


func _process(delta: float) -> void:
	_time += delta
	_mixed[0].mix_weight = 0.5 + 0.5 * sin(_time)
	_mixed[1].mix_weight = 0.5 - 0.5 * sin(_time)


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if key.pressed and not key.echo and key.physical_keycode in _cameras:
		var camera := _cameras[key.physical_keycode]
		_director.switch_to(_home if camera.is_live() else camera)


func tour(guide: DemoTour) -> void:
	guide.watch(_director, _character)
	await guide.seconds(0.5)
	guide.photo("home")
	for key in _cameras:
		var label := String(_cameras[key].name).to_snake_case()
		await guide.press(key)
		guide.check_equal(_director.is_blending(), key != KEY_4, label + " blends")
		await guide.seconds(0.7)
		guide.photo(label + "_midway")
		await _finish(guide)
		guide.check_equal(_director.live_camera, _cameras[key], "the live camera")
		guide.photo(label)
		await guide.press(key)
		await _finish(guide)
	for key: Key in [KEY_2, KEY_7, KEY_3, KEY_3]:
		await guide.press(key)
		await guide.seconds(0.5)
	await _finish(guide)
	guide.check_equal(_director.live_camera, _home, "the live camera after interruptions")
	guide.check(_view.environment == null and _view.cull_mask & LAMP_LAYER == 0, "its own look")


func _on_camera_changed(_from: JibCamera3D, to: JibCamera3D) -> void:
	status = _notes.get(to, "")
	get_tree().paused = to == _cameras[KEY_P]


func _finish(guide: DemoTour) -> void:
	while _director.is_blending():
		await guide.drawn()


func _add_routes() -> void:
	var routes: Dictionary[Key, Array] = {
		KEY_1: ["Straight", JibBlend.ROUTE_STRAIGHT, "A straight line"],
		KEY_2: ["Cylindrical", JibBlend.ROUTE_CYLINDRICAL, "Round the subject, rising evenly"],
		KEY_3: ["Spherical", JibBlend.ROUTE_SPHERICAL, "Round and over the subject"],
	}
	for key in routes:
		_add(key, routes[key][0], routes[key][2], Vector3(3, 4.5, -4)).route = routes[key][1]
	_add(KEY_4, "Cut", "A duration of 0 cuts", Vector3(-1.2, 1.5, -2)).duration = 0.0
	_add(KEY_5, "PastTheWall", "The path bends to keep out of the wall", Vector3.ZERO)
	var beyond := _cameras[KEY_5]
	beyond.body = null
	beyond.target = null
	beyond.position = Vector3(12, 2, -7)


func _add_timings() -> void:
	var bounce := _add(KEY_6, "Bounce", "Any Tween transition and ease", Vector3(-2.5, 1.2, 1.5))
	bounce.transition = Tween.TRANS_BOUNCE
	bounce.ease = Tween.EASE_OUT
	var paced := _add(KEY_7, "Curve", "A drawn curve, at 8 m/s on average", Vector3(-9, 7, 5))
	paced.speed = 8.0
	paced.curve = Curve.new()
	for point: Vector2 in [Vector2.ZERO, Vector2(0.4, 0.5), Vector2(0.6, 0.5), Vector2.ONE]:
		paced.curve.add_point(point)
	_add(KEY_P, "Paused", "Real time, in a paused game", Vector3(1.5, 1.4, -2)).real_time = true


func _add_looks() -> void:
	_add(KEY_8, "LongLens", "Field of view and roll", Vector3(-3, 1.6, -9))
	var lens := _cameras[KEY_8].lens as JibLens3D
	lens.fov = 22.0
	lens.roll = 12.0
	_add(KEY_9, "Orthographic", "Perspective to orthographic", Vector3(-14, 16, 14))
	lens = _cameras[KEY_9].lens as JibLens3D
	lens.projection = Camera3D.PROJECTION_ORTHOGONAL
	lens.size = 15.0

	_add(KEY_0, "Dusk", "Its own environment, exposure and cull mask", Vector3(-3, 2.2, 5))
	var dusk := _cameras[KEY_0]
	dusk.cull_mask = _view.cull_mask | LAMP_LAYER
	dusk.attributes = CameraAttributesPractical.new()
	dusk.attributes.exposure_multiplier = 0.7
	dusk.environment = ($Daylight as WorldEnvironment).environment.duplicate()
	dusk.environment.ambient_light_color = Color("6a62b8")
	dusk.environment.fog_light_color = Color("d9826b")
	dusk.environment.fog_density = 0.02
	dusk.environment.fog_sky_affect = 0.85


func _add_mixer() -> void:
	var mixer := JibCamera3D.new()
	mixer.name = "Mix"
	mixer.enabled = false
	mixer.mix_children = true
	for offset: Vector3 in [Vector3(-3, 1.4, 2), Vector3(3, 7, 4)]:
		_mixed.append(_follower(offset))
		mixer.add_child(_mixed.back())
	add_child(mixer)
	_cameras[KEY_M] = mixer
	_notes[mixer] = "Two cameras, mixed by weights that the game sets"


## Adds a camera on a key, and returns the blend that leads to it and back.
func _add(key: Key, camera_name: String, note: String, offset: Vector3) -> JibBlend:
	var camera := _follower(offset)
	camera.name = camera_name
	camera.enabled = false
	camera.blend_in = JibBlend.new()
	camera.blend_in.duration = 1.5
	add_child(camera)
	var back := JibBlendRule.new()
	back.from = camera.name
	back.to = _home.name
	back.blend = camera.blend_in
	_director.blend_rules.append(back)
	_cameras[key] = camera
	_notes[camera] = note
	return camera.blend_in


func _follower(offset: Vector3) -> JibCamera3D:
	var camera := JibCamera3D.new()
	var body := JibFollow3D.new()
	body.offset = offset
	camera.body = body
	camera.lens = JibLens3D.new()
	camera.avoidance = JibAvoidance3D.new()
	camera.target = _character
	camera.look_target = _chest
	return camera


func _build_court() -> void:
	var kit := DemoKit.new(self)
	kit.countryside()
	kit.box(Vector3(0, -1, 0), Vector3(34, 1, 34), DemoKit.SAND)
	kit.box(Vector3(8, 0, 1), Vector3(0.6, 3.4, 7))
	kit.box(Vector3(8, 3.4, 1), Vector3(0.9, 0.2, 7.3), DemoKit.CLAY)
	kit.lettering(Vector3(7.69, 2.4, 1), "WALL", -90.0, DemoKit.SLATE)
	var colours: Array[Color] = [DemoKit.CLAY, DemoKit.TEAL, DemoKit.GOLD, DemoKit.SLATE]
	var glow := StandardMaterial3D.new()
	glow.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	glow.albedo_color = Color("fff0b0")
	glow.disable_fog = true
	for index in 12:
		var at := Vector3.FORWARD.rotated(Vector3.UP, TAU * (index + 0.5) / 12.0) * 15.5
		kit.box(at, Vector3(1.3, 0.4, 1.3), DemoKit.SLATE)
		kit.cylinder(at, 0.45, 3.2, colours[index / 3])
		var lamp := kit.ornament(at + Vector3.UP * 3.7, SphereMesh.new(), DemoKit.GOLD)
		lamp.material_override = glow
		lamp.layers = LAMP_LAYER
		lamp.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	kit.stairs(Vector3(0, 0, -9.5), Vector3(4, 1.2, 3))
	kit.box(Vector3(0, 0, -12), Vector3(4, 1.2, 2))
	kit.box(Vector3(-6, 0, -4), Vector3.ONE, DemoKit.TEAL)
	kit.box(Vector3(-3, 0, 8), Vector3.ONE, DemoKit.GOLD)
