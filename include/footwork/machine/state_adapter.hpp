#pragma once

#include <cstddef>
#include <cstring>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include <footwork/core/field.hpp>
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

/// All that one character's states remember.
template <class Byte>
struct Memories {
    Byte* in_machine;
    Byte* extra;

    [[nodiscard]] Byte* at(std::size_t offset) const {
        constexpr std::size_t capacity = MachineState::memory_capacity;
        return offset < capacity ? in_machine + offset : extra + (offset - capacity);
    }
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
    std::vector<Field> (*fields)(std::shared_ptr<void>& state) = nullptr;
    bool reports_progress = false;
};

/// Beside a state as a base class, this makes each hook that the state declares ambiguous. That
/// finds a hook by its name alone, even if it is a template, overloaded or private.
struct HookNames {
    int observe, wants, enter, fixed_update, exit, update;
};
template <class State>
struct BesideHookNames : State, HookNames {};

/// `Type::call` forwards to the hook called `name`, and `Type::is_in<State>` looks for that name.
#define FOOTWORK_DEFINE_HOOK(Type, name)                                              \
    struct Type {                                                                     \
        static auto call(auto& state, auto&... all) -> decltype(state.name(all...)) { \
            return state.name(all...);                                                \
        }                                                                             \
        template <class State>                                                        \
        static constexpr bool is_in() {                                               \
            if constexpr (std::is_final_v<State>) {                                   \
                return requires { &State::name; };                                    \
            } else {                                                                  \
                return !requires { &BesideHookNames<State>::name; };                  \
            }                                                                         \
        }                                                                             \
    }
FOOTWORK_DEFINE_HOOK(Observe, observe);
FOOTWORK_DEFINE_HOOK(Wants, wants);
FOOTWORK_DEFINE_HOOK(Enter, enter);
FOOTWORK_DEFINE_HOOK(FixedUpdate, fixed_update);
FOOTWORK_DEFINE_HOOK(Exit, exit);
FOOTWORK_DEFINE_HOOK(Update, update);
#undef FOOTWORK_DEFINE_HOOK

template <class State, class Context>
class StateAdapter {
public:
    using Memory = typename MemoryOf<State>::Type;
    static constexpr std::size_t memory_size = std::is_empty_v<Memory> ? 0 : sizeof(Memory);
    static_assert(memory_size == 0 || Plain<Memory>,
                  "a state's Memory is hashed and sent as bytes: give it only integers, bools and "
                  "Fixed values, in an order that leaves no padding");

    /// Hooks are found by name, so one with the wrong signature fails to compile.
    template <class Hook>
    static constexpr bool has() {
        if constexpr (Hook::template is_in<State>() || !std::is_final_v<State>) {
            return Hook::template is_in<State>();
        } else {
            // A final class cannot be a base, so its templates and overloads are found by a call.
            return requires(State& state, Context& context, Memory& memory) {
                requires requires { Hook::call(state, context, memory); } ||
                             requires { Hook::call(state, context); };
            };
        }
    }

    static Hooks<Context> hooks() {
        Hooks<Context> found{.wants = &read<Wants>};
        if constexpr (has<Observe>()) found.observe = &change<Observe, const Context>;
        if constexpr (has<Enter>()) found.enter = &act<Enter>;
        if constexpr (has<Exit>()) found.exit = &act<Exit>;
        if constexpr (has<Update>()) found.update = &read<Update>;
        if constexpr (has<FixedUpdate>()) {
            found.fixed_update = &act<FixedUpdate>;
            found.reports_progress = returns_progress<FixedUpdate>();
        }
        if constexpr (requires(State state) { std::vector<Field>{state.fields()}; })
            found.fields = &own_fields;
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

    /// Copies of a set share their states, and tuning one must not change the others.
    static std::vector<Field> own_fields(std::shared_ptr<void>& state) {
        if (state.use_count() > 1)
            state = std::make_shared<State>(*static_cast<State*>(state.get()));
        return static_cast<State*>(state.get())->fields();
    }
    /// A hook may leave out the memory argument.
    template <class Hook>
    static auto call(const void* erased, auto& context, auto& memory) {
        const State& state = *static_cast<const State*>(erased);
        if constexpr (requires { Hook::call(state, context, memory); }) {
            return Hook::call(state, context, memory);
        } else {
            static_assert(
                requires { Hook::call(state, context); },
                "a state's hook must be public and const, and take this machine's context and "
                "perhaps the state's Memory");
            return Hook::call(state, context);
        }
    }
    template <class Hook>
    static constexpr bool returns_progress() {
        if constexpr (has<Hook>()) {
            using Returned =
                decltype(call<Hook>(nullptr, std::declval<Context&>(), std::declval<Memory&>()));
            static_assert(std::is_same_v<Returned, Progress> || std::is_void_v<Returned>,
                          "enter, fixed_update and exit return nothing or Progress");
            return std::is_same_v<Returned, Progress>;
        } else {
            return false;
        }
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
