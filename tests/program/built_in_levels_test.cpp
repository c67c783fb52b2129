#include <gmock/gmock.h>

#include <set>

#include <footwork/files/level_file.hpp>

#include <footwork/session/script.hpp>

#include "games/games.hpp"

namespace footwork::app {
namespace {

using ::testing::IsSupersetOf;

Level level_named(const std::string& name) {
    const auto file = files::load_levels("assets/levels/" + name + ".tmx");
    EXPECT_TRUE(file->warnings.empty()) << file->warnings.front().text();
    return file->chosen_level().level;
}

TEST(BuiltInLevels, EachIsWonByItsScriptWithNoDeath) {
    for (const std::string name : {"meadow", "grotto", "summit", "playground"}) {
        const Result<OpenGame> game = open_game({.file = "assets/levels/" + name + ".tmx"});
        ASSERT_TRUE(game) << game.error().text();
        const auto script =
            read_script("tests/program/scripts/" + name + ".txt", game->simulation->words());
        ASSERT_TRUE(script) << script.error().text();
        for (const Span& span : *script) {
            for (int tick = 0; tick < span.ticks; ++tick) game->simulation->step({&span.input, 1});
        }
        EXPECT_TRUE(game->simulation->outcome().won) << name;
        EXPECT_EQ(game->simulation->outcome().deaths, 0) << name;
    }
}

TEST(BuiltInLevels, TheTeachingLevelsHaveEveryKindOfEnemy) {
    std::set<std::string> kinds;
    for (const char* name : {"meadow", "grotto", "summit"}) {
        for (const Thing& thing : level_named(name).things) kinds.insert(thing.kind);
    }
    EXPECT_THAT(kinds, IsSupersetOf({"boar", "snail", "bee", "hunter"}));
}

TEST(BuiltInLevels, ThePlaygroundHasEveryKindOfGround) {
    const Level level = level_named("playground");
    std::set<std::string_view> found;
    for (const Thing& thing : level.things) {
        found.insert(name_of(thing.role));
        if (thing.role == Role::moving_platform || thing.role == Role::teleport) {
            EXPECT_FALSE(thing.path.empty()) << name_of(thing.role);
        }
    }
    level.terrain.query({level.bounds}, [&](const Solid& solid) {
        if (solid.one_way) found.insert("one_way");
        if (solid.layers == layer::ladder) found.insert("ladder");
        if (solid.layers == layer::water) found.insert("water");
        if (solid.points.size() > 2) found.insert("slope");
        if (solid.material.friction < 0.5) found.insert("ice");
        if (solid.material.conveyor_speed < 0) found.insert("conveyor");
    });
    EXPECT_THAT(found, IsSupersetOf({"slope", "one_way", "moving_platform", "ladder", "spring",
                                     "ice", "conveyor", "hazard", "falling_block", "blade", "crate",
                                     "teleport", "water"}));
}

}  // namespace
}  // namespace footwork::app
