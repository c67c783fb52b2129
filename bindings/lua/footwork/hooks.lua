-- States and things that are written in Lua.
local ffi = require("ffi")
local folder = (...):match("(.*)%.")
local native = require(folder .. ".native")
local values = require(folder .. ".values")

local hooks = {}

--- What a state senses and does during one tick. It lasts only for the hook that was given it.
---@class footwork.Now: footwork.Senses
---@field memory integer[] This hero's own whole numbers, zero at first, which are saved and rewound with it.
---@field package context any
local Now = {}
Now.__index = Now

---@param name string
local function act(now, name, ...)
    if getmetatable(now) ~= Now or not now.context then native.fail("`now` lasts only for its hook") end
    native.call("state_" .. name, now.context, ...)
end

--- At once, ending any jump.
---@param x number
---@param y number
function Now:set_velocity(x, y) act(self, "set_velocity", x, y) end

---@param target number
---@param acceleration number
function Now:accelerate_x(target, acceleration) act(self, "accelerate_x", target, acceleration) end

---@param target number
---@param acceleration number
function Now:accelerate_y(target, acceleration) act(self, "accelerate_y", target, acceleration) end

--- Runs or steers as the player asks.
---@param speed number
---@param seconds number? To start and to stop.
function Now:steer(speed, seconds) act(self, "steer", speed, seconds or 0.1) end

--- One tick of a jump's rise or of the tuning's gravity.
---@param gravity_scale number?
function Now:fall(gravity_scale) act(self, "fall", gravity_scale or 1) end

---@param height number
function Now:jump(height) act(self, "jump", height) end

--- Goes this much farther on this tick, as far as solids allow.
---@param x number
---@param y number
function Now:shift(x, y) act(self, "shift", x, y) end

---@param direction integer 1 for right, -1 for left.
function Now:face(direction) act(self, "face", direction) end

function Now:crouch() act(self, "crouch") end

function Now:begin_swing() act(self, "begin_swing") end

---@param reach number
function Now:strike(reach) act(self, "strike", reach) end

--- Raises the event "user0" to "user999".
---@param number integer
---@param amount number?
function Now:report(number, amount) act(self, "report", number, amount or 0) end

---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@return footwork.RayHit
function Now:raycast(from_x, from_y, to_x, to_y)
    local hit = native.struct("RayHit")
    act(self, "raycast", from_x, from_y, to_x, to_y, hit)
    return native.to_lua("RayHit", hit)
end

---@class footwork.StateKind
---@field name string A state that has this name is replaced.
---@field priority integer? The highest that wants to run is chosen: "run" has 10, "air" 30 and "hurt" 90.
---@field buttons table<string, boolean>? Those that it listens to, so that the solver tries them.
---@field memory integer? How many whole numbers it remembers for each hero, up to 4.
---@field starts_off boolean?
---@field runs_to_end boolean? It runs until `update` returns true, and not for as long as it wants to.
---@field wants fun(now: footwork.Now): boolean?
---@field observe fun(now: footwork.Now)?
---@field enter fun(now: footwork.Now)?
---@field update (fun(now: footwork.Now): boolean?)?
---@field exit fun(now: footwork.Now)?

--- Its hooks answer by changing the table that they are given.
---@class footwork.ThingKind
---@field name string
---@field fill string? What it is to a body. By default, nothing.
---@field range footwork.Point? The most that its offset can be on each axis.
---@field place fun(thing: footwork.ThingCall)?
---@field step fun(thing: footwork.ThingCall)?
---@field press fun(thing: footwork.ThingCall)?
---@field strike fun(thing: footwork.ThingCall)?
---@field touch fun(thing: footwork.ThingCall)?

--- Each kind that was ever added. The library holds its place here, and may need it at any time.
---@type table<any, any>
local known = {}

---@param kind table
---@return any
local function user_for(kind)
    if not known[kind] then
        known[#known + 1] = kind
        known[kind] = #known
    end
    return ffi.cast("void*", known[kind])
end

local function kind_of(user)
    return known[tonumber(ffi.cast("intptr_t", user))]
end

local memory_room = 4

local function run_state(kind, hook, context, memory)
    local words = ffi.cast("int32_t*", memory)
    local now = setmetatable(native.get("Senses", "state_senses", context), Now)
    now.context, now.memory = context, {}
    for index = 1, math.min(kind.memory or 0, memory_room) do now.memory[index] = words[index - 1] end
    local is_done, answer = pcall(kind[hook], now)
    now.context = nil
    if not is_done then error(answer, 0) end
    for index = 1, memory_room do words[index - 1] = now.memory[index] or 0 end
    return answer
end

local function run_thing(kind, hook, call)
    local thing = native.to_lua("ThingCall", call)
    kind[hook](thing)
    for _, key in ipairs({ "present", "active", "grants", "becomes_checkpoint" }) do
        call[key] = thing[key] and 1 or 0
    end
    call.memory, call.offset, call.reports = thing.memory, thing.offset, thing.reports
end

-- LuaJIT has room for few callbacks, so every kind shares these.
local state_hooks, thing_hooks = {}, {}
for _, hook in ipairs({ "wants", "observe", "enter", "update", "exit" }) do
    state_hooks[hook] = ffi.cast("FootworkStateHook", function(user, context, memory)
        return native.protect(run_state, kind_of(user), hook, context, memory)
    end)
end
for _, hook in ipairs({ "place", "step", "press", "strike", "touch" }) do
    thing_hooks[hook] = ffi.cast("FootworkThingHook", function(user, call)
        native.protect(run_thing, kind_of(user), hook, call)
    end)
end

local function with_hooks(struct, kind, callbacks, other_keys)
    native.table(kind, "a kind", setmetatable(other_keys, { __index = callbacks }))
    for hook, callback in pairs(callbacks) do
        if kind[hook] then struct[hook] = callback end
    end
    struct.name, struct.user = kind.name, user_for(kind)
    return struct
end

---@param kind footwork.StateKind
---@return any
function hooks.state(kind)
    local struct = with_hooks(native.struct("StateKind"), kind, state_hooks,
        { name = true, priority = true, buttons = true, memory = true, starts_off = true, runs_to_end = true })
    struct.priority, struct.buttons = kind.priority or 0, native.bits("Buttons", kind.buttons)
    struct.memory_size = ffi.sizeof("int32_t") * (kind.memory or 0)
    struct.starts_off, struct.runs_to_end = kind.starts_off or false, kind.runs_to_end or false
    return struct
end

---@param kind footwork.ThingKind
---@return any
function hooks.thing(kind)
    local struct = with_hooks(native.struct("ThingKind"), kind, thing_hooks, { name = true, fill = true, range = true })
    struct.fill, struct.range = values.fill(kind.fill or "empty"), kind.range or {}
    return struct
end

return hooks
