extends JibTest

const FPS = [240, 30]
const PHYSICS = ["godot", "jolt"]


## Runs at 7 m/s for 2 s, stands for 1 s, then circles at 7 m/s.
func _run_stop_circle(time):
	var angle = maxf(time - 3.0, 0.0) * 7.0 / 5.0
	return Vector3(7.0 * minf(time, 2.0) + 5.0 * sin(angle), 0, 5.0 * cos(angle) - 5.0)


func _compare(rig, tolerance, what):
	var path := await trace(9.0, func(): return rig.view.global_position)
	check_same_at_all_rates(path, tolerance, what)


func _rig_for(preset):
	level.ground()
	var target: Node3D = add(Node3D.new())
	var rig := rig_3d(preset, target)
	await drawn()
	drive(target, _run_stop_circle)
	return rig


func test_follow_moves_the_same():
	await _compare(await _rig_for("follow_3d"), 0.005, "follow_3d")


func test_a_plain_orbit_moves_the_same():
	var rig = await _rig_for("third_person")
	rig.camera.body.dead_zone = 0.0
	rig.camera.body.auto_align = false
	await _compare(rig, 0.005, "third_person, plain")


func test_an_orbit_with_dead_zone_and_auto_align_moves_the_same():
	await _compare(await _rig_for("third_person"), 0.03, "third_person")
