#include <algorithm>
#include <set>
#include <tuple>

#include "files/make/terrain_builder.hpp"
#include "files/text.hpp"
#include "files/world/joined_art.hpp"
#include "files/world/world.hpp"

namespace footwork::files {
namespace {

Vec2 tiles_of(Point point) { return {point.x, point.y}; }

void add_guesses(std::vector<RoleGuess>& all, std::span<const LoadedLevel* const> rooms) {
    std::map<std::tuple<std::string_view, Role, std::string_view>, std::size_t> known;
    for (const LoadedLevel* room : rooms) {
        for (const RoleGuess& guess : room->guesses) {
            const auto [entry, is_new] =
                known.try_emplace({guess.part, guess.role, guess.kind}, all.size());
            if (is_new) {
                all.push_back(guess);
            } else {
                all[entry->second].count += guess.count;
                all[entry->second].doubtful |= guess.doubtful;
                all[entry->second].needs_checking |= guess.needs_checking;
            }
        }
    }
}

class Joiner {
public:
    Joiner(std::span<const MadeLevel> made, const LevelFile& file, const WorldPlan& plan)
        : made_(made), file_(file), plan_(plan) {}

    LoadedLevel run() {
        const LoadedLevel& first = file_.levels[plan_.rooms.front().level];
        const Box bounds = Box::around({}, tiles_of(plan_.size));
        world_ = {.level = {valid_utf8(made_.front().making.document.file.stem().string()), bounds,
                            TileWorld{bounds.right.ceil(), bounds.top.ceil()}},
                  .figures = {static_cast<int>(plan_.size.x / first.scale),
                              static_cast<int>(plan_.size.y / first.scale),
                              first.figures.tile_width, first.figures.tile_height},
                  .scale = first.scale,
                  .spawn_guessed = first.spawn_guessed,
                  .tuning = first.tuning,
                  .units = first.units};
        std::set<std::size_t> entered_at_spawn{plan_.rooms.front().level};
        for (const Passage& passage : plan_.passages) {
            if (!passage.feet) entered_at_spawn.insert(passage.to);
        }

        // One builder for all, so that ground and ladders run on across the seams.
        Allowances allowed;
        TerrainBuilder builder{world_.level.terrain, allowed};
        JoinedArt art;
        std::vector<const LoadedLevel*> sources;
        for (const WorldPlan::Room& room : plan_.rooms) {
            const LoadedLevel& source = *sources.emplace_back(&file_.levels[room.level]);
            const Making& alone = made_[room.level].making;
            const Placement placement{alone.placement.origin, alone.placement.tiles_per_pixel,
                                      room.offset};
            add_terrain({alone.document, alone.cast, placement, allowed}, builder, bounds);
            art.add(source.art, room.offset, source.level.bounds, world_.level.things.size());
            add_room(room, entered_at_spawn.contains(room.level));
        }
        builder.finish();
        world_.art = std::move(art).finish();
        add_guesses(world_.guesses, sources);
        lay_passages();
        return std::move(world_);
    }

private:
    struct Added {
        Vec2 offset;
        std::size_t first_thing = 0;
        std::size_t room = 0;
    };

    void add_room(const WorldPlan::Room& room, bool needs_spawn) {
        const LoadedLevel& source = file_.levels[room.level];
        const Vec2 offset = tiles_of(room.offset);
        Level& level = world_.level;
        added_[room.level] = {offset, level.things.size(), level.rooms.size()};
        level.rooms.push_back({source.level.name, source.level.bounds.moved(offset),
                               tiles_of(room.place), false, source.level.edges});
        const std::size_t first_thing = level.things.size();
        endings_.push_back({&made_[room.level].ending, first_thing});
        for (Thing thing : source.level.things) {
            if (thing.role == Role::spawn && source.spawn_guessed) {
                if (needs_spawn) world_.guessed_spawns.push_back(level.things.size());
                if (!needs_spawn) thing.role = Role::none;
            }
            thing.box = thing.box.moved(offset);
            for (Vec2& stop : thing.path) stop += offset;
            for (std::size_t& awaited : thing.awaits) awaited += first_thing;
            level.things.push_back(std::move(thing));
        }
        world_.figures.tiles += source.figures.tiles;
        world_.figures.objects += source.figures.objects;
    }

    void lay_passages() {
        std::vector<Thing>& things = world_.level.things;
        std::vector<Vec2> arrivals;
        for (const Passage& passage : plan_.passages) {
            const std::vector<Thing>& there = file_.levels[passage.to].level.things;
            const auto spawn = std::ranges::find(there, Role::spawn, &Thing::role);
            if (!passage.feet && spawn == there.end()) continue;
            const Vec2 feet =
                (passage.feet ? *passage.feet : spawn->box.feet()) + added_.at(passage.to).offset;
            things[added_.at(passage.from).first_thing + passage.thing].path = {feet};
            if (passage.feet) arrivals.push_back(feet);
        }
        drop_far_sides(things, arrivals);
        join_endings(world_.level, endings_);
        if (std::ranges::any_of(things, &Thing::is_exit)) return;
        for (const Passage& passage : plan_.passages) {
            if (passage.is_implied)
                world_.level.rooms[added_.at(passage.from).room].is_earlier_level = true;
        }
    }

    std::span<const MadeLevel> made_;
    const LevelFile& file_;
    const WorldPlan& plan_;
    LoadedLevel world_;
    std::vector<JoinedEnding> endings_;
    /// By level.
    std::map<std::size_t, Added> added_;
};

}  // namespace

LoadedLevel join_rooms(std::span<const MadeLevel> made, const LevelFile& file,
                       const WorldPlan& plan) {
    return Joiner{made, file, plan}.run();
}

}  // namespace footwork::files
