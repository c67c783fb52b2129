#include <footwork/enemy/senses.hpp>

#include <optional>
#include <tuple>

namespace footwork {
namespace {

/// The ground is felt this often along the way, so no wider hole is missed at any speed.
constexpr Fixed stride = 0.125;
/// Wide enough to bridge a seam.
constexpr Fixed feeler_width = 1.0 / 32;
/// Halving a stride this often finds an edge to within a seam's tolerance.
constexpr int halvings = 6;

/// Follows the ground under and ahead of a body. Places are distances ahead of its middle.
struct GroundFeeler {
    const Body& body;
    const Probe& probe;
    SlopeLimit slope_limit;
    Fixed rise;
    Fixed depth;

    /// The ground at `place` that can be walked to over `run` from ground at `height`.
    [[nodiscard]] std::optional<Fixed> height_at(Fixed place, Fixed height, Fixed run,
                                                 Fixed width = feeler_width) const {
        const Fixed slack = slope_limit.drop_over(run + feeler_width) + seam_tolerance;
        const Fixed top = height + rise + slack;
        const Box feeler =
            Box::around({body.position.x + place * body.facing, top},
                        {body.position.x + (place + width) * body.facing, top + Fixed::epsilon()});
        const auto ground = probe.sweep(feeler, Side::down, rise + depth + slack * 2);
        if (!ground || !slope_limit.allows(ground->normal)) return std::nullopt;
        return top - ground->distance;
    }

    /// The foremost place, up to `from`, where the ground is level with the feet. Going downhill
    /// that is the heel, since the front of an upright box is then in the air.
    [[nodiscard]] std::optional<Fixed> foothold(Fixed from) const {
        for (Fixed place = from; place > -body.size.x / 2 - stride; place -= stride) {
            if (height_at(place, body.position.y, 0, stride)) return place;
        }
        return std::nullopt;
    }

    /// How far toward `end` the ground goes on from `place`.
    [[nodiscard]] Fixed follow(Fixed place, Fixed end) const {
        Fixed height = body.position.y;
        Fixed run = stride;
        for (int misses = 0; place < end && misses <= halvings;) {
            const Fixed next = lesser(place + run, end);
            const auto ground = height_at(next, height, next - place);
            if (ground) {
                place = next;
                height = *ground;
            } else {
                run = run / 2;
                ++misses;
            }
        }
        return place;
    }
};

Vec2 gap_by_axis(const Box& a, const Box& b) {
    return {greater(greater(a.left - b.right, b.left - a.right), 0),
            greater(greater(a.bottom - b.top, b.bottom - a.top), 0)};
}

}  // namespace

Fixed gap_between(const Box& a, const Box& b) {
    const Vec2 gap = gap_by_axis(a, b);
    if (gap.x == 0 || gap.y == 0) return gap.x + gap.y;
    return hypot(lesser(gap.x, coordinate_limit), lesser(gap.y, coordinate_limit));
}

Senses::Senses(const EnemyTuning& tuning)
    : slope_limit_(tuning.body.slope_limit),
      step_height_(tuning.body.step_height),
      flies_(tuning.body.flies),
      ground_ahead_(tuning.senses.ground_ahead),
      ground_depth_(tuning.senses.ground_depth),
      wall_reach_(tuning.senses.wall_reach),
      wall_height_(tuning.senses.wall_height),
      sight_offset_{tuning.sight.offset_x, tuning.sight.offset_y},
      sight_size_{tuning.sight.width, tuning.sight.height},
      sight_distance_(tuning.sight.distance),
      sight_radius_(tuning.sight.radius),
      through_walls_(tuning.sight.through_walls),
      always_(tuning.sight.always) {}

Fixed Senses::toe(const Body& body) const { return greater(body.size.x / 2 + ground_ahead_, 0); }

Fixed Senses::ground_ahead(const Body& body, const World& world, Fixed distance) const {
    return ground_ahead(body, Probe{world, body.mask}, distance);
}

Fixed Senses::ground_ahead(const Body& body, const Probe& probe, Fixed distance) const {
    const GroundFeeler feeler{body, probe, slope_limit_, step_height_, ground_depth_};
    const Fixed from = toe(body);
    const bool is_short = distance <= stride * 2 && ground_ahead_ <= 0;
    if (is_short && feeler.height_at(from + distance, body.position.y, distance)) return distance;

    const auto foothold = feeler.foothold(lesser(from, body.size.x / 2));
    if (!foothold) return distance;
    return greater(feeler.follow(*foothold, from + distance) - from, 0);
}

Box Senses::flank(const Body& body) const {
    Box box = body.box();
    box.bottom += lesser(wall_height_, body.size.y / 2);
    return box;
}

bool Senses::wall_at(const Body& body, const World& world, int direction) const {
    const auto wall = Probe{world, body.mask}.through_one_way().sweep(
        flank(body), side_of(direction), wall_reach_ + seam_tolerance);
    return wall && !slope_limit_.allows(wall->normal);
}

Fixed Senses::room_ahead(const Body& body, const World& world, Fixed distance) const {
    return room_ahead(body, Probe{world, body.mask}, distance);
}

Fixed Senses::room_ahead(const Body& body, const Probe& probe, Fixed distance) const {
    // With no reach, the mover's own sweep finds the wall.
    if (wall_reach_ == 0) return distance;
    const auto wall =
        probe.through_one_way().sweep(flank(body), side_of(body.facing), wall_reach_ + distance);
    if (!wall || slope_limit_.allows(wall->normal)) return distance;
    return greater(wall->distance - wall_reach_, 0);
}

Vec2 Senses::sight_centre(const Body& body) const {
    return body.box().centre() + Vec2{sight_offset_.x * body.facing, sight_offset_.y};
}

Box Senses::sight_area(const Body& body) const {
    const Vec2 centre = sight_centre(body);
    if (sight_radius_ > 0) return Box::around(centre, centre).grown(sight_radius_);
    const Box start = Box::standing_at(centre - Vec2{0, sight_size_.y / 2}, sight_size_);
    return start.joined(start.moved({sight_distance_ * body.facing, 0}));
}

bool Senses::sees(const Body& body, const World& world, const Box& target) const {
    if (always_) return true;
    const Box area = sight_area(body);
    if (!area.overlaps(target)) return false;
    const Vec2 centre = sight_centre(body);
    if (sight_radius_ > 0 && gap_between(Box::around(centre, centre), target) > sight_radius_) {
        return false;
    }
    if (through_walls_) return true;

    const Box shown{greater(area.left, target.left), greater(area.bottom, target.bottom),
                    lesser(area.right, target.right), lesser(area.top, target.top)};
    const Probe walls = Probe{world, body.mask}.through_one_way();
    const Vec2 eye = body.box().centre();
    const Vec2 middle = shown.centre();
    // The second look finds a head that shows over a low wall.
    return !walls.ray(eye, middle) || !walls.ray(eye, {middle.x, shown.top - shown.height() / 16});
}

const Target* Senses::choose(const Body& body, const World& world, std::span<const Target> targets,
                             ActorId self, Team team) const {
    const auto rank = [&body](const Target& target) {
        return std::tuple{gap_between(body.box(), target.box), -target.box.feet().x * body.facing,
                          target.box.bottom, target.box.top, target.id};
    };
    const Target* best = nullptr;
    for (const Target& target : targets) {
        if (target.id == self || !hostile(team, target.team)) continue;
        if (best != nullptr && rank(*best) < rank(target)) continue;
        if (sees(body, world, target.box)) best = &target;
    }
    return best;
}

void Senses::draw_feelers(const Body& body, const World& world, DebugDraw& draw) const {
    constexpr Fixed thickness = 0.1;
    if (!flies_) {
        const Vec2 start = body.position + Vec2{toe(body) * body.facing, 0};
        const bool is_ground = body.grounded() && ground_ahead(body, world, stride) == stride;
        draw.box(Box::around(start, start + Vec2{thickness * body.facing,
                                                 -greater(ground_depth_, thickness)}),
                 sense_colour(is_ground));
    }
    const Box side = flank(body);
    const Fixed reach = greater(wall_reach_, thickness);
    draw.box({side.left - reach, side.bottom, side.left, side.top},
             sense_colour(wall_at(body, world, -1)));
    draw.box({side.right, side.bottom, side.right + reach, side.top},
             sense_colour(wall_at(body, world, 1)));
}

void Senses::draw_sight(const Body& body, bool sighted, DebugDraw& draw) const {
    if (always_) return;
    if (sight_radius_ > 0) {
        draw.circle(sight_centre(body), sight_radius_, sense_colour(sighted));
    } else {
        draw.box(sight_area(body), sense_colour(sighted));
    }
}

}  // namespace footwork
