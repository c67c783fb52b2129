#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>

#include <footwork/machine/state_set.hpp>

namespace footwork::detail {

/// Asking states one by one through pointers costs more than most of their answers do. This gives
/// a set one function that asks them all, with their `wants` inline. It changes no result, and
/// states may still be added, replaced and removed.
struct Fusion {
    /// `States` are the types of the states that are not actions, highest priority first. One that
    /// the set lacks is passed over, and states of other types are still asked one by one.
    template <class... States, class Context>
    static void fuse(StateSet<Context>& set) {
        fuse<States...>(set, set.moving_, ~set.actions_);
    }
    /// The same for its actions.
    template <class... States, class Context>
    static void fuse_actions(StateSet<Context>& set) {
        fuse<States...>(set, set.acting_, set.actions_);
    }

    /// The state `id` of `set`, or null if it is not a `State`, which must have a fixed update.
    template <class State, class Context>
    static const State* state_as(const StateSet<Context>& set, StateId id) {
        const auto& own = set.behaviours_[static_cast<std::size_t>(id)];
        return own.hooks.fixed_update == StateAdapter<State, Context>::hooks().fixed_update
                   ? static_cast<const State*>(own.state.get())
                   : nullptr;
    }

private:
    template <class... States, class Context>
    static void fuse(StateSet<Context>& set, typename StateSet<Context>::Rivals& rivals,
                     std::uint32_t members) {
        rivals = {.ask_fused = &ask<Context, States...>};
        auto next = set.ids().begin();
        for (const auto wants : {&StateAdapter<States, Context>::template read<Wants>...}) {
            const auto found = std::find_if(next, set.ids().end(), [&](StateId id) {
                const auto& own = set.behaviours_[static_cast<std::size_t>(id)];
                return (members & MachineState::bit(id)) != 0 && own.hooks.wants == wants &&
                       own.offset < MachineState::memory_capacity;
            });
            auto& question = rivals.fused_questions.emplace_back();
            if (found == set.ids().end()) continue;
            question = set.call_of(*found, wants);
            rivals.fused |= question.bit;
            next = found + 1;
        }
        set.list_calls();
    }

    template <class Context, class... States>
    [[gnu::flatten]] static std::uint32_t ask(const typename StateSet<Context>::Question* question,
                                              std::uint32_t enabled, const Context& context,
                                              const std::byte* memory) {
        const auto answers = [&]<class Adapter>(std::type_identity<Adapter>) {
            const auto& call = *question++;
            // The hint lays the questions out in a line, with no jump to each and back.
            if ((enabled & call.bit) == 0) [[unlikely]]
                return false;
            return Adapter::template read<Wants>(call.state, context, memory + call.offset);
        };
        return (answers(std::type_identity<StateAdapter<States, Context>>{}) || ...)
                   ? question[-1].bit
                   : 0;
    }
};

}  // namespace footwork::detail
