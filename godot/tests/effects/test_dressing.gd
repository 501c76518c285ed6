extends JibTest

var rig: Rig
var other: JibCamera3D


func before_each():
	rig = rig_3d()
	rig.director.default_blend.transition = Tween.TRANS_LINEAR
	other = JibCamera3D.new()
	other.priority = -1
	other.position.x = 5.0
	add(other)
	await drawn()


func exposed(exposure: float) -> CameraAttributesPractical:
	var attributes := CameraAttributesPractical.new()
	attributes.exposure_multiplier = exposure
	return attributes


func blend_to(camera: JibCamera3D, share: float):
	rig.director.switch_to(camera)
	await drawn()
	await seconds(share - 1.0 / fps)


func test_attributes_blend_and_the_real_cameras_own_come_back():
	var own := exposed(2.0)
	rig.view.attributes = own
	other.attributes = exposed(4.0)
	await blend_to(other, 0.25)
	check_near(rig.view.attributes.exposure_multiplier, 2.5, 0.04, "a quarter of the way")
	await seconds(1.0)
	check_equal(rig.view.attributes, other.attributes, "there")
	await blend_to(rig.camera, 0.75)
	check_near(rig.view.attributes.exposure_multiplier, 2.5, 0.04, "most of the way back")
	await seconds(0.5)
	check_equal(rig.view.attributes, own, "back")
	check_equal([own.exposure_multiplier, other.attributes.exposure_multiplier], [2.0, 4.0], "ends")


func test_an_interrupted_blend_goes_on_from_what_shows():
	var world: WorldEnvironment = add(WorldEnvironment.new())
	world.camera_attributes = exposed(3.0)
	other.attributes = exposed(5.0)
	var seen := [3.0]
	var note := func():
		seen.append(rig.view.attributes.exposure_multiplier if rig.view.attributes else 3.0)
	for camera in [other, rig.camera, other, rig.camera]:
		rig.director.switch_to(camera)
		await seconds(0.4, note)
	await seconds(1.0, note)
	var steps := range(1, seen.size()).map(func(i): return absf(seen[i] - seen[i - 1]))
	check(steps.max() > 0.01 and steps.max() < 0.05, "largest step %s" % steps.max())
	check_equal(rig.view.attributes, null, "the world's attributes show again")


func test_fog_fades_in_and_the_rest_changes_half_way():
	var clear := Environment.new()
	rig.view.environment = clear
	rig.view.cull_mask = 0b11
	other.cull_mask = 0b101
	other.environment = Environment.new()
	other.environment.fog_enabled = true
	other.environment.fog_density = 0.4
	other.environment.background_mode = Environment.BG_COLOR
	await blend_to(other, 0.25)
	var shown: Environment = rig.view.environment
	check(shown.fog_enabled and absf(shown.fog_density - 0.1) < 0.01, "a quarter of the fog")
	check_equal([shown.background_mode, rig.view.cull_mask], [clear.background_mode, 0b11], "early")
	await seconds(0.5)
	shown = rig.view.environment
	check_equal([shown.background_mode, rig.view.cull_mask], [Environment.BG_COLOR, 0b101], "late")
	other.free()
	await seconds(1.2)
	check_equal([rig.view.environment, rig.view.cull_mask], [clear, 0b11], "back")
	check(not clear.fog_enabled, "the real camera's own is untouched")


func test_a_director_that_leaves_gives_back_what_the_game_set_last():
	rig.camera.cull_mask = 0b100
	rig.camera.environment = Environment.new()
	rig.camera.attributes = exposed(2.0)
	await drawn()
	check_equal(rig.view.environment, rig.camera.environment, "set while live")
	rig.view.cull_mask = 0b10
	await drawn()
	rig.director.free()
	check_equal(rig.view.cull_mask, 0b10, "cull mask")
	check(rig.view.environment == null and rig.view.attributes == null, "resources")


func test_physical_attributes_leave_the_lens_to_the_camera():
	other.attributes = CameraAttributesPhysical.new()
	other.attributes.exposure_aperture = 4.0
	rig.director.switch_to(other)
	await seconds(1.2, func(): check_equal(rig.view.fov, 75.0, "fov"))
	other.attributes.frustum_focal_length = 100.0
	await drawn()
	check_equal(rig.view.fov, 75.0, "fov after an edit")
	other.effects = [JibDepthOfField3D.new()]
	other.look_target = moving_target(func(_t): return Vector3(5, 0, -7))
	await seconds(2.0, func(): check_equal(rig.view.fov, 75.0, "fov"))
	check_near(rig.view.attributes.frustum_focus_distance, 7.0, 0.01, "focus")
	check_equal(rig.view.attributes.exposure_aperture, 4.0, "aperture")


func test_depth_of_field_follows_the_subject_and_fades_out():
	# The tests run in the Compatibility renderer, and Godot says so once.
	expect_warning("Depth of field")
	rig.view.attributes = exposed(2.0)
	var own: CameraAttributes = rig.view.attributes
	var subject: Node3D = add(Node3D.new())
	subject.position.z = -4.0
	rig.camera.look_target = subject
	rig.camera.effects = [JibDepthOfField3D.new()]
	await seconds(2.0)
	check_near(rig.view.attributes.dof_blur_far_distance, 5.5, 0.01, "near subject")
	subject.position.z = -9.0
	own.exposure_multiplier = 3.0
	await seconds(2.0)
	var shown: CameraAttributesPractical = rig.view.attributes
	var depths := Vector2(shown.dof_blur_near_distance, shown.dof_blur_far_distance)
	check_near(depths, Vector2(7.5, 10.5), 0.01, "far subject")
	check(shown.dof_blur_far_enabled and shown.exposure_multiplier == 3.0, "over the own exposure")
	await blend_to(other, 1.5)
	check(rig.view.attributes == own and not own.dof_blur_far_enabled, "the own attributes again")


func test_fog_and_shadows_hold_while_a_blend_to_orthographic_sets_the_eye_back():
	var sun: DirectionalLight3D = add(DirectionalLight3D.new())
	var fog := Environment.new()
	fog.fog_enabled = true
	fog.fog_density = 0.01
	add(WorldEnvironment.new()).environment = fog
	var subject: Node3D = add(Node3D.new())
	subject.position = Vector3(2.5, 0, -10)
	rig.camera.look_target = subject
	other.look_target = subject
	other.lens = JibLens3D.new()
	other.lens.projection = Camera3D.PROJECTION_ORTHOGONAL
	await seconds(1.1)
	var depths := []
	var note := func():
		var shown: Environment = rig.view.environment if rig.view.environment else fog
		depths.append(rig.view.position.distance_to(subject.position))
		check_near(shown.fog_density * depths.back(), 0.103, 0.005, "optical depth")
		check_near(sun.directional_shadow_max_distance - depths.back(), 89.7, 0.3, "shadows")
	for camera in [other, rig.camera]:
		rig.director.switch_to(camera)
		await seconds(1.1, note)
	check_at_least(depths.max(), 50.0, "the eye was set back")
	check(rig.view.environment == null and is_equal_approx(fog.fog_density, 0.01), "afterwards")
	check_equal(sun.directional_shadow_max_distance, 100.0, "the sun afterwards")
