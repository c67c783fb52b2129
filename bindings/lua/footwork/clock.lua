--- Turns frames of any length into fixed ticks.
---@class footwork.Clock
---@field hertz integer
---@field blend number How far the frame is between the last two ticks, from 0 to 1.
local Clock = {}
Clock.__index = Clock

local longest_frame_seconds = 0.25

--- How many ticks to run for a frame of this length. Most of a stall is dropped.
---@param seconds number
---@return integer
function Clock:advance(seconds)
    local owed = self.blend + (seconds > 0 and math.min(seconds, longest_frame_seconds) or 0) * self.hertz
    self.blend = owed % 1
    return math.floor(owed)
end

return Clock
