@tool
extends RefCounted
## Keeps a level's solids the same as one node's. Tile maps and bodies each extend this.

const Piece := preload("piece.gd")

## Godot never scales a node quite to nothing, but what is smaller than this has gone.
const SPECK := 0.1

var node: Node2D

var _level: FootworkLevel
var _tile_size: float
var _mask: int
## The node's transform when its solids were added, and how far they have moved since.
var _base: Transform2D
var _offset: Vector2
var _followed: Transform2D
var _solids: Dictionary[int, bool] = {}
var _settings_read: Array = []


func _init(source: Node2D, level: FootworkLevel, tile_size: float, mask: int) -> void:
	node = source
	_level = level
	_tile_size = tile_size
	_mask = mask
	_base = node.global_transform


## Round all that it has, in global coordinates.
func bounds() -> Rect2:
	return Rect2(_base.origin, Vector2.ZERO)


func owns(solid: int) -> bool:
	return solid in _solids


## Catches up with any change to the node's shapes.
func look() -> void:
	var settings := _settings()
	if settings != _settings_read:
		_settings_read = settings
		_read_at(node.global_transform)


func has_moved() -> bool:
	return _settings_read and node.global_transform != _followed


## Catches up with the node's transform. Only a move with no turn carries a hero.
func follow() -> void:
	if not has_moved():
		return
	var now := node.global_transform
	var offset := now.origin - _base.origin
	if not now.x.is_equal_approx(_base.x) or not now.y.is_equal_approx(_base.y):
		_read_at(now)
	elif offset != _offset:
		_before_moving()
		_followed = now
		_offset = offset
		for solid: int in _solids:
			_level.move_solid(solid, offset)


func clear() -> void:
	for solid: int in _solids:
		_level.remove_solid(solid)
	_solids.clear()


## Everything but the transform that its solids depend on. Empty if it has none.
func _settings() -> Array:
	return []


func _read() -> void:
	pass


func _before_moving() -> void:
	pass


func _read_at(place: Transform2D) -> void:
	clear()
	_base = place
	_followed = place
	_offset = Vector2.ZERO
	_read()


## The piece is in the node's coordinates, about a middle. Gives 0 if it is left out.
func _add(piece: Piece, middle := Vector2.ZERO) -> int:
	var corners := _base.translated_local(middle) * piece.corners
	if Piece.bounds_of(corners).size.length() < SPECK:
		return 0
	var solid := _level.add_solid(corners, piece.fill, piece.material)
	if solid:
		_solids[solid] = true
		if _offset:
			_level.move_solid(solid, _offset)
	return solid
