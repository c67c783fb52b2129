function love.conf(settings)
    settings.window, settings.modules.audio = false, false
    settings.modules.window, settings.modules.graphics = false, false
end
