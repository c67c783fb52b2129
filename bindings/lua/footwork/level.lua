local ffi = require("ffi")
local folder = (...):match("(.*)%.")
local native = require(folder .. ".native")
local values = require(folder .. ".values")

--- Tiles, solids and things, in your own units. They may change between steps.
---@class footwork.Level: footwork.Handle
local Level = native.class("Level")

local function own(level) return native.pointer(level, "Level") end

---@param column integer
---@param row integer
---@param fill string|integer|nil
function Level:set_tile(column, row, fill) native.call("level_set_tile", own(self), column, row, values.fill(fill)) end

--- A new fill for tiles: what `base` holds, and one more outline.
---@param corners number[] Within one tile.
---@param fill string?
---@param surface footwork.Surface?
---@param base string|integer|nil
---@return integer
function Level:define_tile(corners, fill, surface, base)
    local points, count = values.corners(corners)
    return native.integer("int32_t", "level_define_tile", own(self), values.fill(base or "empty"), points, count,
        values.fill(fill), values.material(surface))
end

--- Nil if the solid is no tile.
---@param solid integer
---@return integer? column
---@return integer? row
function Level:cell_of(solid)
    local cell = ffi.new("int32_t[2]")
    if native.try("level_cell_of", own(self), solid, cell, cell + 1) ~= 0 then return nil, nil end
    return cell[0], cell[1]
end

---@param corners number[] x1, y1, x2, y2 and so on, convex or not.
---@param fill string?
---@param surface footwork.Surface?
---@return integer id
function Level:add_polygon(corners, fill, surface)
    local points, count = values.corners(corners)
    return native.integer("uint32_t", "level_add_solid", own(self), points, count, values.fill(fill),
        values.material(surface))
end

---@param x number
---@param y number
---@param width number
---@param height number
---@param fill string?
---@param surface footwork.Surface?
---@return integer id
function Level:add_box(x, y, width, height, fill, surface)
    local box = values.box(x, y, width, height)
    return self:add_polygon({ x, y, box.right, y, box.right, box.top, x, box.top }, fill, surface)
end

--- Puts it at (x, y) from where it was added, carrying and pushing characters. At most once a tick.
---@param id integer
---@param x number
---@param y number
function Level:move_solid(id, x, y) native.call("level_move_solid", own(self), id, x, y) end

--- The same, but it carries nobody.
---@param id integer
---@param x number
---@param y number
function Level:place_solid(id, x, y) native.call("level_place_solid", own(self), id, x, y) end

---@param id integer
function Level:remove_solid(id) native.call("level_remove_solid", own(self), id) end

---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@return footwork.RayHit
function Level:raycast(from_x, from_y, to_x, to_y)
    return native.get("RayHit", "level_raycast", own(self), from_x, from_y, to_x, to_y)
end

--- Outlines each tile and solid in an area.
---@param x number
---@param y number
---@param width number
---@param height number
---@return footwork.Line[]
function Level:lines(x, y, width, height)
    return native.list("Line", "level_draw", own(self), values.box(x, y, width, height))
end

--- With no size, (x, y) is where its feet go.
---@param name string A role such as "spawn", or a kind of enemy or thing.
---@param x number
---@param y number
---@param width number?
---@param height number?
---@return integer number From 0, as in events.
function Level:add_thing(name, x, y, width, height)
    return native.integer("size_t", "level_add_thing", own(self), name, values.box(x, y, width, height))
end

--- Adds a place to a thing's path.
---@param thing integer
---@param x number
---@param y number
function Level:add_stop(thing, x, y) native.call("level_add_stop", own(self), thing, x, y) end

---@param thing integer
---@param key string Such as "speed" or "needs".
---@param value number|boolean|string Lengths are in tiles.
function Level:set_property(thing, key, value)
    native.call(type(value) == "string" and "level_set_text" or "level_set_number", own(self), thing, key, value)
end

--- One solid that a query finds: a box, or else a convex polygon.
---@class footwork.Found
---@field id integer From 1 to 2^28 - 1.
---@field x number?
---@field y number?
---@field width number?
---@field height number?
---@field corners number[]?
---@field fill string?
---@field surface footwork.Surface?
---@field motion footwork.Point? How far it moved since the last tick.

--- The levels that have a query, by the number that the library knows each by.
local asking = setmetatable({}, { __mode = "v" })
local last_number = 0

local function report(level, area, sink)
    local x, y = area.left, math.min(area.top, area.bottom)
    for _, found in ipairs(level.query(x, y, area.right - x, math.abs(area.top - area.bottom))) do
        local solid = native.struct("Solid", { id = found.id, fill = values.fill(found.fill), motion = found.motion })
        local kept = { material = values.material(found.surface) }
        if found.corners then
            kept.corners, solid.count = values.corners(found.corners)
        else
            solid.box = values.box(found.x, found.y, found.width, found.height)
        end
        solid.material, solid.corners = kept.material, kept.corners
        native.call("sink_add", sink, native.keep(solid, kept))
    end
end

local on_query = ffi.cast("FootworkQuery", function(user, area, sink)
    native.protect(report, asking[tonumber(ffi.cast("intptr_t", user))], area, sink)
end)

--- Has the level ask you, on every step, for more solids that overlap or touch an area. Nil stops that.
---@param query (fun(x: number, y: number, width: number, height: number): footwork.Found[])?
function Level:set_query(query)
    last_number = last_number + 1
    native.call("level_set_query", own(self), query and on_query, ffi.cast("void*", last_number))
    self.query, asking[last_number] = query, self
end

return Level
