#include "platformer/view/things.hpp"

#include <numbers>

#include "platformer/view/mechanics.hpp"
#include "platformer/view/terrain_patch.hpp"
#include "view/plane.hpp"

namespace footwork::app {
using namespace plane;
namespace {

constexpr double hint_distance = 5;
constexpr double spike_seconds = 0.07;

void draw_top(const Scene& scene, Strip strip, const Rect& area, double shift) {
    std::vector<Vertex> mesh;
    add_strip(mesh, strip, edges_of(outline_of(area))[2], shift);
    scene.canvas.triangles(mesh, scene.landscape.edges);
}

void draw_saw(const Scene& scene, const Rect& area, double opacity = 1) {
    scene.props.draw_centred(scene.canvas, "saw",
                             {.feet = centre_of(area),
                              .size = 1.15 * std::max(area.width, area.height),
                              .radians = -9 * scene.seconds,
                              .tint = faded(white, opacity)});
}

void draw_blade(const Scene& scene, const Rect& head, Point pivot) {
    constexpr Colour dark{26, 18, 48};
    constexpr Colour steel{168, 160, 200};
    const int links = static_cast<int>(length(centre_of(head) - pivot) / 0.2) + 1;
    for (int link = 0; link < links; ++link) {
        const Point at = between(pivot, centre_of(head), 1.0 * link / links);
        const double radius = link == 0 ? 0.18 : 0.085;
        scene.canvas.ring(at, radius, 0.1, dark);
        scene.canvas.ring(at, radius, 0.05, steel);
    }
    draw_saw(scene, head);
}

std::string_view look_of_pickup(const Game& game, const Thing& thing) {
    const std::vector<std::string> gifts = thing.properties.words("grants");
    if (gifts.empty()) return "pickup";
    return game.controller().states().find(gifts.front()) == StateId::none ? "key" : "relic";
}

/// A goal or an exit edge shimmers. One that covers the level is no place, and shows nothing.
void draw_way_out(const Scene& scene, const Level& level, const Thing& door, Rect area,
                  bool is_open) {
    constexpr double least_side = 0.5;
    if (door.box.joined(level.bounds_of(level.room_of(door))) == door.box) return;
    const Point centre = centre_of(area);
    area.width = std::max(area.width, least_side);
    area.height = std::max(area.height, least_side);
    area.x = centre.x - area.width / 2;
    area.y = centre.y - area.height / 2;
    const Colour shimmer{255, 205, 110};
    const double pulse = 0.5 + 0.5 * std::sin(3 * scene.seconds);
    if (std::max(area.width, area.height) > least_side) {
        scene.canvas.rectangle(area, faded(shimmer, is_open ? 0.3 + 0.15 * pulse : 0.1));
        return;
    }
    if (is_open) scene.glow(centre, 2.4, shimmer, centre.x);
    scene.canvas.ring(centre, 0.3 + 0.08 * pulse, 0.08, faded(shimmer, is_open ? 1 : 0.3));
}

/// For a thing of a game's own kind that has no picture in its level.
void draw_own_thing(const Scene& scene, const ThingSetup& setup, const Rect& area, bool active) {
    if ((setup.layers & layer::terrain) != 0) return draw_tiled(scene, "falling_block", area);
    if (setup.layers == layer::hazard) return draw_saw(scene, area, active ? 1 : 0.3);
    scene.props.draw(scene.canvas, active ? "lit_checkpoint" : "checkpoint",
                     {feet_of(area), std::clamp(area.height / 2, 0.5, 1.5)}, scene.seconds);
}

void draw_light(const Scene& scene, Role role, const Rect& area, bool active) {
    const Point centre = centre_of(area);
    if (role == Role::orb) scene.glow(centre, 2.4, {255, 190, 90}, area.x);
    if (role == Role::pickup) scene.glow(centre, 0.9, {70, 190, 200}, area.x);
    if (role == Role::door && active) scene.glow(centre, 3.6, {255, 190, 90}, area.x);
    if (role == Role::checkpoint && active) scene.glow(centre, 2.2, {106, 240, 224}, area.x);
}

}  // namespace

Rect Things::Track::area(double blend) const {
    Rect now = rect_of(state.box);
    const Point corner = between({previous.x, previous.y}, {now.x, now.y}, blend);
    return {corner.x, corner.y, now.width, now.height};
}

void Things::track(const Game& game, const Rect& area) {
    std::vector<std::size_t> found;
    game.find_things(box_of(area), found);
    std::map<std::size_t, Track> tracks;
    for (const std::size_t index : found) {
        const ThingState state = game.thing(index);
        const auto known = tracks_.find(index);
        Track track =
            known != tracks_.end() ? known->second : Track{state, {}, -1e9, state.active ? 1.0 : 0};
        const Vec2 step = state.box.corner() - track.state.box.corner();
        const bool jumped = abs(step.x) > motion_limit || abs(step.y) > motion_limit;
        track.previous = rect_of(jumped ? state.box : track.state.box);
        track.state = state;
        const double rise = game.rate().tick_seconds() / spike_seconds;
        track.raised = std::clamp(track.raised + (state.active ? rise : -rise), 0.0, 1.0);
        tracks[index] = track;
    }
    tracks_ = std::move(tracks);
}

void Things::react(const Event& event, double seconds) {
    if (event.kind != EventKind::bounce) return;
    const auto thing = GameWorld::thing_of(event.whom);
    if (thing && tracks_.contains(*thing)) tracks_[*thing].struck_seconds = seconds;
}

std::optional<Point> Things::shift(const Game& game, std::size_t thing, double blend) const {
    const Thing& placed = game.level().things[thing];
    if (placed.role == Role::spawn || placed.role == Role::turning_platform) return std::nullopt;
    const auto track = tracks_.find(thing);
    if (track == tracks_.end())
        return game.thing(thing).present ? std::optional{Point{}} : std::nullopt;
    if (!track->second.state.present) return std::nullopt;
    if (placed.role == Role::hazard && track->second.raised == 0) return std::nullopt;
    return feet_of(track->second.area(blend)) - to_point(placed.box.feet());
}

std::string_view Things::hint_near(const Game& game, Point place) const {
    std::string_view hint;
    double nearest = hint_distance;
    for (const auto& [index, track] : tracks_) {
        const Thing& thing = game.level().things[index];
        const double distance = length(to_point(thing.box.feet()) - place);
        if (distance >= nearest || thing.properties.text("hint").empty()) continue;
        nearest = distance;
        hint = thing.properties.text("hint");
    }
    return hint;
}

void Things::draw(const Scene& scene, const Game& game, const LevelPictures& pictures) const {
    const std::vector<Thing>& things = game.level().things;
    for (const auto& [index, track] : tracks_) {
        if (!track.state.present) {
            if (things[index].role == Role::solid) draw_ghost(scene, track.area(scene.blend));
            continue;
        }
        if (things[index].is_unseen) {
            draw_way_out(scene, game.level(), things[index], track.area(scene.blend),
                         track.state.active);
            continue;
        }
        draw_light(scene, things[index].role, track.area(scene.blend), track.state.active);
        // A picture can be moved, but neither turned nor stretched.
        const bool changes_shape =
            things[index].role == Role::flood || things[index].role == Role::turning_platform;
        if (changes_shape || !pictures.shows_thing(index)) draw_thing(scene, game, index, track);
    }
}

void Things::draw_thing(const Scene& scene, const Game& game, std::size_t index,
                        const Track& track) {
    const Thing& thing = game.level().things[index];
    Rect area = track.area(scene.blend);
    const bool active = track.state.active;
    const auto draw = [&](std::string_view tag, Point feet, double size) {
        scene.props.draw(scene.canvas, tag, {feet, size}, scene.seconds + std::abs(area.x));
    };
    const Point floating =
        centre_of(area) + Point{0, 0.08 * std::sin(2.4 * scene.seconds + area.x)};
    const double upright_size = std::clamp(area.height / 2, 0.8, 1.5);
    switch (thing.role) {
        case Role::orb: return draw("orb", floating - Point{0, 0.55}, 1.1);
        case Role::pickup: {
            const std::string_view look = look_of_pickup(game, thing);
            const double size = look == "pickup" ? 0.9 : 1.3;
            return draw(look, floating - Point{0, size / 2}, size);
        }
        case Role::door:
            return draw(active ? "open_door" : "door", feet_of(area), 1.15 * upright_size);
        case Role::checkpoint:
            return draw(active ? "lit_checkpoint" : "checkpoint", feet_of(area), upright_size);
        case Role::teleport: return draw("teleport", feet_of(area), 1.2 * upright_size);
        case Role::spring:
            return scene.props.draw(scene.canvas, "spring",
                                    {.feet = feet_of(area), .stretch{1.15 * area.width, 1.1}},
                                    scene.seconds - track.struck_seconds);
        case Role::falling_block:
            if (active) area.x += 0.04 * std::sin(70 * scene.seconds);
            [[fallthrough]];
        case Role::gate:
        case Role::crate:
        case Role::ladder:
        case Role::moving_platform: return draw_tiled(scene, name_of(thing.role), area);
        case Role::solid: return draw_tiled(scene, "moving_platform", area);
        case Role::one_way: return draw_top(scene, Strip::planks, area, area.x);
        case Role::blade: return draw_blade(scene, area, to_point(track.state.pivot));
        case Role::switch_: return draw_switch(scene, thing, area, active);
        case Role::breakable: return draw_breakable(scene, thing, area);
        case Role::wind:
        case Role::gravity: return draw_current(scene, thing, area);
        case Role::anchor: return draw("anchor", centre_of(area) - Point{0, 0.5}, 1);
        case Role::turning_platform:
            return draw_turning_platform(scene, area,
                                         track.state.degrees.to_double() * std::numbers::pi / 180);
        case Role::flood:
        case Role::zone:
            if (thing.properties.text("tag") == "lava") return draw_lava(scene, area);
            if (game.setups()[index].layers != layer::water) return;
            scene.canvas.rectangle(area, water_colour);
            return draw_top(scene, Strip::ripples, area, 0.7 * scene.seconds);
        case Role::hazard:
            if (!thing.path.empty()) return draw_saw(scene, area, 0.3 + 0.7 * track.raised);
            for (Placing spikes : spikes_in(area, game.level().terrain)) {
                spikes.stretch.y *= 0.3 + 0.7 * track.raised;
                scene.props.draw(scene.canvas, "spikes", spikes);
            }
            return;
        case Role::custom: return draw_own_thing(scene, game.setups()[index], area, active);
        case Role::none:
        case Role::spawn:
        case Role::enemy: return;
    }
}

}  // namespace footwork::app
