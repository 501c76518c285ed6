extends JibTest

var rig
var heard = []


func before_each():
	rig = rig_3d()
	rig.camera.name = "A"
	rig.camera.priority = 10
	await drawn()


func _camera(called, priority := 0):
	var camera := JibCamera3D.new()
	camera.name = called
	camera.priority = priority
	camera.position.x = 10.0
	return add(camera)


func _live():
	await drawn()
	return String(rig.director.live_camera_name)


func _rule(from, to, duration):
	var rule := JibBlendRule.new()
	rule.from = from
	rule.to = to
	rule.blend = JibBlend.new()
	rule.blend.duration = duration
	return rule


func _blend_frames(to):
	rig.director.switch_to(to)
	var count = 1
	await drawn()
	while rig.director.is_blending():
		await drawn()
		count += 1
	return count


func test_raising_the_live_camera_keeps_it_above_a_later_rise():
	var other = _camera("B")
	rig.camera.priority = 30
	other.priority = 20
	check_equal(await _live(), "A", "live camera")
	other.priority = 30
	check_equal(await _live(), "B", "the latest change wins a tie")
	other.enabled = false
	check_equal(await _live(), "A", "after disabling")


func test_a_switch_lasts_until_the_priorities_change():
	var other = _camera("B")
	rig.director.switch_to("B")
	_camera("Spawned")
	check_equal(await _live(), "B", "after the switch")
	_camera("Zone").priority = 20
	check_equal(await _live(), "Zone", "after a rise")
	other.name = "Renamed"
	rig.director.live_camera_name = "Renamed"
	check_equal(await _live(), "Renamed", "by its new name")
	other.free()
	check_equal(await _live(), "Zone", "after it is freed")


func test_an_unknown_name_or_a_bad_duration_changes_nothing():
	_camera("B")
	expect_error('switch_to found no camera "Nope"')
	rig.director.switch_to("Nope")
	expect_error("transition_to's duration must be between")
	rig.director.transition_to("B", -1.0)
	check_equal(await _live(), "A", "live camera")


func test_the_most_specific_rule_decides():
	_camera("B")
	var own = _camera("C")
	_camera("D")
	own.blend_in = JibBlend.new()
	own.blend_in.duration = 0.3
	rig.director.blend_rules = [_rule("", "", 0.5), _rule("", "C", 0.4), _rule("A", "B", 0.1)]
	rig.director.blend_rules.append(_rule("C", "", 0.2))
	for leg in [["B", 6], ["C", 18], ["D", 12], ["B", 30]]:
		check_equal(await _blend_frames(leg[0]), leg[1], "frames to " + leg[0])


func test_signals_come_in_order():
	var other = _camera("B")
	var director = rig.director
	director.camera_changed.connect(func(from, to): heard.append("%s>%s" % [from.name, to.name]))
	director.blend_started.connect(func(_from, to): heard.append("start " + to.name))
	director.blend_ended.connect(func(finished): heard.append("end %s" % finished))
	director.cut.connect(heard.append.bind("cut"))
	other.became_live.connect(heard.append.bind("B on"))
	other.stopped_being_live.connect(heard.append.bind("B off"))
	director.switch_to(other)
	await frames(5)
	director.transition_to("A", 0.0)
	await drawn()
	check_equal(heard, ["B on", "A>B", "start B", "end false", "B off", "B>A", "cut"], "signals")


func test_each_start_has_exactly_one_end():
	var names = ["A", _camera("B").name, _camera("C").name]
	var open = [0, 0]
	rig.director.blend_started.connect(func(_from, _to): open.assign([open[0] + 1, open[1] + 1]))
	rig.director.blend_ended.connect(func(_finished): open[0] -= 1)
	var random := RandomNumberGenerator.new()
	random.seed = 3
	for step in 400:
		rig.director.transition_to(
			names[random.randi() % 3], [0.0, 0.01, 0.1, 1.0][random.randi() % 4]
		)
		if random.randf() < 0.1:
			rig.director.snap()
		await frames(random.randi_range(1, 9))
		check_equal(open[0], int(rig.director.is_blending()), "open blends")
	check_at_least(open[1], 100, "blends")


func test_a_handler_may_switch_again_or_free_the_director():
	var other = _camera("B")
	_camera("C")
	other.became_live.connect(func(): rig.director.switch_to("C"))
	rig.director.switch_to(other)
	await drawn()
	check_equal(await _live(), "C", "after the handler's switch")
	rig.director.camera_changed.connect(func(_from, _to): rig.view.queue_free())
	rig.director.switch_to("A")
	await frames(3)
	check(not is_instance_valid(rig.director), "the director is gone")


func test_viewports_share_nothing_unless_a_camera_names_its_director():
	var inset = rig_3d("", null, add(SubViewport.new()))
	inset.camera.priority = 50
	check_equal(await _live(), "A", "the other viewport's camera does not count")
	var lent = _camera("Lent", 99)
	lent.director = inset.director
	check_equal(await _live(), "A", "a lent camera does not count at home")
	check_equal(inset.director.live_camera, lent, "it counts where it is lent")
