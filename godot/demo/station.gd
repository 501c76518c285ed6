class_name DemoStation
extends Node
## One scene of the demo, kept as `stations/NAME/NAME.tscn`. The demo itself uses Tab, H and F3.

const FOLDER := "res://demo/stations"
const LAST := 100

@export var title := ""
## One sentence on what to try here.
@export var summary := ""
## Stations are listed by this, lowest first.
@export var order := LAST
## One line for each control, as "Keys: what they do".
@export_multiline var controls := ""
## Whether physics interpolation is on while this station is open.
@export var interpolated := false

## A short line that the HUD shows, such as the live camera's name. It may change at any time.
var status := ""


## Plays the station as a visitor would. It may await.
func tour(guide: DemoTour) -> void:
	guide.check(false, "%s has no tour" % title)


static func open(folder_name: String) -> DemoStation:
	return _scene(folder_name).instantiate()


## The title and order that a station's scene gives it, read without building the station.
static func listing(folder_name: String) -> Dictionary:
	var found := {"folder": folder_name, "title": "", "order": LAST}
	var state := _scene(folder_name).get_state()
	for index in state.get_node_property_count(0):
		var property := String(state.get_node_property_name(0, index))
		if property in found:
			found[property] = state.get_node_property_value(0, index)
	return found


## Adds the station to the tree, with the engine set up as it asks.
func enter(parent: Node) -> void:
	parent.get_tree().physics_interpolation = interpolated
	parent.add_child(self)


static func _scene(folder_name: String) -> PackedScene:
	return load("%s/%s/%s.tscn" % [FOLDER, folder_name, folder_name])
