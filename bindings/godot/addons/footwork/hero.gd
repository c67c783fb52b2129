@icon("icon.svg")
class_name FootworkHero2D
extends AnimatableBody2D
## A platformer character that runs, jumps, crouches, hangs, climbs and swims with no script.
##
## It collides with the tile maps and static bodies in its [member collision_mask], and areas see
## it on its [member collision_layer]. A [CollisionShape2D] child gives its size; with none, the
## tuning does. Setting its position teleports it.

signal jumped
## The speed is that of the impact, in pixels a second.
signal landed(speed: float)
signal bumped_head(speed: float)
signal grabbed_ledge
## Thrown by a surface that has a footwork_bounce.
signal bounced
signal dashed
## Entered or left water.
signal splashed
signal attacked
signal hurt(damage: int)
## It stays dead until [method revive].
signal died
## Squeezed between solids with no way out. What that does is up to you.
signal crushed
signal state_changed(from: StringName, to: StringName)
## A move called [method FootworkContext.report].
signal reported(number: int, amount: float)

enum Buttons { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, JUMP = 16, ATTACK = 32, DASH = 64 }

const Build := preload("hero/build.gd")
const Controls := preload("hero/controls.gd")
const Looks := preload("hero/looks.gd")
const World := preload("scene/world.gd")

## How it moves. With none it uses the default preset. Changes take effect during play.
@export var tuning: FootworkTuning:
	set(value):
		if tuning:
			tuning.changed.disconnect(_retune)
		tuning = value
		if tuning:
			tuning.changed.connect(_retune)
		_retune()
## Up to eight moves of your own. To change them during play, assign a new array.
@export var moves: Array[FootworkMove] = []:
	set(value):
		moves = value
		_retune()
## How many pixels make one of the tuning's tiles. 0 takes the height of a cell of the first
## [TileMapLayer] that has collision, or 32 if there is none. It is read when the hero first enters
## the tree.
@export_range(0, 512, 1, "or_greater", "suffix:px") var tile_size: float = 0.0
## Whether it turns its first sprite, and plays the animation that is named like its state.
@export var animates: bool = true

@export_group("Input")
## Whether it reads the input map. If not, call [method drive].
@export var player_controlled: bool = true:
	set(value):
		player_controlled = value
		drive(Vector2.ZERO)
		_list()
## Goes before the name of each action: with "p2_" it reads p2_jump, p2_move_left and so on.
@export var action_prefix: String = ""

## Such as "run". It is empty before the first tick.
var state: StringName:
	get:
		return _state
	set(_value):
		push_error("A hero chooses its own state; to force one, write a FootworkMove.")
## In pixels a second. Setting it throws the hero, and ends any jump.
var velocity: Vector2:
	get:
		return _motor.get_velocity() if _is_spawned() else Vector2.ZERO
	set(value):
		if _check_spawned():
			_motor.knock_back(value)

var _motor := FootworkMotor.new()
var _world: World
var _build: Build
var _looks: Looks
var _state: StringName
var _shape := RectangleShape2D.new()
var _shape_owner: int = -1


# Unlike _ready and the like, this still runs when a script that extends the hero has its own.
func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED:
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			_enter()
		NOTIFICATION_EXIT_TREE:
			_leave()
		NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED, NOTIFICATION_DISABLED, NOTIFICATION_ENABLED:
			_list()


## Holds a direction and any sum of [enum Buttons] until the next call. It is for a hero that is not
## [member player_controlled].
func drive(direction: Vector2, buttons: int = 0) -> void:
	_motor.set_input(direction, buttons)


## 1 for right, -1 for left.
func get_facing() -> int:
	return _motor.get_facing() if _is_spawned() else 1


func get_health() -> int:
	return _motor.get_health() if _check_spawned() else 0


## The body as it was after the last tick, in global coordinates.
func get_global_rect() -> Rect2:
	return _motor.get_rect() if _check_spawned() else Rect2()


func is_on_floor() -> bool:
	return _is_spawned() and _motor.is_on_floor()


func is_on_wall() -> bool:
	return _contacts().get("on_wall", false)


func is_on_ceiling() -> bool:
	return _contacts().get("on_ceiling", false)


func get_floor_normal() -> Vector2:
	return _contacts().get("floor_normal", Vector2.UP)


## The [TileMapLayer] or body that it stands on, or null.
func get_floor_node() -> Node2D:
	var solid: int = _contacts().get("floor", 0)
	return _world.terrain.node_of(solid) if solid else null


## While a swing hurts: its global rect, its damage, and a number for the swing, so that each can
## land once. Otherwise it is empty.
func get_strike() -> Dictionary:
	return _motor.get_strike() if _check_spawned() else {}


## Whether its swing hurts a body in this global rectangle now, with no wall between them.
func strikes(victim: Rect2) -> bool:
	return _check_spawned() and _motor.lands_on(victim)


## Hurts, stuns and throws it away from a global point. It is then invulnerable for a while.
func hit(damage: int, from: Vector2) -> void:
	if _check_spawned():
		_motor.hit(damage, from)


func heal(points: int) -> void:
	if _check_spawned():
		_motor.heal(points)


func kill() -> void:
	if _check_spawned():
		_motor.kill()


## Starts it afresh at a global position, with the moves that it has.
func revive(at: Vector2) -> void:
	if _check_spawned():
		_motor.revive(at)


## Gives or takes away a move, such as "dash", "air_jump" or one of your own.
func set_move_enabled(move: StringName, enabled: bool) -> void:
	if _check_spawned():
		_motor.enable(move, enabled)


## All of its state, to roll back to in this scene. It is not for saved games.
func snapshot() -> PackedByteArray:
	return _motor.save() if _check_spawned() else PackedByteArray()


func restore(bytes: PackedByteArray) -> void:
	if _check_spawned():
		_motor.load(bytes)


func _is_spawned() -> bool:
	return _build != null


func _check_spawned() -> bool:
	if not _is_spawned():
		push_error("A FootworkHero2D must be added to the tree before this is called.")
	return _is_spawned()


func _contacts() -> Dictionary:
	return _motor.get_contacts(_world.terrain.level) if _world else {}


func _enter() -> void:
	sync_to_physics = false
	# Footwork does the colliding. Pairing the body with each tile would double the hero's cost.
	PhysicsServer2D.body_set_collision_mask(get_rid(), 0)
	var build := Build.new(self, _build.tile_size if _build else tile_size)
	var world := World.find(self, build.tile_size)
	if not _is_spawned():
		if not _motor.spawn(world.controller_for(build), world.terrain.level, self, build.feet):
			return
		_build = build
		_shape_owner = create_shape_owner(self)
		shape_owner_add_shape(_shape_owner, _shape)
		_fit_shape()
	_world = world
	_world.enter(self)
	_list()
	_find_parts.call_deferred()


func _leave() -> void:
	if _world:
		_world.leave(self, _motor)
		_world = null


func _list() -> void:
	if _world:
		_world.list(self, _motor, can_process(), player_controlled, _looks != null)


# A script may add a shape or a sprite just after it adds the hero, or in _ready.
func _find_parts() -> void:
	if not _world:
		return
	var shape := Build.shape_of(self)
	if shape:
		# The hero's own shape takes its place, since that one shrinks in a crouch.
		shape.disabled = true
		_retune()
	_looks = Looks.find(self)
	_list()


func _retune() -> void:
	if _world:
		_build = Build.new(self, _build.tile_size)
		_motor.retune(_world.controller_for(_build), _build.feet)
		_fit_shape()


func _fit_shape() -> void:
	var size := _motor.get_rect().size
	var middle := global_position + _build.feet + Vector2(0, -size.y / 2)
	_shape.size = size / global_scale.abs()
	shape_owner_set_transform(_shape_owner, Transform2D(0, to_local(middle)))


func _read_input() -> void:
	_motor.set_input(Controls.direction(action_prefix), Controls.buttons(action_prefix, moves))


func _animate() -> void:
	if animates:
		_looks.show(_motor.get_pose(_world.terrain.level), _motor)


# The motor calls this after each tick, once for each thing that happened.
func _on_event(kind: String, amount: float) -> void:
	match kind:
		"state":
			var before := _state
			_state = _motor.get_state()
			if _state != before:
				state_changed.emit(before, _state)
		"jump":
			jumped.emit()
		"grab":
			grabbed_ledge.emit()
		"bounce":
			bounced.emit()
		"dash":
			dashed.emit()
		"splash":
			splashed.emit()
		"attack":
			attacked.emit()
		"death":
			died.emit()
		"crush":
			crushed.emit()
		"land":
			landed.emit(amount)
		"bump":
			bumped_head.emit(amount)
		"hurt":
			hurt.emit(roundi(amount))
		"resized":
			if _world:
				_fit_shape()
		"moved":
			reset_physics_interpolation()
		_:
			if kind.begins_with("user"):
				reported.emit(kind.trim_prefix("user").to_int(), amount)
