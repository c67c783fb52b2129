extends "kit.gd"


class Scripted:
	extends FootworkHero2D

	var health_when_ready := 0

	func _ready():
		health_when_ready = get_health()

	func _physics_process(_delta):
		drive(Vector2.RIGHT)


func press(key: Key, is_down: bool):
	var event := InputEventKey.new()
	event.physical_keycode = key
	event.pressed = is_down
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func height_of_jump(hero: FootworkHero2D) -> float:
	var top := 0.0
	hero.drive(Vector2.ZERO, JUMP)
	for _tick in 80:
		await ticks(1)
		top = minf(top, feet(hero).y)
	hero.drive(Vector2.ZERO)
	await ticks(2)
	return -top


func test_a_bare_hero_runs_and_jumps_from_the_keys():
	var hero := FootworkHero2D.new()
	hero.position = Vector2(40, -40)
	add_child(hero)
	floor_map()
	await ticks(30)
	check(hero.is_on_floor())
	near(feet(hero).y, 0)
	var jumps := heard(hero.jumped)
	press(KEY_RIGHT, true)
	await ticks(20)
	press(KEY_RIGHT, false)
	check(hero.position.x > 70)
	same(hero.state, &"run")
	await get_tree().process_frame
	press(KEY_SPACE, true)
	press(KEY_SPACE, false)
	await ticks(2)
	same(jumps.size(), 1)


func test_the_size_of_a_tile_comes_from_the_map():
	floor_map().scale = Vector2(3, 3)
	var hero := FootworkHero2D.new()
	hero.position = Vector2(100, -40)
	add_child(hero)
	await ticks(30)
	near(hero.get_global_rect().size.y, 0.95 * 48)
	near(feet(hero).y, 0)


func test_a_tuning_takes_effect_during_play():
	floor_map()
	var hero := hero_at(40)
	hero.tuning = FootworkTuning.new()
	await ticks(5)
	near(await height_of_jump(hero), 4.3 * TILE, 0.5)
	hero.tuning.jump_height = 2
	near(await height_of_jump(hero), 2 * TILE, 0.5)


func test_a_tuning_is_saved_whole_and_has_ranges():
	var tuning := FootworkTuning.new()
	tuning.preset = "classic"
	same(tuning.preset, "classic")
	tuning.run_speed = FootworkTuning.new().run_speed
	same(tuning.preset, "custom")
	same(ResourceSaver.save(tuning, "user://tuning.tres"), OK)
	var loaded := load("user://tuning.tres")
	for property in ClassDB.class_get_property_list("FootworkTuning", true):
		same(loaded.get(property.name), tuning.get(property.name))
		if property.type == TYPE_FLOAT:
			same(property.hint, PROPERTY_HINT_RANGE)
	near(loaded.jump_height, 2.41, 0)


func test_events_are_signals():
	map(["######", "", "", "", "######"])
	var hero := hero_at(40)
	await ticks(5)
	var landings := heard(hero.landed)
	var bumps := heard(hero.bumped_head)
	var states := heard(hero.state_changed)
	await height_of_jump(hero)
	same(bumps.size(), 1)
	same(landings.size(), 1)
	check(landings[0][0] > 100)
	same(states, [[&"idle", &"air"], [&"air", &"idle"]])


func test_blows_death_and_revival():
	floor_map()
	var hero := hero_at(100)
	await ticks(5)
	var wounds := heard(hero.hurt)
	var deaths := heard(hero.died)
	hero.hit(30, Vector2(90, -8))
	same(wounds, [[30]])
	await ticks(5)
	check(hero.position.x > 100)
	hero.heal(10)
	same(hero.get_health(), 80)
	hero.kill()
	await ticks(5)
	same([wounds.size(), deaths.size(), hero.state], [1, 1, &"dead"])
	hero.revive(Vector2(200, -8))
	near(hero.position.distance_to(Vector2(200, -8)), 0)
	await ticks(5)
	same([hero.get_health(), hero.state], [100, &"idle"])


func test_a_swing_strikes_what_is_ahead():
	floor_map()
	var hero := hero_at(100)
	await ticks(5)
	hero.drive(Vector2.ZERO, FootworkHero2D.Buttons.ATTACK)
	var ahead := 0
	var behind := 0
	for _tick in 30:
		await ticks(1)
		ahead += int(hero.strikes(Rect2(108, -12, 8, 8)) and hero.get_strike().damage > 0)
		behind += int(hero.strikes(Rect2(70, -12, 8, 8)))
	check(ahead > 0)
	same(behind, 0)


func test_areas_see_it_and_see_it_crouch():
	floor_map()
	var beam: Area2D = with_box(Area2D.new(), Rect2(90, -14, 20, 2))
	var hero := hero_at(40)
	var entries := heard(beam.body_entered)
	hero.drive(Vector2.RIGHT)
	await ticks(25)
	same(entries, [[hero]])
	hero.drive(Vector2.DOWN)
	await ticks(10)
	near(hero.position.x, 100, 12)
	check(not beam.overlaps_body(hero))


func test_a_collision_shape_gives_its_size():
	floor_map()
	var hero := hero_at(40, -100)
	var shape := CollisionShape2D.new()
	shape.shape = CapsuleShape2D.new()
	shape.shape.height = 40
	shape.position = Vector2(0, -20)
	hero.add_child(shape)
	await ticks(60)
	near(hero.get_global_rect().size.distance_to(Vector2(20, 40)), 0)
	near(hero.position.distance_to(Vector2(40, 0)), 0)


func test_setting_its_position_teleports_it():
	floor_map()
	var hero := hero_at(40)
	await ticks(5)
	await get_tree().process_frame
	hero.position = Vector2(300, -50)
	hero.velocity = Vector2(0, -200)
	await ticks(3)
	near(hero.position.x, 300)
	check(hero.position.y < -55)


func test_motion_is_even_between_ticks():
	floor_map()
	var hero := hero_at(40)
	hero.drive(Vector2.RIGHT)
	await ticks(20)
	var drawn := []
	for _frame in 30:
		# Timers run after every node's _process.
		await get_tree().create_timer(0).timeout
		drawn.append(hero.position.x)
	for frame in range(1, drawn.size()):
		near(drawn[frame] - drawn[frame - 1], 9.0 * TILE / 144, 0.05)


func test_it_follows_the_time_scale_and_the_tick_rate():
	floor_map()
	var hero := hero_at(20)
	hero.drive(Vector2.RIGHT)
	await ticks(15)
	for clock in [[0.25, 60], [0.0, 60], [2.0, 60], [1.0, 120], [1.0, 60]]:
		Engine.time_scale = clock[0]
		Engine.physics_ticks_per_second = clock[1]
		await ticks(2)
		for _tick in 8:
			var before := hero.position.x
			await ticks(1)
			near(hero.position.x - before, 9.0 * TILE * clock[0] / clock[1], 0.01)


func test_the_engine_interpolates_it_if_the_project_asks():
	get_tree().physics_interpolation = true
	floor_map()
	var hero := hero_at(40)
	hero.drive(Vector2.RIGHT)
	await ticks(20)
	for _frame in 5:
		await get_tree().process_frame
		near(hero.position.x, feet(hero).x, 0.001)


func test_it_stops_while_paused_and_keeps_its_state_when_moved_in_the_tree():
	floor_map()
	var hero := hero_at(40)
	hero.drive(Vector2.RIGHT)
	await ticks(5)
	get_tree().paused = true
	var before := hero.position
	await ticks(5)
	same(hero.position, before)
	get_tree().paused = false
	hero.hit(10, Vector2.ZERO)
	remove_child(hero)
	await ticks(3)
	add_child(hero)
	await ticks(60)
	check(hero.position.x > before.x + 40 and hero.is_on_floor())
	same(hero.get_health(), 90)


func test_a_script_may_have_its_own_callbacks():
	floor_map()
	var hero := Scripted.new()
	hero.player_controlled = false
	hero.position = Vector2(40, -8)
	add_child(hero)
	await ticks(20)
	same(hero.health_when_ready, 100)
	check(hero.position.x > 70)


func test_a_snapshot_plays_on_the_same():
	map(["......../##", "###########"])
	var hero := hero_at(40)
	hero.drive(Vector2.RIGHT, JUMP)
	await ticks(10)
	var saved := hero.snapshot()
	await ticks(40)
	var first := hero.snapshot()
	var place := hero.position
	hero.restore(saved)
	check(hero.position != place)
	await ticks(40)
	same(hero.snapshot(), first)


func test_it_turns_and_animates_its_sprite():
	floor_map()
	var hero := hero_at(300)
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = SpriteFrames.new()
	for clip in ["idle", "walk", "jump", "fall"]:
		sprite.sprite_frames.add_animation(clip)
		sprite.sprite_frames.add_frame(clip, PlaceholderTexture2D.new())
	hero.add_child(sprite)
	hero.drive(Vector2.LEFT)
	await ticks(10)
	same([sprite.animation, sprite.flip_h], [&"walk", true])
	hero.drive(Vector2.RIGHT, JUMP)
	await ticks(10)
	same([sprite.animation, sprite.flip_h], [&"jump", false])
	await ticks(25)
	same(sprite.animation, &"fall")
