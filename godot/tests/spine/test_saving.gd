extends JibTest

const PRESETS = ["third_person", "shoulder", "first_person", "top_down", "free_fly", "dolly"]
## Written by the first release. Never edit it: every later release must load it whole.
const RELEASED = "res://tests/spine/fixtures/state_v1.json"

var stage
var rig


func before_each():
	await _load_level()


func _load_level():
	if stage:
		stage.free()
	stage = add(Node3D.new())
	var target := Node3D.new()
	stage.add_child(target)
	var path := Path3D.new()
	path.curve = Curve3D.new()
	path.curve.add_point(Vector3(0, 3, 9))
	path.curve.add_point(Vector3(10, 3, 9))
	stage.add_child(path)
	rig = rig_3d("", null, stage)
	rig.camera.free()
	for preset in PRESETS:
		var camera = load("res://addons/jibcam/presets/%s.tscn" % preset).instantiate()
		camera.name = preset
		camera.target = target
		camera.path = path
		camera.priority = int(preset == "third_person")
		stage.add_child(camera)
	await drawn()


func _play():
	stage.get_node("third_person").look_angles = Vector2(40, -30)
	stage.get_node("third_person").zoom_to(8.0)
	stage.get_node("first_person").enabled = false
	stage.get_node("top_down").priority = -3
	var shoulder = stage.get_node("shoulder")
	shoulder.look_angles = Vector2(-120, -5)
	shoulder.stance = "aim"
	rig.director.switch_to(shoulder)
	await seconds(3.0)


func _check_played():
	await drawn()
	check_equal(rig.director.live_camera_name, &"shoulder", "live camera")
	check(not rig.director.is_blending(), "it cuts")
	check_near(rig.view.fov, 50.0, 1e-3, "the aim stance")
	check_near(rig.view.global_rotation_degrees, Vector3(-5, 120, 0), 1e-3, "heading")
	check(not stage.get_node("first_person").enabled, "the disabled camera")
	check_equal(stage.get_node("top_down").priority, -3, "priority")
	var orbit = stage.get_node("third_person")
	check_near(orbit.look_angles, Vector2(40, -30), 1e-3, "a sleeping camera's heading")
	check_near(
		orbit.get_shot().transform.origin.distance_to(Vector3.UP * 1.5), 8.0, 1e-3, "its zoom"
	)


func test_a_state_comes_back_in_a_fresh_scene():
	await _play()
	var view: Transform3D = rig.view.global_transform
	var text = rig.director.save_state()
	FileAccess.open(scratch.path_join("state.json"), FileAccess.WRITE).store_string(text)
	await _load_level()
	check(rig.director.restore_state(text), "restored")
	await _check_played()
	check_near(rig.view.global_position, view.origin, 1e-3, "position")


func test_the_first_releases_state_loads_whole():
	check(rig.director.restore_state(FileAccess.get_file_as_string(RELEASED)), "restored")
	await _check_played()


func test_a_playing_rail_goes_on_and_hands_back():
	stage.get_node("dolly").play()
	await seconds(2.0)
	var text = rig.director.save_state()
	await drawn()
	var next: Vector3 = rig.view.global_position
	await _load_level()
	rig.director.restore_state(text)
	await frames(2)
	check_near(rig.view.global_position, next, 0.06, "position")
	await seconds(4.0)
	check_equal(rig.director.live_camera_name, &"third_person", "after its end")


func _refused(text, why):
	var before = rig.director.save_state()
	expect_error(why)
	check(not rig.director.restore_state(text), "refused: " + why)
	check_equal(rig.director.save_state(), before, "unchanged: " + why)
	await seconds(2.1)


func test_bad_text_is_refused_and_changes_nothing():
	var text = FileAccess.get_file_as_string(RELEASED)
	await _refused(text.left(text.length() / 2), "is damaged, or is no saved state")
	await _refused("", "is damaged, or is no saved state")
	await _refused('{"version": 2, "new": true}', "has format version 2")
	await _refused(text.replace("top_down", "gone"), 'has a camera "../../gone"')
	await _refused(text.replace("Orbit", "Follow"), "had another kind of body")
	await _refused(text.replace("0.0,0.0,0.0,1.0", "0.0,0.0,0.0,7.0"), 'third_person" is damaged')
	await _refused("x".repeat(33 << 20), "longer than 32 MB")
