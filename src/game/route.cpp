#include "game/route.hpp"

#include <algorithm>

namespace footwork::game {

Route::Route(std::span<const Vec2> stops, const Pace& pace) {
    if (std::ranges::all_of(stops, [](Vec2 stop) { return stop == Vec2{}; }) || pace.speed <= 0)
        return;
    speed_ = pace.speed;
    Vec2 here;
    const auto go_to = [&](Vec2 stop) {
        add_leg(stop, Time{length(stop - here).raw()} * Fixed::scale / pace.speed.raw());
        here = stop;
    };
    for (const Vec2 stop : stops) go_to(stop);
    if (!pace.loops) {
        add_leg(here, pace.wait_seconds.raw());
        std::for_each(stops.rbegin(), stops.rend(), go_to);
    }
    go_to({});
    add_leg(here, pace.wait_seconds.raw());
}

void Route::add_leg(Vec2 to, Time duration) {
    if (duration > 0)
        legs_.push_back({moves() ? legs_.back().to : Vec2{}, to, period(), period() + duration});
}

Vec2 Route::offset_at(Time time) const {
    if (!moves()) return {};
    time %= period();
    const Leg& leg = *std::ranges::upper_bound(legs_, time, {}, &Leg::end);
    Time done = time - leg.start;
    Time whole = leg.end - leg.start;
    while (whole > INT32_MAX) {
        done /= 2;
        whole /= 2;
    }
    const Vec2 way = leg.to - leg.from;
    return leg.from + Vec2{Fixed::from_raw(way.x.raw() * done / whole),
                           Fixed::from_raw(way.y.raw() * done / whole)};
}

}  // namespace footwork::game
