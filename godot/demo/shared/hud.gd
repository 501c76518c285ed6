class_name DemoHud
extends CanvasLayer
## A station's title, status and controls, and the row of stations.

signal tab_chosen(index: int)
## Tab asks for the next station (1), and Shift+Tab for the one before (-1).
signal shortcut_pressed(step: int)

const PANEL := Color(0.07, 0.1, 0.15, 0.78)
const ACCENT := Color("ffb347")
const TEXT := Color("f4f1ea")
const FAINT := Color("b9c3cf")
const MARGIN := 28

var _station: DemoStation
var _title := _label(38, TEXT)
var _summary := _label(22, FAINT)
var _status := _label(22, ACCENT)
var _controls := HFlowContainer.new()
var _tabs := VBoxContainer.new()
var _overlay := JibDebugOverlay.new()
var _tab_group := ButtonGroup.new()


func _init() -> void:
	layer = 100
	process_mode = PROCESS_MODE_ALWAYS
	_overlay.visible = false
	add_child(_overlay)
	var heading := VBoxContainer.new()
	heading.mouse_filter = Control.MOUSE_FILTER_IGNORE
	for label: Label in [_title, _summary, _status]:
		heading.add_child(label)
	_pin(_panel(heading, PANEL, Vector2(22, 14)), Control.PRESET_TOP_LEFT)
	_pin(_tabs, Control.PRESET_TOP_RIGHT)
	_tabs.grow_horizontal = Control.GROW_DIRECTION_BEGIN
	_pin(_controls, Control.PRESET_BOTTOM_WIDE)
	_controls.grow_vertical = Control.GROW_DIRECTION_BEGIN
	_controls.alignment = FlowContainer.ALIGNMENT_CENTER
	_controls.add_theme_constant_override("h_separation", 8)


func _process(_delta: float) -> void:
	if is_instance_valid(_station):
		_status.text = _station.status
		_status.visible = not _station.status.is_empty()


func _input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if key == null or not key.pressed or key.echo:
		return
	if key.keycode == KEY_H:
		visible = not visible
	elif key.physical_keycode == KEY_F3:
		_overlay.visible = not _overlay.visible
		_tabs.visible = not _overlay.visible
	elif key.physical_keycode == KEY_TAB:
		get_viewport().set_input_as_handled()
		shortcut_pressed.emit(-1 if key.shift_pressed else 1)


func add_tab(title: String) -> void:
	var tab := Button.new()
	tab.text = title
	tab.toggle_mode = true
	tab.button_group = _tab_group
	tab.focus_mode = Control.FOCUS_NONE
	tab.add_theme_font_size_override("font_size", 20)
	tab.add_theme_color_override("font_pressed_color", Color(PANEL, 1.0))
	tab.add_theme_color_override("font_hover_pressed_color", Color(PANEL, 1.0))
	var colours := {"normal": PANEL, "hover": PANEL.lightened(0.2), "pressed": ACCENT}
	for state: String in colours:
		tab.add_theme_stylebox_override(state, _box(colours[state], Vector2(16, 5)))
	tab.pressed.connect(tab_chosen.emit.bind(_tabs.get_child_count()))
	_tabs.add_child(tab)


## Shows a station's texts, and marks the tab with this index if there are tabs.
func present(station: DemoStation, index := 0) -> void:
	_station = station
	_title.text = station.title
	_summary.text = station.summary
	_summary.visible = not station.summary.is_empty()
	_title.get_parent().get_parent().reset_size.call_deferred()
	var lines := station.controls.split("\n", false)
	if _tabs.get_child_count() > 0:
		_tabs.get_child(index).button_pressed = true
		lines.append_array(["Tab: Next station", "F3: Debug", "H: Hide this"])
	for chip in _controls.get_children():
		chip.free()
	for line in lines:
		_controls.add_child(_chip(line.get_slice(": ", 0), line.get_slice(": ", 1)))


func _chip(keys: String, action: String) -> Control:
	var row := HBoxContainer.new()
	row.mouse_filter = Control.MOUSE_FILTER_IGNORE
	row.add_theme_constant_override("separation", 10)
	row.add_child(_label(22, ACCENT, keys))
	row.add_child(_label(22, TEXT, action.left(1).to_upper() + action.substr(1)))
	return _panel(row, PANEL, Vector2(14, 7))


func _pin(control: Control, corner: Control.LayoutPreset) -> void:
	control.mouse_filter = Control.MOUSE_FILTER_IGNORE
	add_child(control)
	control.set_anchors_and_offsets_preset(corner, Control.PRESET_MODE_MINSIZE, MARGIN)


static func _panel(content: Control, colour: Color, padding: Vector2) -> PanelContainer:
	var panel := PanelContainer.new()
	panel.mouse_filter = Control.MOUSE_FILTER_IGNORE
	panel.add_theme_stylebox_override("panel", _box(colour, padding))
	panel.add_child(content)
	return panel


static func _box(colour: Color, padding: Vector2) -> StyleBoxFlat:
	var box := StyleBoxFlat.new()
	box.bg_color = colour
	box.set_corner_radius_all(10)
	box.set_content_margin_all(padding.y)
	box.content_margin_left = padding.x
	box.content_margin_right = padding.x
	return box


static func _label(size: int, colour: Color, text := "") -> Label:
	var label := Label.new()
	label.text = text
	label.add_theme_font_size_override("font_size", size)
	label.add_theme_color_override("font_color", colour)
	return label
