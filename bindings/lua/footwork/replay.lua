local folder = (...):match("(.*)%.")
local native = require(folder .. ".native")
local values = require(folder .. ".values")

--- The inputs to a game, and what they led to. Ticks count from 1.
---@class footwork.Replay: footwork.Handle
local Replay = native.class("Replay")

local function own(replay) return native.pointer(replay, "Replay") end

--- Steps the game, and adds that tick.
---@param game footwork.Game
---@param ... footwork.Held One for each player.
function Replay:record(game, ...)
    native.call("replay_record", own(self), native.pointer(game, "Game"), values.inputs({ ... }))
end

--- As a replay file holds it.
---@return string
function Replay:text() return native.text("replay_text", own(self)) end

---@return integer
function Replay:ticks() return native.integer("size_t", "replay_ticks", own(self)) end

--- One for each player.
---@param tick integer
---@return footwork.Held[]
function Replay:inputs(tick) return values.held(native.list("Input", "replay_inputs", own(self), tick)) end

--- Plays it on a copy of a newly made game. Nil if every tick ends as it was recorded.
---@param game footwork.Game
---@return integer?
function Replay:first_difference(game)
    local tick = native.integer("size_t", "replay_verify", own(self), native.pointer(game, "Game"))
    return tick ~= 0 and tick or nil
end

return Replay
