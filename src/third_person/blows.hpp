#pragma once

#include <algorithm>

#include <footwork/combat/health.hpp>
#include <footwork/third_person/body.hpp>

namespace footwork::third_person {

/// Where events happen. It gives its z to those that are reported while it lives.
class EventPlace {
public:
    EventPlace(Events& events, Vec3 point)
        : events_(events), earlier_(events.size()), point_(point) {}
    EventPlace(const EventPlace&) = delete;
    EventPlace& operator=(const EventPlace&) = delete;
    ~EventPlace() { events_.set_z_after(earlier_, within(point_.z)); }

    [[nodiscard]] Vec2 at() const { return {within(point_.x), within(point_.y)}; }

private:
    static Fixed within(float value) {
        return std::clamp<double>(value, -coordinate_limit, coordinate_limit);
    }

    Events& events_;
    std::size_t earlier_;
    Vec3 point_;
};

/// Counts down the ticks for which something still holds, or starts again. It is 1 on the last.
inline void count_down(std::uint8_t& ticks_left, bool restarts, double seconds, TickRate rate) {
    if (restarts) {
        ticks_left = static_cast<std::uint8_t>(rate.ticks(seconds) + 1);
    } else if (ticks_left > 0) {
        --ticks_left;
    }
}

/// Turns a body to face a blow from `from`, and throws it the other way.
inline void knock_back(BodyState& body, Vec3 from, double speed) {
    const Vec3 toward = horizontal(from - body.position);
    if (toward != Vec3{}) body.yaw = yaw_of(toward);
    body.velocity = direction_of(body.yaw) * -static_cast<float>(speed) + upward(body.velocity.y);
}

/// Slows a knocked body evenly, so that it stops as its stun ends. Returns the tick's stride.
inline Vec3 skid(BodyState& body, const Health& health) {
    const Vec3 before = horizontal(body.velocity);
    const Vec3 after = before - before / std::max<float>(health.stun_ticks, 1);
    body.velocity = after + upward(body.velocity.y);
    return (before + after) / 2;
}

}  // namespace footwork::third_person
