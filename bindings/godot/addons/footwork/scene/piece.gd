@tool
extends RefCounted
## One outline of a tile or a body, and what it does to a hero.

const Piece := preload("piece.gd")

## As in the C API.
enum Fill { EMPTY, SOLID, ONE_WAY, LADDER, WATER, HAZARD }

## Each is a group, after "footwork_", and a value of a tile's footwork_role.
const ROLES: Dictionary[String, Fill] = {
	"ladder": Fill.LADDER,
	"water": Fill.WATER,
	"hazard": Fill.HAZARD,
}
const CIRCLE_SIDES := 16
## How much of an endless boundary is solid, in tiles.
const BOUNDARY_REACH := 2000.0
const BOUNDARY_DEPTH := 8.0

var corners: PackedVector2Array
var fill: Fill
var material: Dictionary


func _init(outline: PackedVector2Array, kind: Fill, surface: Dictionary = {}) -> void:
	corners = outline
	fill = kind
	material = surface


## EMPTY if the node is in none of the roles' groups.
static func role_of(node: Node) -> Fill:
	for role: String in ROLES:
		if node.is_in_group("footwork_" + role):
			return ROLES[role]
	return Fill.EMPTY


## Leaves out what is as plain rock has it. A value that is not a positive number was not set.
static func material_of(friction: Variant, bounce: Variant, conveyor_speed: float) -> Dictionary:
	var surface := {}
	if (friction is float or friction is int) and friction > 0:
		surface["friction"] = friction
	if (bounce is float or bounce is int) and bounce > 0:
		surface["bounce_height"] = bounce
	if conveyor_speed:
		surface["conveyor_speed"] = conveyor_speed
	return surface


static func corners_of(rect: Rect2) -> PackedVector2Array:
	var top_right := Vector2(rect.end.x, rect.position.y)
	return [rect.position, top_right, rect.end, Vector2(rect.position.x, rect.end.y)]


static func bounds_of(points: PackedVector2Array) -> Rect2:
	var rect := Rect2(points[0], Vector2.ZERO)
	for point: Vector2 in points:
		rect = rect.expand(point)
	return rect


## What lets a hero stand on a ladder.
static func top_of(ladder: PackedVector2Array) -> Piece:
	return Piece.new(corners_of(bounds_of(ladder)).slice(0, 2), Fill.ONE_WAY)


## Polygons, and segments of two points.
static func outlines_of(shape: Shape2D, tile_size: float) -> Array[PackedVector2Array]:
	var outlines: Array[PackedVector2Array] = []
	if shape is RectangleShape2D:
		outlines.append(corners_of(shape.get_rect()))
	elif shape is CircleShape2D or shape is CapsuleShape2D:
		outlines.append(_capsule(shape.get_rect().size))
	elif shape is ConvexPolygonShape2D:
		outlines.append((shape as ConvexPolygonShape2D).points)
	elif shape is SegmentShape2D:
		outlines.append([(shape as SegmentShape2D).a, (shape as SegmentShape2D).b])
	elif shape is ConcavePolygonShape2D:
		var ends := (shape as ConcavePolygonShape2D).segments
		for first: int in range(0, ends.size() - 1, 2):
			outlines.append(ends.slice(first, first + 2))
	elif shape is WorldBoundaryShape2D:
		var boundary := shape as WorldBoundaryShape2D
		var behind := Rect2(-BOUNDARY_DEPTH, -BOUNDARY_REACH, BOUNDARY_DEPTH, 2 * BOUNDARY_REACH)
		var normal := boundary.normal.normalized()
		var along := -normal.orthogonal()
		var place := Transform2D(normal * tile_size, along * tile_size, normal * boundary.distance)
		outlines.append(place * corners_of(behind))
	return outlines


static func _capsule(size: Vector2) -> PackedVector2Array:
	var radius := size.x / 2
	var outline := PackedVector2Array()
	for side: int in CIRCLE_SIDES:
		# Half a step round, so that its top is flat. The corners lie outside the true circle.
		var way := Vector2.from_angle((side + 0.5) * TAU / CIRCLE_SIDES)
		var middle := Vector2(0, signf(way.y) * (size.y / 2 - radius))
		outline.append(middle + way * radius / cos(PI / CIRCLE_SIDES))
	return outline
