-- The tables that a game passes in.
local ffi = require("ffi")
local native = require((...):match("(.*)%.") .. ".native")

local values = {}

--- Each button that is held, and perhaps a stick whose axes run from -1 to 1, with right and up positive.
---@class footwork.Held
---@field left boolean?
---@field right boolean?
---@field up boolean?
---@field down boolean?
---@field jump boolean?
---@field attack boolean?
---@field dash boolean?
---@field user0 boolean? And so on, to `user7`.
---@field stick_x number?
---@field stick_y number?

---@class footwork.Surface
---@field friction number? 1 for rock, about 0.1 for ice.
---@field conveyor_speed number?
---@field bounce_height number?

local stick_range = 127

---@param list footwork.Held[]
---@return any inputs
---@return integer count
function values.inputs(list)
    local inputs = ffi.new("FootworkInput[?]", #native.table(list, "inputs"))
    for index = 1, #list do
        local input = inputs[index - 1]
        for name, value in pairs(native.table(list[index], "an input")) do
            if name == "stick_x" or name == "stick_y" then
                input[name] = math.floor(math.max(-1, math.min(value, 1)) * stick_range + 0.5)
            else
                input.buttons = input.buttons + native.constant("Buttons", name) * (value and 1 or 0)
            end
        end
    end
    return inputs, #list
end

---@param inputs footwork.Input[]
---@return footwork.Held[]
function values.held(inputs)
    local list = {}
    for index, input in ipairs(inputs) do
        ---@type table<string, any>
        local held = input.buttons
        if input.stick_x ~= 0 then held.stick_x = input.stick_x / stick_range end
        if input.stick_y ~= 0 then held.stick_y = input.stick_y / stick_range end
        list[index] = held
    end
    return list
end

---@param coordinates number[] x1, y1, x2, y2 and so on, as LÖVE takes a polygon.
---@return any corners
---@return integer count
function values.corners(coordinates)
    local count = #native.table(coordinates, "corners") / 2
    if count % 1 ~= 0 then native.fail("corners need an x and a y each") end
    local corners = ffi.new("FootworkPoint[?]", count)
    for index = 1, count do
        corners[index - 1].x, corners[index - 1].y = coordinates[2 * index - 1], coordinates[2 * index]
    end
    return corners, count
end

--- From its corner with the smallest coordinates, and its size.
---@param x number
---@param y number
---@param width number?
---@param height number?
---@return any
function values.box(x, y, width, height)
    if type(x) ~= "number" or type(y) ~= "number" then native.fail("a box needs an x and a y") end
    return ffi.new("FootworkBox", x, y, x + (width or 0), y + (height or 0))
end

---@param fill string|integer|nil A name such as "one_way", or a number from `define_tile`. Nil is "solid".
---@return integer
function values.fill(fill)
    if type(fill) == "number" then return fill end
    return native.constant("Fill", fill or "solid")
end

---@param surface footwork.Surface?
---@return any
function values.material(surface)
    local material = native.struct("Material", surface)
    material.friction = surface and surface.friction or 1
    return material
end

---@param list footwork.Hero[]
---@return any pointers
---@return integer count
function values.heroes(list)
    local pointers = ffi.new("FootworkHero*[?]", #native.table(list, "heroes"))
    local owners = {}
    for index = 1, #list do
        owners[index] = native.pointer(list[index], "Hero")
        pointers[index - 1] = owners[index]
    end
    return native.keep(ffi.cast("void*", pointers), { pointers, owners }), #owners
end

--- Bytes for a call that takes them with their count.
---@param text string
---@return string bytes
---@return integer count
function values.bytes(text)
    if type(text) ~= "string" then native.fail("expected a string of bytes, got " .. type(text)) end
    return text, #text
end

return values
