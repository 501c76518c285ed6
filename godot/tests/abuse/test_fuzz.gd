extends "abuse_test.gd"

## Each frame rate's process takes an equal share of the properties and methods.
const FPS = [24, 30, 50, 60, 90, 120, 144, 240]

var _turn := 0
var _limits := RegEx.create_from_string("between (\\S+) and (\\S+), not")


## Classes with their spaces. JIBCAM_FUZZ narrows them to those whose name contains it.
func _subjects() -> Array:
	var subjects := []
	for title in Catalog.classes():
		if OS.get_environment("JIBCAM_FUZZ") in title or not OS.has_environment("JIBCAM_FUZZ"):
			subjects += Scene.spaces(title).map(func(space): return [title, space])
	return subjects


## This process's share of a list.
func _share(items: Array) -> Array:
	var is_ours := func(_item):
		_turn += 1
		return FPS[_turn % FPS.size()] == fps
	return items.filter(is_ours)


## A narrowed run may leave a process with nothing to try.
func _tally():
	check(trials > 0 or OS.has_environment("JIBCAM_FUZZ"), "nothing was tried")
	print(trials, " trials")


func _count(slot: Dictionary, subject: Array) -> int:
	var scene := Scene.around(subject[0], subject[1])
	var count := Values.hostile(slot, scene).size()
	scene.free()
	return count


## Does `deed` to the subject of a new scene, which is either running or not yet in the tree.
func _try(subject: Array, live: bool, what: String, deed: Callable, most := 1) -> Array[String]:
	var scene := Scene.around(subject[0], subject[1])
	if live:
		add(scene)
		await drawn()
	var trial := "%s.%s in %s, %s" % [subject[0], what, subject[1], "live" if live else "outside"]
	begin(trial)
	trial += " " + label(deed.call(scene))
	if not live:
		add(scene)
	await watch(scene, 1, trial)
	scene.play()
	await watch(scene, 2, trial)
	scene.rival.priority = 100
	await watch(scene, 2, trial)
	return conclude(scene, trial, most)


func _set_each_property(live: bool):
	for subject in _subjects():
		for property in _share(Catalog.properties(subject[0])):
			var limits := {}
			for index in _count(property, subject):
				var assign := func(scene):
					var value = Values.hostile(property, scene)[index]
					scene.subject.set(property.name, value)
					scene.subject.get(property.name)
					return value
				for text in await _try(subject, live, "%s #%d" % [property.name, index], assign):
					var found := _limits.search(text)
					if found:
						limits.merge(
							{found.strings[1].to_float(): 0, found.strings[2].to_float(): 0}
						)
			# The ends of the range that a refusal names are the harshest values that get through.
			for limit in limits:
				var assign := func(scene):
					scene.subject.set(property.name, Values.filled(property.type, limit))
					return limit
				await _try(subject, live, property.name + " at its limit", assign)
	_tally()


func _call_each_method(live: bool):
	for subject in _subjects():
		for method in _share(Catalog.methods(subject[0])):
			var slots: Array = method.args
			var call_with := func(scene, place, index):
				var arguments := slots.map(func(slot): return Values.ordinary(slot, scene))
				if place >= 0:
					arguments[place] = Values.hostile(slots[place], scene)[index]
				scene.subject.callv(method.name, arguments)
				return arguments
			await _try(subject, live, method.name, call_with.bind(-1, 0))
			for place in slots.size():
				for index in _count(slots[place], subject):
					var what := "%s(%s #%d)" % [method.name, slots[place].name, index]
					await _try(subject, live, what, call_with.bind(place, index))
	_tally()


func test_every_class_works_quietly_when_left_alone():
	for subject in _share(_subjects()):
		for live in [true, false]:
			await _try(subject, live, "nothing", func(_scene): return "", 0)
	check_at_least(Catalog.classes().size(), 60, "classes")


func test_every_property_takes_any_value_while_live():
	await _set_each_property(true)


func test_every_property_takes_any_value_outside_the_tree():
	await _set_each_property(false)


func test_every_method_takes_any_arguments_while_live():
	await _call_each_method(true)


func test_every_method_takes_any_arguments_outside_the_tree():
	await _call_each_method(false)


## A random end of the range that a setting accepts, or a random choice.
func _extreme(object: Object, property: Dictionary) -> Variant:
	if property.type == TYPE_BOOL:
		return randf() < 0.5
	if property.hint == PROPERTY_HINT_ENUM and property.type == TYPE_INT:
		return randi() % property.hint_string.get_slice_count(",")
	if property.type not in [TYPE_FLOAT, TYPE_VECTOR2, TYPE_VECTOR3] or randf() < 0.3:
		return object.get(property.name)
	object.set(property.name, Values.filled(property.type, NAN))
	var found := _limits.search(" ".join(heard()))
	var limit := found.strings[randi_range(1, 2)].to_float() if found else 0.0
	return Values.filled(property.type, limit)


func test_settings_may_all_be_at_their_limits_at_once_and_are_copied_whole():
	seed(fps)
	for subject in _subjects():
		var properties := Catalog.stored(subject[0])
		for attempt in _share(properties):
			var scene := Scene.around(subject[0], subject[1])
			var values := {}
			properties.shuffle()
			# A refusal is reported once for each object, so a new one is asked for its limits.
			var probe = ClassDB.instantiate(subject[0])
			for property in properties.filter(func(it): return it.type < TYPE_COLOR):
				scene.subject.set(property.name, _extreme(probe, property))
				values[property.name] = scene.subject.get(property.name)
			if probe is Node:
				scene.spare(probe)
			heard()
			var trial := "%s with %s" % [subject[0], values]
			begin(trial)
			if scene.subject is Resource:
				var copy: Resource = scene.subject.duplicate()
				for key in values:
					check_equal(
						copy.get(key), scene.subject.get(key), "%s, a copy of %s" % [key, trial]
					)
			await watch(add(scene), 2, trial)
			scene.play()
			await watch(scene, 10, trial)
			scene.rival.priority = 100
			await watch(scene, 3, trial)
			conclude(scene, trial)
	_tally()
