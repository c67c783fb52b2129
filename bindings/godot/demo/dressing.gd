@tool
extends Node2D
## Paints rock, turf and plants over the plain tiles of its parent, and follows edits to them.

## The rows of edges.png.
enum Strip { TURF, CLIFF, ICE, BELT, PLANKS, RIPPLES }

const ROCK := preload("art/rock.png")
const EDGES := preload("art/edges.png")
const PLANTS := preload("art/plants.tres")
const PROPS := preload("art/props.tres")

const TILE := 32.0
## The rock and the strips repeat after this many pixels.
const REPEAT := 4 * TILE
const ART_SCALE := TILE / 96
const WATER := Color(0.25, 0.6, 0.95, 0.55)
const GROWTH: Array[StringName] = [&"tuft", &"flowers", &"fern", &"tuft", &"bush", &"boulder"]

var _drawn := PackedByteArray()

@onready var _layer: TileMapLayer = get_parent()


func _process(_delta: float) -> void:
	if Engine.is_editor_hint() and _layer.tile_map_data != _drawn:
		queue_redraw()


func _draw() -> void:
	_drawn = _layer.tile_map_data
	var cells := _layer.get_used_cells()
	for cell: Vector2i in cells:
		_draw_thing(cell)
	for cell: Vector2i in cells:
		var outline := _rock_at(cell)
		if outline:
			var shade := Color.WHITE.darkened(clampf((cell.y - 12) * 0.06, 0, 0.5))
			var texels := Transform2D().scaled(Vector2.ONE / REPEAT) * outline
			draw_colored_polygon(outline, shade, texels, ROCK)
	for strip: Strip in [Strip.CLIFF, Strip.TURF]:
		for cell: Vector2i in cells:
			_draw_edges(cell, strip)


func _draw_thing(cell: Vector2i) -> void:
	var middle := _layer.map_to_local(cell)
	var corner := middle - Vector2.ONE * TILE / 2
	var is_top := _layer.get_cell_source_id(cell + Vector2i.UP) < 0
	match _role_at(cell):
		"ladder":
			_draw_art(PROPS, &"ladder", middle)
		"hazard":
			_draw_art(PROPS, &"spikes", middle)
		"water":
			draw_rect(Rect2(corner, Vector2.ONE * TILE), WATER)
			if is_top:
				_draw_strip(Strip.RIPPLES, corner, corner + Vector2(TILE, 0))
		_:
			var rock := _rock_at(cell)
			if not rock:
				_draw_strip(Strip.PLANKS, corner, corner + Vector2(TILE, 0))
			elif is_top and rock.has(corner) and rock.has(corner + Vector2(TILE, 0)):
				var choice := hash(cell) % (2 * GROWTH.size())
				if choice < GROWTH.size():
					_draw_art(PLANTS, GROWTH[choice], middle + Vector2(0, -TILE))


func _draw_edges(cell: Vector2i, strip: Strip) -> void:
	var outline := _rock_at(cell)
	for index: int in outline.size():
		var from := outline[index]
		var to := outline[(index + 1) % outline.size()]
		var outside := (from + to) / 2 + (to - from).orthogonal().normalized()
		var neighbour := _rock_at(_layer.local_to_map(outside))
		var is_covered := Geometry2D.is_point_in_polygon(outside, neighbour)
		if not is_covered and (to.x > from.x) == (strip == Strip.TURF):
			_draw_strip(strip, from, to)


## Tops are sheared and not turned, so that they join up wherever the slope changes.
func _draw_strip(strip: Strip, from: Vector2, to: Vector2) -> void:
	var out := (to - from).orthogonal().normalized() if strip == Strip.CLIFF else Vector2.UP
	var corners := PackedVector2Array()
	var texels := PackedVector2Array()
	for place: Vector2 in [Vector2(0, 0.2), Vector2(1, 0.2), Vector2(1, -0.6), Vector2(0, -0.6)]:
		var end := from.lerp(to, place.x)
		corners.append(end + out * place.y * TILE)
		var row := strip + 1.0 / 3 - place.y
		texels.append(Vector2(-end.dot(out.orthogonal()) / REPEAT, row / Strip.size()))
	draw_colored_polygon(corners, Color.WHITE, texels, EDGES)


func _draw_art(sheet: SpriteFrames, clip: StringName, middle: Vector2) -> void:
	var picture := sheet.get_frame_texture(clip, 0)
	var size := picture.get_size() * ART_SCALE
	draw_texture_rect(picture, Rect2(middle - size / 2, size), false)


func _role_at(cell: Vector2i) -> String:
	var tile := _layer.get_cell_tile_data(cell)
	return tile.get_custom_data("footwork_role") if tile else ""


## A solid tile's outline, clockwise. It is empty for any other cell.
func _rock_at(cell: Vector2i) -> PackedVector2Array:
	var tile := _layer.get_cell_tile_data(cell)
	if not tile or _role_at(cell) or tile.is_collision_polygon_one_way(0, 0):
		return []
	return Transform2D(0, _layer.map_to_local(cell)) * tile.get_collision_polygon_points(0, 0)
