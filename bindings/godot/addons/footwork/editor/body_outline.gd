@tool
extends Node2D
## Shows the size of a hero that has no [CollisionShape2D]. It has no owner, so it is never saved.

const BodyOutline := preload("body_outline.gd")
const Build := preload("../hero/build.gd")

const GROUP := &"footwork_body_outline"
const COLOUR := Color(0.0, 0.6, 0.7, 0.42)
const SECONDS_BETWEEN_LOOKS := 0.2

var _rect: Rect2
var _shape_owner: int
var _seconds_to_look: float = 0.0


static func add_to(hero: Variant) -> void:
	if not is_instance_valid(hero):
		return
	var node: Node = hero
	for child: Node in node.get_children(true):
		if child is BodyOutline:
			return
	var outline := BodyOutline.new()
	outline.add_to_group(GROUP)
	node.add_child(outline, false, INTERNAL_MODE_BACK)


func _enter_tree() -> void:
	# This keeps the editor from warning that the hero cannot collide.
	var hero: FootworkHero2D = get_parent()
	_shape_owner = hero.create_shape_owner(self)
	hero.update_configuration_warnings()


func _exit_tree() -> void:
	var hero: FootworkHero2D = get_parent()
	hero.remove_shape_owner(_shape_owner)


func _process(delta: float) -> void:
	_seconds_to_look -= delta
	if _seconds_to_look > 0:
		return
	_seconds_to_look = SECONDS_BETWEEN_LOOKS
	var hero: FootworkHero2D = get_parent()
	var rect := Rect2()
	if not Build.shape_of(hero):
		var size := Build.new(hero, hero.tile_size).size / hero.global_scale.abs()
		rect = Rect2(-size / 2, size)
	if rect != _rect:
		_rect = rect
		queue_redraw()


func _draw() -> void:
	if _rect.has_area():
		draw_rect(_rect, COLOUR)
		draw_rect(_rect, Color(COLOUR, 1), false)
