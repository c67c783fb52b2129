#include <gmock/gmock.h>

#include <footwork/files/enemy_file.hpp>
#include <footwork/game/game.hpp>

#include "samples.hpp"

namespace footwork::files::samples {
namespace {
namespace stated {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// 16 pixels square, on the floor of `tmx`.
std::string block(const std::string& name, int column) {
    return "<object id=\"" + std::to_string(column + 1) + "\" name=\"" + name + "\" x=\"" +
           std::to_string(16 * column) + R"(" y="64" width="16" height="16"/>)";
}

std::string yard(const std::string& objects = {}) {
    return tmx(floor_layer() + object_layer("Things", block("Player", 0) + objects));
}

std::string entity(const std::string& name, int cell, const std::string& fields = {}) {
    return R"({"__identifier":")" + name + R"(","px":[)" + std::to_string(8 * cell) +
           R"(,16],"__pivot":[0,0],"width":8,"height":8,"fieldInstances":[)" + fields + "]}";
}

/// 6 by 4 cells of 8 pixels, with a floor. Its place is in cells, with y down.
std::string chamber(const std::string& name, Point place, const std::string& entities = {}) {
    return R"({"identifier":")" + name + R"(","pxWid":48,"pxHei":32,"worldX":)" +
           std::to_string(8 * place.x) + R"(,"worldY":)" + std::to_string(8 * place.y) +
           R"(,"layerInstances":[{"__identifier":"Entities","__type":"Entities","__gridSize":8,"entityInstances":[)" +
           entities +
           R"(]},{"__identifier":"Collisions","__type":"IntGrid","__gridSize":8,"__cWid":6,"__cHei":4,
           "intGridCsv":[0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0, 1,1,1,1,1,1]}]})";
}

std::string project(const std::string& layout, const std::string& levels) {
    return R"({"defs":{},"worldLayout":")" + layout + R"(","levels":[)" + levels + "]}";
}

/// Two levels, each with a start and then these.
std::string line(const std::string& first = {}, const std::string& second = {}) {
    const auto level = [](const std::string& name, const std::string& more) {
        return chamber(name, {}, entity("Player", 0) + (more.empty() ? "" : "," + more));
    };
    return project("LinearHorizontal", level("One", first) + "," + level("Two", second));
}

/// Two rooms side by side, and a start in the first.
std::string world(const std::string& west = {}, const std::string& east = {}) {
    return project(
        "Free", chamber("West", {}, entity("Player", 0) + (west.empty() ? "" : "," + west)) + "," +
                    chamber("East", {6, 0}, east));
}

LevelFile open(const std::string& text, const std::string& settings,
               const LoadOptions& options = {.joining = Joining::linear}) {
    const Folder folder;
    folder.write("game.footwork.toml", settings);
    Result<LevelFile> file = load_levels(folder.write("game.ldtk", text), options);
    if (!file) throw std::runtime_error{file.error().text()};
    return *std::move(file);
}

HeroTuning hero_of(const TuningFile& tuning) {
    const Result<HeroTuning> hero = make_tuning(tuning, hero_preset);
    if (!hero) throw std::runtime_error{hero.error().text()};
    return *hero;
}

/// What comes of holding right: the rooms, and where the game is won, to half a tile.
std::vector<std::string> run_right(const LevelFile& file) {
    Game game{file.chosen_level().level, HeroController{hero_of(file.settings.tuning)}};
    std::vector<std::string> story;
    for (int tick = 0; tick < 300 && !game.won() && game.deaths() == 0; ++tick) {
        game.step(Input{{Button::right}});
        for (const Event& event : game.events()) {
            if (event.kind == EventKind::room) story.push_back(game.level().rooms[event.whom].name);
        }
    }
    const Fixed front = game.hero().body.box().right - game.level().bounds_of(game.room()).left;
    if (game.won()) story.push_back("won at " + std::to_string((front + Fixed{0.5}).floor()));
    if (game.deaths() > 0) story.emplace_back("died");
    return story;
}

std::string faults_in(const LevelFile& file) {
    std::string text;
    for (const Error& fault : file.faults) text += fault.text() + "\n";
    return text;
}

TEST(Units, GiveOneHeroInTilesPixelsAndPixelsPerTick) {
    for (const char* settings : {"[tuning]\nrun.speed = 7.5\nair.gravity = 56.25\nbody.height = "
                                 "1.5\nrun.stop_seconds = 0.5",
                                 "units = 'pixels'\n[tuning]\nrun.speed = 120\nair.gravity = "
                                 "900\nbody.height = 24\nrun.stop_seconds = 0.5",
                                 "Units = 'Pixels_per_Tick'\n[tuning]\nrun.speed = 2\nair.gravity "
                                 "= 0.25\nbody.height = 24\nrun.stop_seconds = 0.5"}) {
        const HeroTuning hero = hero_of(load_file(yard(), settings).settings.tuning);
        EXPECT_EQ(hero.run.speed, 7.5) << settings;
        EXPECT_EQ(hero.air.gravity, 56.25);
        EXPECT_EQ(hero.body.height, 1.5);
        EXPECT_EQ(hero.run.stop_seconds, 0.5);
    }
    const LevelFile halved =
        load_file(yard(), "units = 'pixels'\nscale = 0.5\ntuning.run.speed = 160");
    EXPECT_EQ(hero_of(halved.settings.tuning).run.speed, 5);
}

TEST(Units, AreThoseOfErrorsToo) {
    const auto error = [](const std::string& line) {
        return make_tuning(load_file(yard(), "units = 'pixels'\n[tuning]\n" + line).settings.tuning,
                           hero_preset)
            .error()
            .text();
    };
    EXPECT_HAS(error("body.width = 0.7"),
               "line 3: body.width: is 0.7; it must be from 1.6 to 256 pixels");
    EXPECT_HAS(error("jump.speed = 7000"), "line 3: jump.speed: does not suit air.gravity");
    EXPECT_HAS(refusal(yard(), "units = 'px/s'"), R"(units: must be "tiles", "pixels" or)");
    EXPECT_HAS(refusal(yard(), "[tuning]\nunits = 'pixels'"), "must stand above the first [table]");
    EXPECT_HAS(
        make_tuning(*parse_tuning("units = 'pixels'\nrun.speed = 160"), hero_preset).error().text(),
        "is in pixels");
}

TEST(Units, HoldForPlacesRulesAndEnemies) {
    const LevelFile file = load_file(yard(block("Lift", 2) + block("Snail", 5)), R"(units = "pixels"
spawn = [24, 80]
[objects]
Lift = { role = "moving_platform", move_y = -32, speed = 8, wait = 2 }
Snail = { speed = 48 }
[enemy.boar]
patrol.speed = 32)");
    EXPECT_EQ(warnings_of(file), "");
    const LoadedLevel& loaded = file.chosen_level();
    const Vec2 start = things_of(loaded.level, Role::spawn).at(0).box.feet();
    EXPECT_EQ(start, (Vec2{1.5, 1}));
    EXPECT_EQ(loaded.as_written(start), (Point{24, 80}));
    const Thing lift = things_of(loaded.level, Role::moving_platform).at(0);
    EXPECT_THAT(lift.path, ElementsAre(Vec2{2.5, 3}));
    EXPECT_EQ(lift.properties.number("speed", 0), 0.5);
    EXPECT_EQ(lift.properties.number("wait", 0), 2);
    EXPECT_EQ(things_of(loaded.level, Role::enemy).at(0).properties.number("speed", 0), 3);
    EXPECT_EQ(make_enemy_kinds(file.settings.tuning)->find("boar")->patrol.speed, 2);
}

TEST(JumpSpeed, SaysWhatItTakesThePlaceOf) {
    EXPECT_HAS(warnings_of(load_file(yard(), "[tuning]\njump.speed = 20\njump.height = 3")),
               "line 3: jump.height: has no effect");
}

TEST(StatedGoal, IsAPlaceInEitherUnitsAndTakesThePlaceOfTheDoor) {
    for (const char* settings :
         {"goal = [6, 1]", "goal = [6, 1, 1, 2]", "units = 'pixels'\ngoal = [96, 80]",
          "units = 'pixels'\ngoal = [96, 48, 16, 32]"}) {
        const LevelFile file = load_file(yard(block("Exit", 3)), settings);
        EXPECT_THAT(run_right(file), ElementsAre("won at 6")) << settings;
        EXPECT_EQ(warnings_of(file), "");
    }
    EXPECT_THAT(run_right(load_file(yard(), "goal = [6, 2.5]")), IsEmpty());
}

TEST(StatedGoal, ThatCannotBeUsedSaysWhy) {
    const auto fault = [](const std::string& settings) {
        return faults_in(load_file(yard(block("Coin", 3)), settings));
    };
    EXPECT_HAS(fault("goal = [96, 80]"), "units = \"pixels\"");
    EXPECT_HAS(fault("goal = [6, 0.5]"), "goal: is inside the ground");
    EXPECT_HAS(fault("goal = [6, 1, 7, 3]"), "[x, y, width, height]");
    EXPECT_HAS(fault("goal = 'all cions'"), "no pickup or enemy is called 'cions'");
    EXPECT_HAS(fault("goal = 'all enemies'"), "no pickup or enemy is called 'enemies'");
    for (const char* bad : {"goal = [1]", "goal = [1, 2, 3]", "goal = [1, 2, 0, 1]", "goal = 3",
                            "goal = ''", "goal.x = 1"})
        EXPECT_HAS(refusal(yard(), bad), "line 1");
}

TEST(StatedGoal, IsAllOfOneKindOfPickupOrEnemy) {
    const std::string level =
        yard(block("Exit", 2) + block("Coin", 3) + block("Coin", 4) + block("Gem", 6));
    for (const char* goal : {"goal = 'all coins'", "goal = 'Coin'"}) {
        const LevelFile file = load_file(level, goal);
        EXPECT_THAT(run_right(file), ElementsAre("won at 4"));
        EXPECT_EQ(Game{file.chosen_level().level}.goal().kind, Goal::Kind::collect);
    }
    EXPECT_THAT(run_right(load_file(level, "goal = ['all coins', 'all gems']")),
                ElementsAre("won at 6"));
    EXPECT_THAT(run_right(load_file(level, "goal = 'all coins'\nedges.right = 'exit'")),
                ElementsAre("won at 8"));

    const std::string den = yard(block("Boar", 3) + block("Snail", 5) + block("Coin", 6));
    EXPECT_EQ(Game{load(den, "goal = 'all enemies'").level}.goal().enemies.size(), 2U);
    EXPECT_EQ(Game{load(den, "goal = 'all snails'").level}.goal().enemies.size(), 1U);
}

TEST(StatedGoal, LeadsOnInALine) {
    EXPECT_THAT(run_right(open(line(), "goal = [3, 1]\nlevels.Two.goal = [5, 1]")),
                ElementsAre("Two", "won at 5"));
    EXPECT_THAT(run_right(open(line(), "edges.right = 'exit'")), ElementsAre("Two", "won at 6"));
    const LevelFile coins = open(line(entity("Coin", 2), entity("Coin", 4)), "goal = 'all coins'");
    EXPECT_THAT(run_right(coins), ElementsAre("Two", "won at 4"));
    EXPECT_EQ(Game{coins.chosen_level().level}.goal().kind, Goal::Kind::collect);
    EXPECT_THAT(
        run_right(open(line({}, entity("Exit", 2)), "goal = [5, 1]\nlevels.Two.goal = 'door'")),
        ElementsAre("Two", "won at 2"));
}

TEST(StatedGoal, IsOneForAWholeWorld) {
    const std::string rooms = world(entity("Coin", 2) + "," + entity("Exit", 4), entity("Coin", 3));
    EXPECT_THAT(run_right(open(rooms, "")), ElementsAre("won at 4"));
    EXPECT_THAT(run_right(open(rooms, "goal = 'all coins'")), ElementsAre("East", "won at 3"));
    EXPECT_THAT(run_right(open(rooms, "units = 'pixels'\nlevels.East.goal = [40, 24]")),
                ElementsAre("East", "won at 5"));
    EXPECT_HAS(faults_in(open(rooms, "goal = [5, 1]")), "would be in every room");
}

TEST(StatedEdges, HoldOnlyWhereNoRoomAdjoins) {
    EXPECT_THAT(run_right(load_file(yard(), "[edges]\nright = 'exit'")), ElementsAre("won at 8"));
    EXPECT_THAT(run_right(load_file(yard(), "[edges]\nRight = 'Kill'")), ElementsAre("died"));
    EXPECT_THAT(run_right(open(world(), "edges.right = 'exit'")), ElementsAre("East", "won at 6"));
    EXPECT_THAT(run_right(open(world(), "edges.right = 'kill'")), ElementsAre("East", "died"));
    EXPECT_THAT(run_right(open(world(), "edges.right = 'kill'\nlevels.East.edges.right = 'wall'")),
                ElementsAre("East"));
    EXPECT_HAS(refusal(yard(), "[edges]\nrigth = 'exit'"), "did you mean 'right'");
    EXPECT_HAS(refusal(yard(), "[edges]\ntop = 'closed'"), R"(must be "wall", "open")");
}

TEST(StatedEdges, ThatAreTheUsualOnesKeepTheHash) {
    EXPECT_EQ(
        load(yard(), "units = 'pixels'\nedges = { left = 'wall', top = 'open', bottom = 'kill' }")
            .level.hash(),
        load(yard()).level.hash());
}

TEST(Hitbox, IsAShareOfThePartInEveryTable) {
    const std::string level = tmx(
        floor_layer() + tile_layer("Traps", {"...2....", "........"}),
        R"(<tile id="1" type="Mine"><properties><property name="boom" type="bool" value="true"/></properties></tile>)");
    for (const char* match : {"layers.Traps", "tiles.Mine", "tiles.2", "properties.boom"}) {
        const LevelFile file = load_file(
            level, match + std::string{" = { role = 'hazard', hitbox = [0.5, 0, 1, 0.2] }"});
        EXPECT_EQ(faults_in(file), "") << match;
        EXPECT_EQ(terrain_at(file.chosen_level().level, {3.9, 1.1}), "hazard") << match;
        EXPECT_EQ(terrain_at(file.chosen_level().level, {3.9, 1.3}), "") << match;
        EXPECT_EQ(terrain_at(file.chosen_level().level, {3.3, 1.1}), "") << match;
    }
    const Level things =
        load(yard(block("Coin", 3) + block("Boar", 5)), "layers.Things.hitbox = [0, 0, 0.5, 0.25]")
            .level;
    EXPECT_EQ(things_of(things, Role::pickup).at(0).box, (Box{3, 1, 3.5, 1.25}));
    EXPECT_EQ(enemy_tuning({}, things_of(things, Role::enemy).at(0)).body.height, 0.25);
}

TEST(Hitbox, ThatCannotBeUsedIsAFault) {
    const auto fault = [](const std::string& rule) {
        return faults_in(load_file(yard(block("Mine", 3)), "[objects]\n" + rule));
    };
    const std::string three =
        fault("Mine = { role = 'hazard', height = 0.2, hitbox = 0.2, perod = 2 }");
    EXPECT_HAS(three, "Mine.hitbox: must be [left, bottom, right, top]");
    EXPECT_HAS(three, "Mine.height: unknown key for a hazard; give its size as hitbox");
    EXPECT_HAS(three, "did you mean 'period'");
    EXPECT_HAS(fault("Mine.hitbox = [0, 0, 16, 4]"), "from 0 to 1");
    EXPECT_HAS(fault("Player.hitbox = [0, 0, 1, 1]"), "body.width");
}

TEST(LevelTable, HoldsForItsLevelAlone) {
    const LevelFile file =
        open(line(entity("Thing", 3), entity("Thing", 3)), R"(objects.Thing = "pickup"
[levels.two]
units = "pixels"
spawn = [16, 24]
[levels.two.objects]
Thing = "crate")");
    EXPECT_EQ(warnings_of(file), "");
    EXPECT_EQ(things_of(file.levels[0].level, Role::pickup).size(), 1U);
    EXPECT_EQ(things_of(file.levels[1].level, Role::crate).size(), 1U);
    EXPECT_EQ(things_of(file.levels[0].level, Role::spawn).at(0).box.feet(), (Vec2{0.5, 1}));
    EXPECT_EQ(things_of(file.levels[1].level, Role::spawn).at(0).box.feet(), (Vec2{2, 1}));

    EXPECT_HAS(faults_in(open(line(), "levels.Tow.spawn = [1, 1]")),
               "levels.Tow: there is no such level");
    EXPECT_HAS(refusal(yard(), "levels.A.scale = 2"), "levels.A.scale: holds for every level");
    EXPECT_HAS(refusal(yard(), "levels.A.spwan = [1, 1]"),
               "levels.A.spwan: unknown key; did you mean 'spawn'");
}

constexpr auto slow_second = R"(edges.right = "exit"
tuning = { preset = "plain", run.speed = 7, jump.speed = 20 }
levels.Two.tuning.jump.height = 2)";

TEST(LevelTable, TunesItsHeroOnTopOfTheRestAndEndsALineThere) {
    const LevelFile first = open(line(), slow_second);
    EXPECT_EQ(warnings_of(first), "");
    EXPECT_FALSE(first.world);
    EXPECT_EQ(hero_of(first.settings.tuning).jump.speed, 20);

    const HeroTuning second = hero_of(open(line(), slow_second, {.level = "Two"}).settings.tuning);
    EXPECT_EQ(second.jump.speed, 0);
    EXPECT_EQ(second.jump.height, 2);
    EXPECT_EQ(second.run.speed, 7);
    EXPECT_FALSE(second.hang.enabled);
    EXPECT_EQ(
        hero_of(
            open(line(), "tuning.run.speed = 1\nlevels.Two.tuning = 'classic'").levels[1].tuning)
            .run.speed,
        8);
}

TEST(LevelTable, CannotGiveOneGameTwoHeroes) {
    for (const char* room : {"West", "East"}) {
        const std::string table = "levels." + std::string{room} + ".tuning";
        EXPECT_HAS(faults_in(open(world(), table + ".run.speed = 3")),
                   table + ": differs from the rest of the world");
    }
    const std::string gift = entity("Pickup", 2, R"({"__identifier":"grants","__value":"dash"})");
    EXPECT_HAS(faults_in(open(line(gift), slow_second)), "only one hero");
}

TEST(TuningFile, MayBeALevelsSettings) {
    const Folder folder;
    const auto path = folder.write("any.toml", "spawn = [1, 1]\n[tuning]\njump.height = 2");
    EXPECT_EQ(hero_of(*read_tuning(path.string())).jump.height, 2);
    EXPECT_HAS(read_tuning(folder.write("any.toml", slow_second).string()).error().text(),
               "levels.Two.tuning: is for one level");
    EXPECT_TRUE(read_tuning(folder.write("self.toml", "tuning = 'self.toml'").string()));
}

}  // namespace stated
}  // namespace
}  // namespace footwork::files::samples
