@tool
extends "reader.gd"
## Reads a [TileMapLayer]. Cells that line up with the level's grid become its tiles, which are
## quickest to collide with, and any others become solids.

const TileKind := preload("tile_kind.gd")

## The layout of [member TileMapLayer.tile_map_data]: a header, then x, y and the tile of each cell.
const HEADER_BYTES := 2
const CELL_BYTES := 12
## A layer tells nobody when a cell is set, so its data is compared: this many cells a tick.
const CELLS_PER_LOOK := 20_000

## The cells of the level that can hold tiles, and the id of the layer that has set each.
var grid: Rect2i
var grid_owners: Dictionary[Vector2i, int]

var _id: int
var _data := PackedByteArray()
var _looks_to_skip: int = 0
var _tile_set_changes: int = 0
var _has_moved: bool = false
var _is_on_grid: bool = false
## From a cell of the layer to the level's.
var _shift: Vector2i
var _kinds: Dictionary[Array, TileKind] = {}
var _cell_solids: Dictionary[Vector2i, PackedInt64Array] = {}


func _init(source: Node2D, level: FootworkLevel, tile_size: float, mask: int) -> void:
	super(source, level, tile_size, mask)
	_id = source.get_instance_id()
	(source as TileMapLayer).changed.connect(_on_changed)


func bounds() -> Rect2:
	var layer: TileMapLayer = node
	var used := layer.get_used_rect()
	if not used.has_area() or not _matters():
		return super()
	var first := layer.map_to_local(used.position)
	var middles := Rect2(first, Vector2.ZERO).expand(layer.map_to_local(used.end - Vector2i.ONE))
	var half := Vector2(layer.tile_set.tile_size) / 2
	return layer.global_transform * middles.grow_individual(half.x, half.y, half.x, half.y)


func look() -> void:
	super()
	_looks_to_skip -= 1
	if _looks_to_skip > 0 or not _matters():
		return
	var data := (node as TileMapLayer).tile_map_data
	_looks_to_skip = ceili(float(data.size()) / (CELL_BYTES * CELLS_PER_LOOK))
	if data == _data:
		return
	for cell: Vector2i in _changed_cells(_data, data):
		_read_cell(cell)
		# It may have become the top of a ladder, or ceased to be.
		_read_cell(cell + Vector2i.DOWN)
	_data = data


func clear() -> void:
	super()
	_cell_solids.clear()
	for cell: Vector2i in _cells_in(_data.slice(HEADER_BYTES)):
		_clear_cell(cell)
	_data = PackedByteArray()


func _on_changed() -> void:
	_tile_set_changes += 1


func _settings() -> Array:
	return [Piece.role_of(node), _tile_set_changes] if _matters() else []


func _matters() -> bool:
	var layer: TileMapLayer = node
	if not layer.tile_set or not layer.enabled or not layer.collision_enabled:
		return false
	for index: int in layer.tile_set.get_physics_layers_count():
		if layer.tile_set.get_physics_layer_collision_layer(index) & _mask:
			return true
	return Piece.role_of(layer) or layer.tile_set.has_custom_data_layer_by_name("footwork_role")


func _before_moving() -> void:
	_has_moved = true
	if _is_on_grid:
		_read_at(_base)


func _read() -> void:
	_kinds.clear()
	_is_on_grid = false
	if not _matters():
		return
	var layer: TileMapLayer = node
	var in_tiles := Transform2D(0, Vector2.ONE / _tile_size, 0, Vector2.ZERO) * _base
	_shift = Vector2i(in_tiles.origin.round())
	var is_square := layer.tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE
	var cells := in_tiles.scaled_local(layer.tile_set.tile_size)
	var is_still := not _has_moved and not layer.use_kinematic_bodies
	_is_on_grid = is_square and is_still and cells.is_equal_approx(Transform2D(0, _shift))
	_data = layer.tile_map_data
	for cell: Vector2i in layer.get_used_cells():
		_read_cell(cell)


func _read_cell(cell: Vector2i) -> void:
	_clear_cell(cell)
	var kind := _kind_at(cell)
	if not kind or kind.pieces.is_empty():
		return
	if kind.is_ladder:
		var above := _kind_at(cell + Vector2i.UP)
		if not above or not above.is_ladder:
			kind = kind.with_top()
	var place := cell + _shift
	if _is_on_grid and kind.fits_cell and grid.has_point(place) and place not in grid_owners:
		grid_owners[place] = _id
		_level.set_tile(place.x, place.y, kind.fill_in(_level, _tile_size))
		return
	var solids := PackedInt64Array()
	for piece: Piece in kind.pieces:
		solids.append(_add(piece, (node as TileMapLayer).map_to_local(cell)))
	_cell_solids[cell] = solids


func _clear_cell(cell: Vector2i) -> void:
	var place := cell + _shift
	if _is_on_grid and grid_owners.get(place) == _id:
		grid_owners.erase(place)
		_level.set_tile(place.x, place.y, Piece.Fill.EMPTY)
	if cell in _cell_solids:
		for solid: int in _cell_solids[cell]:
			if _solids.erase(solid):
				_level.remove_solid(solid)
		_cell_solids.erase(cell)


func _kind_at(cell: Vector2i) -> TileKind:
	var layer: TileMapLayer = node
	var tile := layer.get_cell_tile_data(cell)
	if not tile:
		return null
	var key := [tile, layer.get_cell_alternative_tile(cell)]
	if key not in _kinds:
		_kinds[key] = TileKind.read(layer, cell, _mask)
	return _kinds[key]


## Cells keep their order, so a small edit leaves the start and the end of the data as they were.
static func _changed_cells(before: PackedByteArray, after: PackedByteArray) -> Array[Vector2i]:
	var old := before.slice(HEADER_BYTES)
	var new := after.slice(HEADER_BYTES)
	var stride := CELL_BYTES << 16
	while stride >= CELL_BYTES:
		if mini(old.size(), new.size()) >= stride and old.slice(0, stride) == new.slice(0, stride):
			old = old.slice(stride)
			new = new.slice(stride)
		elif mini(old.size(), new.size()) >= stride and old.slice(-stride) == new.slice(-stride):
			old = old.slice(0, -stride)
			new = new.slice(0, -stride)
		else:
			stride >>= 1
	var old_tiles := _cells_in(old)
	var new_tiles := _cells_in(new)
	var changed: Array[Vector2i] = []
	for cell: Vector2i in old_tiles.merged(new_tiles):
		if old_tiles.get(cell) != new_tiles.get(cell):
			changed.append(cell)
	return changed


## A number for the tile of each cell.
static func _cells_in(records: PackedByteArray) -> Dictionary[Vector2i, int]:
	var tiles: Dictionary[Vector2i, int] = {}
	for at: int in range(0, records.size(), CELL_BYTES):
		var cell := Vector2i(records.decode_s16(at), records.decode_s16(at + 2))
		tiles[cell] = records.decode_s64(at + 4)
	return tiles
