extends SceneTree
## Runs each test_ function of each *_test.gd, or those whose names hold the word after "--".
## Run it with --fixed-fps 144, so that frames fall between ticks and nothing waits for a clock.

const Kit := preload("kit.gd")


func _initialize():
	var errors := Kit.Errors.new()
	OS.add_logger(errors)
	var wanted := "".join(OS.get_cmdline_user_args())
	var ran := 0
	var failed := 0
	for file in DirAccess.get_files_at("res://tests"):
		if not file.ends_with("_test.gd"):
			continue
		var script: GDScript = load("res://tests/" + file)
		if not script.can_instantiate():
			failed += 1
			continue
		for method in script.get_script_method_list():
			if method.name.begins_with("test_") and (not wanted or wanted in file + method.name):
				ran += 1
				failed += int(not await _passes(script, method.name, errors))
	print("%d tests, %d failed" % [ran, failed])
	OS.remove_logger(errors)
	# The mixer lets go of the demo's sounds on its own thread.
	OS.delay_msec(200)
	await process_frame
	quit(int(failed > 0 or ran == 0))


func _passes(script: GDScript, test: String, errors: Kit.Errors) -> bool:
	physics_interpolation = false
	await process_frame
	var kit: Kit = script.new()
	kit.errors = errors
	root.add_child(kit)
	await kit.call(test)
	var checks := kit.checks
	kit.free()
	for action in InputMap.get_actions():
		Input.action_release(action)
	await physics_frame
	await physics_frame
	var faults := errors.take()
	if checks == 0:
		faults.append("it checked nothing")
	for fault in faults:
		print("FAILED %s: %s" % [test, fault])
	return faults.is_empty()
