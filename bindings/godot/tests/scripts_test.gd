extends "kit.gd"


func scripts_in(folder: String) -> Array:
	var paths := []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			paths.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		paths += scripts_in(folder.path_join(inner))
	return paths


func test_every_script_passes_the_type_checker():
	same(ProjectSettings.get_setting("debug/gdscript/warnings/untyped_declaration"), 2)
	for path in scripts_in("res://"):
		check(load(path).can_instantiate(), path)
		for line in FileAccess.get_file_as_string(path).split("\n"):
			check(line.replace("\t", "    ").length() <= 100, "(too long in %s: %s)" % [path, line])


func test_the_manual_s_examples_compile():
	var manual := FileAccess.get_file_as_string("res://addons/footwork/README.md")
	for block in RegEx.create_from_string("(?s)```gdscript\n(.*?)```").search_all(manual):
		var script := GDScript.new()
		script.source_code = block.get_string(1)
		same(script.reload(), OK)
