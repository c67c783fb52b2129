@tool
extends RefCounted
## Draws what the solver found over the 2D view.

const WIN := Color("5dff9a")
const BEST_TRY := Color("ffd24a")
const BLOCKED := Color("ff4d5e")
const SOFT_LOCK := Color("ff8af0")
const REACHED := Color(0.4, 0.8, 1.0, 0.16)
const OUTLINE := Color(0.05, 0.03, 0.12, 0.9)
const MARK_RADIUS := 13.0


static func draw(on: Control, view: Transform2D, result: Dictionary, hero_size: Vector2) -> void:
	var is_solved: bool = result["verdict"] == "solved"
	if not is_solved:
		for rect: Rect2 in result["reached"]:
			on.draw_rect(view * rect, REACHED)
	for rect: Rect2 in result["soft_locks"]:
		on.draw_rect(view * rect, Color(SOFT_LOCK, 0.25))
		on.draw_rect(view * rect, SOFT_LOCK, false, 2)
		_label(on, (view * rect).position, "no way out", SOFT_LOCK)

	# The middle of the body is easier to follow than the feet, which run along the tiles' edges.
	var to_middle := view.translated_local(Vector2(0, -hero_size.y / 2))
	var feet: PackedVector2Array = result["path"]
	if feet.size() > 1:
		var path := to_middle * feet
		var colour := WIN if is_solved else BEST_TRY
		on.draw_polyline(path, OUTLINE, 5, true)
		on.draw_polyline(path, colour, 2, true)
		on.draw_circle(path[-1], 5, colour, true, -1, true)
	var missed: Dictionary = result["missed"]
	for rect: Rect2 in missed.values():
		_mark(on, view * rect.get_center(), "not reached", BEST_TRY)
	if not is_solved:
		var blocked_at: Vector2 = result["blocked_at"]
		var blocked_by: String = result["blocked_by"]
		var words := "stuck here" if blocked_by == "unknown" else blocked_by
		_mark(on, to_middle * blocked_at, words, BLOCKED)


static func _mark(on: Control, at: Vector2, text: String, colour: Color) -> void:
	on.draw_circle(at, MARK_RADIUS, OUTLINE, false, 6, true)
	on.draw_circle(at, MARK_RADIUS, colour, false, 3, true)
	_label(on, at - Vector2.ONE * MARK_RADIUS, text, colour)


static func _label(on: Control, above: Vector2, text: String, colour: Color) -> void:
	var font := on.get_theme_font(&"bold", &"EditorFonts")
	var size := on.get_theme_font_size(&"bold_size", &"EditorFonts")
	var at := above + Vector2(0, -8)
	on.draw_string_outline(font, at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, size, 8, OUTLINE)
	on.draw_string(font, at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, size, colour)
