extends RefCounted
## Turns a hero's sprite, which is drawn facing right, and plays the animation for its state.

const Looks := preload("looks.gd")

## What to play for a clip that the sprite lacks. Each chain ends at idle.
const STAND_INS: Dictionary[StringName, StringName] = {
	&"run": &"walk",
	&"crawl": &"kneel",
	&"kneel": &"crouch",
	&"fall": &"jump",
	&"air_jump": &"air",
	&"wall_jump": &"air",
	&"wall_slide": &"air",
	&"hang": &"air",
	&"swim": &"air",
	&"dash": &"run",
	&"dead": &"hurt",
}

var _sprite: Node2D
var _facing: int = 1


## Null if the hero has no sprite among its children.
static func find(hero: Node) -> Looks:
	for child: Node in hero.get_children():
		if child is Sprite2D or child is AnimatedSprite2D:
			var looks := Looks.new()
			looks._sprite = child
			return looks
	return null


func show(pose: Dictionary, motor: FootworkMotor) -> void:
	if not is_instance_valid(_sprite):
		return
	if motor.get_facing() != _facing:
		_facing = -_facing
		# The two kinds of sprite have these properties, but no class in common that does.
		var offset: Vector2 = _sprite.get(&"offset")
		_sprite.set(&"flip_h", not _sprite.get(&"flip_h"))
		if _sprite.get(&"centered"):
			_sprite.set(&"offset", Vector2(-offset.x, offset.y))
			_sprite.position.x *= -1
		_sprite.reset_physics_interpolation()
	var animated := _sprite as AnimatedSprite2D
	if animated and animated.sprite_frames:
		_play(animated, pose, motor.get_velocity().y > 0)


static func _play(sprite: AnimatedSprite2D, pose: Dictionary, is_falling: bool) -> void:
	var frames := sprite.sprite_frames
	var wanted: StringName = pose["clip"]
	var clip := wanted
	while clip != &"idle" and not frames.has_animation(clip):
		if clip == &"air":
			clip = &"fall" if is_falling else &"jump"
		else:
			clip = STAND_INS.get(clip, &"idle")
	if not frames.has_animation(clip):
		return
	# Assigning the animation that is playing would not start one that never has.
	if sprite.animation != clip or (frames.get_animation_loop(clip) and not sprite.is_playing()):
		sprite.play(clip)
	var scrub: float = pose["scrub"] if clip == wanted else -1.0
	sprite.speed_scale = 0.0 if scrub >= 0 else pose["rate"] if clip == wanted else 1.0
	if scrub >= 0:
		var count := frames.get_frame_count(clip)
		sprite.frame = mini(floori(scrub * count), count - 1)
