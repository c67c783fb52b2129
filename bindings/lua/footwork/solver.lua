local ffi = require("ffi")
local folder = (...):match("(.*)%.")
local native = require(folder .. ".native")
local values = require(folder .. ".values")

---@class footwork.SolveOptions
---@field budget integer? The most ticks to simulate.
---@field memory integer? The most bytes to use.
---@field threads integer?
---@field fastest boolean? Spends more of the budget on a quicker win.
---@field skips_survey boolean? Stops at the verdict, and does not look for soft locks.
---@field progress (fun(share: number): boolean?)? Called often. Return false to cancel.

---@class footwork.Solution: footwork.Verdict
---@field reason string Why it is not solved.
---@field route footwork.Held[] One a tick: the win, or else the run that gained most.
---@field path footwork.Point[] The feet after each of those ticks.
---@field reached footwork.Box[]
---@field not_reached integer[] The numbers of the things that no run got to.
---@field soft_locks footwork.Box[]

local option_keys = {
    budget = true, memory = true, threads = true, fastest = true, skips_survey = true, progress = true,
}

--- That of the search that is under way.
---@type fun(share: number): boolean?
local progress

local on_progress = ffi.cast("FootworkProgress", function(_, share)
    -- It may start a search of its own.
    local own = progress
    local goes_on = native.protect(function() return own(share) ~= false end)
    progress = own
    return goes_on
end)

--- Nil if it was cancelled.
---@param name string The function of the C API.
---@param subject any Its first argument.
---@param options footwork.SolveOptions?
---@return footwork.Solution?
return function(name, subject, options)
    local chosen = native.struct("SolveOptions")
    for key, value in pairs(native.table(options or {}, "the solver's options", option_keys)) do
        chosen[key] = key == "progress" and on_progress or value
    end
    progress = options and options.progress or progress
    local made = ffi.new("FootworkSolution*[1]")
    local status = native.try(name, subject, chosen, made)
    if status == native.constant("Status", "cancelled") then return nil end
    native.check(status)

    local found = ffi.gc(made[0], native.destructor("Solution"))
    local solution = native.get("Verdict", "solution_verdict", found)
    solution.reason = native.text("solution_reason", found)
    solution.route = values.held(native.list("Input", "solution_route", found))
    solution.path = native.list("Point", "solution_path", found)
    solution.reached = native.list("Box", "solution_reached", found)
    solution.not_reached = native.list("integer", "solution_not_reached", found)
    solution.soft_locks = native.list("Box", "solution_soft_locks", found)
    return solution
end
