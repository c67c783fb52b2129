extends SceneTree
## Times 1,000 heroes, and 1,000 CharacterBody2Ds that do the least that a platformer can, on one
## tile map. Each is charged the main thread's CPU time for whole frames, less that of the bare map.
## Run it with --headless --fixed-fps 60. It needs Linux.

const Kit := preload("kit.gd")

const COUNT := 1000
const ROUNDS := 3
const TICKS := 90
const STRETCH: Array[String] = [
	"..........---...........",
	"........................",
	"#..../###v.......##.....",
	"########################",
]
## The heroes' own, in pixels.
const SPEED := 144.0
const GRAVITY := 1088.0
const JUMP_SPEED := 360.0

var _scene := Kit.new()


func _initialize() -> void:
	physics_interpolation = false
	root.add_child(_scene)
	_scene.map(STRETCH.map(func(row: String) -> String: return row.repeat(126)))
	var heroes := INF
	var bodies := INF
	var bare := INF
	for _round: int in ROUNDS:
		bare = minf(bare, await _time(Callable(), Callable()))
		heroes = minf(heroes, await _time(_make_hero, _drive_heroes))
		bodies = minf(bodies, await _time(_make_body, _drive_bodies))
	print("%d FootworkHero2D:  %.2f ms a frame" % [COUNT, heroes - bare])
	print("%d CharacterBody2D: %.2f ms a frame" % [COUNT, bodies - bare])
	print("ratio: %.3f (the target is at most 0.2)" % ((heroes - bare) / (bodies - bare)))
	quit()


func _time(make: Callable, drive: Callable) -> float:
	var crowd: Array[PhysicsBody2D] = []
	for index: int in COUNT if make else 0:
		var body: PhysicsBody2D = make.call()
		body.collision_layer = 2
		body.position = Vector2(40 + index * 48, -30)
		_scene.add_child(body)
		crowd.append(body)
	for _tick: int in 5:
		await physics_frame
	var start := _cpu_milliseconds()
	for tick: int in TICKS:
		if drive:
			drive.call(crowd, tick)
		await physics_frame
	var spent := _cpu_milliseconds() - start
	for body: PhysicsBody2D in crowd:
		body.free()
	await physics_frame
	return spent / TICKS


func _make_hero() -> PhysicsBody2D:
	var hero := FootworkHero2D.new()
	hero.player_controlled = false
	return hero


func _make_body() -> PhysicsBody2D:
	var box := RectangleShape2D.new()
	box.size = Vector2(0.7, 0.95) * Kit.TILE
	var shape := CollisionShape2D.new()
	shape.shape = box
	var body := CharacterBody2D.new()
	body.add_child(shape)
	return body


# Both are steered on every tick: each turns every 45 ticks, and jumps every 90.
func _drive_heroes(crowd: Array[PhysicsBody2D], tick: int) -> void:
	for hero: FootworkHero2D in crowd:
		tick += 1
		var way := Vector2.RIGHT if tick % 90 < 45 else Vector2.LEFT
		hero.drive(way, FootworkHero2D.Buttons.JUMP if tick % 90 < 25 else 0)


func _drive_bodies(crowd: Array[PhysicsBody2D], tick: int) -> void:
	for body: CharacterBody2D in crowd:
		tick += 1
		var jumps := tick % 90 == 0 and body.is_on_floor()
		var fall := -JUMP_SPEED if jumps else body.velocity.y + GRAVITY / 60
		body.velocity = Vector2(SPEED if tick % 90 < 45 else -SPEED, fall)
		body.move_and_slide()


func _cpu_milliseconds() -> float:
	var times := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line()
	return times.get_slice(" ", 0).to_float() / 1e6
