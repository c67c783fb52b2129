extends "kit.gd"


func goal_at(x: float, y: float) -> Area2D:
	var goal: Area2D = with_box(Area2D.new(), Rect2(x, y - 16, 16, 16))
	goal.add_to_group("footwork_goal")
	return goal


func solve(scene: Node = self) -> Dictionary:
	var solver := FootworkSolver.new()
	same(solver.read(scene), "")
	return solver.solve()


## Plays a route on the node itself, from the scene's first tick.
func play(hero: FootworkHero2D, result: Dictionary):
	hero.player_controlled = false
	await ticks(0)
	for tick in result.route.size():
		hero.drive(Vector2.ZERO, result.route[tick])
		await ticks(1)
		near(feet(hero).distance_to(result.path[tick]), 0, 0.5)
	await ticks(2)


func test_a_route_wins_when_the_node_plays_it():
	map(["..........####", "..../#....####", "######^^^^####"])
	var hero := hero_at(24)
	var entries := heard(goal_at(200, -32).body_entered)
	var result := solve()
	same(result.verdict, "solved")
	await play(hero, result)
	check([hero] in entries)
	same(hero.get_health(), 100)


func test_it_says_where_a_gap_is_too_wide_until_a_platform_crosses_it():
	map(["####" + ".".repeat(20) + "####"])
	hero_at(24)
	goal_at(400, 0)
	var result := solve()
	same([result.verdict, result.blocked_by], ["impossible", "gap"])
	near(result.blocked_size, 20 * TILE, TILE)
	near(result.blocked_at.distance_to(Vector2(64, 0)), 0, TILE)
	var ferry := FootworkPlatform2D.new()
	ferry.travel = Vector2(200, 0)
	with_box(ferry, Rect2(96, 0, 48, 8))
	same(solve().verdict, "solved")


func test_it_names_the_orb_that_is_out_of_reach():
	map(["########"])
	hero_at(24)
	for height in [16, 200]:
		var orb := with_box(Area2D.new(), Rect2(80, -height, 8, 8))
		orb.name = "Orb%d" % height
		orb.add_to_group("footwork_orb")
	same(solve().missed.keys(), ["Orb200"])


func test_it_says_what_a_scene_lacks():
	check("FootworkHero2D" in FootworkSolver.new().read(self))
	hero_at(0)
	check("footwork_goal" in FootworkSolver.new().read(self))


func test_it_can_be_cancelled_from_another_thread():
	var level := load("res://level.tscn").instantiate() as Node
	add_child(level)
	var solver := FootworkSolver.new()
	same(solver.read(level), "")
	var thread := Thread.new()
	thread.start(solver.solve)
	solver.cancel()
	same(thread.wait_to_finish().verdict, "cancelled")


func test_the_demo_is_beaten_by_its_route_and_needs_the_glide():
	var level := load("res://level.tscn").instantiate() as Node
	add_child(level)
	var hero: FootworkHero2D = level.get_node("Hero")
	var result := solve(level)
	same(result.verdict, "solved")
	var moves := hero.moves
	hero.moves = []
	check(solve(level).verdict != "solved")
	hero.moves = moves
	await play(hero, result)
	same(level.get_node("Screen/Status").text, "You made it!")
