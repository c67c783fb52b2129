@tool
extends RefCounted
## A [FootworkLevel] that is kept the same as a scene's tile maps, bodies and marked areas.

const BodyReader := preload("body_reader.gd")
const Piece := preload("piece.gd")
const Reader := preload("reader.gd")
const TileReader := preload("tile_reader.gd")

## Room round the scene, in tiles.
const MARGIN := 8
const LONGEST_SIDE := 16_000
const MOST_CELLS := 16_000_000
## How many bodies are looked at on each tick. The places of those that move are always read.
const BODIES_PER_LOOK := 32

var level := FootworkLevel.new()
var grid: Rect2i
## False if the scene is larger than a grid can be. Heroes still collide with the rest.
var is_whole: bool = true

var _tile_size: float
var _mask: int
var _readers: Dictionary[Node, Reader] = {}
var _layers: Array[TileReader] = []
var _bodies: Array[Reader] = []
var _movers: Dictionary[Reader, bool] = {}
var _next_body: int = 0
var _grid_owners: Dictionary[Vector2i, int] = {}
var _gone: Array[Reader] = []


func _init(tile_size: float, mask: int) -> void:
	_tile_size = tile_size
	_mask = mask


static func is_terrain(node: Node) -> bool:
	var is_body := node is StaticBody2D and node is not FootworkHero2D
	return is_body or node is TileMapLayer or node is Area2D


static func find_in(scene: Node) -> Array[Node]:
	var nodes := scene.find_children("*", "Node2D", true, false)
	nodes.append(scene)
	return nodes.filter(is_terrain)


## Makes a level of these nodes, whose grid also covers a global rectangle. It must have none yet.
func start(nodes: Array[Node], covering: Rect2) -> void:
	for node: Node2D in nodes:
		var bounds := reader_for(node).bounds()
		if bounds.has_area():
			covering = covering.merge(bounds)
	var first := Vector2i((covering.position / _tile_size).floor())
	var wanted := Rect2i(first, Vector2i((covering.end / _tile_size).ceil()) - first).grow(MARGIN)
	var size := wanted.size.mini(LONGEST_SIDE)
	size.y = mini(size.y, floori(float(MOST_CELLS) / size.x))
	grid = Rect2i(wanted.position + Vector2i((wanted.size - size) * 0.5), size)
	is_whole = grid == wanted
	level.start(_tile_size, grid)
	for node: Node2D in nodes:
		add(node)


func reader_for(node: Node2D) -> Reader:
	if node is not TileMapLayer:
		return BodyReader.new(node, level, _tile_size, _mask)
	var reader := TileReader.new(node, level, _tile_size, _mask)
	reader.grid = grid
	reader.grid_owners = _grid_owners
	return reader


func add(node: Node2D) -> void:
	if node in _readers or (node is Area2D and not Piece.role_of(node)):
		return
	_clear_gone()
	var reader := reader_for(node)
	_readers[node] = reader
	if reader is TileReader:
		_layers.append(reader)
	else:
		_bodies.append(reader)
	if node is AnimatableBody2D:
		_movers[reader] = true
	reader.look()


func forget(node: Node) -> void:
	if node not in _readers:
		return
	var reader := _readers[node]
	# This may be the middle of a step, when the level cannot change.
	_gone.append(reader)
	_readers.erase(node)
	if reader is TileReader:
		_layers.erase(reader)
	else:
		_bodies.erase(reader)
		_movers.erase(reader)


## Call it once a tick, before the heroes step.
func refresh() -> void:
	_clear_gone()
	for layer: TileReader in _layers:
		layer.look()
		layer.follow()
	for _turn: int in mini(_bodies.size(), BODIES_PER_LOOK):
		_next_body = (_next_body + 1) % _bodies.size()
		var body := _bodies[_next_body]
		body.look()
		if body.has_moved():
			_movers[body] = true
	for body: Reader in _movers:
		body.follow()


## The node that a solid's id came from, or null.
func node_of(solid: int) -> Node2D:
	var cell: Variant = level.get_cell_of(solid)
	if cell is Vector2:
		var place: Vector2 = cell
		var layer: int = _grid_owners.get(Vector2i(place), 0)
		return instance_from_id(layer)
	for reader: Reader in _readers.values():
		if reader.owns(solid):
			return reader.node
	return null


func _clear_gone() -> void:
	for reader: Reader in _gone:
		reader.clear()
	_gone.clear()
