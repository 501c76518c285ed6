extends JibTest
## A release export reports no script errors, so the benchmark's cases are also run here.


func test_every_case_runs_without_a_message():
	var bench: Bench = add(Bench.new())
	bench.rounds = 1
	bench.warm_up_frames = 2
	bench.timed_frames = 3
	await bench.run_cases()
	check_at_least(bench.rows, ResourceLoader.list_directory(Bench.CASES).size(), "rows")


func test_quantiles_resolve_less_than_the_clock_does():
	var samples := BenchSamples.new()
	for index in 1000:
		# Something that takes 2.3 microseconds, seen by a clock that counts whole ones.
		samples.add(floori(index / 1000.0 + 2.3))
	check_near(samples.quantile(0.5), 2.3, 0.1, "median")
