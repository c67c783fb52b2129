#include <algorithm>
#include <set>

#include "files/limits.hpp"
#include "files/refusal.hpp"
#include "files/world/world.hpp"
#include "game/rooms.hpp"

namespace footwork::files {
namespace {

/// The parts of the exit `door`, on that side of `room`, where no other room adjoins.
std::vector<Box> outer_parts_of_exit(const Level& world, const Box& room, Side side, Box door) {
    for (const Room& other : world.rooms) {
        if (other.bounds.bottom >= room.top && other.bounds.overlaps(door))
            door.top = other.bounds.bottom;
    }
    const Vec2 outward = toward(side, exit_depth);
    std::vector<Box> parts = game::outer_parts(world, room, side, door.moved(outward));
    for (Box& part : parts) part = part.moved(-outward);
    return parts;
}

void cut_exit_edges(Level& world, std::size_t room, const JoinedEnding& joined) {
    for (const auto& [side, index] : joined.ending->exit_edges) {
        Thing door = world.things[joined.first_thing + index];
        const std::vector<Box> parts =
            outer_parts_of_exit(world, world.rooms[room].bounds, side, door.box);
        // Things keep their indices, so the uncut one stays, as nothing.
        world.things[joined.first_thing + index] = {};
        for (const Box& part : parts) {
            door.box = part;
            world.things.push_back(door);
        }
    }
}

}  // namespace

void join_endings(Level& world, std::span<const JoinedEnding> rooms) {
    std::vector<Thing>& things = world.things;
    const auto is_stated_exit = [](const Thing& thing) {
        return thing.is_exit() && thing.is_unseen;
    };
    std::set<std::size_t> awaited;
    std::vector<bool> is_everywhere(things.size());
    bool has_goal = false;
    for (std::size_t index = 0; index < things.size(); ++index) {
        if (!is_stated_exit(things[index])) continue;
        const std::size_t room = static_cast<std::size_t>(
            std::ranges::upper_bound(rooms, index, {}, &JoinedEnding::first_thing) - rooms.begin() -
            1);
        has_goal = has_goal || rooms[room].ending->goal_from != nullptr;
        awaited.insert(things[index].awaits.begin(), things[index].awaits.end());
        is_everywhere[index] =
            !things[index].awaits.empty() && things[index].box == world.rooms[room].bounds;
    }
    for (std::size_t index = 0; index < is_everywhere.size(); ++index) {
        if (is_everywhere[index]) things[index] = {};
        if (has_goal && things[index].is_exit() && !things[index].is_unseen)
            things[index].role = Role::none;
    }
    for (std::size_t room = 0; room < rooms.size(); ++room)
        cut_exit_edges(world, room, rooms[room]);
    if (awaited.empty()) return;

    if (std::ranges::none_of(things, is_stated_exit))
        things.push_back(
            {.role = Role::door, .box = world.bounds, .name = "goal", .is_unseen = true});
    Allowance links{limits::area, "things that the exits of a world wait for"};
    for (Thing& thing : things) {
        if (!is_stated_exit(thing)) continue;
        links.spend(awaited.size());
        thing.awaits.assign(awaited.begin(), awaited.end());
    }
}

}  // namespace footwork::files
