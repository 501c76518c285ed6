extends JibTest
## What the weapon view draws.

const DISPLAY = true
const HELD = Vector3(0.2, -0.15, -0.6)

var rig: Rig
var weapon := JibWeaponView3D.new()
var model: MeshInstance3D


func before_each():
	RenderingServer.render_loop_enabled = false
	rig = rig_3d("first_person", add(Node3D.new()))
	rig.camera.add_child(weapon)
	model = cube(weapon, HELD, 0.1, Color.RED)
	await frames(2)


func cube(parent, at, size, colour, lit := false):
	var node := MeshInstance3D.new()
	node.mesh = BoxMesh.new()
	node.mesh.size = Vector3.ONE * size
	node.mesh.material = StandardMaterial3D.new()
	node.mesh.material.albedo_color = colour
	node.mesh.material.shading_mode = int(lit)
	node.position = at
	parent.add_child(node)
	return node


## The colour where a 60-degree lens shows a point in front of the eye.
func colour_at(label, point):
	var image := picture(label)
	var scale = image.get_height() / 2.0 / tan(deg_to_rad(30.0)) / -point.z
	return image.get_pixelv(Vector2(image.get_size()) / 2.0 + Vector2(point.x, -point.y) * scale)


func test_it_has_its_own_lens_and_shows_through_a_wall_in_any_window():
	cube(self, Vector3(0, 1.6, -1.2), 2.0, Color.BLUE)
	cube(weapon, Vector3(-0.008, 0, -0.02), 0.002, Color.GREEN)
	rig.camera.lens = JibLens3D.new()
	rig.camera.lens.fov = 110.0
	for size in [Vector2i(1280, 720), Vector2i(640, 360)]:
		get_window().size = size
		await frames(3)
		check_equal(colour_at("wall", HELD), Color.RED, "the weapon")
		check_equal(colour_at("wall", Vector3(-0.008, 0, -0.02)), Color.GREEN, "2 cm from the eye")
		check_equal(colour_at("wall", HELD * Vector3(0.4, 1, 1)), Color.BLUE, "beside it")
		check_equal(weapon.get_weapon_camera().get_viewport().size, size, "resolution")


func test_it_keeps_step_with_a_fast_shaken_view():
	weapon.sway = 0.0
	drive(rig.camera.target, func(t): return Vector3(40.0 * t, 0, 0))
	for frame in 4:
		rig.director.add_trauma(1.0)
		rig.camera.add_look(Vector2(25, 5))
		await drawn()
		check_equal(colour_at("fast", HELD), Color.RED, "the weapon")
		check_near(model.global_position, rig.view.global_transform * HELD, 0.0001, "its place")


func test_it_is_lit_and_shaded_like_the_scene():
	model.free()
	cube(weapon, HELD, 0.1, Color.WHITE, true)
	var twin = Vector3(-0.2, 0, -0.6)
	rig.camera.lens = JibLens3D.new()
	rig.camera.lens.fov = 60.0
	cube(self, twin + Vector3.UP * 1.6, 0.1, Color.WHITE, true)
	await drawn()
	var dark = colour_at("dark", HELD).r
	var lamp := OmniLight3D.new()
	lamp.position = Vector3(0, 1.5, 1)
	for light in [lamp, DirectionalLight3D.new()]:
		light.light_energy = 0.4
		add(light)
		await seconds(0.5)
		var lit = colour_at("lit", HELD).r
		check_at_least(lit, dark + 0.1, light.get_class())
		check_near(lit, colour_at("lit", twin).r, 0.03, light.get_class() + ", beside the scene")
		light.free()
	add(DirectionalLight3D.new()).shadow_enabled = true
	level.box(Vector3(0, 2, 5), Vector3(9, 9, 1))
	await seconds(0.8)
	check_near(colour_at("shaded", HELD).r, dark, 0.02, "in a wall's shadow")
	check_at_least(colour_at("shaded", twin).r, dark + 0.1, "the scene, which no mesh shades")


func test_it_goes_with_its_camera_and_never_shows_in_another_view():
	var other := JibCamera3D.new()
	other.position = Vector3(0, 1.6, 0)
	other.lens = JibLens3D.new()
	other.lens.fov = 60.0
	add(other)
	await seconds(1.1)
	check(colour_at("away", HELD) != Color.RED, "under another camera")
	other.free()
	await seconds(1.1)
	check_equal(colour_at("back", HELD), Color.RED, "back again")
	model.reparent(self)
	await drawn()
	rig.camera.enabled = false
	add(JibCamera3D.new()).position = model.global_position + Vector3.BACK
	await seconds(1.1)
	check_equal(colour_at("dropped", Vector3.FORWARD), Color.RED, "dropped into the world")


func test_it_kicks_sways_and_plays_animations():
	weapon.kick()
	await frames(3)
	check_near(weapon.global_rotation_degrees.x, 5.0, 0.01, "the muzzle rises")
	await frames(12)
	check_near(model.global_position, rig.view.global_transform * HELD, 0.0001, "home")
	rig.camera.add_look(Vector2(90, 0))
	await drawn()
	check_near(Hands.angles(weapon).x, 90.0 - rad_to_deg(0.1), 0.01, "sway at its limit")
	var player := AnimationPlayer.new()
	player.add_animation_library(&"", AnimationLibrary.new())
	player.get_animation_library(&"").add_animation(&"reload", Animation.new())
	model.add_child(player)
	weapon.play(&"reload")
	check_equal(player.current_animation, &"reload", "playing")
	expect_error("juggle")
	weapon.play(&"juggle")


func test_two_players_each_see_only_their_own_weapon():
	rig.view.free()
	var pictures := []
	for colour in [Color.GREEN, Color.BLUE]:
		var screen = add(SubViewport.new())
		screen.size = Vector2i(320, 180)
		screen.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		var own := JibWeaponView3D.new()
		rig_3d("first_person", add(Node3D.new()), screen).camera.add_child(own)
		# The second player's is the nearer, and would cover the first's.
		cube(own, Vector3.FORWARD * (0.6 - 0.2 * pictures.size()), 0.1, colour)
		pictures.append([screen, colour])
	await frames(3)
	for pair in pictures:
		check_equal(picture("split", pair[0]).get_pixel(160, 90), pair[1], "a player's weapon")
