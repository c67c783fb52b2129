extends "kit.gd"

const HILL := ["...../##v.....", "##############"]


## The feet on each tick of a run over the hill, from the layer's corner and in its scale.
func run_over_hill(layer: TileMapLayer) -> Array:
	var hero := hero_at(layer.position.x + 24, layer.position.y - 8)
	await ticks(5)
	hero.drive(Vector2.RIGHT)
	var path := []
	for _tick in 70:
		await ticks(1)
		check(hero.is_on_floor())
		path.append(feet(hero) - layer.position)
	same(hero.get_floor_node(), layer)
	hero.free()
	layer.free()
	await ticks(2)
	return path


func test_slopes_are_the_same_on_and_off_the_grid():
	var on_grid := await run_over_hill(map(HILL))
	near(on_grid.map(func(place): return place.y).min(), -TILE)
	near(on_grid[-1].y, 0)
	for corner in [Vector2(-4800, -1600), Vector2(5.5, 3)]:
		var layer := map(HILL)
		layer.position = corner
		var path := await run_over_hill(layer)
		for tick in path.size():
			near(path[tick].distance_to(on_grid[tick]), 0)


func test_one_way_tiles_and_shapes():
	map(["---", "", "", "########"])
	with_box(StaticBody2D.new(), Rect2(80, -48, 48, 8)).get_child(0).one_way_collision = true
	for x in [24, 100]:
		var hero := hero_at(x)
		await ticks(5)
		hero.drive(Vector2.ZERO, JUMP)
		await ticks(60)
		near(feet(hero).y, -48)
		hero.drive(Vector2.DOWN)
		await ticks(2)
		hero.drive(Vector2.DOWN, JUMP)
		await ticks(40)
		near(feet(hero).y, 0)


func test_it_stands_on_every_kind_of_shape():
	var shapes := [
		RectangleShape2D.new(),
		CircleShape2D.new(),
		CapsuleShape2D.new(),
		ConvexPolygonShape2D.new(),
		ConcavePolygonShape2D.new(),
		SegmentShape2D.new(),
		WorldBoundaryShape2D.new(),
	]
	shapes[3].points = [Vector2(-9, -7), Vector2(9, -7), Vector2(0, 9)]
	shapes[4].segments = [Vector2(-9, -6), Vector2(9, -6)]
	shapes[5].a = Vector2(-9, -5)
	shapes[5].b = Vector2(9, -5)
	shapes[6].distance = 4
	var tops := [-10, -10, -15, -7, -6, -5, -4]
	var hero := hero_at(0)
	for index in shapes.size():
		var body := with_shape(StaticBody2D.new(), shapes[index], Vector2.ZERO)
		hero.position = Vector2(0, -40)
		await ticks(30)
		near(feet(hero).y, tops[index])
		same(hero.get_floor_node(), body)
		body.free()


func test_only_the_layers_in_its_mask_stop_it():
	floor_map()
	var wall := with_box(StaticBody2D.new(), Rect2(80, -100, 16, 100))
	wall.collision_layer = 2
	var hero := hero_at(40)
	var other := hero_at(40)
	other.collision_mask = 3
	hero.drive(Vector2.RIGHT)
	other.drive(Vector2.RIGHT)
	await ticks(40)
	check(hero.position.x > 100)
	near(other.get_global_rect().end.x, 80)
	check(other.is_on_wall())


func test_a_wall_can_be_disabled_or_freed():
	floor_map()
	var wall_at := func(x): return with_box(StaticBody2D.new(), Rect2(x, -99, 8, 99))
	var walls := [80, 120, 160].map(wall_at)
	var hero := hero_at(60)
	hero.drive(Vector2.RIGHT)
	await ticks(30)
	near(hero.get_global_rect().end.x, 80)
	walls[0].get_child(0).disabled = true
	await ticks(30)
	near(hero.get_global_rect().end.x, 120)
	walls[1].process_mode = PROCESS_MODE_DISABLED
	await ticks(30)
	near(hero.get_global_rect().end.x, 160)
	walls[2].queue_free()
	await ticks(30)
	check(hero.position.x > 200)


func test_cells_can_be_set_and_erased_during_play():
	var layer := floor_map()
	var second := map(["#".repeat(40)])
	var hero := hero_at(88)
	await ticks(5)
	layer.set_cell(Vector2i(5, 3), 0, Vector2i.ZERO)
	layer.erase_cell(Vector2i(5, 0))
	await ticks(30)
	near(feet(hero).y, 0)
	second.erase_cell(Vector2i(5, 0))
	await ticks(30)
	near(feet(hero).y, 48)
	# This is far outside the grid that the level began with.
	layer.set_cell(Vector2i(5, 40), 0, Vector2i.ZERO)
	layer.erase_cell(Vector2i(5, 3))
	await ticks(150)
	near(feet(hero).y, 640)


func test_random_edits_leave_it_as_the_map_is():
	var random := RandomNumberGenerator.new()
	random.seed = 7
	var layer := map(["#".repeat(12), "#".repeat(12), "#".repeat(12)])
	var heroes := range(12).map(func(column): return hero_at(column * TILE + 8, -60))
	with_box(StaticBody2D.new(), Rect2(0, 16, 192, 16))
	for _round in 12:
		for _edit in random.randi_range(1, 6):
			var cell := Vector2i(random.randi_range(0, 11), random.randi_range(-2, 0))
			layer.set_cell(cell, random.randi_range(-1, 0), Vector2i.ZERO)
		for column in 12:
			heroes[column].position = Vector2(column * TILE + 8, -45)
		await ticks(30)
		for column in 12:
			var top := -2
			while top < 1 and layer.get_cell_source_id(Vector2i(column, top)) < 0:
				top += 1
			near(feet(heroes[column]).y, top * TILE)


func test_bodies_and_layers_that_move_carry_it():
	var lift: AnimatableBody2D = with_box(AnimatableBody2D.new(), Rect2(200, 0, 48, 8))
	var raft := map(["###"])
	raft.use_kinematic_bodies = true
	var riders := [hero_at(224), hero_at(24)]
	await ticks(5)
	var tween := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).set_parallel()
	tween.tween_property(lift, "position", lift.position + Vector2(60, 50), 0.5)
	tween.tween_property(raft, "position", Vector2(-60, -50), 0.5)
	for _tick in 40:
		await ticks(1)
		check(riders[0].is_on_floor() and riders[1].is_on_floor())
	near(feet(riders[0]).distance_to(Vector2(284, 50)), 0)
	near(feet(riders[1]).distance_to(Vector2(-36, -50)), 0)


func test_a_change_is_seen_among_many_bodies():
	var block_at := func(x): return with_box(StaticBody2D.new(), Rect2(x * 16, 0, 16, 16))
	var blocks := range(100).map(block_at)
	var heroes := [hero_at(168), hero_at(1448)]
	await ticks(5)
	blocks[10].position.y += 30
	blocks[90].get_child(0).position.y += 30
	await ticks(40)
	for hero in heroes:
		near(feet(hero).y, 30)


func test_a_body_may_turn_and_shrink_to_nothing():
	floor_map()
	var plank := with_box(AnimatableBody2D.new(), Rect2(100, -60, 100, 8))
	plank.sync_to_physics = false
	var hero := hero_at(150, -70)
	await ticks(10)
	for _tick in 30:
		plank.rotation += 0.01
		await ticks(1)
	near(hero.get_floor_normal().angle_to(Vector2.UP), -0.3, 0.01)
	same(hero.get_floor_node(), plank)
	plank.scale = Vector2.ZERO
	await ticks(40)
	near(feet(hero).y, 0)


func test_a_platform_can_crush_it():
	floor_map()
	var press := FootworkPlatform2D.new()
	press.travel = Vector2(0, 40)
	with_box(press, Rect2(0, -56, 200, 16))
	var crushes := heard(hero_at(100).crushed)
	await ticks(70)
	same(crushes.size(), 1)


func test_ladders_water_and_hazards():
	map([".H..~~", ".H..~~", ".H..~~...^", "#".repeat(24)])
	for role in [["ladder", 208], ["water", 256], ["hazard", 304]]:
		with_box(Area2D.new(), Rect2(role[1], -48, 16, 48)).add_to_group("footwork_" + role[0])
	for places in [[24, 80, 152], [216, 264, 312]]:
		var climber := hero_at(places[0])
		var swimmer := hero_at(places[1])
		var deaths := heard(hero_at(places[2]).died)
		climber.drive(Vector2.UP)
		await ticks(60)
		near(feet(climber).y, -48)
		check(climber.is_on_floor())
		same(swimmer.state, &"swim")
		same(deaths.size(), 1)


func test_ice_conveyors_and_springs():
	map(["IIIIIIIIII>>>>>>>>>>"])
	with_box(StaticBody2D.new(), Rect2(400, 0, 48, 8)).set_meta("footwork_bounce", 80)
	var skater := hero_at(20)
	var rider := hero_at(180)
	var bounces := heard(hero_at(424, -30).bounced)
	await ticks(5)
	skater.drive(Vector2.RIGHT)
	await ticks(20)
	check(skater.velocity.x > 20 and skater.velocity.x < 80)
	var before := rider.position.x
	await ticks(30)
	near(rider.position.x - before, 24)
	check(bounces.size() > 0)
