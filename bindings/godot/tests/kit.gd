extends Node2D
## The scene that a test builds in, with its checks. Any error that it does not expect fails it.

const TILE := 16
## Each is a tile of `tile_set()`, in this order.
const LEGEND := "#-/H~^I>"
const ROLES := {"H": " Ladder", "~": "water", "^": "hazard"}
const JUMP := FootworkHero2D.Buttons.JUMP

var errors: Errors
var checks := 0


class Errors:
	extends Logger

	var _messages := []
	var _mutex := Mutex.new()

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces):
		_mutex.lock()
		_messages.append(code + rationale)
		_mutex.unlock()

	func take() -> Array:
		var messages := _messages
		_messages = []
		return messages


func check(holds: bool, what := "") -> void:
	checks += 1
	if not holds:
		push_error("check %d is false %s" % [checks, what])


func same(got, wanted) -> void:
	check(got == wanted, "(%s, and not %s)" % [got, wanted])


func near(got: float, wanted: float, within := 0.1) -> void:
	check(absf(got - wanted) <= within, "(%s, and not %s)" % [got, wanted])


## The call must raise an error that holds these words.
func refused(call: Callable, words: String) -> void:
	var earlier := errors.take()
	call.call()
	var raised := " ".join(errors.take())
	check(earlier.is_empty(), str(earlier))
	check(words in raised, "(expected '%s', got '%s')" % [words, raised])


## Returns just before the tick after these.
func ticks(count: int) -> void:
	if not Engine.is_in_physics_frame():
		await get_tree().physics_frame
	for _tick in count:
		await get_tree().physics_frame


static func tile_set() -> TileSet:
	var tiles := TileSet.new()
	tiles.add_physics_layer()
	for layer in [["footwork_role", TYPE_STRING], ["footwork_friction", TYPE_FLOAT]]:
		var index := tiles.get_custom_data_layers_count()
		tiles.add_custom_data_layer()
		tiles.set_custom_data_layer_name(index, layer[0])
		tiles.set_custom_data_layer_type(index, layer[1])
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(256, 16, false, Image.FORMAT_L8))
	tiles.add_source(atlas, 0)
	var square := [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	for index in LEGEND.length():
		var mark := LEGEND[index]
		atlas.create_tile(Vector2i(index, 0))
		var tile := atlas.get_tile_data(Vector2i(index, 0), 0)
		tile.set_custom_data("footwork_role", ROLES.get(mark, ""))
		if mark in ROLES:
			continue
		tile.add_collision_polygon(0)
		tile.set_collision_polygon_points(0, 0, square.slice(1) if mark == "/" else square)
		tile.set_collision_polygon_one_way(0, 0, mark == "-")
		tile.set_custom_data("footwork_friction", 0.1 if mark == "I" else 0.0)
		tile.set_constant_linear_velocity(0, Vector2(48 if mark == ">" else 0, 0))
	return tiles


## The last row is row 0, so that its top is at y = 0. A `v` is a slope that is flipped.
func map(rows: Array) -> TileMapLayer:
	var layer := TileMapLayer.new()
	layer.tile_set = tile_set()
	for row in rows.size():
		for column in rows[row].length():
			var mark: String = rows[row][column]
			var flip := TileSetAtlasSource.TRANSFORM_FLIP_H if mark == "v" else 0
			var index := LEGEND.find("/" if flip else mark)
			if index >= 0:
				layer.set_cell(Vector2i(column, row + 1 - rows.size()), 0, Vector2i(index, 0), flip)
	add_child(layer)
	return layer


func floor_map() -> TileMapLayer:
	return map(["#".repeat(40)])


func hero_at(x: float, y := -8.0, moves: Array[FootworkMove] = []) -> FootworkHero2D:
	var hero := FootworkHero2D.new()
	hero.position = Vector2(x, y)
	hero.tile_size = TILE
	hero.player_controlled = false
	hero.moves = moves
	add_child(hero)
	return hero


func with_shape(body: CollisionObject2D, shape: Shape2D, at: Vector2) -> CollisionObject2D:
	var holder := CollisionShape2D.new()
	holder.shape = shape
	body.add_child(holder)
	body.position = at
	add_child(body)
	return body


func with_box(body: CollisionObject2D, rect: Rect2) -> CollisionObject2D:
	var shape := RectangleShape2D.new()
	shape.size = rect.size
	return with_shape(body, shape, rect.get_center())


static func feet(hero: FootworkHero2D) -> Vector2:
	var rect := hero.get_global_rect()
	return Vector2(rect.get_center().x, rect.end.y)


## The list grows by the signal's arguments each time that it is emitted.
static func heard(source: Signal) -> Array:
	var emissions := []
	source.connect(func(...arguments): emissions.append(arguments))
	return emissions
