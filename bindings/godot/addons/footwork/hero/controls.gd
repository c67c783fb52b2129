extends RefCounted
## Reads a hero's input from the input map.

const STICK_DEAD_ZONE := 0.25
## For actions that the project has not defined. Keys go by their place on the keyboard.
const KEYS: Dictionary[String, Array] = {
	"move_left": [KEY_LEFT, KEY_A],
	"move_right": [KEY_RIGHT, KEY_D],
	"move_up": [KEY_UP, KEY_W],
	"move_down": [KEY_DOWN, KEY_S],
	"jump": [KEY_SPACE, KEY_Z],
	"attack": [KEY_X, KEY_J],
	"dash": [KEY_C, KEY_K],
}
const PAD_BUTTONS: Dictionary[String, JoyButton] = {
	"move_left": JOY_BUTTON_DPAD_LEFT,
	"move_right": JOY_BUTTON_DPAD_RIGHT,
	"move_up": JOY_BUTTON_DPAD_UP,
	"move_down": JOY_BUTTON_DPAD_DOWN,
	"jump": JOY_BUTTON_A,
	"attack": JOY_BUTTON_X,
	"dash": JOY_BUTTON_B,
}
const STICK: Dictionary[String, Vector2] = {
	"move_left": Vector2.LEFT,
	"move_right": Vector2.RIGHT,
	"move_up": Vector2.UP,
	"move_down": Vector2.DOWN,
}


static func direction(prefix: String) -> Vector2:
	return Vector2(
		_strength(prefix + "move_right") - _strength(prefix + "move_left"),
		_strength(prefix + "move_down") - _strength(prefix + "move_up")
	)


static func buttons(prefix: String, moves: Array[FootworkMove]) -> int:
	var held := 0
	if _strength(prefix + "jump"):
		held |= FootworkHero2D.Buttons.JUMP
	if _strength(prefix + "attack"):
		held |= FootworkHero2D.Buttons.ATTACK
	if _strength(prefix + "dash"):
		held |= FootworkHero2D.Buttons.DASH
	for index: int in mini(moves.size(), FootworkMove.MOST_MOVES):
		if moves[index] and moves[index].action and _strength(prefix + moves[index].action):
			held |= FootworkMove.button_of(index)
	return held


static func _strength(action: String) -> float:
	if not InputMap.has_action(action):
		_add(action)
	if Input.is_action_pressed(action):
		return Input.get_action_strength(action)
	# A tap that began and ended between two ticks still counts.
	return float(Input.is_action_just_pressed(action))


static func _add(action: String) -> void:
	InputMap.add_action(action, STICK_DEAD_ZONE)
	if action not in KEYS:
		push_warning("Footwork: add the action '%s' in Project Settings > Input Map." % action)
		return
	for key: Key in KEYS[action]:
		var press := InputEventKey.new()
		press.physical_keycode = key
		InputMap.action_add_event(action, press)
	var button := InputEventJoypadButton.new()
	button.device = -1
	button.button_index = PAD_BUTTONS[action]
	InputMap.action_add_event(action, button)
	if action in STICK:
		var tilt := InputEventJoypadMotion.new()
		tilt.device = -1
		tilt.axis = JOY_AXIS_LEFT_X if STICK[action].x else JOY_AXIS_LEFT_Y
		tilt.axis_value = STICK[action].x + STICK[action].y
		InputMap.action_add_event(action, tilt)
