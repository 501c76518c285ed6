@tool
class_name JibChecks
extends Node
## The checks of [JibTest]. A failed check fails the test, which goes on. Each returns if it held.

## How many checks the test has made. A test that makes none fails.
var checks := 0


func check(condition: bool, what: String) -> bool:
	checks += 1
	if not condition:
		printerr("@@fail ", what.replace("\n", " "), _caller())
	return condition


func check_equal(actual: Variant, expected: Variant, what: String) -> bool:
	var same: bool = actual == expected
	return check(same, "" if same else "%s: %s, expected %s" % [what, actual, expected])


## Compares numbers or vectors by distance, and rotations by their angle in degrees.
func check_near(actual: Variant, expected: Variant, tolerance: float, what: String) -> bool:
	var gap := distance(actual, expected)
	if gap <= tolerance:
		return check(true, what)
	var figures := [what, actual, expected, tolerance, gap]
	return check(false, "%s: %s, expected %s within %s (off by %s)" % figures)


func check_at_most(actual: float, limit: float, what: String) -> bool:
	return check(actual <= limit, "%s: %s, expected at most %s" % [what, actual, limit])


func check_at_least(actual: float, limit: float, what: String) -> bool:
	return check(actual >= limit, "%s: %s, expected at least %s" % [what, actual, limit])


## Shows a measured figure in the report.
func figure(what: String, value: Variant, unit := "") -> void:
	printerr("@@figure %s: %s %s" % [what, String.num(value, 4) if value is float else value, unit])


## Requires one error that contains the text during this test. Call it again for a second one.
func expect_error(text: String) -> void:
	checks += 1
	printerr("@@error ", text)


## Requires one warning that contains the text during this test. Call it again for a second one.
func expect_warning(text: String) -> void:
	checks += 1
	printerr("@@warning ", text)


## The distance between two numbers or vectors, or the degrees between two rotations.
static func distance(a: Variant, b: Variant) -> float:
	if a is float or a is int:
		return absf(a - b)
	if a is Basis:
		return distance(a.get_rotation_quaternion(), b.get_rotation_quaternion())
	if a is Quaternion:
		# `angle_to` goes through acos, which cannot resolve less than about 0.05 degrees.
		var turn: Quaternion = a.inverse() * b
		return rad_to_deg(2.0 * atan2(Vector3(turn.x, turn.y, turn.z).length(), absf(turn.w)))
	return a.distance_to(b)


func _caller() -> String:
	for frame: Dictionary in get_stack():
		if not frame.source.begins_with("res://tests/support/"):
			return " (%s:%d)" % [frame.source.get_file(), frame.line]
	return ""
