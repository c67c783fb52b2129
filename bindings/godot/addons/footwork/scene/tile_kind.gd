@tool
extends RefCounted
## The pieces of one tile of a tile set, turned one way. Their corners are from the cell's middle.

const Piece := preload("piece.gd")
const TileKind := preload("tile_kind.gd")

## How far outside its cell a corner may lie by rounding, in pixels.
const ROUNDING := 0.001

var pieces: Array[Piece] = []
var is_ladder: bool = false
var fits_cell: bool = true

var _cell: Rect2
var _fill: int = Piece.Fill.EMPTY
var _with_top: TileKind


static func read(layer: TileMapLayer, cell: Vector2i, mask: int) -> TileKind:
	var kind := TileKind.new()
	var tile := layer.get_cell_tile_data(cell)
	var size := Vector2(layer.tile_set.tile_size)
	kind._cell = Rect2(-size / 2, size)
	var role := _role_of(layer, tile)
	kind.is_ladder = role == Piece.Fill.LADDER
	if role != Piece.Fill.LADDER and role != Piece.Fill.WATER:
		for index: int in layer.tile_set.get_physics_layers_count():
			if role or layer.tile_set.get_physics_layer_collision_layer(index) & mask:
				kind._add_polygons(tile, index, _turn_of(layer, cell), role)
	if role and kind.pieces.is_empty():
		kind.pieces.append(Piece.new(Piece.corners_of(kind._cell), role))
	return kind


## The same, with something to stand on.
func with_top() -> TileKind:
	if not _with_top:
		_with_top = TileKind.new()
		_with_top._cell = _cell
		_with_top.pieces = [pieces[0], Piece.top_of(pieces[0].corners)]
	return _with_top


## Its fill for [method FootworkLevel.set_tile], which is defined in the level on the first call.
func fill_in(level: FootworkLevel, tile_size: float) -> int:
	if _fill:
		return _fill
	if _is_plain_block():
		_fill = Piece.Fill.SOLID
		return _fill
	for piece: Piece in pieces:
		var corners := PackedVector2Array()
		for corner: Vector2 in piece.corners:
			corners.append(((corner - _cell.position) / _cell.size).clampf(0, 1) * tile_size)
		_fill = level.define_tile(_fill, corners, piece.fill, piece.material)
	return _fill


func _is_plain_block() -> bool:
	var piece := pieces[0]
	if pieces.size() > 1 or piece.fill != Piece.Fill.SOLID or piece.material:
		return false
	return piece.corners.size() == 4 and Array(Piece.corners_of(_cell)).all(piece.corners.has)


func _add_polygons(tile: TileData, index: int, turn: Transform2D, role: Piece.Fill) -> void:
	var friction: Variant = _custom(tile, "footwork_friction")
	var bounce: Variant = _custom(tile, "footwork_bounce")
	var material := Piece.material_of(friction, bounce, tile.get_constant_linear_velocity(index).x)
	for polygon: int in tile.get_collision_polygons_count(index):
		var corners := turn * tile.get_collision_polygon_points(index, polygon)
		if corners.size() < 3:
			continue
		var is_thin := tile.is_collision_polygon_one_way(index, polygon)
		var fill := role if role else Piece.Fill.ONE_WAY if is_thin else Piece.Fill.SOLID
		pieces.append(Piece.new(corners, fill, material))
		fits_cell = fits_cell and _cell.grow(ROUNDING).encloses(Piece.bounds_of(corners))


static func _custom(tile: TileData, name: String) -> Variant:
	return tile.get_custom_data(name) if tile.has_custom_data(name) else null


static func _role_of(layer: TileMapLayer, tile: TileData) -> Piece.Fill:
	var written: Variant = _custom(tile, "footwork_role")
	var role := str(written).strip_edges().to_lower() if written else ""
	if role and role not in Piece.ROLES:
		var known := ", ".join(Piece.ROLES.keys())
		push_error("%s: a tile's footwork_role is '%s'; use %s." % [layer.name, role, known])
	return Piece.ROLES.get(role, Piece.role_of(layer))


static func _turn_of(layer: TileMapLayer, cell: Vector2i) -> Transform2D:
	var turn := Transform2D.IDENTITY
	if layer.is_cell_transposed(cell):
		turn = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	if layer.is_cell_flipped_h(cell):
		turn = Transform2D.FLIP_X * turn
	if layer.is_cell_flipped_v(cell):
		turn = Transform2D.FLIP_Y * turn
	return turn
