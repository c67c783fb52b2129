extends Node2D
## The demo's rules: collect the orbs, and go through the door. Footwork does all the moving.

const SECONDS_DEAD := 0.8

var _checkpoint: Vector2
var _orbs_left: int = 0

@onready var _hero: FootworkHero2D = $Hero
@onready var _door: Area2D = $Door
@onready var _status: Label = $Screen/Status
@onready var _sounds: AudioStreamPlayer = $Sounds


func _ready() -> void:
	_checkpoint = _hero.global_position
	for orb: Area2D in get_tree().get_nodes_in_group(&"footwork_orb"):
		orb.body_entered.connect(_collect.bind(orb).unbind(1), CONNECT_ONE_SHOT)
		_orbs_left += 1
	for lamp: Area2D in $Checkpoints.get_children():
		lamp.body_entered.connect(_light.bind(lamp).unbind(1), CONNECT_ONE_SHOT)
	_door.body_entered.connect(_try_door.unbind(1))
	_hero.jumped.connect(_play.bind("jump"))
	_hero.landed.connect(_play.bind("land").unbind(1))
	_hero.grabbed_ledge.connect(_play.bind("grab"))
	_hero.splashed.connect(_play.bind("splash"))
	_hero.attacked.connect(_play.bind("attack"))
	_hero.crushed.connect(_hero.kill)
	_hero.died.connect(_respawn)
	_show_orbs()


func _collect(orb: Area2D) -> void:
	orb.queue_free()
	_orbs_left -= 1
	_play("orb")
	_show_orbs()
	if _orbs_left == 0:
		_show(_door, &"open_door")


func _light(lamp: Area2D) -> void:
	_checkpoint = lamp.global_position
	_show(lamp, &"lit_checkpoint")
	_play("checkpoint")


func _try_door() -> void:
	if _orbs_left == 0:
		_hero.player_controlled = false
		_status.text = "You made it!"
		_play("win")


func _respawn() -> void:
	_play("death")
	await get_tree().create_timer(SECONDS_DEAD).timeout
	_hero.revive(_checkpoint)


func _show_orbs() -> void:
	_status.text = "Orbs left: %d" % _orbs_left if _orbs_left else "The door is open"


func _show(thing: Node, animation: StringName) -> void:
	var sprite: AnimatedSprite2D = thing.get_node(^"Sprite")
	sprite.play(animation)


func _play(sound: String) -> void:
	var stream: AudioStream = load("res://art/%s.ogg" % sound)
	var voices: AudioStreamPlaybackPolyphonic = _sounds.get_stream_playback()
	voices.play_stream(stream)
