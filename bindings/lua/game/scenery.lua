-- Draws all that is not a character.
local Sprite = require("sprite")

--- The art has this many pixels to a tile, and repeats every four.
local art_tile, repeat_tiles = 96, 4
local scenery = { tile = art_tile * Sprite.scale }

local images = {}
for _, name in ipairs({ "sky", "mountains", "hills", "rock", "edges" }) do
    images[name] = love.graphics.newImage("art/" .. name .. ".png")
end

--- The rows of edges.png, and how far down each its surface lies.
local strips = { grass = 0, stones = 1, planks = 4 }
local strip_surface = 30

---@param clip string
---@param x number
---@param y number
local function draw_prop(clip, x, y)
    local sprite = Sprite.new("props")
    sprite.clip = clip
    sprite:show({ clip = clip, rate = 1, scrub = -1 }, love.timer.getTime())
    sprite:draw(x, y, 1)
end

local function add_cell(batch, image, art_row, column, x, y, turn, surface)
    local quad = love.graphics.newQuad(column % repeat_tiles * art_tile, art_row * art_tile, art_tile, art_tile, image)
    batch:add(quad, x * scenery.tile, y * scenery.tile, turn * math.pi / 2, Sprite.scale, Sprite.scale, 0, surface)
end

--- Gives an object whose `draw` shows the tiles of a level's drawing.
---@param drawing string
---@return table
function scenery.ground(drawing)
    local rows = {}
    for row in drawing:gmatch("[^\r\n]+") do rows[#rows + 1] = row end
    local function is_open(x, y) return rows[y + 1] and rows[y + 1]:sub(x + 1, x + 1):match("[^#]") and x >= 0 end

    local rock, sides = love.graphics.newSpriteBatch(images.rock), love.graphics.newSpriteBatch(images.edges)
    local tops, spikes = love.graphics.newSpriteBatch(images.edges), {}
    local function add_strip(batch, strip, along, x, y, turn)
        add_cell(batch, images.edges, strips[strip], along, x, y, turn, strip_surface)
    end
    for y = 0, #rows - 1 do
        for x = 0, #rows[y + 1] - 1 do
            local letter = rows[y + 1]:sub(x + 1, x + 1)
            if letter == "-" then add_strip(tops, "planks", x, x, y, 0) end
            if letter == "^" then spikes[#spikes + 1] = { x = x + 0.5, y = y + 1 } end
            if letter == "#" then
                add_cell(rock, images.rock, y % repeat_tiles, x, x, y, 0, 0)
                if is_open(x, y - 1) then add_strip(tops, "grass", x, x, y, 0) end
                if is_open(x + 1, y) then add_strip(sides, "stones", y, x + 1, y, 1) end
                if is_open(x, y + 1) then add_strip(sides, "stones", -x, x + 1, y + 1, 2) end
                if is_open(x - 1, y) then add_strip(sides, "stones", -y, x, y + 1, 3) end
            end
        end
    end
    return {
        draw = function()
            for _, at in ipairs(spikes) do draw_prop("spikes", at.x * scenery.tile, at.y * scenery.tile) end
            for _, batch in ipairs({ rock, sides, tops }) do love.graphics.draw(batch) end
        end,
    }
end

---@param camera number
function scenery.draw_sky(camera)
    love.graphics.draw(images.sky)
    for depth, image in ipairs({ images.mountains, images.hills }) do
        local width, height = image:getDimensions()
        for copy = 0, 1 do
            love.graphics.draw(image, copy * width - camera * depth * 0.15 % width, love.graphics.getHeight() - height)
        end
    end
end

local clips = {
    orb = { "orb", "orb" },
    door = { "door", "open_door" },
    checkpoint = { "checkpoint", "lit_checkpoint" },
}

---@param thing footwork.Thing
function scenery.draw_thing(thing)
    local names = clips[thing.role]
    if not names or not thing.present then return end
    draw_prop(names[thing.active and 2 or 1], (thing.box.left + thing.box.right) / 2, thing.box.bottom)
end

return scenery
