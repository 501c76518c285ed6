class_name BenchSamples
extends RefCounted
## Times in whole microseconds.

var _times := PackedInt64Array()


func add(microseconds: int) -> void:
	_times.append(microseconds)


## The time that this share of the samples stay under. Equal samples count as spread evenly over
## their microsecond, which resolves differences smaller than the clock's step.
func quantile(share: float) -> float:
	_times.sort()
	var rank := share * _times.size()
	var value := _times[int(rank)]
	var first := _times.bsearch(value, true)
	return value - 0.5 + (rank - first) / (_times.bsearch(value, false) - first)
