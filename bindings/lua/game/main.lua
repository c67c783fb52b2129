-- Collect the orbs and reach the door. Footwork plays the game; this reads the keys and draws.
local footwork = require("footwork")
local Sprite = require("sprite")
local scenery = require("scenery")

local drawing = [[
............................................................
............................................................
............................................................
...........................*................................
..........................---.........E.....................
...........*..........................................*.....
.........#####........---............................----...
.........#####.....................................E........
....---........................####.........*...............
..............................#####........---...---........
..................####........#####.........................
..@...............####..^^..B.#####..C......B............D..
##############...#############################....##########
##############...#############################....##########
##############...#############################....##########]]
local tile = scenery.tile
local keys = {
    left = { "left", "a" },
    right = { "right", "d" },
    up = { "up", "w" },
    down = { "down", "s" },
    jump = { "space", "z" },
    attack = { "x" },
    dash = { "c", "lshift" },
}

local tuning = footwork.tuning()
tuning:set("dash.enabled", true)
local level = footwork.level_from_text(drawing, tile)
local clock = footwork.clock()
local ground = scenery.ground(drawing)
local font = love.graphics.newFont(22)

local game = footwork.game(level, tuning)
local start = game:copy()
--- By id: each character's sprite, and where it was before the last tick.
local actors = {}
--- The inputs that the solver found, and how many have been played.
local route, played = {}, 0
--- So that a tap between two ticks is not lost.
local tapped = {}
local camera = 0

local function characters()
    local all = game:enemies()
    all[#all + 1] = game:hero()
    return all
end

local function next_input()
    played = played + 1
    if route[played] then return route[played] end
    local held = {}
    for button, names in pairs(keys) do
        for _, key in ipairs(names) do held[button] = held[button] or tapped[key] or love.keyboard.isDown(key) end
    end
    tapped = {}
    return held
end

local function place_of(character)
    local now = character.position
    local before = actors[character.id].before or now
    return before.x + (now.x - before.x) * clock.blend, before.y + (now.y - before.y) * clock.blend
end

local function tick()
    for _, character in ipairs(characters()) do
        if actors[character.id] then actors[character.id].before = character.position end
    end
    game:step(next_input())
    for _, event in ipairs(game:events()) do
        if event.kind == "respawn" then actors = {} end
    end
end

function love.keypressed(key)
    route, played, tapped[key] = {}, 0, true
    if key == "escape" then love.event.quit() end
    if key == "r" then
        game:restore(start)
        actors = {}
    end
    if key == "tab" then
        local solution = footwork.solve(game, { budget = 3e6, skips_survey = true })
        route = solution and solution.route or {}
    end
end

function love.update(seconds)
    for _ = 1, clock:advance(seconds) do tick() end
    for _, character in ipairs(characters()) do
        actors[character.id] = actors[character.id] or { sprite = Sprite.new(character.kind) }
        actors[character.id].sprite:show(game:pose(character.id), seconds)
    end
    local width = love.graphics.getWidth()
    local wanted = math.max(0, math.min(place_of(game:hero()) - width / 2, game:room().box.right - width))
    camera = camera + (wanted - camera) * (1 - math.exp(-8 * seconds))
end

local function draw_status()
    local score, width = game:score(), love.graphics.getWidth()
    local status = ("Health %d     Orbs left %d     %.1f s"):format(game:hero().health, score.orbs_left,
        score.clock_seconds)
    love.graphics.print(status, font, 24, 18)
    local help = "Arrows: move     Space: jump     X: swing     C: dash     Tab: let the solver play     R: restart"
    love.graphics.setColor(0.1, 0.07, 0.2, 0.8)
    love.graphics.rectangle("fill", 0, 674, width, 46)
    love.graphics.setColor(1, 1, 1)
    love.graphics.printf(score.won and "You won! Press R to play again." or help, font, 0, 684, width, "center")
end

function love.draw()
    scenery.draw_sky(camera)
    love.graphics.push()
    love.graphics.translate(-math.floor(camera), 0)
    ground:draw()
    for _, thing in ipairs(game:things()) do scenery.draw_thing(thing) end
    for _, character in ipairs(characters()) do
        local x, y = place_of(character)
        actors[character.id].sprite:draw(x, y, character.facing)
    end
    love.graphics.pop()
    draw_status()
end
