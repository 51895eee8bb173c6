## Runs a task script on each job of res://jobs.json, and writes what they return to
## res://answers.json. tests/exchange/godot_engine.cpp starts it.
extends SceneTree


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	var task: Object = (load(OS.get_cmdline_user_args()[0]) as GDScript).new()
	var answers := []
	for job: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json")):
		var scene := (load(job.scene) as PackedScene).instantiate()
		root.add_child(scene)
		answers.append(await task.call(&"run", scene, job))
		for child in root.get_children():
			child.free()
	var text := JSON.stringify(answers, "", false, true)
	# The engine leaves most control characters as they are, which JSON forbids.
	for code in range(1, 32):
		text = text.replace(char(code), "\\u%04x" % code)
	var file := FileAccess.open("res://answers.json", FileAccess.WRITE)
	file.store_string(text)
	file.close()
	quit()
