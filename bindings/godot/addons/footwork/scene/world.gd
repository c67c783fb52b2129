extends Node
## Steps all the heroes that share a 2D world, a collision mask and a size of tile.
##
## It is a hidden child of the root, and is there for as long as one of them is in the tree.

const Build := preload("../hero/build.gd")
const Terrain := preload("terrain.gd")
const World := preload("world.gd")

## After scripts have moved platforms and driven heroes, and before cameras follow.
const STEP_PRIORITY := 1000
const SHOW_PRIORITY := -1000

static var _worlds: Dictionary[Array, World] = {}

var terrain: Terrain

var _key: Array
var _mask: int
var _world_2d: World2D
var _crowd := FootworkCrowd.new()
var _controllers: Dictionary[Array, FootworkController] = {}
var _heroes: Dictionary[FootworkHero2D, bool] = {}
var _players: Dictionary[FootworkHero2D, bool] = {}
var _animated: Dictionary[FootworkHero2D, bool] = {}
var _hertz: int = Engine.physics_ticks_per_second
## How much of the last step still lies in the future. It is 0 unless time is scaled.
var _steps_ahead: float = 0.0
var _has_read_scene: bool = false
var _added: Array[Node] = []


static func find(hero: FootworkHero2D, tile_size: float) -> World:
	var key := [hero.get_world_2d().get_instance_id(), hero.collision_mask, tile_size]
	if key not in _worlds:
		var world := World.new()
		world._key = key
		world._mask = hero.collision_mask
		world._world_2d = hero.get_world_2d()
		world.terrain = Terrain.new(tile_size, hero.collision_mask)
		world.terrain.start([], Rect2(hero.global_position, Vector2.ZERO))
		world.name = "FootworkWorld"
		world.process_mode = PROCESS_MODE_ALWAYS
		world.process_physics_priority = STEP_PRIORITY
		world.process_priority = SHOW_PRIORITY
		world._join.call_deferred(hero.get_tree())
		_worlds[key] = world
	return _worlds[key]


func _ready() -> void:
	get_tree().node_added.connect(_on_node_added)
	get_tree().node_removed.connect(terrain.forget)
	get_tree().physics_frame.connect(_show_tick_end)


func _physics_process(_delta: float) -> void:
	_controllers.clear()
	_notice_settings()
	# Godot slows time by shortening each tick, but a hero's step is always as long.
	_steps_ahead = -1.0 if Engine.time_scale == 1 else _steps_ahead - Engine.time_scale
	while _steps_ahead < 0 and not _heroes.is_empty():
		_steps_ahead += 1
		_step()
	if _steps_ahead > 0:
		_show_tick_end()


func _process(_delta: float) -> void:
	if not get_tree().physics_interpolation:
		var rest_of_tick := (1 - Engine.get_physics_interpolation_fraction()) * Engine.time_scale
		_crowd.show(clampf(1 - _steps_ahead - rest_of_tick, 0, 1))


func controller_for(build: Build) -> FootworkController:
	var key := build.key()
	if key not in _controllers:
		_controllers[key] = build.make_controller()
	return _controllers[key]


func enter(hero: FootworkHero2D) -> void:
	_heroes[hero] = true


func leave(hero: FootworkHero2D, motor: FootworkMotor) -> void:
	list(hero, motor, false, false, false)
	_heroes.erase(hero)
	if _heroes.is_empty():
		_worlds.erase(_key)
		queue_free()


## Says what a hero needs on each tick. A crowd with no players or sprites runs no script at all.
func list(
	hero: FootworkHero2D, motor: FootworkMotor, runs: bool, is_player: bool, is_animated: bool
) -> void:
	_players.erase(hero)
	_animated.erase(hero)
	if not runs:
		_crowd.remove(motor)
		return
	_crowd.add(motor)
	if is_player:
		_players[hero] = true
	if is_animated:
		_animated[hero] = true


func _join(tree: SceneTree) -> void:
	tree.root.add_child(self, false, INTERNAL_MODE_BACK)


func _step() -> void:
	_read_scene()
	for hero: FootworkHero2D in _players:
		hero._read_input()
	_crowd.step(terrain.level)
	for hero: Variant in _animated.keys():
		# A script that hears of one hero's animation may free another.
		if is_instance_valid(hero) and hero in _animated:
			var animated: FootworkHero2D = hero
			animated._animate()


func _show_tick_end() -> void:
	_crowd.show(1 - _steps_ahead)


# Godot tells nobody when either of these is set.
func _notice_settings() -> void:
	var is_new_rate := _hertz != Engine.physics_ticks_per_second
	_hertz = Engine.physics_ticks_per_second
	for hero: FootworkHero2D in _heroes.keys():
		if is_new_rate:
			hero._retune()
		if hero.collision_mask != _mask:
			hero._leave()
			hero._enter()


func _on_node_added(node: Node) -> void:
	if Terrain.is_terrain(node):
		_added.append(node)


# The first reading waits for the first tick, so that it sees what scripts build in _ready.
func _read_scene() -> void:
	if not _has_read_scene:
		_has_read_scene = true
		var first: FootworkHero2D = _heroes.keys()[0]
		var nodes := Terrain.find_in(get_tree().root).filter(_is_here)
		terrain.start(nodes, Rect2(first.global_position, Vector2.ZERO))
	for node: Variant in _added:
		if is_instance_valid(node):
			var added: Node2D = node
			if _is_here(added):
				terrain.add(added)
	_added.clear()
	terrain.refresh()


func _is_here(node: Node2D) -> bool:
	return node.is_inside_tree() and node.get_world_2d() == _world_2d
