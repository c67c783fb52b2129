-- Loads the C library, and turns its statuses, structs and lists into errors and tables.
local ffi = require("ffi")
local bit = require("bit")
local declarations = require((...):match("(.*)%.") .. ".declarations")

local native = {}

---@return ffi.namespace*
local function load_library()
    local chosen = os.getenv("FOOTWORK_LIBRARY")
    if chosen then return ffi.load(chosen) end
    local files = { Windows = "windows/libfootwork_c.dll", OSX = "macos/libfootwork_c.dylib" }
    local folder = debug.getinfo(1, "S").source:match("^@(.*[/\\])") or "./"
    local file = folder .. (files[ffi.os] or "linux/libfootwork_c.so")
    local places = { file }
    if love then
        -- Nothing can be loaded from inside a .love file, so the folder that holds it is tried too.
        local source = love.filesystem
        places = { source.getSource() .. "/" .. file, source.getSourceBaseDirectory() .. "/" .. file }
    end
    local problems = {}
    for _, place in ipairs(places) do
        local is_loaded, library = pcall(ffi.load, place)
        if is_loaded then return library end
        problems[#problems + 1] = tostring(library)
    end
    error("footwork: cannot load its library:\n" .. table.concat(problems, "\n"), 0)
end

local library = load_library()
local own_folder = debug.getinfo(1, "S").source:match("^.*[/\\]")

--- Raises an error at the line of the game that called the module.
---@param message string
function native.fail(message)
    local level = 2
    while true do
        local caller = debug.getinfo(level, "S")
        if not caller or caller.source:sub(1, #own_folder) ~= own_folder then break end
        level = level + 1
    end
    error("footwork: " .. message, level)
end

--- What a callback raised. It cannot pass through the library, so it waits here.
---@type table?
local raised
local callback_depth = 0

--- Calls a function of the C API that gives a status.
---@param name string Without "footwork_".
---@return integer status
function native.try(name, ...)
    local is_called, status = pcall(library["footwork_" .. name], ...)
    if not is_called then native.fail(name .. ": " .. status) end
    if raised then
        local problem = raised[1]
        raised = nil
        error(problem, 0)
    end
    return status
end
-- LuaJIT ends the program if compiled code is called back.
jit.off(native.try)

---@param status integer
function native.check(status)
    if status ~= 0 then native.fail(ffi.string(library.footwork_last_error())) end
end

---@param name string
function native.call(name, ...)
    native.check(native.try(name, ...))
end

---@return string
function native.version()
    return ffi.string(library.footwork_version())
end

--- Runs Lua code for the library. Gives 1 if that returned a true value, or else 0.
---@param run function
---@return integer
function native.protect(run, ...)
    if raised then return 0 end
    callback_depth = callback_depth + 1
    local is_done, result = pcall(run, ...)
    callback_depth = callback_depth - 1
    if not is_done then raised = { result } end
    return is_done and result and 1 or 0
end

-- Values.

---@param enum string
---@param name any
---@return integer
function native.constant(enum, name)
    local value = declarations.enums[enum][name]
    if value then return value end
    local names = {}
    for known in pairs(declarations.enums[enum]) do names[#names + 1] = known end
    table.sort(names)
    return native.fail(("'%s' is not one of: %s"):format(tostring(name), table.concat(names, ", "))) or 0
end

--- From a table such as {left = true}.
---@param enum string
---@param flags table<string, any>?
---@return integer
function native.bits(enum, flags)
    local bits = 0
    for name, is_on in pairs(native.table(flags or {}, enum)) do
        local value = native.constant(enum, name)
        if is_on then bits = bit.bor(bits, value) end
    end
    return bits
end

--- Refuses what is no table, and with `keys`, a table that has any other key.
---@generic T
---@param value T
---@param what string
---@param keys table<string, any>?
---@return T
function native.table(value, what, keys)
    if type(value) ~= "table" then native.fail(("expected a table for %s, got %s"):format(what, type(value))) end
    for key in pairs(keys and value or {}) do
        if keys and not keys[key] then native.fail(("%s has no '%s'"):format(what, tostring(key))) end
    end
    return value
end

--- `form` is as in the declarations' `structs`.
---@param form string
---@param value any
---@return any
function native.to_lua(form, value)
    if form == "number" or form == "integer" then return tonumber(value) end
    if form == "boolean" then return value ~= 0 end
    if form == "string" then return ffi.string(value) end
    if form == "integer[]" then return { value[0], value[1], value[2], value[3] } end
    local result = {}
    for name, member in pairs(declarations.structs[form] or {}) do
        result[name] = native.to_lua(member, value[name])
    end
    for name, constant in pairs(declarations.enums[form] or {}) do
        if form ~= "Buttons" and value == constant then return name end
        if form == "Buttons" and bit.band(value, constant) ~= 0 then result[name] = true end
    end
    return result
end

--- A struct, with its size set if it has one.
---@param name string
---@param members table?
---@return any
function native.struct(name, members)
    ---@type any
    local struct = ffi.new("Footwork" .. name)
    if ffi.offsetof(struct, "size") then struct.size = ffi.sizeof(struct) end
    for key, value in pairs(native.table(members or {}, name, declarations.structs[name])) do
        struct[key] = value
    end
    return struct
end

local kept = setmetatable({}, { __mode = "k" })

--- The collector does not follow C pointers, so this keeps what `owner` points to for as long as it.
---@generic T
---@param owner T
---@param targets table
---@return T
function native.keep(owner, targets)
    kept[owner] = targets
    return owner
end

-- Calls that give something back. The arguments that follow `name` come first in the call.

---@param arguments table Counted by its `n`, as some may be nil.
local function call_with(name, arguments, ...)
    local extra = select("#", ...)
    for index = 1, extra do arguments[arguments.n + index] = select(index, ...) end
    native.call(name, unpack(arguments, 1, arguments.n + extra))
end

local function pack(...)
    return { n = select("#", ...), ... }
end

---@param struct string
---@param name string
---@return any
function native.get(struct, name, ...)
    local result = native.struct(struct)
    call_with(name, pack(...), result)
    return native.to_lua(struct, result)
end

---@param c_type string
---@param name string
---@return any
function native.scalar(c_type, name, ...)
    local result = ffi.new(c_type .. "[1]")
    call_with(name, pack(...), result)
    return result[0]
end

---@param c_type string
---@param name string
---@return integer
function native.integer(c_type, name, ...)
    return tonumber(native.scalar(c_type, name, ...)) --[[@as integer]]
end

--- As 16 hexadecimal digits, since a Lua number cannot hold it.
---@param name string
---@return string
function native.hash(name, ...)
    local hash = native.scalar("uint64_t", name, ...)
    return bit.tohex(tonumber(hash / 2 ^ 32) or 0) .. bit.tohex(tonumber(hash % 2 ^ 32) or 0)
end

local function fill(c_type, name, ...)
    local count = ffi.new("size_t[1]")
    call_with(name, pack(...), nil, 0, count)
    local items = ffi.new(ffi.typeof(c_type .. "[?]"), count[0])
    call_with(name, pack(...), items, count[0], count)
    return items, tonumber(count[0])
end

---@param struct string Or "integer".
---@param name string
---@return any[]
function native.list(struct, name, ...)
    local items, count = fill(struct == "integer" and "size_t" or "Footwork" .. struct, name, ...)
    local list = {}
    for index = 1, count do list[index] = native.to_lua(struct, items[index - 1]) end
    return list
end

---@param name string
---@return string
function native.bytes(name, ...)
    return ffi.string(fill("uint8_t", name, ...))
end

---@param name string
---@return string
function native.text(name, ...)
    return native.bytes(name, ...):sub(1, -2)
end

-- Handles.

---@class footwork.Handle
---@field package pointer any
local Handle = {}

---@type table<table, string>
local kinds = {}

---@param kind string
---@return any
function native.destructor(kind)
    return library["footwork_" .. kind:lower() .. "_destroy"]
end

--- Frees it now, and not when it is collected. Closing it again does nothing.
function Handle:close()
    if callback_depth > 0 then native.fail("a callback may not close anything; do it after the step") end
    if self.pointer then native.destructor(kinds[getmetatable(self)])(ffi.gc(self.pointer, nil)) end
    self.pointer = nil
end

---@param kind string Such as "Hero".
---@return table
function native.class(kind)
    local class = { close = Handle.close }
    class.__index = class
    kinds[class] = kind
    return class
end

--- Calls a function that makes a handle.
---@generic T
---@param class T
---@param name string
---@return T
function native.make(class, name, ...)
    local kind = kinds[class]
    local pointer = native.scalar("Footwork" .. kind .. "*", name, ...)
    ffi.gc(pointer, native.destructor(kind))
    return setmetatable({ pointer = pointer }, class)
end

---@param handle any
---@param kind string
---@return any
function native.pointer(handle, kind)
    if kinds[getmetatable(handle)] ~= kind then
        native.fail(("expected a %s, got %s"):format(kind, kinds[getmetatable(handle)] or type(handle)))
    end
    return handle.pointer or native.fail("this " .. kind .. " is closed")
end

return native
