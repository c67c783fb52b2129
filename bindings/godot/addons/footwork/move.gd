@tool
@icon("icon.svg")
class_name FootworkMove
extends Resource
## A state of the hero, written in GDScript. Extend this, and add it to
## [member FootworkHero2D.moves].
##
## On each tick the state of highest priority that wants to run is chosen. One resource serves many
## heroes, and the solver, so keep what changes in [member FootworkContext.memory]. The solver dock
## tries a move only if its script is a [code]@tool[/code].

## A hero has this many buttons to spare.
const MOST_MOVES := 8
const _FIRST_BUTTON := 1 << 8

## Its name as a state and an animation. With none it is named after its script's file. It replaces
## a built-in state of the same name.
@export var name: StringName
## Running has 10, the air 30, an attack 45, a ladder 60, a dash 70 and being hurt 90.
@export_range(0, 100) var priority: int = 31
## An action of the input map, for [method FootworkContext.is_held]. It may be empty.
@export var action: StringName
## If on, a hero has it only after [method FootworkHero2D.set_move_enabled].
@export var starts_off: bool = false


## The button that stands for the action of a hero's move, for [method FootworkHero2D.drive].
static func button_of(index: int) -> int:
	return _FIRST_BUTTON << index


## Whether it should run now. It may only sense.
func _wants(_now: FootworkContext) -> bool:
	return false


## Called on every tick, whichever state is current. It may sense, and change the memory.
func _observe(_now: FootworkContext) -> void:
	pass


func _enter(_now: FootworkContext) -> void:
	pass


## Called on every tick while it is current. Nothing pulls the hero down unless this does.
func _update(_now: FootworkContext) -> void:
	pass


## A move that has this runs until it is true. Any other runs for as long as it wants to.
func _is_done(_now: FootworkContext) -> bool:
	return false


func _exit(_now: FootworkContext) -> void:
	pass


## Adds it to a controller, as the move at this index.
func add_to(controller: FootworkController, index: int) -> void:
	if index >= MOST_MOVES:
		push_error("A hero can have at most %d moves." % MOST_MOVES)
		return
	var script: Script = get_script()
	var options := {
		"name": String(name) if name else script.resource_path.get_file().get_basename(),
		"priority": priority,
		"action": action,
		"button": button_of(index) if action else 0,
		"starts_off": starts_off,
		"observes": _is_overridden(&"_observe"),
		"runs_to_end": _is_overridden(&"_is_done"),
	}
	controller.add_move(self, options)


func _tick(now: FootworkContext) -> bool:
	_update(now)
	return _is_done(now)


# A script lists a method once for each class that defines it.
func _is_overridden(hook: StringName) -> bool:
	var script: Script = get_script()
	var is_hook := func(method: Dictionary) -> bool: return method["name"] == hook
	return script.get_script_method_list().filter(is_hook).size() > 1
