local folder = (...):match("(.*)%.")
local native = require(folder .. ".native")
local values = require(folder .. ".values")

--- One character, for a game whose rules are yours.
---@class footwork.Hero: footwork.Handle
local Hero = native.class("Hero")

local function own(hero) return native.pointer(hero, "Hero") end

--- One tick.
---@param held footwork.Held
---@param level footwork.Level
function Hero:step(held, level)
    local hero, input = own(self), values.inputs({ native.table(held, "an input") })
    native.call("hero_step", hero, input, native.pointer(level, "Level"))
end

---@return footwork.Character
function Hero:get() return native.get("Character", "hero_get", own(self)) end

--- Those of its last step, and of the calls since.
---@return footwork.Event[]
function Hero:events() return native.list("Event", "hero_events", own(self)) end

---@param level footwork.Level
---@return footwork.Pose
function Hero:pose(level) return native.get("Pose", "hero_pose", own(self), native.pointer(level, "Level")) end

---@param level footwork.Level
---@return footwork.Contacts
function Hero:contacts(level)
    return native.get("Contacts", "hero_contacts", own(self), native.pointer(level, "Level"))
end

--- What its swing hurts on this tick, if anything.
---@return footwork.Strike?
function Hero:strike()
    local strike = native.get("Strike", "hero_strike", own(self))
    return strike.swing ~= 0 and strike or nil
end

--- Whether its swing hurts a body here on this tick, with no wall between them.
---@param x number
---@param y number
---@param width number
---@param height number
---@return boolean
function Hero:lands_on(x, y, width, height)
    return native.integer("int32_t", "hero_lands_on", own(self), values.box(x, y, width, height)) ~= 0
end

--- Outlines its body and its senses.
---@param level footwork.Level
---@return footwork.Line[]
function Hero:lines(level) return native.list("Line", "hero_draw", own(self), native.pointer(level, "Level")) end

---@return string
function Hero:hash() return native.hash("hero_hash", own(self)) end

---@param x number
---@param y number
function Hero:teleport(x, y) native.call("hero_teleport", own(self), x, y) end

--- Throws it at this velocity.
---@param x number
---@param y number
function Hero:knock_back(x, y) native.call("hero_knock_back", own(self), x, y) end

---@param state string Such as "dash".
---@param on boolean? By default, true.
function Hero:enable(state, on) native.call("hero_enable", own(self), state, on ~= false) end

--- A blow from the point (x, y).
---@param damage integer
---@param x number
---@param y number
function Hero:hit(damage, x, y) native.call("hero_hit", own(self), damage, x, y) end

---@param points integer
function Hero:heal(points) native.call("hero_heal", own(self), points) end

function Hero:kill() native.call("hero_kill", own(self)) end

--- Starts it afresh, with the moves that it has.
---@param x number
---@param y number
function Hero:revive(x, y) native.call("hero_revive", own(self), x, y) end

---@param tuning footwork.Tuning
function Hero:retune(tuning) native.call("hero_retune", own(self), native.pointer(tuning, "Tuning")) end

--- Lands the blows between the two. Call it once a tick, after both have stepped.
---@param enemy footwork.Enemy
function Hero:fight(enemy) native.call("fight", own(self), native.pointer(enemy, "Enemy")) end

---@return footwork.Hero
function Hero:copy() return native.make(Hero, "hero_copy", own(self)) end

--- For rolling back.
---@return string
function Hero:save() return native.bytes("hero_save", own(self)) end

---@param bytes string
function Hero:load(bytes) native.call("hero_load", own(self), values.bytes(bytes)) end

return Hero
