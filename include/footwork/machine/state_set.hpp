#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <footwork/core/field.hpp>
#include <footwork/machine/added_state.hpp>
#include <footwork/machine/state_adapter.hpp>
#include <footwork/machine/state_table.hpp>

namespace footwork {

/// The states of one kind of character, shared by all of them and unchanged during play.
///
/// A state is any struct with `bool wants(const Context&) const`. These are optional:
///
///     void observe(const Context&, Memory&) const;  // every tick, whichever state is current
///     void enter(Context&) const;                   // or returning Progress
///     void fixed_update(Context&) const;            // or returning Progress
///     void exit(Context&) const;
///     Pose update(const Context&) const;            // every drawn frame
///     std::vector<Field> fields();                  // its tuning, with keys such as "hover.speed"
///
/// A state whose `fixed_update` returns `Progress` runs until that is `complete` or it is
/// interrupted. Any other runs for as long as it wants to. What changes during play goes in a
/// nested `struct Memory`, which each hook may take as a second argument; it lasts across entries.
///
/// Where a function takes `extra`, that is the character's own copy of `extra_memory()`.
template <class Context>
class StateSet : public StateTable {
public:
    explicit StateSet(Choosing choosing = Choosing::every_tick) : choosing_(choosing) {}

    /// Fails, adding nothing, if the name is taken, the parent is missing or the set has 32 states.
    /// Make characters after the last change to the set.
    template <class State>
    AddedState add(State state, StateOptions options) {
        return fill(add_entry(std::move(options), first_memory<State>()), std::move(state));
    }
    /// Gives the state called `name` another behaviour, keeping its id and options. Fails, changing
    /// nothing, if there is no such state.
    template <class State>
    AddedState replace(std::string_view name, State state) {
        return fill(replace_entry(name, first_memory<State>()), std::move(state));
    }
    /// Frees its id and its memory for later states, and leaves its children to its parent. False
    /// if there is no such state.
    bool remove(std::string_view name) {
        const bool was_there = remove_entry(name);
        list_calls();
        return was_there;
    }

    /// The tuning of every state that has `fields`. They last until the set is changed or copied.
    [[nodiscard]] std::vector<Field> fields() {
        std::vector<Field> all;
        for (const StateId id : ids()) {
            Behaviour& own = behaviours_[index(id)];
            if (own.hooks.fields == nullptr) continue;
            for (const Field& field : own.hooks.fields(own.state)) all.push_back(field);
        }
        list_calls();
        return all;
    }
    /// A copy of what a character's state remembers. `id` must name a state of type `State`.
    template <class State>
    [[nodiscard]] typename State::Memory memory(const MachineState& machine, StateId id,
                                                std::span<const std::byte> extra = {}) const {
        return detail::StateAdapter<State, Context>::load(
            memories(machine.memory.data(), extra).at(entry(id).memory.offset));
    }

    /// One tick: every state observes, then the action and then the current state each make at most
    /// one transition and have their fixed update. If none wants to run, the action ends, but the
    /// current state carries on.
    void step(MachineState& machine, Context& context, std::span<std::byte> extra = {}) const {
        const Memories<std::byte> all = memories(machine.memory.data(), extra);
        if ((machine.enabled & observing_) != 0) observe(machine, context, all);
        if (actions_ != 0) step_action(machine, context, all);

        const std::uint32_t enabled = machine.enabled & present_ & ~actions_;
        const std::uint32_t best = choose(moving_, machine, enabled, context, all);
        if (best != 0) {
            enter_unless_current(id_of(best), machine, context, all);
        } else if (enabled != 0 && (enabled & bit(machine.current)) == 0) {
            change(machine, context, all, lowest_of(enabled));
        } else if (!contains(machine.current)) {
            return;
        }
        update_current(machine, context, all);
    }

    /// Runs the fixed update of the state `id`, if there is one, for a state that builds on it.
    Progress update_as(StateId id, MachineState& machine, Context& context,
                       std::span<std::byte> extra = {}) const {
        if (!contains(id)) return Progress::running;
        return run(&Hooks::fixed_update, id, context, memories(machine.memory.data(), extra));
    }
    /// Whether the state `id` is switched on, and it and its ancestors want to run.
    [[nodiscard]] bool wants(StateId id, const MachineState& machine, const Context& context,
                             std::span<const std::byte> extra = {}) const {
        return contains(id) && refuser(id, machine.enabled, context,
                                       memories(machine.memory.data(), extra)) == StateId::none;
    }

    /// The current state's per-frame update. A state without one shows the clip of its own name,
    /// but an action shows none.
    [[nodiscard]] Pose pose(const MachineState& machine, const Context& context,
                            std::span<const std::byte> extra = {}) const {
        const StateId id = machine.current;
        if (!contains(id)) return {};
        const Behaviour& own = behaviours_[index(id)];
        if (own.hooks.update == nullptr)
            return options(id).is_action ? Pose{} : Pose{.clip = name_id(name(id))};
        return own.hooks.update(own.state.get(), context,
                                memories(machine.memory.data(), extra).at(own.offset));
    }

private:
    friend struct detail::Fusion;
    using Hooks = detail::Hooks<Context>;
    template <class Byte>
    using Memories = detail::Memories<Byte>;

    struct Behaviour {
        std::shared_ptr<void> state;
        Hooks hooks;
        /// Where its memory is. Its `Entry` says too, but a tick need not touch that.
        std::uint32_t offset = 0;
    };
    /// What the loops of every tick need from a state, packed in the order that they need it.
    template <class Function>
    struct Call {
        Function function;
        const void* state;
        std::uint32_t offset;
        /// The state's bit in `MachineState::enabled`.
        std::uint32_t bit;
        /// The bits of the states that outrank it.
        std::uint32_t betters;
    };
    using Question = Call<decltype(Hooks::wants)>;
    /// States of which one runs at a time: the actions, or the rest.
    struct Rivals {
        /// The states that `ask_fused` answers for.
        std::uint32_t fused = 0;
        /// Gives the bit of the first that is `enabled` and wants to run, or 0.
        std::uint32_t (*ask_fused)(const Question*, std::uint32_t enabled, const Context&,
                                   const std::byte* memory) = nullptr;
        std::vector<Question> fused_questions;
        /// The others, highest priority first, to be asked one by one.
        std::vector<Question> questions;
    };

    static StateId id_of(std::uint32_t one_bit) {
        return static_cast<StateId>(std::countr_zero(one_bit));
    }
    [[nodiscard]] StateId lowest_of(std::uint32_t bits) const {
        return *std::find_if(ids().rbegin(), ids().rend(),
                             [bits](StateId id) { return (bits & bit(id)) != 0; });
    }
    template <class Byte>
    Memories<Byte> memories(Byte* in_machine, std::span<Byte> extra) const {
        if (extra.size() < extra_size_)
            detail::stop(
                "these states remember more than 48 bytes; pass each character's copy of "
                "StateSet::extra_memory()");
        return {in_machine, extra.data()};
    }

    template <class State>
    static std::vector<std::byte> first_memory() {
        using Adapter = detail::StateAdapter<State, Context>;
        std::vector<std::byte> bytes(Adapter::memory_size);
        Adapter::store({}, bytes.data());
        return bytes;
    }
    template <class State>
    AddedState fill(const Result<StateId>& id, State state) {
        if (!id) return AddedState{id.error().message};
        behaviours_[index(*id)] = {std::make_shared<State>(std::move(state)),
                                   detail::StateAdapter<State, Context>::hooks()};
        for (Rivals* rivals : {&moving_, &acting_}) rivals->fused &= ~bit(*id);
        list_calls();
        return *id;
    }

    template <class Function>
    Call<Function> call_of(StateId id, Function function) const {
        const Behaviour& own = behaviours_[index(id)];
        return {function, own.state.get(), own.offset, bit(id), entry(id).betters};
    }
    void list_questions(Rivals& rivals, std::uint32_t members) const {
        rivals.fused &= members;
        for (Question& question : rivals.fused_questions) {
            if ((rivals.fused & question.bit) != 0)
                question = call_of(id_of(question.bit), question.function);
        }
        rivals.questions.clear();
        for (const StateId id : ids()) {
            if ((members & ~rivals.fused & bit(id)) != 0)
                rivals.questions.push_back(call_of(id, behaviours_[index(id)].hooks.wants));
        }
    }
    void list_calls() {
        observers_.clear();
        observing_ = committing_ = 0;
        for (const StateId id : ids()) {
            Behaviour& own = behaviours_[index(id)];
            own.offset = static_cast<std::uint32_t>(entry(id).memory.offset);
            if (own.hooks.observe != nullptr) {
                observers_.push_back(call_of(id, own.hooks.observe));
                observing_ |= bit(id);
            }
            if (own.hooks.reports_progress || choosing_ == Choosing::on_completion)
                committing_ |= bit(id);
        }
        list_questions(moving_, present_ & ~actions_);
        list_questions(acting_, actions_);
    }

    void observe(const MachineState& machine, const Context& context,
                 Memories<std::byte> all) const {
        for (const auto& call : observers_) {
            if ((machine.enabled & call.bit) != 0)
                call.function(call.state, context, all.at(call.offset));
        }
    }

    /// The bit of the highest state that is `committed` or wants to run, or 0.
    std::uint32_t ask(const Rivals& rivals, std::uint32_t enabled, std::uint32_t committed,
                      const Context& context, Memories<std::byte> all) const {
        std::uint32_t best = enabled & committed;
        if (best != 0) enabled &= entry(id_of(best)).betters;
        if ((enabled & rivals.fused) != 0) {
            const std::uint32_t first = rivals.ask_fused(
                rivals.fused_questions.data(), enabled & rivals.fused, context, all.in_machine);
            if (first != 0) best = first;
        }
        for (const Question& call : rivals.questions) {
            if ((call.betters & best) != 0) break;
            if ((enabled & call.bit) != 0 &&
                call.function(call.state, context, all.at(call.offset)))
                return call.bit;
        }
        return best;
    }

    /// The first, going up from `id`, that is switched off or does not want to run.
    template <class Byte>
    StateId refuser(StateId id, std::uint32_t switched_on, const Context& context,
                    Memories<Byte> all) const {
        for (; id != StateId::none; id = entry(id).parent) {
            const auto& [state, hooks, offset] = behaviours_[index(id)];
            if ((switched_on & bit(id)) == 0 || !hooks.wants(state.get(), context, all.at(offset)))
                break;
        }
        return id;
    }

    /// Most answers need no more, so families are looked into only after `best` has been found.
    [[gnu::noinline]] std::uint32_t ask_family(const Rivals& rivals, std::uint32_t best,
                                               std::uint32_t enabled, std::uint32_t committed,
                                               std::uint32_t switched_on, const Context& context,
                                               Memories<std::byte> all) const {
        if ((best & nested_) == 0) return best;
        const auto among = [&](std::uint32_t some) {
            return ask_family(rivals, ask(rivals, some, committed, context, all), some, committed,
                              switched_on, context, all);
        };
        const Entry& found = entry(id_of(best));
        const StateId gate =
            best == committed ? StateId::none : refuser(found.parent, switched_on, context, all);
        enabled &= ~(found.betters | best);
        if (gate != StateId::none) return among(enabled & ~(entry(gate).descendants & ~committed));
        const std::uint32_t child = among(enabled & found.descendants);
        return child != 0 ? child : best;
    }

    /// The bit of the state that should run, of those in `enabled`, or 0.
    std::uint32_t choose(const Rivals& rivals, const MachineState& machine, std::uint32_t enabled,
                         const Context& context, Memories<std::byte> all) const {
        std::uint32_t committed = bit(machine.current) & enabled & committing_;
        if (committed != 0 && machine.complete != 0) committed = 0;
        if (committed != 0 && choosing_ == Choosing::on_completion) return committed;
        const std::uint32_t best = ask(rivals, enabled, committed, context, all);
        return (best & nested_) == 0
                   ? best
                   : ask_family(rivals, best, enabled, committed, machine.enabled, context, all);
    }

    void enter_unless_current(StateId id, MachineState& machine, Context& context,
                              Memories<std::byte> all) const {
        if (id != machine.current || (machine.complete != 0 && options(id).reenter))
            change(machine, context, all, id);
    }

    [[gnu::noinline]] void step_action(MachineState& machine, Context& context,
                                       Memories<std::byte> all) const {
        const MachineState moving = machine;
        take_action(machine);
        const std::uint32_t best =
            choose(acting_, machine, machine.enabled & actions_, context, all);
        enter_unless_current(best != 0 ? id_of(best) : StateId::none, machine, context, all);
        if (best != 0) update_current(machine, context, all);
        keep_action(machine, moving);
    }

    /// Leaves the states below the common ancestor from the inside out, and enters from the outside
    /// in.
    void change(MachineState& machine, Context& context, Memories<std::byte> all,
                StateId next) const {
        const StateId last = contains(machine.current) ? machine.current : StateId::none;
        const std::uint32_t again = last == next ? bit(next) : 0;
        const std::uint32_t kept = ancestors(last) & ancestors(next) & ~again;
        for (StateId id = last; (bit(id) & ~kept) != 0; id = entry(id).parent)
            run(&Hooks::exit, id, context, all);
        machine.previous = machine.current;
        machine.current = next;
        machine.ticks_in_state = 0;
        machine.complete = 0;
        ++machine.entries;
        if (enter(next, kept, context, all) == Progress::complete) machine.complete = 1;
    }

    Progress enter(StateId id, std::uint32_t kept, Context& context,
                   Memories<std::byte> all) const {
        if ((bit(id) & ~kept) == 0) return Progress::running;
        if (entry(id).parent != StateId::none) enter(entry(id).parent, kept, context, all);
        return run(&Hooks::enter, id, context, all);
    }

    void update_current(MachineState& machine, Context& context, Memories<std::byte> all) const {
        if (run(&Hooks::fixed_update, machine.current, context, all) == Progress::complete)
            machine.complete = 1;
        if (machine.ticks_in_state < INT32_MAX) ++machine.ticks_in_state;
    }

    Progress run(typename Hooks::Hook Hooks::* which, StateId id, Context& context,
                 Memories<std::byte> all) const {
        const Behaviour& own = behaviours_[index(id)];
        const auto hook = own.hooks.*which;
        if (hook == nullptr) return Progress::running;
        return hook(own.state.get(), context, all.at(own.offset));
    }

    Choosing choosing_;
    std::vector<Behaviour> behaviours_{MachineState::state_capacity};
    Rivals moving_;
    Rivals acting_;
    std::vector<Call<decltype(Hooks::observe)>> observers_;
    /// One bit for each state that observes, and each that runs on until it is complete.
    std::uint32_t observing_ = 0;
    std::uint32_t committing_ = 0;
};

}  // namespace footwork
