@tool
extends RefCounted
## What a hero's properties and children come to. It reads only what the editor can, too.

const USUAL_TILE_SIZE := 32.0

static var _default_tuning: FootworkTuning
static var _first_layer: TileMapLayer

var tile_size: float
var tuning: FootworkTuning
var moves: Array[FootworkMove]
## Of the standing body, in global pixels.
var size: Vector2
## From the hero's origin to the middle of its feet.
var feet: Vector2


func _init(hero: FootworkHero2D, given_tile_size: float) -> void:
	if not _default_tuning:
		_default_tuning = FootworkTuning.new()
	tile_size = given_tile_size if given_tile_size > 0 else _scene_tile_size(hero)
	tuning = hero.tuning if hero.tuning else _default_tuning
	moves = hero.moves.duplicate()
	size = Vector2(tuning.body_width, tuning.body_height) * tile_size
	feet = Vector2(0, size.y / 2)
	var shape := shape_of(hero)
	if shape:
		var rect := hero.global_transform * shape.transform * shape.shape.get_rect()
		size = rect.size
		feet = Vector2(rect.get_center().x, rect.end.y) - hero.global_position


## The child that gives a hero its size, or null.
static func shape_of(hero: FootworkHero2D) -> CollisionShape2D:
	for child: Node in hero.get_children():
		var shape := child as CollisionShape2D
		if shape and shape.shape:
			return shape
	return null


## Builds that have equal keys can share a controller.
func key() -> Array:
	return [tuning, tuning.get_revision(), moves, size]


func make_controller() -> FootworkController:
	var sized := tuning
	var tiles := size / tile_size
	if not tiles.is_equal_approx(Vector2(tuning.body_width, tuning.body_height)):
		sized = tuning.duplicate()
		sized.body_width = tiles.x
		sized.body_height = tiles.y
		sized.crouch_height = maxf(0.1, tuning.crouch_height * tiles.y / tuning.body_height)
	var controller := FootworkController.new()
	controller.start(sized, Engine.physics_ticks_per_second)
	for index: int in moves.size():
		if moves[index]:
			moves[index].add_to(controller, index)
	return controller


static func _scene_tile_size(hero: FootworkHero2D) -> float:
	var scene: Node = hero.get_viewport()
	# Remembering it keeps a thousand heroes from each searching the scene.
	if not is_instance_valid(_first_layer) or not _is_ground_of(scene, _first_layer):
		_first_layer = null
		for layer: TileMapLayer in scene.find_children("*", "TileMapLayer", true, false):
			if _is_ground_of(scene, layer):
				_first_layer = layer
				break
	if not _first_layer:
		return USUAL_TILE_SIZE
	# A layer that comes after the hero is not in the tree yet, and has no global scale.
	var height := float(_first_layer.tile_set.tile_size.y)
	var node: Node2D = _first_layer
	while node:
		height *= absf(node.scale.y)
		node = node.get_parent() as Node2D
	return height


static func _is_ground_of(scene: Node, layer: TileMapLayer) -> bool:
	var collides := layer.tile_set and layer.tile_set.get_physics_layers_count() > 0
	return collides and layer.collision_enabled and scene.is_ancestor_of(layer)
