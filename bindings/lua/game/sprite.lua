--- Plays the clips of a sheet in art/, by the names that Footwork's poses give.
---@class Sprite
---@field sheet table
---@field clip string?
---@field seconds number
---@field frame integer
local Sprite = { scale = 0.5 }
Sprite.__index = Sprite

local sheets = {}

---@param name string
---@return table
local function load_sheet(name)
    local data = require("art." .. name)
    local sheet = { image = love.graphics.newImage("art/" .. name .. ".png"), frames = data.frames, clips = {} }
    sheet.body = data.meta.slices[1].keys[1].bounds
    for _, tag in ipairs(data.meta.frameTags) do sheet.clips[tag.name] = tag end
    for _, entry in ipairs(data.frames) do
        entry.quad = love.graphics.newQuad(entry.frame.x, entry.frame.y, entry.frame.w, entry.frame.h, sheet.image)
    end
    return sheet
end

---@param name string
---@return Sprite
function Sprite.new(name)
    sheets[name] = sheets[name] or load_sheet(name)
    return setmetatable({ sheet = sheets[name], seconds = 0, frame = 1 }, Sprite)
end

---@param pose footwork.Pose
---@param seconds number Since the last frame.
function Sprite:show(pose, seconds)
    self.seconds = pose.clip == self.clip and self.seconds + seconds * pose.rate or 0
    self.clip = pose.clip
    local clip = self.sheet.clips[pose.clip] or self.sheet.clips.idle
    local count = clip.to - clip.from + 1
    local passed = pose.scrub >= 0 and pose.scrub * count
        or self.seconds * 1000 / self.sheet.frames[clip.from + 1].duration
    local stops = pose.scrub >= 0 or clip["repeat"]
    self.frame = clip.from + 1 + math.floor(stops and math.min(passed, count - 1) or passed % count)
end

--- With its feet at (x, y).
---@param x number
---@param y number
---@param facing integer
function Sprite:draw(x, y, facing)
    local body, entry = self.sheet.body, self.sheet.frames[self.frame]
    love.graphics.draw(self.sheet.image, entry.quad, x, y, 0, facing * self.scale, self.scale,
        body.x + body.w / 2 - entry.spriteSourceSize.x, body.y + body.h - entry.spriteSourceSize.y)
end

return Sprite
