@tool
extends VBoxContainer
## Runs the solver on the open scene, on a thread of its own, and says what it found.

signal result_changed

const Route := preload("route.gd")

const INVITATION := "Finds a way for the hero to touch each footwork_orb, and then a footwork_goal."
const OBSTACLES: Dictionary[String, String] = {
	"gap": "a gap %s tiles wide",
	"ledge": "a ledge %s tiles high",
	"hazard": "a hazard %s tiles wide",
	"wall": "a wall %s tiles thick",
}

var solver := FootworkSolver.new()
## Empty unless there is something to draw.
var result := {}

var _thread := Thread.new()
var _solve_button := Button.new()
var _clear_button := Button.new()
var _progress := ProgressBar.new()
var _text := RichTextLabel.new()


func _init() -> void:
	name = "Footwork"
	var buttons := HBoxContainer.new()
	_solve_button.size_flags_horizontal = SIZE_EXPAND_FILL
	_solve_button.pressed.connect(_solve_or_cancel)
	_clear_button.text = "Clear"
	_clear_button.pressed.connect(forget)
	_progress.max_value = 1
	_progress.show_percentage = false
	_text.size_flags_vertical = SIZE_EXPAND_FILL
	_text.selection_enabled = true
	buttons.add_child(_solve_button)
	buttons.add_child(_clear_button)
	add_child(buttons)
	add_child(_progress)
	add_child(_text)


func _ready() -> void:
	forget()


func _exit_tree() -> void:
	_stop()


func _process(_delta: float) -> void:
	_progress.value = solver.get_progress()
	if _thread.is_alive():
		return
	result = _thread.wait_to_finish() if _thread.is_started() else {}
	if not result:
		forget()
		return
	_show_buttons()
	_describe()
	result_changed.emit()


func forget() -> void:
	_stop()
	result = {}
	_show_buttons()
	_text.clear()
	_text.add_text(INVITATION)
	result_changed.emit()


func _solve_or_cancel() -> void:
	var was_solving := _thread.is_started()
	forget()
	if was_solving:
		return
	var scene := EditorInterface.get_edited_scene_root()
	solver = FootworkSolver.new()
	var fault := solver.read(scene) if scene else "Open a scene first."
	_text.clear()
	_text.add_text(fault if fault else "Searching…")
	if not fault:
		_thread.start(solver.solve)
		_show_buttons()


func _stop() -> void:
	if _thread.is_started():
		solver.cancel()
		_thread.wait_to_finish()


func _show_buttons() -> void:
	var is_solving := _thread.is_started()
	_solve_button.text = "Cancel" if is_solving else "Solve scene"
	_clear_button.disabled = result.is_empty()
	_progress.visible = is_solving
	set_process(is_solving)


func _describe() -> void:
	_text.clear()
	match result["verdict"]:
		"solved":
			_headline("It can be beaten.", Route.WIN)
			_text.add_text("The route shown takes %.1f seconds." % result["seconds"])
		"impossible":
			_headline("It cannot be beaten.", Route.BLOCKED)
			_text.add_text(_obstacle())
		_:
			_headline("No way to beat it was found.", Route.BEST_TRY)
			_text.add_text(_obstacle())
	for rect: Rect2 in result["soft_locks"]:
		_text.add_text("\n\nNo way out was found from around %s." % Vector2i(rect.get_center()))
	for note: String in solver.notes:
		_text.add_text("\n\n" + note)


func _headline(words: String, colour: Color) -> void:
	_text.push_color(colour)
	_text.push_bold()
	_text.add_text(words + "\n")
	_text.pop_all()


func _obstacle() -> String:
	var blocked_by: String = result["blocked_by"]
	var blocked_at: Vector2 = result["blocked_at"]
	var size_in_pixels: float = result["blocked_size"]
	var limit: float = result["blocked_limit"]
	var missed: Dictionary = result["missed"]
	var words := "No try reached %s. " % ", ".join(missed.keys()) if missed else ""
	words += "The way on seems to end at %s" % Vector2i(blocked_at.round())
	if blocked_by in OBSTACLES:
		words += ", before " + OBSTACLES[blocked_by] % _in_tiles(size_in_pixels)
	elif blocked_by == "squeeze":
		words += ", before an opening that the body does not fit"
	if limit > 0:
		words += ". The hero can pass at most %s" % _in_tiles(limit)
	return words + "."


func _in_tiles(pixels: float) -> String:
	return String.num(pixels / solver.tile_size, 1).trim_suffix(".0")
