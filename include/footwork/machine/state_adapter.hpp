#pragma once

#include <cstddef>
#include <cstring>
#include <type_traits>

#include <footwork/machine/machine_state.hpp>

/// How `StateSet` calls a plain struct whose hooks are optional. Not part of the public API.
namespace footwork::detail {

struct Fusion;
struct NoMemory {};

template <class State>
struct MemoryOf {
    using Type = NoMemory;
};

template <class State>
    requires requires { typename State::Memory; }
struct MemoryOf<State> {
    using Type = typename State::Memory;
};

/// A hook that a state does not have is null.
template <class Context>
struct Hooks {
    using Hook = Progress (*)(const void* state, Context&, std::byte* memory);

    void (*observe)(const void* state, const Context&, std::byte* memory) = nullptr;
    bool (*wants)(const void* state, const Context&, const std::byte* memory) = nullptr;
    Hook enter = nullptr;
    Hook fixed_update = nullptr;
    Hook exit = nullptr;
    Pose (*update)(const void* state, const Context&, const std::byte* memory) = nullptr;
    bool reports_progress = false;
};

/// Each overload forwards to the hook of that name, with whichever arguments it is given.
struct Observe {
    static auto call(const auto& state, auto&... all) -> decltype(state.observe(all...)) {
        return state.observe(all...);
    }
};
struct Wants {
    static auto call(const auto& state, auto&... all) -> decltype(state.wants(all...)) {
        return state.wants(all...);
    }
};
struct Enter {
    static auto call(const auto& state, auto&... all) -> decltype(state.enter(all...)) {
        return state.enter(all...);
    }
};
struct FixedUpdate {
    static auto call(const auto& state, auto&... all) -> decltype(state.fixed_update(all...)) {
        return state.fixed_update(all...);
    }
};
struct Exit {
    static auto call(const auto& state, auto&... all) -> decltype(state.exit(all...)) {
        return state.exit(all...);
    }
};
struct Update {
    static auto call(const auto& state, auto&... all) -> decltype(state.update(all...)) {
        return state.update(all...);
    }
};

template <class State, class Context>
class StateAdapter {
public:
    using Memory = typename MemoryOf<State>::Type;
    static constexpr std::size_t memory_size = std::is_empty_v<Memory> ? 0 : sizeof(Memory);
    static_assert(memory_size == 0 || Plain<Memory>,
                  "a state's Memory is hashed and sent as bytes: give it only integers, bools and "
                  "Fixed values, in an order that leaves no padding");

    /// Hooks are found by name, so one with the wrong signature fails to compile.
    static Hooks<Context> hooks() {
        Hooks<Context> found{.wants = &read<Wants>};
        if constexpr (requires { &State::observe; })
            found.observe = &change<Observe, const Context>;
        if constexpr (requires { &State::enter; }) found.enter = &act<Enter>;
        if constexpr (requires { &State::exit; }) found.exit = &act<Exit>;
        if constexpr (requires { &State::update; }) found.update = &read<Update>;
        if constexpr (requires { &State::fixed_update; }) {
            found.fixed_update = &act<FixedUpdate>;
            found.reports_progress = returns_progress<FixedUpdate>();
        }
        return found;
    }

    static Memory load(const std::byte* bytes) {
        Memory memory{};
        if constexpr (memory_size > 0) std::memcpy(static_cast<void*>(&memory), bytes, memory_size);
        return memory;
    }
    static void store(const Memory& memory, std::byte* bytes) {
        if constexpr (memory_size > 0) std::memcpy(bytes, &memory, memory_size);
    }

private:
    friend struct Fusion;

    /// A hook may leave out the memory argument.
    template <class Hook>
    static auto call(const void* erased, auto& context, auto& memory) {
        const State& state = *static_cast<const State*>(erased);
        if constexpr (requires { Hook::call(state, context, memory); }) {
            return Hook::call(state, context, memory);
        } else {
            return Hook::call(state, context);
        }
    }
    template <class Hook>
    static constexpr bool returns_progress() {
        return requires(Context& context, Memory& memory) {
            { call<Hook>(nullptr, context, memory) } -> std::same_as<Progress>;
        };
    }
    template <class Hook>
    static auto read(const void* state, const Context& context, const std::byte* bytes) {
        const Memory memory = load(bytes);
        return call<Hook>(state, context, memory);
    }
    template <class Hook, class Argument>
    static void change(const void* state, Argument& context, std::byte* bytes) {
        Memory memory = load(bytes);
        call<Hook>(state, context, memory);
        store(memory, bytes);
    }
    template <class Hook>
    static Progress act(const void* state, Context& context, std::byte* bytes) {
        if constexpr (returns_progress<Hook>()) {
            Memory memory = load(bytes);
            const Progress progress = call<Hook>(state, context, memory);
            store(memory, bytes);
            return progress;
        } else {
            change<Hook>(state, context, bytes);
            return Progress::running;
        }
    }
};

}  // namespace footwork::detail
