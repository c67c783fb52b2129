#include <algorithm>
#include <set>

#include <footwork/third_person/solve.hpp>

#include "third_person_game/solve/abilities.hpp"
#include "third_person_game/solve/guide.hpp"

// Every leap begins against some solid. So the box round each triangle is taken as ground that the
// hero can get all over, and walls and traps as thin air. What no chain of the longest leaps
// between such boxes comes to, nothing does.
namespace footwork::third_person {
namespace {

constexpr std::size_t most_boxes = 8000;

std::string text_of(const Prop& prop) {
    const Vec2 place = on_plan(prop.feet);
    return describe(Thing{.role = prop.role, .box = Box::around(place, place), .name = prop.name});
}

bool has_own_code(const Game& game) {
    using Maker = States (*)(const Tuning&);
    const GameOptions& options = game.options();
    const Maker* const maker = options.states.target<Maker>();
    return maker == nullptr || *maker != built_in_states || options.rules.after_step ||
           !options.thing_kinds.empty();
}

/// A flag that `prop` needs, and that is not set and that nothing grants.
std::optional<std::string> missing_flag(const Game& game, const Prop& prop) {
    for (const std::string& flag : prop.properties.words("needs")) {
        const auto grants = [&](const Prop& other) {
            return std::ranges::count(other.properties.words("grants"), flag) > 0;
        };
        if (!game.flag(flag) && std::ranges::none_of(game.stage().props, grants)) return flag;
    }
    return std::nullopt;
}

/// More than any leap does.
class Leap {
public:
    explicit Leap(const Game& game) : tuning_(game.hero().tuning()) {
        const double tick = game.rate().tick_seconds();
        speed_ = std::max({tuning_.run.speed, tuning_.walk.speed, tuning_.crouch.speed});
        rise_ = tuning_.jump.height + tuning_.body.step_height;
        // A slide along a steep face can turn one tick's fall into a move over the ground.
        slack_ = 2 * tuning_.body.radius + tuning_.body.fall_speed * tick + 0.1;
        seconds_ = tuning_.jump.coyote_seconds + 4 * tick + seconds_to_fall(tuning_.jump.height);
    }

    /// Whether its bound holds: the hero has, and can be granted, no move that goes farther.
    [[nodiscard]] static bool bounds(const Game& game) {
        return std::ranges::none_of(
            std::array{"air_jump", "wall_jump", "wall_slide", "dash", "roll", "hang", "lock_on"},
            [&](const char* move) {
                return has_move(game.hero(), move) ||
                       std::ranges::count(game.flag_names(), move) > 0;
            });
    }

    /// Whether a hero that is against `from` can come to touch `to`.
    [[nodiscard]] bool joins(const Box3& from, const Box3& to) const {
        const double drop = from.high.y + rise_ + tuning_.body.height - to.low.y;
        if (drop < 0) return false;
        const Vec3 near = to.nearest(from.nearest(to.centre()));
        const double apart = length(horizontal(near - from.nearest(near)));
        return apart <= slack_ + speed_ * (seconds_ + seconds_to_fall(drop));
    }

private:
    [[nodiscard]] double seconds_to_fall(double drop) const {
        return std::sqrt(2 * drop / tuning_.body.gravity) + drop / tuning_.body.fall_speed;
    }

    Tuning tuning_;
    double speed_ = 0;
    double rise_ = 0;
    double slack_ = 0;
    /// In the air, besides the fall from the top.
    double seconds_ = 0;
};

/// The boxes that the hero may come to, or none if something is there that no bound is known for.
std::optional<std::vector<Box3>> ground_in_reach(const Game& game, const Leap& leap) {
    if (!Leap::bounds(game)) return std::nullopt;
    std::vector<Box3> left;
    for (const Triangle& triangle : game.stage().terrain) {
        Box3& box = left.emplace_back();
        for (const Vec3 corner : triangle) box.add(corner);
    }
    const std::set still{Role::spawn, Role::orb,        Role::pickup, Role::door,
                         Role::gate,  Role::checkpoint, Role::zone,   Role::hazard};
    for (const Prop& prop : game.stage().props) {
        if (!still.contains(prop.role) || prop.kind == "water") return std::nullopt;
        // A death starts again at a checkpoint, which may hang in the air.
        if (prop.role == Role::gate || prop.role == Role::checkpoint || prop.role == Role::zone)
            left.push_back(prop.box());
    }
    const BodyState& body = game.hero().state().body;
    if (left.size() > most_boxes || body.velocity != Vec3{} || game.score().tick > 0)
        return std::nullopt;
    std::vector<Box3> reached{{body.position, body.position}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Box3 from = reached[next];
        const auto joined = std::partition(left.begin(), left.end(),
                                           [&](const Box3& to) { return !leap.joins(from, to); });
        reached.insert(reached.end(), joined, left.end());
        left.erase(joined, left.end());
    }
    return reached;
}

}  // namespace

std::optional<std::string> prove_impossible(const Game& game) {
    if (has_own_code(game) || game.score().won != 0) return std::nullopt;
    const Leap leap{game};
    const std::optional<std::vector<Box3>> ground = ground_in_reach(game, leap);
    const auto fault_of = [&](const Prop& prop) -> std::optional<std::string> {
        if (const auto flag = missing_flag(game, prop))
            return text_of(prop) + " needs '" + *flag + "', which nothing grants";
        const Box3 box = prop.box();
        if (!ground ||
            std::ranges::any_of(*ground, [&](const Box3& from) { return leap.joins(from, box); }))
            return std::nullopt;
        return text_of(prop) + " is beyond any leap from all that can be reached";
    };
    std::optional<std::string> door_fault;
    bool has_door = false;
    const std::vector<Prop>& props = game.stage().props;
    for (std::size_t index = 0; index < props.size(); ++index) {
        const Role role = props[index].role;
        if (role == Role::orb && game.options().rules.door_needs_orbs && !game.prop(index).done) {
            if (auto fault = fault_of(props[index])) return fault;
        }
        if (role != Role::door || has_door) continue;
        door_fault = fault_of(props[index]);
        has_door = !door_fault;
    }
    return door_fault;
}

}  // namespace footwork::third_person
