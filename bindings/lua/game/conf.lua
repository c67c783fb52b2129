function love.conf(settings)
    settings.version = "11.4"
    settings.window.title = "Footwork in LÖVE"
    settings.window.width, settings.window.height = 1280, 720
    settings.modules.audio, settings.modules.physics = false, false
end
