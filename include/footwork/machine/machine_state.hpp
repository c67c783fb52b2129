#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include <footwork/core/geometry.hpp>
#include <footwork/core/hash.hpp>

namespace footwork {

/// A state's place in its `StateSet`. It does not change when other states are added or removed.
enum class StateId : std::uint8_t { none = 255 };

/// What a state's `enter` or `fixed_update` may return.
enum class Progress : std::uint8_t { running, complete };

/// What a state asks to be shown on a frame.
struct Pose {
    NameId clip{};
    /// Playback speed; 1 is as drawn.
    double rate = 1;
    /// From 0 to 1 to show that point of the clip instead of playing it. Negative to play it.
    double scrub = -1;
    /// In 2D, where a rope from the character's hands is tied.
    std::optional<Vec2> tether;
};

/// The part of a state machine that changes. One lives in each character, and is copied, hashed
/// and rewound with it. Make one with `StateSet::start`.
struct MachineState {
    static constexpr std::size_t state_capacity = 32;
    /// Bytes shared out among the states' `Memory` structs. The rest go in `extra_memory`.
    static constexpr std::size_t memory_capacity = 48;

    /// How many fixed updates the current state has finished.
    std::uint32_t ticks_in_state = 0;
    /// One bit for each `StateId`. A state that is switched off is never chosen.
    std::uint32_t enabled = 0;
    /// How many times a state has been entered, wrapping round. It changes on a re-entry too.
    std::uint8_t entries = 0;
    StateId current = StateId::none;
    StateId previous = StateId::none;
    /// Not zero once the current state has said that it is complete.
    std::uint8_t complete = 0;
    std::array<std::byte, memory_capacity> memory{};

    [[nodiscard]] constexpr bool is_enabled(StateId id) const { return (enabled & bit(id)) != 0; }
    /// Switches a state on or off for this character. `StateId::none` is ignored.
    constexpr void enable(StateId id, bool on = true) {
        enabled = on ? enabled | bit(id) : enabled & ~bit(id);
    }

    /// A state's bit in `enabled`; 0 for `StateId::none`.
    static constexpr std::uint32_t bit(StateId id) {
        const auto index = static_cast<std::size_t>(id);
        return index < state_capacity ? std::uint32_t{1} << index : 0;
    }

    friend constexpr bool operator==(const MachineState&, const MachineState&) = default;
};

}  // namespace footwork
