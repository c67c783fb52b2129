@tool
extends EditorPlugin

const BodyOutline := preload("body_outline.gd")
const Dock := preload("dock.gd")
const Route := preload("route.gd")

var _dock: Dock


func _enter_tree() -> void:
	_dock = Dock.new()
	_dock.result_changed.connect(update_overlays)
	scene_changed.connect(_dock.forget.unbind(1))
	add_control_to_dock(DOCK_SLOT_LEFT_UR, _dock)
	set_force_draw_over_forwarding_enabled()
	get_tree().node_added.connect(_outline)
	var scene := EditorInterface.get_edited_scene_root()
	if scene:
		for node: Node in scene.find_children("*", "AnimatableBody2D"):
			_outline(node)


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_outline)
	get_tree().call_group(BodyOutline.GROUP, &"queue_free")
	remove_control_from_docks(_dock)
	_dock.free()


func _forward_canvas_force_draw_over_viewport(overlay: Control) -> void:
	if _dock.result:
		var view := EditorInterface.get_editor_viewport_2d().global_canvas_transform
		Route.draw(overlay, view, _dock.result, _dock.solver.hero_size)


func _outline(node: Node) -> void:
	if node is FootworkHero2D:
		BodyOutline.add_to.call_deferred(node)
