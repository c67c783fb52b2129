extends "kit.gd"

const Glide := preload("res://glide.gd")


class Pound:
	extends FootworkMove
	## Hangs in the air and then slams down, twice at most.

	var calls := []

	func _init():
		name = &"pound"
		priority = 50

	func _wants(now):
		return now.memory < 2 and now.is_just_pressed("down") and not now.is_on_floor()

	func _enter(now):
		calls.append("enter")
		now.memory += 1

	func _update(now):
		now.velocity = Vector2(0, 0 if now.get_seconds() < 0.2 else 600)

	func _is_done(now):
		return now.is_on_floor()

	func _exit(now):
		calls.append("exit")
		now.report(7, 1.5)


func test_the_demo_s_glide_slows_a_fall_while_its_action_is_held():
	var glide := Glide.new()
	glide.action = &"glide"
	var hero := hero_at(0, 0, [glide])
	hero.player_controlled = true
	Input.action_press("glide")
	await ticks(30)
	same(hero.state, &"glide")
	near(hero.velocity.y, glide.sink_speed)
	Input.action_release("glide")
	await ticks(10)
	same(hero.state, &"air")


func test_a_move_runs_to_its_end_and_has_a_memory_for_each_hero():
	floor_map()
	var pound := Pound.new()
	var heroes := [hero_at(40, -8, [pound]), hero_at(80, -8, [pound])]
	var reports := heroes.map(func(hero): return heard(hero.reported))
	for hero in [heroes[0], heroes[0], heroes[0], heroes[1]]:
		hero.position.y = -100
		await ticks(2)
		hero.drive(Vector2.DOWN)
		await ticks(1)
		hero.drive(Vector2.ZERO)
		await ticks(40)
	same(reports, [[[7, 1.5], [7, 1.5]], [[7, 1.5]]])
	same(pound.calls, ["enter", "exit", "enter", "exit", "enter", "exit"])


func test_moves_can_be_granted():
	var glide := Glide.new()
	glide.action = &"glide"
	glide.starts_off = true
	var hero := hero_at(0, 0, [glide])
	hero.drive(Vector2.ZERO, FootworkMove.button_of(0))
	await ticks(10)
	same(hero.state, &"air")
	hero.set_move_enabled(&"glide", true)
	hero.set_move_enabled(&"dash", true)
	await ticks(2)
	same(hero.state, &"glide")
	hero.drive(Vector2.RIGHT, FootworkHero2D.Buttons.DASH)
	await ticks(2)
	same(hero.state, &"dash")
