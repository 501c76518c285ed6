extends Node
## Shows one station at a time. A station's folder name on the command line opens it first.

var _folders: Array[String] = []
var _station: DemoStation
var _index := 0
var _hud := DemoHud.new()


func _ready() -> void:
	var folders := Array(DirAccess.get_directories_at(DemoStation.FOLDER))
	var listings := folders.map(DemoStation.listing)
	listings.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.order < b.order)
	add_child(_hud)
	for listing: Dictionary in listings:
		_folders.append(listing.folder)
		_hud.add_tab(listing.title)
	_hud.tab_chosen.connect(_show)
	_hud.shortcut_pressed.connect(func(step: int) -> void: _show(_index + step))
	var wanted := OS.get_cmdline_user_args()
	_show(maxi(_folders.find(wanted[0]), 0) if wanted else 0)


func _show(index: int) -> void:
	if _station:
		remove_child(_station)
		_station.queue_free()
	get_tree().paused = false
	Engine.time_scale = 1.0
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	_index = posmod(index, _folders.size())
	_station = DemoStation.open(_folders[_index])
	_station.enter(self)
	_hud.present(_station, _index)
