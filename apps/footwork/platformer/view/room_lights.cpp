#include "platformer/view/room_lights.hpp"

#include <algorithm>
#include <vector>

#include "view/plane.hpp"

namespace footwork::app {
using namespace plane;
namespace {

constexpr double fade_seconds = 0.3;
/// How much of an unlit room is hidden.
constexpr double dimness = 0.7;

/// Takes `hole` out of `areas`, and returns what it took.
std::vector<Box> cut_out(std::vector<Box>& areas, const Box& hole) {
    std::vector<Box> taken;
    for (const Box& area : std::exchange(areas, {})) {
        if (!area.overlaps(hole)) {
            areas.push_back(area);
            continue;
        }
        const Box part{greater(area.left, hole.left), greater(area.bottom, hole.bottom),
                       lesser(area.right, hole.right), lesser(area.top, hole.top)};
        taken.push_back(part);
        for (const Box& rest : {Box{area.left, area.bottom, part.left, area.top},
                                {part.right, area.bottom, area.right, area.top},
                                {part.left, area.bottom, part.right, part.bottom},
                                {part.left, part.top, part.right, area.top}}) {
            if (rest.width() > 0 && rest.height() > 0) areas.push_back(rest);
        }
    }
    return taken;
}

}  // namespace

void RoomLights::update(const Game& game, double seconds) {
    lights_.try_emplace(game.room(), lights_.empty() ? 1 : 0);
    for (auto& [room, light] : lights_)
        light =
            std::clamp(light + (room == game.room() ? seconds : -seconds) / fade_seconds, 0.0, 1.0);
    std::erase_if(lights_, [&](const auto& entry) {
        return entry.second == 0 && entry.first != game.room();
    });
}

void RoomLights::draw(const Scene& scene, const Game& game, Colour dark, bool all_lit) const {
    const std::vector<Room>& rooms = game.level().rooms;
    const Box view = box_of(grown(scene.view, 1));
    std::vector<Box> left{view};
    const auto shade = [&](const Box& area, double light) {
        for (const Box& part : cut_out(left, area)) {
            if (light < 1 && !all_lit)
                scene.canvas.rectangle(rect_of(part), faded(dark, dimness * (1 - light)));
        }
    };
    for (const auto& [room, light] : lights_) shade(rooms[room].bounds, light);
    for (const Room& room : rooms) {
        if (room.bounds.overlaps(view)) shade(room.bounds, 0);
    }
    // The top of a room is open, so the hero may be seen above it.
    const Box& own = rooms[game.room()].bounds;
    if (game.hero().body.box().top > own.top - 1)
        shade({own.left, own.top, own.right, greater(own.top, view.top)}, 1);
    for (const Box& part : left) scene.canvas.rectangle(rect_of(part), dark);
}

}  // namespace footwork::app
