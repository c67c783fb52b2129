#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <footwork/core/geometry.hpp>

namespace footwork {

/// Names a hero, an enemy or anything else that acts. The caller chooses them; 0 is nobody.
using ActorId = std::uint32_t;

enum class EventKind : std::uint16_t {
    jump,    ///< `amount` is the launch speed.
    land,    ///< `whom` is the solid; `amount` is the impact speed.
    grab,    ///< Caught a ledge; `whom` is the solid.
    bump,    ///< Hit a ceiling; `whom` is the solid; `amount` is the impact speed.
    bounce,  ///< Thrown by a spring; `whom` is the solid.
    dash,
    splash,  ///< Entered or left water.
    attack,  ///< Began a swing or a skill.
    hurt,    ///< `who` was hurt by `whom`; `amount` is the damage.
    death,   ///< `who` was killed by `whom`.
    block,   ///< A blow from `whom` did nothing, since `who` was guarding.
    stomp,   ///< `who` came down on `whom`.
    alert,   ///< `who` caught sight of `whom`.
    crush,   ///< Squeezed between solids with no way out.
    orb,     ///< `whom` is the thing's place in the level's list, as for the next six.
    pickup,
    checkpoint,
    gate_open,
    teleport,
    crumble,  ///< A falling block began to shake.
    win,
    door_open,
    respawn,
    room,       ///< Entered another room; `whom` is its place in the level's list.
    strike,     ///< A hammer met a surface; `whom` is the surface's tag; `amount` is the speed.
    switch_on,  ///< `whom` is the thing's place in the level's list, as for the next two.
    switch_off,
    shatter,       ///< A breakable thing broke.
    pound,         ///< A ground pound landed.
    glide,         ///< Began to glide.
    shoot,         ///< `amount` is the projectile's speed.
    impact,        ///< A projectile of `who` ended.
    lift,          ///< Picked up a crate; `whom` is the solid.
    release,       ///< Put down or threw a crate; `amount` is its speed.
    gravity,       ///< `who` now falls another way.
    user0 = 1000,  ///< Kinds from here up are yours.
};

/// As written in traces, such as "door_open". Your own kinds give "user".
[[nodiscard]] std::string_view name_of(EventKind kind);

/// Something that happened in a step. A tick that is simulated again gives equal events, so a
/// rollback client can tell which of them it has already shown.
struct Event {
    EventKind kind = EventKind::user0;
    ActorId who = 0;
    std::uint32_t whom = 0;
    Vec2 at;
    Fixed amount;
    /// Filled in by `Events`.
    std::uint32_t tick = 0;
    /// In 3D, the third coordinate of the place, whose x and height are `at`. Zero in 2D.
    Fixed z;

    friend constexpr bool operator==(const Event&, const Event&) = default;
};

/// Collects the events of a step in storage that is allocated once.
class Events {
public:
    explicit Events(std::size_t capacity = 256) : storage_(capacity) {}

    /// Forgets what was collected. Later events are stamped with `tick`.
    void clear(std::uint32_t tick = 0) {
        size_ = 0;
        dropped_ = 0;
        tick_ = tick;
    }
    void push(Event event) {
        event.tick = tick_;
        if (size_ < storage_.size()) {
            storage_[size_++] = event;
        } else {
            ++dropped_;
        }
    }
    /// All but the first `earlier`, to be amended.
    [[nodiscard]] std::span<Event> after(std::size_t earlier) {
        return std::span{storage_}.subspan(earlier, size_ - earlier);
    }
    /// Gives a z to all but the first `earlier` events, for those that 2D code reported in 3D.
    void set_z_after(std::size_t earlier, Fixed z) {
        for (std::size_t index = earlier; index < size_; ++index) storage_[index].z = z;
    }

    [[nodiscard]] const Event* begin() const { return storage_.data(); }
    [[nodiscard]] const Event* end() const { return storage_.data() + size_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] int count(EventKind kind) const;
    /// How many did not fit. The simulation never reads events, so losing some cannot change it.
    [[nodiscard]] std::size_t dropped() const { return dropped_; }

private:
    std::vector<Event> storage_;
    std::size_t size_ = 0;
    std::size_t dropped_ = 0;
    std::uint32_t tick_ = 0;
};

}  // namespace footwork
