@tool
extends FootworkMove
## Holding the move's action slows a fall.

@export var speed: float = 300.0
@export var sink_speed: float = 60.0


func _wants(now: FootworkContext) -> bool:
	return now.is_held(action) and now.velocity.y > 0 and not now.is_on_floor()


func _update(now: FootworkContext) -> void:
	now.steer(speed, 0.3)
	now.accelerate_y(sink_speed, 2500)
