extends SceneTree
## Writes a SpriteFrames beside each Aseprite sheet in res://art, centred on the sheet's body slice.

## A clip for the demo's own move, and the one whose pictures it uses.
const BORROWED: Dictionary[String, String] = {"swim": "glide"}


func _initialize() -> void:
	var failed := false
	for file: String in DirAccess.get_files_at("res://art"):
		if file.get_extension() == "json":
			failed = _convert("res://art/" + file.get_basename()) != OK or failed
	quit(int(failed))


func _convert(path: String) -> Error:
	var sheet: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path + ".json"))
	# Only its path is saved, so the picture need not have been imported.
	var picture := ImageTexture.new()
	picture.take_over_path(path + ".png")
	var frames := SpriteFrames.new()
	frames.remove_animation(&"default")
	var body: Dictionary = sheet["meta"]["slices"][0]["keys"][0]["bounds"]
	for tag: Dictionary in sheet["meta"]["frameTags"]:
		var clip: String = tag["name"]
		frames.add_animation(clip)
		frames.set_animation_loop(clip, "repeat" not in tag)
		frames.set_animation_speed(clip, 10)
		for index: int in range(tag["from"], tag["to"] + 1):
			var frame: Dictionary = sheet["frames"][index]
			var tenths: float = frame["duration"] / 100
			frames.add_frame(clip, _cut(picture, frame, _rect(body).get_center()), tenths)
		if clip in BORROWED:
			frames.duplicate_animation(clip, BORROWED[clip])
	return ResourceSaver.save(frames, path + ".tres")


func _cut(picture: Texture2D, frame: Dictionary, middle: Vector2) -> AtlasTexture:
	var region: Dictionary = frame["frame"]
	var place: Dictionary = frame["spriteSourceSize"]
	var from_middle := Rect2(_rect(place).position - middle, _rect(place).size)
	var reach := from_middle.position.abs().max(from_middle.end.abs())
	var cut := AtlasTexture.new()
	cut.atlas = picture
	cut.region = _rect(region)
	cut.margin = Rect2(reach + from_middle.position, 2 * reach - from_middle.size)
	cut.filter_clip = true
	return cut


func _rect(box: Dictionary) -> Rect2:
	var numbers := PackedFloat32Array([box["x"], box["y"], box["w"], box["h"]])
	return Rect2(numbers[0], numbers[1], numbers[2], numbers[3])
