local folder = (...):match("(.*)%.")
local native = require(folder .. ".native")
local values = require(folder .. ".values")

--- One enemy, for a game whose rules are yours.
---@class footwork.Enemy: footwork.Handle
local Enemy = native.class("Enemy")

local function own(enemy) return native.pointer(enemy, "Enemy") end

---@param level footwork.Level
---@param heroes footwork.Hero[] It goes for the nearest in sight.
function Enemy:step(level, heroes)
    native.call("enemy_step", own(self), native.pointer(level, "Level"), values.heroes(heroes))
end

---@return footwork.Character
function Enemy:get() return native.get("Character", "enemy_get", own(self)) end

---@return footwork.Event[]
function Enemy:events() return native.list("Event", "enemy_events", own(self)) end

---@param level footwork.Level
---@return footwork.Pose
function Enemy:pose(level) return native.get("Pose", "enemy_pose", own(self), native.pointer(level, "Level")) end

--- A blow from the point (x, y).
---@param damage integer
---@param x number
---@param y number
function Enemy:hit(damage, x, y) native.call("enemy_hit", own(self), damage, x, y) end

---@return footwork.Enemy
function Enemy:copy() return native.make(Enemy, "enemy_copy", own(self)) end

return Enemy
