#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <footwork/core/event.hpp>

namespace footwork {

/// Remembers which events have been shown, so that after a rollback no sound plays twice and what
/// never happened can be taken back.
class EventLog {
public:
    struct News {
        /// Not shown before.
        std::vector<Event> fresh;
        /// Shown when this tick was last simulated, and no longer true.
        std::vector<Event> withdrawn;
    };

    /// Call after every step, first or repeated, with its tick. Events of one kind between the same
    /// two parties count as the same, even if a correction has moved them a little.
    [[nodiscard]] News update(std::uint32_t tick, const Events& events);
    /// Frees the ticks before `tick`, once no rollback can reach them.
    void forget_before(std::uint32_t tick);

private:
    std::map<std::uint32_t, std::vector<Event>> shown_;
};

}  // namespace footwork
