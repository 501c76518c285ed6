extends JibTest
## The scenes in `fixtures` stand for users' saved scenes. Never edit one that has been released:
## for new properties, add another with `write_fixture.gd`.

const Catalog := preload("catalog.gd")
const FOLDER = "res://tests/abuse/fixtures"


func _files() -> Array:
	return Array(DirAccess.get_files_at(FOLDER)).map(func(file): return FOLDER.path_join(file))


## What a file says, read without the add-on: the text of each property, by class and name.
func _written(file: String) -> Dictionary:
	var header := RegEx.create_from_string('^(?:node|sub_resource) .*?type="(Jib\\w+)"')
	var assignment := RegEx.create_from_string("(?ms)^(\\w+) = (.*?)(?=^\\w+ = |\\z)")
	var classes := {}
	for section in FileAccess.get_file_as_string(file).split("\n["):
		var found := header.search(section)
		if found:
			var texts: Dictionary = classes.get_or_add(found.strings[1], {})
			for line in assignment.search_all(section):
				texts[line.strings[1]] = line.strings[2].strip_edges()
	return classes


## Lists what a loaded value refers to, as a scene file names it.
func _references(value: Variant) -> Array:
	var objects: Array = value if value is Array else [value]
	return objects.map(func(it): return it.get_class() if it is Object else str(it).get_file())


func _check_loaded(scene: Node, file: String):
	var reference := RegEx.create_from_string('(?:SubResource|NodePath)\\("(?:\\.\\./)?(\\w+)"\\)')
	var classes := _written(file)
	for title in classes:
		var object = scene.get_meta(title) if scene.has_meta(title) else scene.get_node(title)
		check_equal(object.get_class(), title, "class")
		for key in classes[title]:
			var text: String = classes[title][key]
			var value = object.get(key)
			var what := "%s.%s" % [title, key]
			var named := reference.search_all(text).map(func(it): return it.strings[1])
			if named:
				check_equal(_references(value), named, what)
			elif value is float or value is Vector2 or value is Vector3:
				check_near(value, str_to_var(text), 1e-4, what)
			else:
				check_equal(var_to_str(value), text, what)


func test_every_saved_scene_loads_whole_and_again_after_it_is_saved():
	for file in _files():
		var scene: Node = load(file).instantiate()
		_check_loaded(scene, file)
		var packed := PackedScene.new()
		packed.pack(scene)
		scene.free()
		var copy := scratch.path_join("copy.scn")
		check_equal(ResourceSaver.save(packed, copy), OK, "saving")
		scene = ResourceLoader.load(copy, "", ResourceLoader.CACHE_MODE_IGNORE).instantiate()
		_check_loaded(scene, file)
		scene.free()


func test_the_saved_scenes_miss_no_stored_property():
	var written := _files().map(_written)
	var count := 0
	for title in Catalog.classes():
		for property in Catalog.stored(title):
			count += 1
			var has := func(classes): return property.name in classes.get(title, {})
			check(written.any(has), "no fixture sets %s.%s" % [title, property.name])
	figure("stored properties", count)
