#include "third_person_game/spawn.hpp"

#include <algorithm>

#include "third_person/ground_sense.hpp"

namespace footwork::third_person {
namespace {

constexpr std::size_t floors_tried = 200;
constexpr int ring_directions = 8;
/// Twice the area of a triangle that is worth trying in several places.
constexpr float roomy = 20;

struct Floor {
    Vec3 point;
    float area = 0;
};

/// Points on the largest walkable triangles. Triangles that face down count only if there are no
/// others, since they are ceilings unless the whole scene is wound the wrong way.
std::vector<Floor> largest_floors(const Stage3& stage, const GroundSense& sense, Vec3 middle) {
    std::vector<Floor> floors;
    for (const float side : {1.0F, -1.0F}) {
        for (const auto& [a, b, c] : stage.terrain) {
            const Vec3 normal = cross(b - a, c - a) * side;
            if (!sense.walkable(normalized(normal))) continue;
            const Vec3 centre = (a + b + c) / 3;
            floors.push_back({centre, normal.y});
            if (normal.y > roomy) {
                for (const Vec3 corner : {a, b, c})
                    floors.push_back({(centre + corner) / 2, normal.y});
            }
            const auto left_of = [&](Vec3 from, Vec3 to) {
                return cross(to - from, middle - from).y * side >= 0;
            };
            if (left_of(a, b) && left_of(b, c) && left_of(c, a)) {
                floors.push_back(
                    {middle + upward(dot(a - middle, normal) / normal.y), Box3::endless});
            }
        }
        if (!floors.empty()) break;
    }
    std::ranges::stable_sort(floors, std::greater{}, &Floor::area);
    // Past the largest, an even sample stands for the rest.
    std::vector<Floor> tried;
    const std::size_t stride = floors.size() / floors_tried + 1;
    for (std::size_t index = 0; index < floors.size(); index += index < floors_tried ? 1 : stride) {
        tried.push_back(floors[index]);
    }
    return tried;
}

/// Meshes are hollow, so a floor is inside a solid if the first thing above it is the back of
/// another floor.
bool is_buried(const Stage3& stage, Vec3 point) {
    float nearest = Box3::endless;
    bool from_behind = false;
    for (const auto& [a, b, c] : stage.terrain) {
        const float ab = cross(b - a, point - a).y;
        const float bc = cross(c - b, point - b).y;
        const float ca = cross(a - c, point - c).y;
        if (std::min({ab, bc, ca}) < 0 && std::max({ab, bc, ca}) > 0) continue;
        const Vec3 normal = cross(b - a, c - a);
        if (normal.y == 0) continue;
        const float above = dot(a - point, normal) / normal.y;
        if (above > 0.05F && above < nearest) {
            nearest = above;
            from_behind = normal.y > 0;
        }
    }
    return from_behind;
}

/// How many of the points round `feet` can be walked straight to.
int openness(const World& world, Vec3 feet) {
    int open = 0;
    for (int turn = 0; turn < ring_directions; ++turn) {
        for (const float distance : {0.7F, 1.5F, 3.0F}) {
            const Vec3 out =
                direction_of(360.0F / ring_directions * static_cast<float>(turn)) * distance;
            const Vec3 knee = feet + upward(0.5F);
            if (world.ray(knee, out) || !world.ray(knee + out, upward(-1))) break;
            ++open;
        }
    }
    return open;
}

bool is_near_danger(const Stage3& stage, Vec3 feet) {
    const Box3 around = Box3::standing_at(feet - upward(0.1F), {3, 2, 3});
    return std::ranges::any_of(stage.props, [&](const Prop& prop) {
        const bool avoided = prop.role == Role::hazard || prop.role == Role::enemy ||
                             prop.role == Role::door || prop.role == Role::teleport;
        return avoided && prop.box().touches(around);
    });
}

}  // namespace

bool has_room(const World& world, const BodyTuning& body, Vec3 feet) {
    const auto radius = static_cast<float>(body.radius);
    const float ball = radius * 0.9F;
    const Vec3 foot = feet + upward(radius);
    const Vec3 to_head = upward(static_cast<float>(body.height) - 2 * radius);
    return world.clearance(foot, radius) >= ball && world.sweep(foot, to_head, ball) == 1;
}

std::optional<Vec3> choose_spawn(const World& world, const BodyTuning& body, const Stage3& stage) {
    const Box3 box = stage.box();
    const GroundSense sense(world, Body{body});
    std::vector<std::pair<float, Vec3>> ranked;
    for (const Floor& floor : largest_floors(stage, sense, box.centre())) {
        const auto radius = static_cast<float>(body.radius);
        const auto support = sense.below(floor.point + upward(radius), 2 * radius);
        if (!support || !sense.walkable(support->normal)) continue;
        const Vec3 feet = floor.point + upward(radius - support->drop);
        if (!has_room(world, body, feet)) continue;
        // Being central and low only breaks ties, so that a floor wins over the roof above it.
        const Vec3 offset = feet - box.feet();
        const float remoteness =
            length(horizontal(offset)) / length(box.size()) + offset.y / (box.size().y + 1);
        const float danger = is_near_danger(stage, feet) ? 100 : 0;
        ranked.emplace_back(static_cast<float>(openness(world, feet)) - remoteness - danger, feet);
    }
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& entry) { return entry.first; });
    for (const auto& [score, feet] : ranked) {
        if (!is_buried(stage, feet)) return feet;
    }
    if (ranked.empty()) return std::nullopt;
    return ranked.front().second;
}

}  // namespace footwork::third_person
