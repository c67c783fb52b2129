@icon("icon.svg")
class_name FootworkPlatform2D
extends AnimatableBody2D
## A platform that goes to and fro. Any moving body carries a hero, but the solver knows the path
## only of these.

## From where it starts to where it turns back, in global pixels.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var travel := Vector2(128, 0)
@export_range(1, 1000, 1, "or_greater", "suffix:px/s") var speed: float = 64.0
## How long it rests at each end.
@export_range(0, 10, 0.05, "or_greater", "suffix:s") var wait: float = 0.5

var _start: Vector2
var _seconds: float = 0.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		sync_to_physics = false
		set_physics_process(true)
	elif what == NOTIFICATION_PHYSICS_PROCESS and travel:
		if _seconds == 0:
			_start = global_position
		_seconds += get_physics_process_delta_time()
		global_position = _start + travel * _share_travelled()


func _share_travelled() -> float:
	var crossing := travel.length() / speed
	var leg := wait + crossing
	var share := minf(fmod(_seconds, leg) / crossing, 1)
	return share if fmod(_seconds, 2 * leg) < leg else 1 - share
