extends SceneTree
## Plays a scene for some frames, and may save a picture of the last. `cargo xtask run` starts it.


func _initialize() -> void:
	var picture := OS.get_environment("JIBCAM_PICTURE")
	if change_scene_to_file(OS.get_environment("JIBCAM_SCENE")) != OK:
		quit(1)
		return
	var frames := OS.get_environment("JIBCAM_FRAMES").to_int()
	for frame in frames:
		# Software rendering is slow, so only the end is drawn.
		RenderingServer.render_loop_enabled = frame >= frames - 3
		await process_frame
	var error := OK
	if not picture.is_empty():
		await RenderingServer.frame_post_draw
		error = root.get_texture().get_image().save_png(picture)
	quit(error)
