class_name DemoStation
extends Node
## One scene of the demo, kept as `stations/NAME/NAME.tscn`. The demo keeps Tab and H for itself.

const FOLDER := "res://demo/stations"

@export var title := ""
## One sentence on what to try here.
@export var summary := ""
## Stations are listed by this, lowest first.
@export var order := 100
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
	var scene: PackedScene = load("%s/%s/%s.tscn" % [FOLDER, folder_name, folder_name])
	return scene.instantiate()


## Adds the station to the tree, with the engine set up as it asks.
func enter(parent: Node) -> void:
	parent.get_tree().physics_interpolation = interpolated
	parent.add_child(self)
