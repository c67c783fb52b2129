#include <gtest/gtest.h>

#include <footwork/files/level_map.hpp>

#include "samples.hpp"

namespace footwork::files::samples {
namespace {

/// One cell in size, standing on the bottom row.
std::string object(const std::string& name, int column, const std::string& more = {}) {
    return "<object id=\"" + std::to_string(column) + "\" name=\"" + name + "\" x=\"" +
           std::to_string(column * 16) + R"(" y="64" width="16" height="16">)" + more + "</object>";
}

std::string on_a_floor(const std::string& objects) {
    return tmx(floor_layer() + object_layer("Things", objects));
}

std::string tile(int number, const std::string& more) {
    return "<tile id=\"" + std::to_string(number - 1) + "\">" + more + "</tile>";
}

Vec2 start_of(const Level& level) { return things_of(level, Role::spawn).at(0).box.feet(); }

TEST(Roles, TheWordsThatAuthorsUse) {
    const std::vector<std::pair<Role, std::vector<std::string>>> cases{
        {Role::spawn,
         {"Player", "hero", "player_start", "Spawn Point", "mainplayer", "penquin-spawn", "main",
          "PLAYERSTART", "spawnpoint", "Begin"}},
        {Role::solid, {"Colliders", "collidables", "geom", "ice", "slopeleft", "coinBricks"}},
        {Role::one_way, {"oneway", "One-Way", "unisolid", "platform", "JumpThrough"}},
        {Role::ladder, {"Ladders", "vine"}},
        {Role::hazard,
         {"saw", "floor_spike", "Player Death Zones", "damage", "islethal", "mine", "falling_spike",
          "Acid", "harmful", "Don't Touch"}},
        {Role::zone, {"zone", "DeepWater"}},
        {Role::checkpoint, {"CheckPoint", "GameSaver", "respawn"}},
        {Role::orb, {"Orbs"}},
        {Role::pickup,
         {"coinentity", "CoinItem", "health", "gems", "powerup", "jumptoken", "Chest", "key",
          "Item Spawner", "cherries"}},
        {Role::door,
         {"exit", "Door", "celebration", "end", "flag", "finish", "exitgate", "next_level",
          "Portal", "goal", "loadnext", "lvlend"}},
        {Role::gate, {"gate", "LockedDoor"}},
        {Role::teleport, {"Teleporter"}},
        {Role::moving_platform, {"MovingPlatform", "elevator"}},
        {Role::spring, {"Bouncepad", "trampoline", "tramboline"}},
        {Role::falling_block, {"falling_block", "CrumblingPlatform"}},
        {Role::blade, {"blade", "Pendulum"}},
        {Role::crate, {"crate", "Boxes"}},
        {Role::enemy, {"Enemies", "slimeentity", "goombas", "Mob", "enemy_spawn", "snail"}},
        {Role::none,
         {"noncollidable", "NoCollide", "Camera Bounds", "playground", "EnemyWall", "exit sign",
          "pumpkins", "back_item", "backg", "backround"}},
    };
    for (const auto& [role, names] : cases) {
        for (const std::string& name : names) {
            EXPECT_EQ(name_of(load(on_a_floor(object(name, 3))).guesses.back().role), name_of(role))
                << name;
        }
    }
}

TEST(Roles, FlagsDecideWithinALayerAndTheMoreSpecificWins) {
    const std::string flags =
        tile(1, property("collides", "true", "bool")) +
        tile(2, property("collides", "false", "bool")) +
        tile(
            3,
            R"(<properties><property name="collides" value="true"/><property name="isSpike" value="true"/></properties>)");
    const Level level = load(tmx(tile_layer("Background", {"1.......", "........"}) +
                                     tile_layer("Ground", {".234....", "11111111"}),
                                 flags))
                            .level;
    EXPECT_EQ(terrain_at(level, {0.5, 0.5}), "solid");
    for (const double x : {0.5, 1.5, 3.5}) EXPECT_EQ(terrain_at(level, {x, 1.5}), "") << x;
    EXPECT_EQ(terrain_at(level, {2.5, 1.3}), "hazard");
}

TEST(Roles, PlatformsAreOneWayOnlyBesideOtherGround) {
    const std::string platforms = tile_layer("Platforms", {"..1111..", "........", "........"});
    EXPECT_EQ(terrain_at(load(tmx(platforms)).level, {3, 2.5}), "solid");
    EXPECT_EQ(terrain_at(load(tmx(platforms + tile_layer("Walls", {"11111111"}))).level, {3, 2.5}),
              "one_way");
}

TEST(Roles, CollisionShapesMakeTheGroundLayerArt) {
    const Level level =
        load(tmx(tile_layer("Ground", {"1.......", "11111111"}) +
                 object_layer("Collision", R"(<object y="80" width="128" height="16"/>)")))
            .level;
    EXPECT_EQ(terrain_at(level, {0.5, 0.5}), "solid");
    EXPECT_EQ(terrain_at(level, {0.5, 1.5}), "");
}

TEST(Roles, WithNoMarksTheLikeliestLayerIsGround) {
    const std::string sky = tile_layer("Background", {"22222222", "22222222", "22222222"});
    const Level level = load(tmx(sky + tile_layer("Calque 1", {"11111111"}) +
                                 tile_layer("Calque 2", {".3..3...", "........"})))
                            .level;
    EXPECT_EQ(terrain_at(level, {1.5, 0.5}), "solid");
    EXPECT_EQ(terrain_at(level, {1.5, 1.5}), "");

    const std::string air = "22222222";
    EXPECT_EQ(start_of(load(tmx(tile_layer("Map", {air, air, air, air, air, "11111111"}))).level).y,
              1);
}

TEST(Roles, LaddersHaveTops) {
    const Level level =
        load(tmx(floor_layer() + tile_layer("Ladders", {"......1.", "......1.", "........"})))
            .level;
    EXPECT_EQ(terrain_at(level, {6.5, 1.95}), "ladder");
    EXPECT_EQ(terrain_at(level, {6.5, 2.95}), "ladder one_way");
}

TEST(Roles, ARowOfSlopeTilesIsOneRampTowardTheHigherSide) {
    const Level level =
        load(tmx(tile_layer("Ground", {".22112..", "11111111"}), tile(2, property("slope", "a"))))
            .level;
    for (const auto& [x, height] : {std::pair{1.5, 0.25}, {2.5, 0.75}, {5.25, 0.75}}) {
        EXPECT_EQ(terrain_at(level, {x, 0.95 + height}), "solid") << x;
        EXPECT_EQ(terrain_at(level, {x, 1.05 + height}), "") << x;
    }
}

TEST(Roles, MaterialsComeFromNamesAndProperties) {
    const Level level =
        load(
            tmx(tile_layer("solid", {"12345611"}),
                R"(<tile id="1" type="Ice"/><tile id="2" type="ConveyorLeft"/><tile id="3" type="wood"/>)" +
                    tile(5, property("friction", "0.5", "float")) +
                    tile(6, property("bounce", "4", "int"))))
            .level;
    EXPECT_EQ(level.terrain.tiles().at(0, 0), TileKind::solid);
    EXPECT_EQ(material_at(level, {1.5, 0.5}), (Material{.friction = 0.1, .tag = name_id("ice")}));
    EXPECT_EQ(material_at(level, {2.5, 0.5}).conveyor_speed, -3);
    EXPECT_EQ(material_at(level, {3.5, 0.5}).tag, name_id("wood"));
    EXPECT_EQ(material_at(level, {4.5, 0.5}).friction, 0.5);
    EXPECT_EQ(material_at(level, {5.5, 0.5}).bounce_height, 4);
}

TEST(Roles, EachCoinTileIsAThingAndADoorOfTwoTilesIsOne) {
    const LoadedLevel loaded =
        load(tmx(floor_layer() + tile_layer("Coins", {"..11....", "........"}) +
                 tile_layer("Exit", {".......1", ".......2", "........"})));
    EXPECT_EQ(things_of(loaded.level, Role::pickup).size(), 2U);
    EXPECT_EQ(things_of(loaded.level, Role::door).at(0).box, (Box{7, 1, 8, 3}));
    EXPECT_EQ(quads_of(loaded.art).at(9).thing, 1U);
    EXPECT_TRUE(loaded.art.shows(2));
    EXPECT_FALSE(loaded.art.shows(3));
}

TEST(Roles, PlatformsFindTheirPaths) {
    const auto platform = [](const std::string& objects) {
        return things_of(load(on_a_floor(objects)).level, Role::moving_platform).at(0);
    };
    const std::string line =
        R"(<object id="9" x="24" y="72"><polyline points="0,0 32,0 32,-16"/></object>)";
    const std::vector<Vec2> stops{{3.5, 1}, {3.5, 2}};
    EXPECT_EQ(platform(object("moving_platform", 1) + line).path, stops);
    EXPECT_EQ(platform(object("moving_platform", 1, property("path", "9", "object")) + line).path,
              stops);

    const std::string ring = R"(<object id="8" x="56" y="80">)" + property("next", "9", "object") +
                             R"(</object><object id="9" x="56" y="64">)" +
                             property("next", "8", "object") + "</object>";
    EXPECT_EQ(platform(object("moving_platform", 1, property("to", "8", "object")) + ring).path,
              stops);

    EXPECT_EQ(platform(object("moving_platform", 1, property("speed", "32")))
                  .properties.number("speed", 0),
              32);
    EXPECT_EQ(platform(object("Lift", 1, property("speed", "32"))).properties.number("speed", 0),
              2);
}

TEST(Roles, AnEnemyOfAnUnknownKindIsABoar) {
    const std::string map =
        tmx(floor_layer() + object_layer("Enemies", object("Grub", 3) + object("AngryBee", 5)));
    const LoadedLevel loaded = load(map);
    EXPECT_EQ(loaded.level.things.at(0).kind, "boar");
    EXPECT_HAS(loaded.guesses.at(1).reason, "its kind is unknown, so it is a boar");
    EXPECT_EQ(loaded.level.things.at(1).kind, "bee");
    EXPECT_EQ(load(map, "[enemy.grub]\nextends = 'snail'").level.things.at(0).kind, "grub");
}

TEST(Roles, ALockedDoorIsAGateThatNeedsAKey) {
    const auto with_key_in = [](int column) {
        return load_file(
            tmx(tile_layer("solid", {"11111111", "........", "11111111"}) +
                object_layer("Things", object("Player", 0) +
                                           object("Door", 4, property("locked", "true")) +
                                           object("Key", column))));
    };
    const Level near_side = with_key_in(2).levels[0].level;
    EXPECT_TRUE(things_of(near_side, Role::door).empty());
    EXPECT_EQ(things_of(near_side, Role::gate).at(0).properties.text("needs"), "key");
    EXPECT_EQ(things_of(near_side, Role::pickup).at(0).properties.text("grants"), "key");

    const LevelFile far_side = with_key_in(6);
    EXPECT_EQ(things_of(far_side.levels[0].level, Role::gate).at(0).properties.text("needs"),
              "key");
}

TEST(Roles, DoorsBesideAFinishAreBarriers) {
    const Level level = load(on_a_floor(object("RedDoor", 3) + object("finish_flag", 7))).level;
    EXPECT_EQ(level.things.at(0).role, Role::gate);
    EXPECT_EQ(level.things.at(1).role, Role::door);
}

TEST(Start, ThePlainestMarkWins) {
    const Level level =
        load(on_a_floor(object("meteor spawn", 1) + object("Start", 2) + object("Player", 5)))
            .level;
    EXPECT_EQ(things_of(level, Role::spawn).size(), 1U);
    EXPECT_EQ(start_of(level), (Vec2{5.5, 1}));
    EXPECT_TRUE(
        load(tmx(floor_layer() + object_layer("Meteor spawns", object("", 1)))).spawn_guessed);
}

TEST(Start, AGuessAvoidsRoofsPocketsAndTraps) {
    const LoadedLevel loaded = load(tmx(tile_layer("solid", {"11111111", "1.1.....", "1.1.....",
                                                             "1.1.....", "1.1.....", "11111111"}) +
                                        tile_layer("hazard", {"...1....", "........"})));
    EXPECT_TRUE(loaded.spawn_guessed);
    EXPECT_EQ(start_of(loaded.level), (Vec2{6.5, 1}));
}

TEST(Start, AMarkInTheGroundIsLiftedOut) {
    EXPECT_EQ(start_of(load(on_a_floor(R"(<object name="spawn" x="40" y="88"/>)")).level),
              (Vec2{2.5, 1}));
}

TEST(Start, AMarkInTheCeilingIsNotLiftedOutOfTheMap) {
    const std::string cave = tile_layer(
        "solid", {"11111111", "11111111", "........", "........", "........", "11111111"});
    const Vec2 marked = start_of(
        load(tmx(cave + object_layer("Things", R"(<object name="spawn" x="40" y="12"/>)"))).level);
    EXPECT_EQ(marked, (Vec2{2.5, 3}));
    const LevelFile stated = load_file(tmx(cave), "spawn = [2.5, 5.25]");
    EXPECT_EQ(start_of(stated.levels[0].level), marked);
    EXPECT_HAS(warnings_of(stated), "so it is moved to 2.5, 3");
}

TEST(Start, ALevelWithNoGroundOpensWithAWarning) {
    const LevelFile file = load_file(tmx(""));
    EXPECT_TRUE(file.levels[0].level.things.empty());
    EXPECT_HAS(warnings_of(file), "has nothing to stand on");
}

TEST(Scale, FollowsTheAuthorsHeroUnlessStated) {
    const auto with_hero = [](const std::string& name) {
        return on_a_floor("<object name=\"" + name + R"(" x="16" y="32" width="32" height="48"/>)");
    };
    const Level halved = load(with_hero("Player")).level;
    EXPECT_EQ(halved.bounds, (Box{0, 0, 4, 3}));
    EXPECT_EQ(start_of(halved), (Vec2{1, 0.5}));
    ASSERT_EQ(halved.terrain.shapes().size(), 1U);
    EXPECT_EQ(halved.terrain.shapes()[0].bounds, (Box{0, 0, 4, 0.5}));
    EXPECT_EQ(load(with_hero("spawn")).scale, 1);
    EXPECT_EQ(load(with_hero("Player"), "scale = 2").level.terrain.tiles().at(15, 1),
              TileKind::solid);
}

TEST(Rules, EachKindOverridesAGuess) {
    const std::string map = tmx(
        tile_layer("Ground", {".2345...", "11111111"}) + object_layer("Things", object("Exit", 7)),
        tile(4, property("Surface", "goo")) + R"(<tile id="4" type="spike"/>)");
    const LevelFile file = load_file(map, R"(
        spawn = [6.5, 1]
        [layers]
        ground = "one_way"
        Thnigs = "none"
        [tiles]
        2 = "ladder"
        "sheet:2-2, 40" = { role = "solid", friction = 2 }
        [properties]
        "surface=goo" = { role = "zone", kind = "goo" }
        [objects]
        exit = { role = "moving_platform", move_y = 20 })");
    const Level& level = file.levels[0].level;
    EXPECT_EQ(terrain_at(level, {0.5, 0.5}), "one_way");
    EXPECT_EQ(terrain_at(level, {1.5, 1.5}), "ladder");
    EXPECT_EQ(material_at(level, {2.5, 1.5}).friction, 2);
    EXPECT_EQ(material_at(level, {3.5, 1.5}).tag, name_id("goo"));
    EXPECT_EQ(terrain_at(level, {4.5, 1.4}), "hazard");
    EXPECT_EQ(level.things.at(0).path, (std::vector<Vec2>{{7.5, 21}}));
    EXPECT_EQ(start_of(level), (Vec2{6.5, 1}));
    EXPECT_HAS(warnings_of(file),
               "line 5: layers.Thnigs: matches nothing in the level; did you mean 'things'?");
}

TEST(Rules, NamingTheSolidTilesEndsTheGuessThatAllAre) {
    const Level level =
        load(tmx(tile_layer("Map", {".22.....", "11111111"})), "tiles.1 = 'solid'").level;
    EXPECT_EQ(terrain_at(level, {1.5, 0.5}), "solid");
    EXPECT_EQ(terrain_at(level, {1.5, 1.5}), "");
}

TEST(Names, StayTextInSettingsAndMaps) {
    const std::string name = "coin &quot;&lt;b&gt;&#10;[x] # é \\";
    const std::string map = tmx(floor_layer() + object_layer("Things", object(name, 3)));
    const LevelFile file = load_file(map);
    const LevelFile again = load_file(map, guessed_settings(file));
    EXPECT_EQ(again.levels[0].level.hash(), file.levels[0].level.hash());
    std::string confirmed = guessed_settings(file);
    confirmed.erase(confirmed.rfind("# \"coin"), 2);
    EXPECT_FALSE(load(map, confirmed).guesses.back().guessed);
    EXPECT_HAS(LevelMap{file.levels[0].level}.svg(), "coin &#34;&#60;b&#62;?[x] # é");
}

TEST(LevelMap, GrowsToHoldWhatIsAdded) {
    LevelMap map{load(tmx(floor_layer())).level};
    EXPECT_HAS(map.svg(), "M0 0L8 0L8 -1L0 -1Z");
    map.add_line(std::array<Vec2, 2>{{{1, 1}, {50, 9}}}, {.label = "route"});
    EXPECT_HAS(map.svg(), "viewBox=\"-1 -10 52 ");
    EXPECT_HAS(map.svg(), ">route</text>");
}

}  // namespace
}  // namespace footwork::files::samples
