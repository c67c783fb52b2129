@tool
extends "reader.gd"
## Reads a static or animatable body, or an area that is a ladder, water or a hazard.


func bounds() -> Rect2:
	var body: CollisionObject2D = node
	var points := PackedVector2Array()
	for holder: int in body.get_shape_owners():
		var place := body.global_transform * body.shape_owner_get_transform(holder)
		for shape: Shape2D in _shapes_of(holder):
			points.append_array(place * Piece.corners_of(shape.get_rect()))
	return Piece.bounds_of(points) if points else super()


func is_one_way() -> bool:
	var body: CollisionObject2D = node
	return Array(body.get_shape_owners()).all(body.is_shape_owner_one_way_collision_enabled)


func is_in_the_way() -> bool:
	var body := node as StaticBody2D
	if not body or not body.collision_layer & _mask:
		return false
	# The engine takes a body out of its space while the node is disabled.
	return PhysicsServer2D.body_get_space(body.get_rid()).is_valid()


func _settings() -> Array:
	var body: CollisionObject2D = node
	var fill := _fill()
	if not fill:
		return []
	var settings := [fill, _material()]
	for holder: int in body.get_shape_owners():
		settings.append(body.shape_owner_get_transform(holder))
		settings.append(body.is_shape_owner_one_way_collision_enabled(holder))
		for shape: Shape2D in _shapes_of(holder):
			settings.append(shape)
			settings.append(shape.get_rect())
	return settings


func _read() -> void:
	var body: CollisionObject2D = node
	var fill := _fill()
	if not fill:
		return
	for holder: int in body.get_shape_owners():
		var is_thin := body.is_shape_owner_one_way_collision_enabled(holder)
		var kind := Piece.Fill.ONE_WAY if is_thin and fill == Piece.Fill.SOLID else fill
		for shape: Shape2D in _shapes_of(holder):
			for outline: PackedVector2Array in Piece.outlines_of(shape, _tile_size):
				if outline.size() < 2:
					continue
				var corners := body.shape_owner_get_transform(holder) * outline
				_add(Piece.new(corners, kind, _material()))
				if fill == Piece.Fill.LADDER:
					_add(Piece.top_of(corners))


func _fill() -> Piece.Fill:
	var role := Piece.role_of(node)
	return Piece.Fill.SOLID if not role and is_in_the_way() else role


func _material() -> Dictionary:
	var body := node as StaticBody2D
	if not body:
		return {}
	var friction: Variant = body.get_meta(&"footwork_friction", 0)
	var bounce: Variant = body.get_meta(&"footwork_bounce", 0)
	return Piece.material_of(friction, bounce, body.constant_linear_velocity.x)


func _shapes_of(holder: int) -> Array[Shape2D]:
	var body: CollisionObject2D = node
	var shapes: Array[Shape2D] = []
	if not body.is_shape_owner_disabled(holder):
		for index: int in body.shape_owner_get_shape_count(holder):
			shapes.append(body.shape_owner_get_shape(holder, index))
	return shapes
