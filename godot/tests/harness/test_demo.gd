extends JibTest
## The demo's own frame, round the stations that the tour plays one by one.


func test_tab_visits_every_station_and_comes_round():
	var demo: Node = add(load("res://demo/demo.tscn").instantiate())
	var count := DirAccess.get_directories_at(DemoStation.FOLDER).size()
	var titles := []
	for visit in count + 1:
		await frames(10)
		var stations := demo.get_children().filter(func(node): return node is DemoStation)
		check_equal(stations.size(), 1, "open stations")
		check(not stations[0].controls.is_empty(), stations[0].title + " shows its controls")
		titles.append(stations[0].title)
		Hands.key(KEY_TAB, true)
		Hands.key(KEY_TAB, false)
	check_equal(titles.pop_back(), "Third person", "the station after the last")
	check_equal(titles[0], "Third person", "the first station")
	for title in titles:
		check_equal(titles.count(title), 1, "visits to " + title)
