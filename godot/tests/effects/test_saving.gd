extends JibTest


func test_effects_survive_saving_and_loading():
	var director := JibDirector3D.new()
	director.shake = JibShake3D.new()
	director.shake.noise = FastNoiseLite.new()
	director.effects = JibEffects.new()
	director.effects.aim_fov = 35.0
	var handheld := JibHandheld3D.new()
	handheld.profile = JibHandheld3D.PROFILE_RUNNING
	var camera := JibCamera3D.new()
	camera.effects = [handheld, JibSpeedZoom3D.new(), JibDepthOfField3D.new()]
	director.add_child(camera)
	camera.owner = director
	var scene := PackedScene.new()
	scene.pack(director)
	director.free()
	var path := scratch.path_join("effects.tscn")
	check_equal(ResourceSaver.save(scene, path), OK, "saving")

	var loaded: JibDirector3D = load(path).instantiate()
	var effects: Array = loaded.get_child(0).effects
	check(loaded.shake.noise is FastNoiseLite, "the noise")
	check_equal(loaded.effects.aim_fov, 35.0, "the aim zoom")
	check_equal([effects.size(), effects[0].profile], [3, JibHandheld3D.PROFILE_RUNNING], "effects")
	loaded.free()
