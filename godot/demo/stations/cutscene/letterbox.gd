extends CanvasLayer
## Black bars and a title card.

const BAR := 0.11

var _bars: Array[ColorRect] = []
var _title := Label.new()


func _ready() -> void:
	for side in 2:
		var bar := ColorRect.new()
		bar.color = Color.BLACK
		bar.mouse_filter = Control.MOUSE_FILTER_IGNORE
		bar.set_anchors_preset(Control.PRESET_BOTTOM_WIDE if side else Control.PRESET_TOP_WIDE)
		add_child(bar)
		_bars.append(bar)
	_title.text = "T H E\nG U A R D I A N"
	_title.label_settings = LabelSettings.new()
	_title.label_settings.font_size = 88
	_title.label_settings.font_color = Color("ffe08a")
	_title.label_settings.outline_size = 14
	_title.label_settings.outline_color = DemoKit.SLATE.darkened(0.4)
	_title.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_title.anchor_right = 0.48
	_title.anchor_top = 0.27
	_title.modulate.a = 0.0
	add_child(_title)


func show_bars(shown: bool) -> void:
	create_tween().tween_method(_set_bars, _bars[0].anchor_bottom, BAR if shown else 0.0, 0.7)


func show_title(shown: bool) -> void:
	create_tween().tween_property(_title, "modulate:a", 1.0 if shown else 0.0, 0.9)


func _set_bars(share: float) -> void:
	_bars[0].set_anchor_and_offset(SIDE_BOTTOM, share, 0.0)
	_bars[1].set_anchor_and_offset(SIDE_TOP, 1.0 - share, 0.0)
