-- Run from a folder that holds the built module and golden.txt: luajit main.lua, or love .
local footwork = require("footwork")

local tuning = footwork.tuning()
local level = footwork.level_from_text("..........\n..........\n.@...*...D\n##########", 16)
local failures = 0

local function test(name, body)
    local is_done, problem = xpcall(body, debug.traceback)
    print(is_done and "ok: " .. name or "FAILED: " .. name .. "\n" .. tostring(problem))
    if not is_done then failures = failures + 1 end
end

local function equal(expected, actual)
    if expected ~= actual then error(("expected %s, and got %s"):format(tostring(expected), tostring(actual)), 2) end
end

local function raises(words, body, ...)
    local is_done, problem = pcall(body, ...)
    if is_done or not tostring(problem):find(words, 1, true) then
        error(("expected an error with '%s', and got %s"):format(words, tostring(problem)), 2)
    end
end

local function hero_with(update, memory)
    local hooked = footwork.tuning()
    hooked:add_state({ name = "own", priority = 95, memory = memory, wants = next, update = update })
    return footwork.hero(hooked, level, 24, 48)
end

test("the golden input gives its hashes", function()
    local text = assert(io.open("golden.txt")):read("*a")
    local rows = {}
    for row in text:gmatch("\nrow (%S+)") do rows[#rows + 1] = row end
    local pixels = footwork.level_from_text(table.concat(rows, "\n"), 16)
    local x, y = text:match("\nstart (%d+) (%d+)")
    local game, hero = footwork.game(pixels, tuning), footwork.hero(tuning, pixels, x + 0, y + 0)
    for ticks, buttons, hashes in text:gmatch("\nhold (%d+) (%d+) (%x+ %x+)") do
        local held = {}
        for place, name in ipairs({ "left", "right", "up", "down", "jump", "attack", "dash" }) do
            held[name] = math.floor(buttons / 2 ^ (place - 1)) % 2 == 1
        end
        for _ = 1, tonumber(ticks) do
            game:step(held)
            hero:step(held, pixels)
        end
        equal(hashes, game:hash() .. " " .. hero:hash())
    end
    equal(true, game:score().tick > 1000)
end)

test("a level is built by calls, and its solids carry", function()
    local built = footwork.level({ pixels_per_tile = 16, first_column = -5, first_row = -9, columns = 20, rows = 10 })
    built:set_tile(-1, 0, built:define_tile({ 0, 8, 16, 8, 16, 16, 0, 16 }))
    equal(8, built:raycast(-8, -20, -8, 20).at.y)
    equal(-1, (built:cell_of(built:raycast(-8, -20, -8, 20).solid)))
    local lift = built:add_box(0, 0, 32, 8)
    local hero = footwork.hero(tuning, built, 8, 0)
    for tick = 0, 10 do
        built:move_solid(lift, 2 * tick, 0)
        equal(8 + 2 * tick, footwork.step_heroes({ hero }, { {} }, built)[1].position.x)
    end
    equal(lift, hero:contacts(built).ground)
    equal(8, #built:lines(-16, -16, 80, 32))
    built:remove_solid(lift)
    built:set_query(function()
        collectgarbage("step")
        return { { id = 7, x = -100, y = 40, width = 200, height = 9 }, { id = 8, corners = { 0, 90, 9, 90, 9, 99 } } }
    end)
    for _ = 1, 60 do hero:step({}, built) end
    equal(7, hero:contacts(built).ground)
end)

test("a hero fights, is saved, and goes back", function()
    local hero, boar = footwork.hero(tuning, level, 24, 48), footwork.enemy(tuning, level, "boar", 70, 48, 2)
    local saved, has_struck = hero:save(), false
    for tick = 1, 120 do
        hero:step({ stick_x = 0.5, attack = tick % 20 == 1 }, level)
        boar:step(level, { hero })
        hero:fight(boar)
        has_struck = has_struck or hero:strike() ~= nil
    end
    equal(true, has_struck and boar:get().health < footwork.enemy(tuning, level, "boar", 0, 0, 3):get().health)
    hero:load(saved)
    equal(24, hero:get().position.x)
    equal("idle", hero:pose(level).clip)
end)

test("a state is called from a hot loop, and remembers", function()
    local counted = 0
    local hero = hero_with(function(now)
        now.memory[1] = now.memory[1] + 1
        counted = now.memory[1]
        now:set_velocity(now.held.jump and 1 or 0, 0)
    end, 1)
    for _ = 1, 3000 do hero:step({ jump = true }, level) end
    equal(3000, counted)
    equal(1, hero:get().velocity.x)
end)

test("a game is tuned, recorded and solved, with a thing of its own", function()
    local own = footwork.tuning()
    own:add_thing({ name = "lever", touch = function(thing) thing.grants = true end })
    local locked = footwork.level_from_text("..........\n.@.......D\n##########", 16)
    locked:set_property(locked:add_thing("lever", 8, 32), "grants", "way")
    locked:set_property(locked:add_thing("gate", 64, -200, 16, 232), "needs", "way")
    local game = footwork.game(locked, own)
    own:set("run.speed", 5)
    game:retune(own)
    equal(5, game:tuning():get("run.speed"))
    equal("number", own:fields()[1].type)
    equal(nil, footwork.solve(game, { progress = function() return false end }))
    local walled = footwork.game(footwork.level_from_text("#####\n#@#D#\n#####", 16), own)
    equal("door", walled:things()[assert(footwork.solve(walled, { budget = 2e4 })).not_reached[1] + 1].role)
    local fresh, replay = game:copy(), footwork.replay(game)
    local solution = assert(footwork.solve(game, { skips_survey = true }))
    equal("solved", solution.verdict)
    for _, held in ipairs(solution.route) do replay:record(game, held) end
    equal(true, game:score().won and game:flag("way"))
    equal(nil, footwork.replay(replay:text()):first_difference(fresh))
    fresh:load(game:save())
    equal(game:hash(), fresh:hash())
end)

test("bad calls raise errors, at the caller's line", function()
    local hero, game = footwork.hero(tuning, level, 24, 48), footwork.game(level, tuning)
    raises("main.lua:", function() tuning:set("jump.heigt", 1) end)
    raises("'classic'", footwork.tuning, "clasic")
    raises("expected a Level, got Tuning", hero.step, hero, {}, tuning)
    raises("expected a Hero, got table", hero.step, {}, level)
    raises("'jmup' is not one of", hero.step, hero, { jmup = true }, level)
    raises("expected a table", hero.step, hero, nil, level)
    raises("x is", hero.teleport, hero, 0 / 0, 0)
    raises("cannot convert", hero.teleport, hero, "far")
    raises("state is null", hero.enable, hero)
    raises("damaged", hero.load, hero, "abc")
    raises("has no 'colums'", footwork.level, { colums = 3 })
    raises("an x and a y", level.add_polygon, level, { 1, 2, 3 })
    raises("1 inputs for 0 heroes", footwork.step_heroes, {}, { {} }, level)
    raises("count from 1", game.hero, game, 0)
    raises("wants is null", tuning.add_state, tuning, { name = "x" })
    raises("reads no files", footwork.open, { file = "cave.tmx" })
    hero:close()
    hero:close()
    raises("closed", hero.get, hero)
end)

test("no method crashes, whatever it is given", function()
    local game = footwork.game(level, tuning)
    local owners = {
        footwork.tuning(), footwork.level_from_text("@\n#", 16), footwork.hero(tuning, level, 0, 0), game,
        footwork.enemy(tuning, level, "bee", 0, 0, 2), footwork.replay(game),
    }
    local odd = { 0, 1, -1, 40, 1e300, 0 / 0, 2 ^ 31, "", "boar", true, {}, { 1, 2, 3, 4 }, print, level, tuning, game }
    local function any() return odd[math.random(#odd + 1)] end
    local refused = 0
    math.randomseed(1)
    for _, owner in ipairs(owners) do
        for name, method in pairs(getmetatable(owner)) do
            for _ = 1, (name == "close" or name == "__index") and 0 or 300 do
                if not pcall(method, owner, any(), any(), any(), any(), any()) then refused = refused + 1 end
            end
        end
    end
    equal(true, refused > 10000)
end)

test("a callback can raise, meddle or yield, and the host lives", function()
    local hero, kept
    local function step_with(update)
        hero = hero_with(update)
        collectgarbage()
        hero:step({}, level)
    end
    raises("mine", step_with, function() error("mine") end)
    raises("callback may not change", step_with, function() level:set_tile(0, 0) end)
    raises("callback may not close", step_with, function() hero:close() end)
    raises("yield", coroutine.wrap(step_with), coroutine.yield)
    step_with(function(now) kept = now end)
    raises("only for its hook", kept.crouch, kept)
end)

os.exit(failures)
