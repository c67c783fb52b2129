extends "kit.gd"
## The input and hashes that every language's binding is held to. The file says what it holds.

var rows := []
var start: Vector2
var holds := []


func _init():
	for line in FileAccess.get_file_as_string("res://tests/golden.txt").split("\n"):
		var words := line.split(" ", false)
		if line.begins_with("row "):
			rows.append(words[1])
		elif line.begins_with("start "):
			start = Vector2(float(words[1]), float(words[2]))
		elif line.begins_with("hold "):
			holds.append(
				{ticks = int(words[1]), buttons = int(words[2]), game = words[3], hero = words[4]}
			)


func in_hex(number: int) -> String:
	return String.num_uint64(number, 16).lpad(16, "0")


func test_a_game_gives_the_golden_hashes():
	var level := FootworkLevel.new()
	level.start_from_text("\n".join(rows), 1, false)
	var controller := FootworkController.new()
	controller.start(FootworkTuning.new(), 60)
	var game := FootworkGame.new()
	game.start(level, controller, true)
	for hold in holds:
		for _tick in hold.ticks:
			game.step(Vector2.ZERO, hold.buttons)
		same(in_hex(game.get_hash()), hold.game)


func test_a_hero_node_on_a_tile_map_gives_the_golden_hashes():
	var others := RegEx.create_from_string("[^#-]")
	var layer := map(rows.map(func(row): return others.sub(row, ".", true)))
	layer.position.y = (rows.size() - 1) * TILE
	var hero := hero_at(start.x, start.y - FootworkTuning.new().body_height * TILE / 2)
	for hold in holds:
		hero.drive(Vector2.ZERO, hold.buttons)
		await ticks(hold.ticks)
		same(in_hex(hero._motor.get_hash()), hold.hero)
