extends "kit.gd"

const NATIVE_CLASSES := [
	"FootworkContext",
	"FootworkController",
	"FootworkCrowd",
	"FootworkGame",
	"FootworkLevel",
	"FootworkMotor",
	"FootworkTuning",
]


class Meddler:
	extends FootworkMove

	var deed: Callable
	var kept: FootworkContext

	func _init():
		name = &"meddle"

	func _wants(now):
		kept = now
		if deed:
			var once := deed
			deed = Callable()
			once.call()
		return false


func test_a_tuning_refuses_values_out_of_range():
	var tuning := FootworkTuning.new()
	for value in [-1.0, 65.0, NAN, INF]:
		refused(func(): tuning.jump_height = value, "jump.height")
	refused(func(): tuning.preset = "clasic", "classic")
	same(tuning.preset, "default")


func test_a_hero_refuses_bad_arguments_and_plays_on():
	var outside := FootworkHero2D.new()
	refused(outside.kill, "added to the tree")
	outside.free()
	floor_map()
	var hero := hero_at(40)
	await ticks(5)
	var before := hero.snapshot()
	refused(hero.set_move_enabled.bind(&"dosh", true), "dash")
	refused(hero.hit.bind(-5, Vector2.ZERO), "damage")
	refused(hero.hit.bind(1 << 40, Vector2.ZERO), "out of range")
	refused(hero.revive.bind(Vector2(NAN, 0)), "x")
	refused(hero.drive.bind(Vector2(NAN, 0)), "number")
	refused(hero.restore.bind(PackedByteArray([1, 2, 3])), "hero")
	refused(func(): hero.velocity = Vector2(1e9, 0), "x")
	refused(func(): hero.state = &"dash", "own state")
	same(hero.snapshot(), before)


func test_a_hero_that_is_put_out_of_range_goes_back():
	floor_map()
	var hero := hero_at(40)
	var other := hero_at(80)
	other.drive(Vector2.RIGHT)
	await ticks(5)
	hero.position.x = 1e9
	await ticks(5)
	same(errors.take().size(), 1)
	near(hero.position.x, 40)
	check(other.position.x > 95)


func test_a_move_cannot_reach_outside_its_tick():
	floor_map()
	var move := Meddler.new()
	var hero := hero_at(40, -8, [move])
	await ticks(2)
	refused(move.kept.jump.bind(10), "only within")
	for deed in [hero.kill, move.kept.jump.bind(10), move.kept.is_held.bind("fly")]:
		move.deed = deed
		await ticks(1)
		same(errors.take().size(), 1)
	same([hero.get_health(), hero.state], [100, &"idle"])


func test_nodes_can_be_freed_in_the_middle_of_a_tick():
	var layer := floor_map()
	var move := Meddler.new()
	var heroes := [hero_at(40, -8, [move]), hero_at(60, -20), hero_at(80, -20), hero_at(99)]
	heroes[1].landed.connect(func(_speed): heroes[2].free())
	await ticks(30)
	check(not is_instance_valid(heroes[2]))
	move.deed = func():
		heroes[0].free()
		layer.free()
	await ticks(30)
	check(not is_instance_valid(heroes[0]) and heroes[3].position.y > 50)


func started(type: String) -> RefCounted:
	var object: RefCounted = ClassDB.instantiate(type)
	if object is FootworkController:
		object.start(FootworkTuning.new(), 60)
	elif object is FootworkLevel:
		object.start_from_text("@.D\n###", 16, true)
	elif object is FootworkMotor:
		object.spawn(started("FootworkController"), started("FootworkLevel"), self, Vector2.ZERO)
	elif object is FootworkGame:
		object.start(started("FootworkLevel"), started("FootworkController"), true)
	return object


func test_every_native_method_survives_odd_arguments():
	var freed := Node.new()
	var odd := {
		TYPE_NIL: [null, 3, "x", {}, freed, RefCounted.new()] + NATIVE_CLASSES.map(started),
		TYPE_BOOL: [false, true],
		TYPE_INT: [0, 1, 2, -1, 70_000, 1 << 40, -(1 << 62)],
		TYPE_FLOAT: [0.0, 1.0, 16.0, -1.0, 1e30, NAN, INF],
		TYPE_STRING: ["", "orb", "dash", "ö".repeat(300)],
		TYPE_VECTOR2: [Vector2.ZERO, Vector2(9, 9), Vector2(NAN, 1), Vector2.INF],
		TYPE_RECT2: [Rect2(), Rect2(0, 0, 9, 9), Rect2(0, 0, -9, 1e20), Rect2(NAN, 0, 1, 1)],
		TYPE_PACKED_BYTE_ARRAY: [[], [255, 255], range(300)],
		TYPE_PACKED_VECTOR2_ARRAY: [[], [Vector2.ONE, Vector2.ONE], [Vector2.INF, Vector2.ONE]],
	}
	freed.free()
	var random := RandomNumberGenerator.new()
	random.seed = 23
	var pick := func(slot): return odd[slot.type][random.randi() % odd[slot.type].size()]
	for type in NATIVE_CLASSES:
		for method in ClassDB.class_get_method_list(type, true):
			for turn in 4 + 20 * method.args.size():
				var object: RefCounted = started(type) if turn % 4 else ClassDB.instantiate(type)
				object.callv(method.name, method.args.map(pick))
		check(errors.take().size() > 0, type)
	refused(FootworkGame.new().callv.bind("step", ["left", 0]), "Cannot convert argument 1")
	refused(FootworkGame.new().callv.bind("step", []), "expected 2")
