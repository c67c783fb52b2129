#pragma once

#include <span>
#include <vector>

#include "files/make/making.hpp"

// The steps that join the levels of a file into one world. All may throw `Refusal`.
namespace footwork::files {

/// What is kept of making one of a file's levels.
struct MadeLevel {
    Making making;
    ThingIndex things;
};

/// A teleport or a door that leads into another level. Levels are indices in the file.
struct Passage {
    std::size_t from = 0;
    std::uint32_t thing = 0;
    std::size_t to = 0;
    /// Where the feet arrive. None for that level's spawn.
    std::optional<Vec2> feet;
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

[[nodiscard]] std::vector<Passage> find_passages(std::span<const MadeLevel> made,
                                                 const LevelFile& file);

[[nodiscard]] WorldPlan plan_world(std::span<const MadeLevel> made, const LevelFile& file,
                                   std::vector<Passage> passages, Joining joining);

[[nodiscard]] LoadedLevel join_rooms(std::span<const MadeLevel> made, const LevelFile& file,
                                     const WorldPlan& plan);

/// Of each gate that needs what nothing grants, and each teleport that leads nowhere.
[[nodiscard]] std::vector<Error> find_loose_ends(const LevelFile& file,
                                                 const std::filesystem::path& path,
                                                 std::span<const Passage> passages);

}  // namespace footwork::files
