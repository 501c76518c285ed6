@tool
class_name FrameClock
extends Node
## Tells when a frame is complete.

## Emitted once a frame, after every node, tween and deferred call, even in a paused tree.
signal drawn


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func _process(_delta: float) -> void:
	# Timers run just before tweens. The first deferred call waits for the tweens, and the second
	# for the calls that the tweens deferred.
	var timer := get_tree().create_timer(0.0, true, false, true)
	timer.timeout.connect(_defer_again, CONNECT_DEFERRED)


func _defer_again() -> void:
	drawn.emit.call_deferred()
