#include <footwork/collision/mover.hpp>

#include <algorithm>
#include <utility>

#include "collision/moving.hpp"

// A move is made of sweeps along one axis at a time. Those are exact in integers, so no rounding
// can leave a body inside a solid, and there is no skin to be lost or to catch on a seam.
namespace footwork {
namespace {

/// Covers the rounding in a normal, so that a lift or a slide clears the slope it follows.
constexpr Fixed margin = Fixed::from_raw(3);

/// Bounds every loop that follows a surface; halving a stride this often reaches one raw step.
constexpr int most_tries = 16;

class Mover {
public:
    Mover(Body& body, const MoveRules& rules, const Probe& probe, bool on_ground, Impacts& impacts)
        : body_(body),
          rules_(rules),
          probe_(probe.facing(body.facing).through_one_way(rules.through_one_way)),
          on_ground_(on_ground),
          impacts_(impacts) {}

    /// Rising goes up and then across, falling across and then down: both favour landing on top.
    void stride(Vec2 travel, bool rising) {
        if (rising) {
            if (!body_.touches(Side::up)) go_vertically(Side::up, travel.y);
            go_across(travel.x, 0);
            return;
        }
        go_across(travel.x, on_ground_ ? rules_.step_height : rules_.foot_correction);
        if (on_ground_ && follow_ground(abs(travel.x))) return;
        on_ground_ = false;
        body_.set_touching(Side::down, false);
        go_vertically(Side::down, -travel.y);
    }

private:
    void shift(Side side, Fixed distance) { body_.position += toward(side, distance); }

    /// Goes up to `remaining` toward `side`, leaving in it what is left. Empty if all was free.
    std::optional<Contact> advance(Side side, Fixed& remaining) {
        const auto contact = detail::PlainCells::sweep(probe_, body_.box(), side, remaining);
        const Fixed gone = contact ? contact->distance : remaining;
        shift(side, gone);
        remaining -= gone;
        return contact;
    }

    void stop_at_wall(int direction, const Contact& wall) {
        const Fixed speed = body_.velocity.x * direction;
        collision::record(body_, side_of(direction), wall.solid, speed, impacts_);
        if (!on_ground_ && sign(body_.carried.x) == direction) body_.carried.x = 0;
        if (speed <= 0) return;
        // Keeping pace with a wall that gives way makes pushing a crate smooth.
        const Fixed wall_speed =
            (wall.motion.x * rules_.rate.hertz() - body_.carried.x) * direction;
        body_.velocity.x = clamp(wall_speed, 0, speed) * direction;
    }

    void stop_at_ceiling(const Contact& ceiling) {
        collision::record(body_, Side::up, ceiling.solid, body_.velocity.y, impacts_);
        body_.velocity.y = lesser(body_.velocity.y, 0);
    }

    void stand_on(const Contact& ground) {
        collision::stand_on(body_, ground, rules_, impacts_);
        on_ground_ = true;
    }

    /// Whether a surface above or below stops `box` outright. A steep one does so only where the
    /// box is wedged; counting that as ground means that a body is never stuck in mid-air.
    [[nodiscard]] bool holds(const Contact& surface, const Box& box) const {
        return rules_.slope_limit.allows({surface.normal.x, abs(surface.normal.y)}) ||
               probe_.sweep(box, side_of(sign(surface.normal.x)), seam_tolerance);
    }

    bool follow_ground(Fixed run) {
        const Fixed reach = rules_.slope_limit.drop_over(run) + rules_.step_height + seam_tolerance;
        const auto ground = probe_.sweep(body_.box(), Side::down, reach);
        if (!ground || !holds(*ground, body_.box().moved({0, -ground->distance}))) return false;
        shift(Side::down, ground->distance);
        stand_on(*ground);
        return true;
    }

    void go_vertically(Side side, Fixed remaining) {
        bool may_correct = side == Side::up && rules_.head_correction > 0;
        for (int tries = 0; tries < most_tries; ++tries) {
            const auto surface = advance(side, remaining);
            if (!surface) return;
            if (!holds(*surface, body_.box())) {
                if (remaining == 0) return;
                remaining = slide_off(*surface, remaining);
            } else if (side == Side::down) {
                stand_on(*surface);
                return;
            } else if (!std::exchange(may_correct, false) || !round_the_corner()) {
                stop_at_ceiling(*surface);
                return;
            }
        }
    }

    /// Steps aside from a steep surface. Returns how much of the vertical travel that makes room
    /// for.
    [[gnu::noinline]] Fixed slide_off(const Contact& surface, Fixed remaining) {
        const Fixed across = abs(surface.normal.x);
        const Fixed along = abs(surface.normal.y);
        const Side away = side_of(sign(surface.normal.x));
        const Fixed wanted =
            (along < across ? scaled(remaining, along, across) : remaining) + margin;
        const auto other_side = probe_.sweep(body_.box(), away, wanted);
        // Half way to a facing slope leaves room to go deeper into the gap between the two.
        shift(away, other_side ? other_side->distance / 2 : wanted);
        return along < across ? remaining : scaled(remaining, across, along);
    }

    /// The least shift toward `direction` that frees the head, if one within reach does.
    [[nodiscard]] std::optional<Fixed> shift_to_free_head(int direction) const {
        if (sign(body_.velocity.x) == -direction) return std::nullopt;
        const Box box = body_.box();
        const Box above{box.left, box.top, box.right, box.top + seam_tolerance};
        const Fixed reach = rules_.head_correction;
        const Side side = side_of(direction);
        const Probe walls = probe_.through_one_way();
        const Fixed needed =
            reach - walls.room(above.moved(toward(side, reach)), side_of(-direction), reach);
        if (walls.blocked(above.moved(toward(side, needed)))) return std::nullopt;
        if (probe_.room(box, side, needed) < needed) return std::nullopt;
        return needed;
    }

    [[gnu::noinline]] bool round_the_corner() {
        const auto ahead = shift_to_free_head(body_.facing);
        const auto behind = shift_to_free_head(-body_.facing);
        if (!ahead && !behind) return false;
        const bool goes_ahead = ahead && (!behind || *ahead <= *behind);
        shift(side_of(goes_ahead ? body_.facing : -body_.facing), goes_ahead ? *ahead : *behind);
        return true;
    }

    /// How far up the top of the wall just ahead is, if it can be stood on and is within `reach`.
    [[nodiscard]] Fixed step_ahead(Side side, Fixed reach) const {
        const Box box = body_.box();
        const Fixed toe = side == Side::right ? box.right : box.left - Fixed::epsilon();
        const Fixed above = box.bottom + reach;
        const auto top = probe_.through_one_way().sweep(
            {toe, above, toe + Fixed::epsilon(), above + Fixed::epsilon()}, Side::down, reach);
        return top && rules_.slope_limit.allows(top->normal) ? reach - top->distance : 0;
    }

    /// Goes up by `lift`, on by at most `remaining`, and down again. False if that gains nothing.
    bool go_over(Side side, Fixed lift, Fixed& remaining) {
        if (lift > 0) lift = probe_.room(body_.box(), Side::up, lift);
        // A lift that would end on too steep a slope is tried again lower, to stop at its foot.
        for (int tries = 0; tries < most_tries && lift > 0; ++tries, lift = lift / 2) {
            const Box lifted = body_.box().moved({0, lift});
            const Fixed gained = probe_.room(lifted, side, remaining);
            if (gained == 0) return false;
            const auto landing = probe_.sweep(lifted.moved(toward(side, gained)), Side::down, lift);
            if (landing && !rules_.slope_limit.allows(landing->normal)) continue;
            shift(side, gained);
            if (landing) shift(Side::up, lift - landing->distance);
            remaining -= gained;
            return true;
        }
        return false;
    }

    void go_across(Fixed travel, Fixed step_height) {
        const int direction = sign(travel);
        const Side side = side_of(direction);
        Fixed remaining = abs(travel);
        for (int tries = 1; remaining > 0; ++tries) {
            const auto obstacle = advance(side, remaining);
            if (!obstacle) return;
            const Vec2 normal = obstacle->normal;
            const bool is_slope = rules_.slope_limit.allows(normal);
            const Fixed lift = is_slope ? scaled(remaining, abs(normal.x), normal.y) + margin
                                        : step_ahead(side, step_height + seam_tolerance);
            if (remaining == 0 && lift > 0) return;
            if (tries == most_tries || !go_over(side, lift, remaining)) {
                stop_at_wall(direction, *obstacle);
                return;
            }
        }
    }

    Body& body_;
    const MoveRules& rules_;
    Probe probe_;
    bool on_ground_;
    Impacts& impacts_;
};

}  // namespace

SlopeLimit::SlopeLimit(Fixed degrees)
    // A slope drawn at exactly the limit must not fail by rounding.
    : lowest_normal_(cos_degrees(degrees) - Fixed::from_raw(8)),
      tangent_(sin_degrees(degrees) / lowest_normal_) {}

Impacts move(Body& body, Vec2 travel, const MoveRules& rules, const World& world) {
    Probe probe{world, body.mask};
    probe.survey(body.box());
    return collision::move(body, travel, rules, probe);
}

[[gnu::noinline]] void collision::find_footing(Body& body, const MoveRules& rules, Probe& probe) {
    move(body, {}, rules, probe);
    detail::PlainCells::window(probe).body_layers = layer::all;
}

[[gnu::flatten, gnu::noinline]] void collision::move_by_sweeps(Body& body, const Vec2& travel,
                                                               const MoveRules& rules,
                                                               const Probe& probe,
                                                               Impacts& impacts) {
    const bool rising = travel.y > 0;
    Mover mover{body, rules, probe, body.grounded() && !rising, impacts};
    body.touching = 0;
    body.support = 0;

    const int strides =
        std::max(1, (greater(abs(travel.x), abs(travel.y)) * strides_a_tile).ceil());
    Vec2 rest = travel;
    for (int left = strides; left > 0; --left) {
        const Vec2 stride = left == 1 ? rest : Vec2{rest.x / left, rest.y / left};
        mover.stride(stride, rising);
        rest -= stride;
    }
    if (!body.grounded()) body.support = 0;
}

}  // namespace footwork
