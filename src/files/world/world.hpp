#pragma once

#include <span>
#include <vector>

#include "files/make/ending.hpp"
#include "files/make/making.hpp"

// The steps that join the levels of a file into one world. All may throw `Refusal`.
namespace footwork::files {

/// What is kept of making one of a file's levels.
struct MadeLevel {
    Making making;
    ThingIndex things;
    Ending ending;
};

/// A teleport or a door that leads into another level. Levels are indices in the file.
struct Passage {
    std::size_t from = 0;
    std::uint32_t thing = 0;
    std::size_t to = 0;
    /// Where the feet arrive. None for that level's spawn.
    std::optional<Vec2> feet;
    /// It names no level, and leads to the next because the levels are in a line.
    bool is_implied = false;
};

/// Which levels are the rooms of a world, and where each goes.
struct WorldPlan {
    struct Room {
        std::size_t level = 0;
        /// Of its bottom-left corner, in the joined level.
        Point offset;
        /// As in `footwork::Room`.
        Point place;
    };

    /// Play starts in the first. Empty if there is no world.
    std::vector<Room> rooms;
    std::vector<Passage> passages;
    /// Of the joined level, in tiles.
    Point size;
};

struct PartPlan {
    /// As in `GamePart`.
    std::size_t first = 0;
    std::size_t game = 0;
    WorldPlan world;
};

/// A door that leads to somewhere in its own level gets its path, and is no passage.
[[nodiscard]] std::vector<Passage> find_passages(std::span<const MadeLevel> made, LevelFile& file,
                                                 Notes& notes);

/// The far side of a one-way door is no exit.
void drop_far_sides(std::vector<Thing>& things, std::span<const Vec2> arrivals);

/// The game that starts in the chosen level.
[[nodiscard]] WorldPlan plan_world(std::span<const MadeLevel> made, const LevelFile& file,
                                   std::span<const Passage> passages, Joining joining);
/// That game and those that the other levels make, cut into parts. Worlds come first.
[[nodiscard]] std::vector<PartPlan> plan_parts(std::span<const MadeLevel> made,
                                               const LevelFile& file,
                                               std::span<const Passage> passages);

[[nodiscard]] LoadedLevel join_rooms(std::span<const MadeLevel> made, const LevelFile& file,
                                     const WorldPlan& plan);

/// A room's ending, and where its things start among the world's.
struct JoinedEnding {
    const Ending* ending = nullptr;
    std::size_t first_thing = 0;
};

/// Makes one goal of those of all the rooms, and leaves exit edges only where no room adjoins.
void join_endings(Level& world, std::span<const JoinedEnding> rooms);

/// Names what the settings say of its rooms that one game cannot do.
void check_one_game(std::span<const MadeLevel> made, const LevelFile& file, const MapSettings& maps,
                    const WorldPlan& plan, Notes& notes);

/// Whether a gift of this name switches on one of the built-in hero's states.
[[nodiscard]] bool is_move(std::string_view gift);

/// Names each gate that can never open or never shuts, each gift that has no use, and each teleport
/// that leads nowhere.
void find_loose_ends(const LevelFile& file, const std::filesystem::path& path,
                     std::span<const Passage> passages, Notes& notes);

}  // namespace footwork::files
