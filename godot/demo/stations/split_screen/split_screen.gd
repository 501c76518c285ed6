extends DemoStation
## One view for two players that splits as they part, and panes for up to four.

const COLOURS: Array[Color] = [DemoKit.CLAY, DemoKit.TEAL, DemoKit.GOLD, DemoKit.SLATE]

var _count := 2

@onready var _split: JibSplitScreen = $SplitScreen
@onready var _players: Array[DemoCharacter] = [$One, $Two, $Three, $Four]


func _ready() -> void:
	var kit := DemoKit.new(self)
	kit.countryside(40.0)
	kit.box(Vector3(0, -0.5, 0), Vector3(64, 0.5, 64), DemoKit.SAND)
	kit.cylinder(Vector3(0, -0.49, 0), 4.0, 0.5, DemoKit.PLASTER)
	for index in 48:
		var away := Vector3.FORWARD.rotated(Vector3.UP, index * 2.4) * (7.0 + index * 0.48)
		# The diagonals are kept clear as roads.
		if absf(absf(away.x) - absf(away.z)) > 3.0:
			var colour := COLOURS[int(away.x > 0.0) + 2 * int(away.z > 0.0)]
			kit.box(away, Vector3(2, 0.5 + 0.4 * (index % 3), 2), colour)
	_seat(2)


func _process(_delta: float) -> void:
	status = "%d of 4 players, %s" % [_count, "split" if _split.is_split() else "one view"]


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo():
		match event.physical_keycode:
			KEY_N:
				_seat(_count % 4 + 1)
			KEY_V:
				_split.dynamic = not _split.dynamic
			KEY_X:
				(_split.get_director(0) as JibDirector3D).add_trauma(0.8)


func tour(guide: DemoTour) -> void:
	var changes: Array[bool] = []
	_split.split_changed.connect(changes.append)
	for player in 2:
		guide.watch(_split.get_director(player), _players[player])
	await guide.seconds(0.5)
	guide.photo("together")
	for way: float in [1.0, -1.0]:
		_players[0].steering = Vector3(-1, 0, -1).normalized() * way
		_players[1].steering = -_players[0].steering
		for step in 4:
			await guide.seconds(0.8)
			guide.photo("%s-%d" % ["parting" if way > 0.0 else "meeting", step])
	for player in _players:
		player.steering = Vector3.ZERO
	guide.check_equal(changes, [true, false], "one split and one merge")
	await guide.press(KEY_V)
	for count: int in [2, 3, 4]:
		await guide.seconds(0.3)
		guide.check_equal(_split.players.size(), count, "players")
		guide.photo("panes-%d" % count)
		if count < 4:
			await guide.press(KEY_N)


func _seat(count: int) -> void:
	_count = count
	_split.players = _players.slice(0, count)
	for index in _players.size():
		var plays := index < count
		_players[index].visible = plays
		_players[index].process_mode = PROCESS_MODE_INHERIT if plays else PROCESS_MODE_DISABLED
		_players[index].view = _split.get_director(index).get_parent() if plays else null
