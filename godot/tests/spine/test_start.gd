extends JibTest

const THIRD_PERSON = preload("res://addons/jibcam/presets/third_person.tscn")


func test_the_first_frame_is_settled_with_no_blend():
	var rig := rig_3d("follow_3d", level.character(Vector3(10, 0, 3)))
	await drawn()
	check_near(rig.view.global_position, Vector3(10, 2, 8), 1e-4, "position")
	check(not rig.director.is_blending(), "no blend")
	check_equal(rig.director.live_camera, rig.camera, "live camera")
	check_near(rig.view.unproject_position(Vector3(10, 1.5, 3)), Vector2(960, 540), 0.01, "head")


func test_look_angles_set_after_add_child_show_in_the_first_frame():
	var rig := rig_3d("third_person", level.character(Vector3.ZERO))
	rig.camera.look_angles = Vector2(90, 0)
	await drawn()
	check_near(rig.view.global_position, Vector3(-5, 1.5, 0), 1e-4, "position")


func test_properties_may_be_set_before_the_camera_enters_the_tree():
	var rig := rig_3d()
	var camera: JibCamera3D = THIRD_PERSON.instantiate()
	camera.target = level.character(Vector3.ZERO)
	camera.priority = 5
	camera.body.distance = 3.0
	camera.lens.fov = 50.0
	camera.look_angles = Vector2(89, 0)
	camera.add_look(Vector2(1, 0))
	add(camera)
	await drawn()
	check_near(rig.view.global_position, Vector3(-3, 1.5, 0), 1e-4, "position")
	check_near(rig.view.fov, 50.0, 1e-4, "fov")


func test_an_orbit_starts_behind_its_target():
	var target := level.character(Vector3.ZERO)
	target.rotation_degrees.y = 90
	var rig := rig_3d("third_person", target)
	await drawn()
	var back := Vector3(cos(deg_to_rad(15)), sin(deg_to_rad(15)), 0)
	check_near(rig.view.global_position, Vector3(0, 1.5, 0) + back * 5.0, 1e-4, "position")


func test_instances_of_a_preset_do_not_share_settings():
	var preset := THIRD_PERSON
	var one: JibCamera3D = add(preset.instantiate())
	var other: JibCamera3D = add(preset.instantiate())
	one.body.distance = 2.0
	check_near(other.body.distance, 5.0, 0.0, "the other's distance")


func test_each_director_has_a_default_blend_of_its_own():
	var one := JibDirector3D.new()
	var other := JibDirector3D.new()
	one.default_blend.duration = 3.0
	check_near(other.default_blend.duration, 1.0, 0.0, "the other's duration")
	one.default_blend = null
	check_near(one.default_blend.duration, 1.0, 0.0, "after null")
	one.free()
	other.free()


func test_slots_offer_only_what_fits_and_refuse_the_rest():
	var camera: JibCamera3D = add(JibCamera3D.new())
	var hints := {}
	for property in camera.get_property_list():
		hints[property.name] = property.hint_string
	check("JibOrbit3D" in hints.body and not "JibLens3D" in hints.body, "body: " + hints.body)
	check_equal(hints.target, "Node3D", "target")
	camera.body = JibOrbit3D.new()
	expect_error("body cannot hold a JibLens3D")
	camera.body = JibLens3D.new()
	check(camera.body is JibOrbit3D, "the body is kept")


func test_a_bad_setting_names_its_node_and_keeps_its_value():
	var rig := rig_3d("third_person", level.character(Vector3.ZERO))
	expect_error('ThirdPerson", JibOrbit3D: distance must be between')
	await seconds(0.2, func(): rig.camera.body.distance = NAN)
	check_near(rig.camera.body.distance, 5.0, 0.0, "distance")
