@tool
class_name FootworkSolver
extends RefCounted
## Says whether a scene can be beaten, by playing its hero's real tuning on its real geometry.
##
## To win is to touch every node in the group footwork_orb, and then one in footwork_goal, without
## dying. The scene's scripts do not run.

const BodyReader := preload("scene/body_reader.gd")
const Build := preload("hero/build.gd")
const Terrain := preload("scene/terrain.gd")

## A move in GDScript makes a tick many times as dear.
const BUDGET_WITH_MOVES := 2_000_000

## What [method read] could not take as it is in the game.
var notes := PackedStringArray()
## How many pixels make a tile, and the size of the hero.
var tile_size: float
var hero_size: Vector2

var _game := FootworkGame.new()
var _budget: int = 0
## The path and the rectangle of each orb, by its number in the level.
var _orbs: Dictionary[int, Dictionary] = {}


## Takes a copy of a scene that is in the tree. Gives why it cannot be solved, or an empty string.
func read(scene: Node) -> String:
	notes.clear()
	_orbs.clear()
	var hero := _hero_of(scene)
	if not hero:
		return "The scene has no FootworkHero2D."
	var goals := _group_in(scene, &"footwork_goal")
	var orbs := _group_in(scene, &"footwork_orb")
	if goals.is_empty() and orbs.is_empty():
		return "Add the Area2D that ends the level to the group footwork_goal."
	var build := Build.new(hero, hero.tile_size)
	tile_size = build.tile_size
	hero_size = build.size
	var terrain := Terrain.new(tile_size, hero.collision_mask)
	var spawn := Rect2(hero.global_position + build.feet, Vector2.ZERO)
	_read_terrain(terrain, scene, spawn, goals + orbs)
	if not terrain.is_whole:
		return "The scene is too large: the limits are 16,000 tiles a side and 16 million cells."
	terrain.level.add_thing("spawn", spawn)
	for goal: Node2D in goals:
		terrain.level.add_thing("door", _rect_of(terrain, goal))
	for orb: Node2D in orbs:
		var rect := _rect_of(terrain, orb)
		_orbs[terrain.level.add_thing("orb", rect)] = {str(scene.get_path_to(orb)): rect}
	_choose_moves(build)
	if not _game.start(terrain.level, build.make_controller(), false):
		return "The scene could not be read; see the Output panel."
	return ""


## Searches what was read. It may be called on another thread. The result holds:
## [br]- verdict: "solved", "impossible", "not_found" or "cancelled";
## [br]- path: the feet after each tick of the win, or else of the best try, and seconds: how long;
## [br]- route: the [enum FootworkHero2D.Buttons] held on each of those ticks;
## [br]- blocked_by, blocked_at, blocked_size and blocked_limit: what is in the way;
## [br]- missed: the rectangle of each orb that no try came to, by its node's path;
## [br]- reached and soft_locks: global rectangles.
func solve() -> Dictionary:
	var result := _game.solve(_budget)
	var missed := {}
	for thing: int in result.get("not_reached", []):
		if thing in _orbs:
			missed.merge(_orbs[thing])
	if result:
		result["missed"] = missed
	return result


## The share of its budget that the search has spent.
func get_progress() -> float:
	return _game.get_progress()


func cancel() -> void:
	_game.cancel()


static func _hero_of(scene: Node) -> FootworkHero2D:
	var first: FootworkHero2D = null
	for node: Node in scene.find_children("*", "AnimatableBody2D", true, false):
		var hero := node as FootworkHero2D
		if hero and hero.player_controlled:
			return hero
		first = first if first else hero
	return first


static func _group_in(scene: Node, group: StringName) -> Array[Node]:
	var is_member := func(node: Node) -> bool: return node.is_in_group(group)
	return scene.find_children("*", "Node2D", true, false).filter(is_member)


## A node with no shape, such as a marker, is as large as a tile.
func _rect_of(terrain: Terrain, node: Node2D) -> Rect2:
	var rect := Rect2(node.global_position, Vector2.ZERO)
	if node is CollisionObject2D:
		rect = terrain.reader_for(node).bounds()
	return rect if rect.has_area() else rect.grow(tile_size / 2)


func _read_terrain(terrain: Terrain, scene: Node, covering: Rect2, things: Array[Node]) -> void:
	var still: Array[Node] = []
	var platforms: Array[FootworkPlatform2D] = []
	for node: Node in Terrain.find_in(scene):
		var platform := node as FootworkPlatform2D
		if platform and platform.travel:
			platforms.append(platform)
			covering = covering.merge(_rect_of(terrain, platform))
			covering = covering.expand(platform.global_position + platform.travel)
			continue
		still.append(node)
		if node is AnimatableBody2D:
			notes.append("%s was taken to stand still." % node.name)
	for thing: Node2D in things:
		covering = covering.merge(_rect_of(terrain, thing))
	terrain.start(still, covering)
	for platform: FootworkPlatform2D in platforms:
		_add_platform(terrain, platform)


func _add_platform(terrain: Terrain, platform: FootworkPlatform2D) -> void:
	var reader: BodyReader = terrain.reader_for(platform)
	var rect := reader.bounds()
	if not reader.is_in_the_way() or not rect.has_area():
		return
	var thing := terrain.level.add_thing("moving_platform", rect)
	terrain.level.add_stop(thing, Vector2(rect.get_center().x, rect.end.y) + platform.travel)
	terrain.level.set_number(thing, "speed", platform.speed / tile_size)
	terrain.level.set_number(thing, "wait", platform.wait)
	terrain.level.set_number(thing, "one_way", float(reader.is_one_way()))


func _choose_moves(build: Build) -> void:
	_budget = 0
	for index: int in build.moves.size():
		if not build.moves[index]:
			continue
		var script: Script = build.moves[index].get_script()
		if script.can_instantiate():
			_budget = BUDGET_WITH_MOVES
		else:
			var file := script.resource_path.get_file()
			notes.append("%s was left out, since it is not a @tool." % file)
			build.moves[index] = null
