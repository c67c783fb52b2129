-- Footwork for LuaJIT and LÖVE: 2D platformer movement, enemies and a level solver.
local ffi = require("ffi")
local folder = (...):gsub("%.init$", "")
local native = require(folder .. ".native")
local values = require(folder .. ".values")
local search = require(folder .. ".solver")
local Clock = require(folder .. ".clock")
local Enemy = require(folder .. ".enemy")
local Game = require(folder .. ".game")
local Hero = require(folder .. ".hero")
local Level = require(folder .. ".level")
local Replay = require(folder .. ".replay")
local Tuning = require(folder .. ".tuning")

local footwork = { version = native.version() }

---@param preset string? "default", "classic", "basic", "precision" or "plain".
---@param hertz integer? From 30 to 240. By default, 60.
---@return footwork.Tuning
function footwork.tuning(preset, hertz)
    return native.make(Tuning, "tuning_create", preset or "default", hertz or 60)
end

--- The cells that can hold tiles. Solids may lie outside them.
---@class footwork.Cells
---@field pixels_per_tile number
---@field columns integer
---@field rows integer
---@field first_column integer?
---@field first_row integer?
---@field y_down boolean? By default, true.

--- An empty level.
---@param grid footwork.Cells
---@return footwork.Level
function footwork.level(grid)
    local struct = native.struct("Grid", grid)
    struct.y_down = not grid or grid.y_down ~= false
    return native.make(Level, "level_from_grid", struct)
end

--- From a drawing, with y down: `#` is solid, `-` one-way, `@` the start, `*` an orb and `D` the door.
---@param drawing string
---@param pixels_per_tile number
---@return footwork.Level
function footwork.level_from_text(drawing, pixels_per_tile)
    return native.make(Level, "level_from_text_in", drawing, pixels_per_tile, 1)
end

--- With its feet at (x, y).
---@param tuning footwork.Tuning
---@param level footwork.Level
---@param x number
---@param y number
---@param id integer? By default, 1.
---@return footwork.Hero
function footwork.hero(tuning, level, x, y, id)
    return native.make(Hero, "hero_spawn", native.pointer(tuning, "Tuning"), native.pointer(level, "Level"),
        x, y, id or 1)
end

--- Steps many heroes in one call.
---@param heroes footwork.Hero[]
---@param held footwork.Held[] One for each.
---@param level footwork.Level
---@return footwork.Motion[]
function footwork.step_heroes(heroes, held, level)
    local pointers, count = values.heroes(heroes)
    local inputs, input_count = values.inputs(held)
    if input_count ~= count then native.fail(("there are %d inputs for %d heroes"):format(input_count, count)) end
    local motions = ffi.new("FootworkMotion[?]", count)
    native.call("heroes_step", pointers, inputs, count, native.pointer(level, "Level"), motions)
    local list = {}
    for index = 1, count do list[index] = native.to_lua("Motion", motions[index - 1]) end
    return list
end

---@param tuning footwork.Tuning
---@param level footwork.Level
---@param kind string Such as "boar".
---@param x number
---@param y number
---@param id integer
---@return footwork.Enemy
function footwork.enemy(tuning, level, kind, x, y, id)
    return native.make(Enemy, "enemy_spawn", native.pointer(tuning, "Tuning"), native.pointer(level, "Level"),
        kind, x, y, id)
end

--- It copies the level and the tuning.
---@param level footwork.Level
---@param tuning footwork.Tuning
---@param options {players: integer?, spare_enemies: integer?, rules_off: table<string, boolean>?}?
---@return footwork.Game
function footwork.game(level, tuning, options)
    options = native.table(options or {}, "the options", { players = true, spare_enemies = true, rules_off = true })
    local struct = native.struct("GameOptions", {
        players = options.players or 1,
        spare_enemies = options.spare_enemies,
        rules_off = native.bits("Rules", options.rules_off),
    })
    return native.make(Game, "game_create", native.pointer(level, "Level"), native.pointer(tuning, "Tuning"), struct)
end

--- A Tiled or LDtk level with its settings.
---@class footwork.Source
---@field file string
---@field pixels_per_tile number?
---@field level string? One of the file's levels.
---@field tuning string? A preset or a tuning file.
---@field settings string?
---@field kinds footwork.Tuning? Lends its states and its kinds of thing and enemy.

local source_keys = { file = true, pixels_per_tile = true, level = true, tuning = true, settings = true, kinds = true }

---@param source footwork.Source
local function source_struct(source)
    local struct = native.struct("Source", { y_down = true })
    local kept = {}
    for key, value in pairs(native.table(source, "a source", source_keys)) do
        kept[key] = key == "kinds" and native.pointer(value, "Tuning") or value
        struct[key] = kept[key]
    end
    return native.keep(struct, kept)
end

--- This and `check` need the library that has the readers.
---@param source footwork.Source
---@return footwork.Game
function footwork.open(source)
    return native.make(Game, "game_open", source_struct(source))
end

--- The verdict of `footwork solve` on a file. Nil if it was cancelled.
---@param source footwork.Source
---@param options footwork.SolveOptions?
---@return footwork.Solution?
function footwork.check(source, options)
    return search("check", source_struct(source), options)
end

--- Looks for a way for the first hero to win from where it is. Nil if it was cancelled.
---@param game footwork.Game
---@param options footwork.SolveOptions?
---@return footwork.Solution?
function footwork.solve(game, options)
    return search("solve", native.pointer(game, "Game"), options)
end

--- An empty recording that starts from a game as it is now, or the one in a replay file's text.
---@param from footwork.Game|string
---@return footwork.Replay
function footwork.replay(from)
    if type(from) == "string" then return native.make(Replay, "replay_from_text", from) end
    return native.make(Replay, "replay_create", native.pointer(from, "Game"))
end

---@param hertz integer? That of the tuning. By default, 60.
---@return footwork.Clock
function footwork.clock(hertz)
    return setmetatable({ hertz = hertz or 60, blend = 0 }, Clock)
end

return footwork
