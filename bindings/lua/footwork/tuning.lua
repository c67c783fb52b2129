local folder = (...):match("(.*)%.")
local native = require(folder .. ".native")
local hooks = require(folder .. ".hooks")

--- The tick rate, how heroes feel, and the kinds of state, enemy and thing. Its values are in tiles.
---@class footwork.Tuning: footwork.Handle
local Tuning = native.class("Tuning")

local function own(tuning) return native.pointer(tuning, "Tuning") end

--- What is already made keeps its own values until it is retuned.
---@param key string Such as "jump.height".
---@param value number|boolean
---@param kind string? A kind of enemy. By default, the hero.
function Tuning:set(key, value, kind) native.call("tuning_set", own(self), kind or "hero", key, value) end

--- A switch is 0 or 1.
---@param key string
---@param kind string?
---@return number
function Tuning:get(key, kind) return native.scalar("double", "tuning_get", own(self), kind or "hero", key) end

--- Every value, with its range and help.
---@param kind string?
---@return footwork.Field[]
function Tuning:fields(kind) return native.list("Field", "tuning_fields", own(self), kind or "hero") end

--- The hero's, highest priority first.
---@return footwork.StateInfo[]
function Tuning:states() return native.list("StateInfo", "tuning_states", own(self)) end

---@param kind string
---@param extends string Such as "boar".
---@param states string? Such as "patrol, chase".
function Tuning:add_enemy(kind, extends, states) native.call("tuning_add_enemy", own(self), kind, extends, states) end

---@param kind footwork.StateKind
function Tuning:add_state(kind) native.call("tuning_add_state", own(self), hooks.state(kind)) end

---@param kind footwork.ThingKind
function Tuning:add_thing(kind) native.call("tuning_add_thing", own(self), hooks.thing(kind)) end

return Tuning
