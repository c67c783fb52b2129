#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <footwork/core/input.hpp>
#include <footwork/machine/added_state.hpp>
#include <footwork/machine/machine_state.hpp>
#include <footwork/machine/state_adapter.hpp>

namespace footwork {

/// When a machine looks for its next state.
enum class Choosing : std::uint8_t {
    /// A state of higher priority can interrupt the current one on any tick.
    every_tick,
    /// Nothing interrupts: the current state runs until it is complete or switched off.
    on_completion,
};

struct StateOptions {
    std::string name;
    /// The highest that wants to run is chosen. Of equals, the one added first.
    int priority = 0;
    /// The buttons that this state listens to, so that the solver knows to try them.
    Buttons buttons;
    /// Whether new characters start with it switched on.
    bool enabled = true;
    /// Whether it exits and enters again if it is chosen while already complete.
    bool reenter = false;
};

/// The states of one kind of character, shared by all of them and unchanged during play.
///
/// A state is any struct with `bool wants(const Context&) const`. These are optional:
///
///     void observe(const Context&, Memory&) const;  // every tick, whichever state is current
///     void enter(Context&) const;                   // or returning Progress
///     void fixed_update(Context&) const;            // or returning Progress
///     void exit(Context&) const;
///     Pose update(const Context&) const;            // every drawn frame
///
/// A state whose `fixed_update` returns `Progress` runs until that is `complete` or it is
/// interrupted. Any other runs for as long as it wants to. What changes during play goes in a
/// nested `struct Memory`, which each hook may take as a second argument; it lasts across entries.
template <class Context>
class StateSet {
public:
    explicit StateSet(Choosing choosing = Choosing::every_tick) : choosing_(choosing) {}

    /// Fails, adding nothing, if the name is taken or `MachineState` has no room for another state
    /// or its memory. Make characters after the last change to the set.
    template <class State>
    AddedState add(State state, StateOptions options) {
        if (find(options.name) != StateId::none) return failure(options.name, "its name is taken");
        if (ids_.size() == MachineState::state_capacity)
            return failure(options.name, "a set holds at most 32 states");
        if (!has_room<State>(0)) return failure(options.name, no_room);
        Slot& slot = free_slot();
        slot.options = std::move(options);
        slot.added = changes_;
        return fill(slot, std::move(state));
    }
    /// Gives the state called `name` another behaviour, keeping its id and options. Fails, changing
    /// nothing, if there is no such state or no room for its memory.
    template <class State>
    AddedState replace(std::string_view name, State state) {
        const StateId id = find(name);
        if (id == StateId::none) return failure(name, "there is none of that name to replace");
        if (!has_room<State>(slots_[index(id)].memory_size)) return failure(name, no_room);
        return fill(slots_[index(id)], std::move(state));
    }
    /// Frees its id and its memory for later states. False if there is no such state.
    bool remove(std::string_view name) {
        const StateId id = find(name);
        if (id == StateId::none) return false;
        slots_[index(id)] = Slot{.id = id};
        sort();
        return true;
    }

    /// `StateId::none` if there is no such state.
    [[nodiscard]] StateId find(std::string_view name) const {
        for (const Slot& slot : slots_) {
            if (slot.state && slot.options.name == name) return slot.id;
        }
        return StateId::none;
    }
    [[nodiscard]] bool contains(StateId id) const { return (present_ & bit(id)) != 0; }
    /// How many times a state has been added, replaced or removed.
    [[nodiscard]] std::size_t changes() const { return changes_; }
    /// Every state, highest priority first.
    [[nodiscard]] std::span<const StateId> ids() const { return ids_; }
    /// `id` must be in the set.
    [[nodiscard]] const StateOptions& options(StateId id) const {
        return slots_[index(id)].options;
    }
    /// Empty for an id that is not in the set.
    [[nodiscard]] std::string_view name(StateId id) const {
        return contains(id) ? std::string_view{options(id).name} : std::string_view{};
    }
    /// A copy of what a character's state remembers. `id` must name a state of type `State`.
    template <class State>
    [[nodiscard]] typename State::Memory memory(const MachineState& machine, StateId id) const {
        return detail::StateAdapter<State, Context>::load(
            &machine.memory[slots_[index(id)].offset]);
    }

    /// A machine that has entered no state yet; its first `step` enters one.
    [[nodiscard]] MachineState start() const {
        MachineState machine{.memory = first_memory_};
        for (const StateId id : ids_) machine.enable(id, options(id).enabled);
        return machine;
    }

    /// One tick: every state observes, at most one transition happens, and the state that is then
    /// current has its fixed update. If none wants to run, the current one carries on.
    void step(MachineState& machine, Context& context) const {
        if ((machine.enabled & observing_) != 0) observe(machine, context);
        const std::uint32_t current = bit(machine.current) & present_;
        const StateId next = choose(machine, current, context);
        if (next != StateId::none) {
            change(machine, context, next);
        } else if (current == 0) {
            return;
        }
        run(&Hooks::fixed_update, machine, context);
        if (machine.ticks_in_state < INT32_MAX) ++machine.ticks_in_state;
    }

    /// The current state's per-frame update. A state without one shows the clip of its own name.
    [[nodiscard]] Pose pose(const MachineState& machine, const Context& context) const {
        if (!contains(machine.current)) return {};
        const Slot& slot = slots_[index(machine.current)];
        if (slot.hooks.update == nullptr) return {.clip = name_id(slot.options.name)};
        return slot.hooks.update(slot.state.get(), context, machine.memory.data() + slot.offset);
    }

private:
    friend struct detail::Fusion;
    using Hooks = detail::Hooks<Context>;

    struct Slot {
        StateOptions options;
        StateId id = StateId::none;
        std::shared_ptr<const void> state;
        Hooks hooks;
        std::size_t offset = 0;
        std::size_t memory_size = 0;
        /// The bytes from `offset` that are kept for it, which a smaller replacement leaves.
        std::size_t room = 0;
        /// `changes` when it was added.
        std::size_t added = 0;
    };
    /// What the loops of every tick need from a slot, packed in the order that they need it.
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
    /// Gives the bit of the first of some questions' states that is `committed` or wants to run.
    using AskAll = std::uint32_t (*)(const Question*, std::uint32_t enabled,
                                     std::uint32_t committed, const Context&,
                                     const std::byte* memory);

    static std::size_t index(StateId id) { return static_cast<std::size_t>(id); }
    static std::uint32_t bit(StateId id) { return MachineState::bit(id); }

    static constexpr std::string_view no_room =
        "the Memory structs of a set's states may have at most 48 bytes in all";
    static AddedState failure(std::string_view name, std::string_view cause) {
        std::string text = "state '";
        return AddedState{text.append(name).append("' cannot be added: ").append(cause)};
    }

    template <class State>
    [[nodiscard]] bool has_room(std::size_t freed) const {
        std::size_t needed = detail::StateAdapter<State, Context>::memory_size;
        for (const Slot& slot : slots_) needed += slot.memory_size;
        return needed - freed <= MachineState::memory_capacity;
    }

    // Freed ids and memory are used only when nothing else is left, since stored snapshots rely on
    // where things were put.
    Slot& free_slot() {
        if (slots_.size() < MachineState::state_capacity)
            return slots_.emplace_back(Slot{.id = static_cast<StateId>(slots_.size())});
        return *std::find_if(slots_.begin(), slots_.end(),
                             [](const Slot& slot) { return !slot.state; });
    }
    void close_gaps_in_memory() {
        const auto before = std::exchange(first_memory_, {});
        memory_used_ = 0;
        for (Slot& slot : slots_) {
            std::copy_n(before.data() + slot.offset, slot.memory_size,
                        first_memory_.data() + memory_used_);
            slot.offset = slot.memory_size > 0 ? memory_used_ : 0;
            slot.room = slot.memory_size;
            memory_used_ += slot.memory_size;
        }
        for (Question& question : fused_questions_) {
            question.offset = static_cast<std::uint32_t>(
                slots_[static_cast<std::size_t>(std::countr_zero(question.bit))].offset);
        }
    }

    template <class State>
    StateId fill(Slot& slot, State state) {
        using Adapter = detail::StateAdapter<State, Context>;
        if (Adapter::memory_size > slot.room) {
            slot.memory_size = 0;
            if (memory_used_ + Adapter::memory_size > MachineState::memory_capacity)
                close_gaps_in_memory();
            slot.offset = memory_used_;
            slot.room = Adapter::memory_size;
            memory_used_ += Adapter::memory_size;
        }
        slot.memory_size = Adapter::memory_size;
        Adapter::store({}, first_memory_.data() + slot.offset);
        slot.state = std::make_shared<const State>(std::move(state));
        slot.hooks = Adapter::hooks();
        fused_ &= ~bit(slot.id);
        sort();
        return slot.id;
    }

    void sort() {
        ++changes_;
        ids_.clear();
        by_priority_.clear();
        observers_.clear();
        present_ = observing_ = report_progress_ = 0;
        for (const Slot& slot : slots_) {
            if (!slot.state) continue;
            const auto outranked = [&](StateId id) {
                const Slot& other = slots_[index(id)];
                return std::pair{other.options.priority, slot.added} <
                       std::pair{slot.options.priority, other.added};
            };
            ids_.insert(std::find_if(ids_.begin(), ids_.end(), outranked), slot.id);
        }
        for (const StateId id : ids_) {
            const Slot& slot = slots_[index(id)];
            const auto offset = static_cast<std::uint32_t>(slot.offset);
            if ((fused_ & bit(id)) == 0)
                by_priority_.push_back(
                    {slot.hooks.wants, slot.state.get(), offset, bit(id), present_});
            if (slot.hooks.observe != nullptr) {
                observers_.push_back(
                    {slot.hooks.observe, slot.state.get(), offset, bit(id), present_});
                observing_ |= bit(id);
            }
            present_ |= bit(id);
            if (slot.hooks.reports_progress) report_progress_ |= bit(id);
        }
    }

    void observe(MachineState& machine, const Context& context) const {
        for (const auto& call : observers_) {
            if ((machine.enabled & call.bit) != 0)
                call.function(call.state, context, machine.memory.data() + call.offset);
        }
    }

    /// The bit of the highest state that is `committed` or wants to run, or 0.
    std::uint32_t ask(std::uint32_t enabled, std::uint32_t committed, const Context& context,
                      const std::byte* memory) const {
        const std::uint32_t best =
            fused_ == 0
                ? 0
                : ask_fused_(fused_questions_.data(), enabled & fused_, committed, context, memory);
        for (const Question& call : by_priority_) {
            if ((call.betters & best) != 0) break;
            if ((enabled & call.bit) != 0 &&
                (call.bit == committed || call.function(call.state, context, memory + call.offset)))
                return call.bit;
        }
        return best;
    }

    /// The state to enter, or `StateId::none` to carry on.
    StateId choose(const MachineState& machine, std::uint32_t current,
                   const Context& context) const {
        const std::uint32_t enabled = machine.enabled & present_;
        current &= enabled;
        const std::uint32_t unfinished = machine.complete == 0 ? current : 0;
        if (choosing_ == Choosing::on_completion && unfinished != 0) return StateId::none;

        const std::uint32_t best =
            ask(enabled, unfinished & report_progress_, context, machine.memory.data());
        if (best != 0) {
            if (best == unfinished) return StateId::none;
            const auto id = static_cast<StateId>(std::countr_zero(best));
            return best == current && !options(id).reenter ? StateId::none : id;
        }
        if (current != 0) return StateId::none;
        const auto lowest = std::find_if(ids_.rbegin(), ids_.rend(),
                                         [&machine](StateId id) { return machine.is_enabled(id); });
        return lowest == ids_.rend() ? StateId::none : *lowest;
    }

    void change(MachineState& machine, Context& context, StateId next) const {
        if (contains(machine.current)) run(&Hooks::exit, machine, context);
        machine.previous = machine.current;
        machine.current = next;
        machine.ticks_in_state = 0;
        machine.complete = 0;
        ++machine.entries;
        run(&Hooks::enter, machine, context);
    }

    void run(typename Hooks::Hook Hooks::* which, MachineState& machine, Context& context) const {
        const Slot& slot = slots_[index(machine.current)];
        const auto hook = slot.hooks.*which;
        if (hook == nullptr) return;
        if (hook(slot.state.get(), context, machine.memory.data() + slot.offset) ==
            Progress::complete) {
            machine.complete = 1;
        }
    }

    Choosing choosing_;
    std::vector<Slot> slots_;
    std::vector<StateId> ids_;
    /// The states in `fused_` are asked by one function, and the rest one by one.
    std::uint32_t fused_ = 0;
    AskAll ask_fused_ = nullptr;
    std::vector<Question> fused_questions_;
    std::vector<Question> by_priority_;
    std::vector<Call<decltype(Hooks::observe)>> observers_;
    /// One bit for each state in the set, each that observes, and each whose fixed update returns
    /// `Progress`.
    std::uint32_t present_ = 0;
    std::uint32_t observing_ = 0;
    std::uint32_t report_progress_ = 0;
    std::array<std::byte, MachineState::memory_capacity> first_memory_{};
    std::size_t memory_used_ = 0;
    std::size_t changes_ = 0;
};

}  // namespace footwork
