local folder = (...):match("(.*)%.")
local native = require(folder .. ".native")
local values = require(folder .. ".values")
local Tuning = require(folder .. ".tuning")

--- A level being played, with all its rules. Players count from 1, and the default is the first.
---@class footwork.Game: footwork.Handle
local Game = native.class("Game")

local function own(game) return native.pointer(game, "Game") end

local function index_of(player)
    if player and (type(player) ~= "number" or player < 1) then native.fail("players count from 1") end
    return (player or 1) - 1
end

--- One tick.
---@param ... footwork.Held One for each player.
function Game:step(...) native.call("game_step", own(self), values.inputs({ ... })) end

---@return footwork.Score
function Game:score() return native.get("Score", "game_score", own(self)) end

---@return string
function Game:hash() return native.hash("game_hash", own(self)) end

--- A line for each part of its level that was passed over or guessed at.
---@return string
function Game:warnings() return native.text("game_warnings", own(self)) end

---@param player integer?
---@return footwork.Character
function Game:hero(player) return native.get("Character", "game_hero", own(self), index_of(player)) end

---@return footwork.Character[]
function Game:enemies() return native.list("Character", "game_enemies", own(self)) end

--- Thing number n is at n + 1.
---@return footwork.Thing[]
function Game:things() return native.list("Thing", "game_things", own(self)) end

--- The shots that are in flight.
---@return footwork.Projectile[]
function Game:projectiles() return native.list("Projectile", "game_projectiles", own(self)) end

--- Those of the last step.
---@return footwork.Event[]
function Game:events() return native.list("Event", "game_events", own(self)) end

---@param player integer?
---@return footwork.Room
function Game:room(player) return native.get("Room", "game_room", own(self), index_of(player)) end

---@param id integer A hero's or an enemy's.
---@return footwork.Pose
function Game:pose(id) return native.get("Pose", "game_pose", own(self), id) end

---@param player integer?
---@return footwork.Contacts
function Game:contacts(player) return native.get("Contacts", "game_contacts", own(self), index_of(player)) end

---@param player integer?
---@return footwork.Strike?
function Game:strike(player)
    local strike = native.get("Strike", "game_strike", own(self), index_of(player))
    return strike.swing ~= 0 and strike or nil
end

---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@return footwork.RayHit
function Game:raycast(from_x, from_y, to_x, to_y)
    return native.get("RayHit", "game_raycast", own(self), from_x, from_y, to_x, to_y)
end

--- Outlines each solid and character in an area.
---@param x number
---@param y number
---@param width number
---@param height number
---@return footwork.Line[]
function Game:lines(x, y, width, height)
    return native.list("Line", "game_draw", own(self), values.box(x, y, width, height))
end

---@param id integer A hero's or an enemy's.
---@param damage integer
---@param x number
---@param y number
function Game:hit(id, damage, x, y) native.call("game_hit", own(self), id, damage, x, y) end

---@param points integer
---@param player integer?
function Game:heal(points, player) native.call("game_heal", own(self), index_of(player), points) end

---@param player integer?
function Game:kill(player) native.call("game_kill", own(self), index_of(player)) end

---@param x number
---@param y number
---@param player integer?
function Game:knock_back(x, y, player) native.call("game_knock_back", own(self), index_of(player), x, y) end

---@param state string
---@param on boolean?
---@param player integer?
function Game:enable(state, on, player) native.call("game_enable", own(self), index_of(player), state, on ~= false) end

---@param x number
---@param y number
---@param player integer?
function Game:teleport(x, y, player) native.call("game_teleport", own(self), index_of(player), x, y) end

---@param kind string
---@param x number
---@param y number
---@return integer id
function Game:spawn_enemy(kind, x, y) return native.integer("uint32_t", "game_spawn_enemy", own(self), kind, x, y) end

---@param id integer
function Game:remove_enemy(id) native.call("game_remove_enemy", own(self), id) end

---@param name string
---@return boolean
function Game:flag(name) return native.integer("int32_t", "game_flag", own(self), name) ~= 0 end

---@param name string
---@param on boolean?
function Game:set_flag(name, on) native.call("game_set_flag", own(self), name, on ~= false) end

--- A copy of the one that it plays by.
---@return footwork.Tuning
function Game:tuning() return native.make(Tuning, "game_tuning", own(self)) end

---@param tuning footwork.Tuning
function Game:retune(tuning) native.call("game_retune", own(self), native.pointer(tuning, "Tuning")) end

--- Plays on with the tiles and solids of a level that has the same grid.
---@param level footwork.Level
function Game:set_terrain(level) native.call("game_set_terrain", own(self), native.pointer(level, "Level")) end

--- A cheap snapshot, to `restore`.
---@return footwork.Game
function Game:copy() return native.make(Game, "game_copy", own(self)) end

---@param other footwork.Game
function Game:restore(other) native.call("game_restore", own(self), own(other)) end

--- For a file or the wire.
---@return string
function Game:save() return native.bytes("game_save", own(self)) end

---@param bytes string
function Game:load(bytes) native.call("game_load", own(self), values.bytes(bytes)) end

return Game
