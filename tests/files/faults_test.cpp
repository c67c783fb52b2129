#include <gmock/gmock.h>

#include <footwork/game/game.hpp>

#include "samples.hpp"
#include "support/drawn_files.hpp"

// Nothing that an author wrote is lost, ignored or clamped in silence.
namespace footwork::files::samples {
namespace {

using drawn_files::corridor;
using ::testing::IsEmpty;

class Written : public ::testing::Test {
protected:
    [[nodiscard]] LevelFile open(const std::string& name, const LoadOptions& options = {}) const {
        Result<LevelFile> file = load_levels(folder.path / name, options);
        if (!file) throw std::runtime_error{file.error().text()};
        return *std::move(file);
    }
    /// A corridor with a spawn, a door, and `object` between them.
    [[nodiscard]] LevelFile with(const drawn_files::Object& object,
                                 const std::string& settings = "") const {
        folder.write("a.footwork.toml", settings);
        folder.write("a.tmx", drawn_files::tmx(corridor("a", "@.x.D", {{'x', object}})));
        return open("a.tmx");
    }
    void write_world(const std::vector<drawn_files::Map>& maps) const {
        for (const drawn_files::Map& map : maps)
            folder.write(map.name + ".tmx", drawn_files::tmx(map));
        folder.write("game.world", drawn_files::tiled_world(maps));
    }
    static std::string faults_of(const LevelFile& file) {
        std::string text;
        for (const Error& fault : file.faults) {
            EXPECT_HAS(warnings_of(file), fault.text());
            text += fault.text() + "\n";
        }
        return text;
    }

    Folder folder;
};

TEST_F(Written, ALinkIsFollowedInAnyLetterCaseIfOneFileMatches) {
    folder.write(
        "sets/höhle.tsx",
        R"(<tileset tilewidth="16" tileheight="16"><image source="../art/sheet.PNG" width="16"/></tileset>)");
    folder.write("Art/Sheet.png", "");
    folder.write("cave.tmx", drawn_files::tmx(corridor("cave", "@.D"), R"(SETS\HÖHLE.tsx)"));
    folder.write("CAVE.Footwork.toml", "tuning = 'Slow.toml'");
    folder.write("slow.toml", "run.speed = 2");
    const LevelFile file = open("cave.tmx");
    EXPECT_THAT(file.faults, IsEmpty());
    EXPECT_EQ(file.levels[0].art.images.at(0).path, folder.path / "Art/Sheet.png");
    EXPECT_EQ(file.settings.tuning.entries.size(), 1U);

    folder.write("sets/Höhle.tsx", "");
    EXPECT_HAS(faults_of(open("cave.tmx")), "several files differ from it only in letter case");
    folder.write("Cave.footwork.toml", "");
    EXPECT_HAS(load_levels(folder.path / "cave.tmx").error().text(), "only in letter case");
}

TEST_F(Written, AMissingRoomTilesetOrTemplateIsAFaultButAMissingPictureIsNot) {
    write_world({corridor("a", "@.."), corridor("Vault", "..D", {}, 3)});
    std::filesystem::rename(folder.path / "Vault.tmx", folder.path / "vault.tmx");
    EXPECT_EQ(open("game.world").world->level.rooms.at(1).name, "Vault");
    std::filesystem::remove(folder.path / "vault.tmx");
    EXPECT_HAS(faults_of(open("game.world")), "Vault.tmx: is missing");

    folder.write("a.tmx", drawn_files::tmx(corridor("a", "@.D"), "set.tsx"));
    EXPECT_HAS(faults_of(open("a.tmx")), "set.tsx: is missing");
    folder.write("set.tsx",
                 R"(<tileset tilewidth="16" tileheight="16"><image source="gone.png"/></tileset>)");
    EXPECT_THAT(open("a.tmx").faults, IsEmpty());
    EXPECT_HAS(warnings_of(open("a.tmx")), "gone.png: is missing");
    EXPECT_HAS(faults_of(load_file(
                   tmx(floor_layer() + object_layer("a", R"(<object template="t.tx"/>)")))),
               "t.tx: is missing");
}

TEST_F(Written, AValueThatCannotBeUsedIsNamedWithItsPlace) {
    const std::vector<std::pair<drawn_files::Object, std::string>> cases{
        {{"moving_platform", {{"speed", "2,5"}}},
         "object 'moving_platform' at (2.5, 1): speed: is '2,5'; it must be a number"},
        {{"moving_platform", {{"speed", "900"}}}, "speed: is 900; it must be from 0 to 55 tiles/s"},
        {{"moving_platform", {{"move_x", "far"}}}, "move_x: is 'far'"},
        {{"moving_platform", {{"loop", "maybe"}}}, "loop: is 'maybe'; it must be true or false"},
        {{"spring", {{"height", "-3"}}}, "height: is -3; it must be from 0 to 64"},
        {{"blade", {{"period", "0"}}}, "period: is 0; it must be from 0.2"},
        {{"hazard", {{"period", "true"}}}, "period: is true or false; it must be a number"},
        {{"falling_block", {{"delay", "1s"}}}, "delay: is '1s'"},
        {{"solid", {{"friction", "9"}}}, "friction: is 9; it must be from 0.02 to 4"},
        {{"conveyor", {{"speed", "500"}}}, "speed: is 500; it must be from -100 to 100"},
        {{"boar", {{"health", "lots"}}}, "health.points: is text"},
        {{"gate", {{"need", "key"}}}, "need: did you mean 'needs'?"},
        {{"checkpoint", {{"grants", "dash"}}}, "grants: only a pickup, an orb, a switch,"},
        {{"pickup", {{"grants", "dahs"}}}, "did you mean 'dash'?"}};
    for (const auto& [object, fault] : cases) EXPECT_HAS(faults_of(with(object)), fault);
}

TEST_F(Written, AnAuthorsOwnPropertiesAndOtherSpellingsAreNoFaults) {
    EXPECT_EQ(faults_of(with({"pickup", {{"speed", "fast"}, {"phase", "boss"}, {"worth", "3"}}})),
              "");
    EXPECT_EQ(faults_of(with({"hazard", {{"active", "true"}}})), "");
    EXPECT_EQ(faults_of(with({"gate", {{"need", "oil"}}}, "[fields]\nneed = 'none'")), "");
    const LevelFile lift = with({"moving_platform", {{"loop", "Yes"}, {"wait", ""}}},
                                "[objects]\nmoving_platform = { speed = ' 4.0' }");
    EXPECT_EQ(faults_of(lift), "");
    const Properties read = things_of(lift.levels[0].level, Role::moving_platform).at(0).properties;
    EXPECT_TRUE(read.is_on("loop"));
    EXPECT_EQ(read.number("speed", 0), 4);
}

TEST_F(Written, AnUnknownKeyOfAnyTableIsNamedWithTheNearest) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[objects]\nMine = { role = 'hazard', perod = 2 }",
         "line 2: objects.Mine.perod: unknown key for a hazard; did you mean 'period'?"},
        {"[objects]\nMine = { role = 'hazard', period = -2 }",
         "line 2: objects.Mine.period: is -2"},
        {"[objects]\nMine = { role = 'enemy', kind = 'boarr' }",
         "there is no kind 'boarr'; did you mean 'boar'?"},
        {"[objects]\nMine = { role = 'boar', patrol.sped = 2 }", "did you mean 'patrol.speed'?"},
        {"[objects]\nMine = { role = 'none', speed = 2 }", "has no effect"},
        {"[objects]\nMien = 'hazard'",
         "objects.Mien: matches nothing in the level; did you mean 'mine'?"},
        {"[layers]\nsolid = { fricton = 2 }", "did you mean 'friction'?"},
        {"[fields]\nPowr = 'grants'",
         "fields.powr: matches nothing in the level; did you mean 'power'?"},
        {"[fields]\nPower = 'grant'", "did you mean 'grants'?"}};
    for (const auto& [settings, fault] : cases)
        EXPECT_HAS(faults_of(with({"Mine", {{"Power", "1"}}}, settings)), fault);
}

TEST_F(Written, SettingsThatManyLevelsShareMayNameWhatOneLacks) {
    std::ignore = with({"Mine"});
    const auto faults_with = [&](const std::string& rules) {
        return faults_of(
            open("a.tmx", {.settings = folder.write("shared.toml", "[objects]\n" + rules)}));
    };
    EXPECT_EQ(faults_with("Cannon = 'hazard'"), "");
    EXPECT_HAS(faults_with("Mien = 'hazard'"), "did you mean 'mine'?");
}

TEST_F(Written, AFlagOrAMoveIsTheSameHoweverItIsSpelled) {
    for (const auto& [written, gift] :
         std::vector<std::pair<std::string, std::string>>{{"Double Jump", "air_jump"},
                                                          {"double-jump", "air_jump"},
                                                          {"DOUBLEJUMP", "air_jump"},
                                                          {" Wall  Jump , Dash", "wall_jump, dash"},
                                                          {"key dash", "key, dash"},
                                                          {"7", "7"}}) {
        const Level level = with({"pickup", {{"grants", written}}}).levels[0].level;
        EXPECT_EQ(things_of(level, Role::pickup).at(0).properties.text("grants"), gift);
    }
    for (const std::string written : {"RedKey", "Red Key", "red-key"}) {
        folder.write("a.tmx",
                     drawn_files::tmx(corridor("a", "@r.g.D",
                                               {{'r', {"pickup", {{"grants", written}}}},
                                                {'g', {"gate", {{"needs", "red_key"}}}}})));
        Game game{open("a.tmx").levels[0].level};
        for (int tick = 0; tick < 60; ++tick) game.step(Input{{Button::right}});
        EXPECT_TRUE(game.won()) << written;
    }
}

TEST_F(Written, ALockedGateStaysShutWhereverItsKeyIs) {
    for (const std::string row : {"x#@.g.D", "..@.gxD", "..@.g.D"}) {
        for (const drawn_files::Object& gate : {drawn_files::Object{"Gate"},
                                                {"Door", {{"locked", "true"}}},
                                                {"gate", {{"locked", "true"}}}}) {
            folder.write("a.tmx",
                         drawn_files::tmx(corridor("a", row, {{'x', {"Key"}}, {'g', gate}})));
            EXPECT_EQ(
                things_of(open("a.tmx").levels[0].level, Role::gate).at(0).properties.text("needs"),
                "key")
                << row;
        }
    }
    EXPECT_HAS(warnings_of(with({"gate"})), "needs nothing, so it is always open");
}

TEST_F(Written, AClassGivesItsDefaultsFromTheProjectThatHoldsTheMap) {
    folder.write("maps/a.tmx", drawn_files::tmx(corridor("a", "@.g.D", {{'g', {"gate"}}})));
    const auto needs_with = [&](const std::string& folders) {
        folder.write("game.tiled-project", R"({"folders":[")" + folders + R"("],"propertyTypes":[
            {"name":"Keys","type":"enum","storageType":"int","values":["red","blue","gold"],"valuesAsFlags":true},
            {"name":"gate","type":"class","members":[{"name":"needs","type":"int","propertyType":"Keys","value":5}]}]})");
        return std::string{things_of(open("maps/a.tmx").levels[0].level, Role::gate)
                               .at(0)
                               .properties.text("needs")};
    };
    EXPECT_EQ(needs_with("."), "red, gold");
    EXPECT_EQ(needs_with("maps"), "red, gold");
    EXPECT_EQ(needs_with("art"), "");
    folder.write("game.tiled-project", "{");
    EXPECT_HAS(faults_of(open("maps/a.tmx")), "game.tiled-project");
}

TEST_F(Written, AMapsOwnSettingsApplyInsideAWorldAndToThatMapAlone) {
    write_world({corridor("a", "..x..", {{'x', {"Stuff"}}}),
                 corridor("b", "x.x.D", {{'x', {"Stuff"}}}, 5)});
    folder.write("game.footwork.toml", "[objects]\nStuff = 'pickup'");
    folder.write("a.footwork.toml",
                 "spawn = [1.5, 1]\ntuning = 'classic'\n[objects]\nStuff = "
                 "'slug'\n[enemy.slug]\nextends = 'snail'");
    const LevelFile file = open("game.world");
    EXPECT_THAT(file.faults, IsEmpty());
    EXPECT_EQ(things_of(file.world->level, Role::enemy).size(), 1U);
    EXPECT_EQ(things_of(file.world->level, Role::pickup).size(), 2U);
    EXPECT_EQ(things_of(file.world->level, Role::spawn).at(0).box.feet(), (Vec2{1.5, 1}));
    EXPECT_EQ(file.settings.tuning.preset, "classic");
    EXPECT_THAT(file.settings.tuning.enemy_kinds(), ::testing::ElementsAre("slug"));

    folder.write("b.footwork.toml", "tuning = 'basic'");
    EXPECT_HAS(faults_of(open("game.world")), "b.footwork.toml");
}

TEST_F(Written, ADoorThatNamesAPlaceIsNoExit) {
    folder.write("a.tmx",
                 tmx(floor_layer() +
                     object_layer("things", R"(<object id="1" type="spawn" x="8" y="80"/>
        <object id="2" type="door" x="32" y="64" width="16" height="16">)" +
                                                property("target", "3", "object") + R"(</object>
        <object id="3" type="door" x="96" y="64" width="16" height="16"/>)")));
    const Level level = open("a.tmx").levels[0].level;
    EXPECT_EQ(things_of(level, Role::door).at(0).destination(), (Vec2{6.5, 1}));
    EXPECT_EQ(Game{level}.goal().kind, Goal::Kind::none);

    write_world({corridor("hub", "@.x", {{'x', {"door", {{"level", "bonsu"}}}}}),
                 corridor("bonus", "@.D", {}, 9)});
    EXPECT_HAS(faults_of(open("game.world")), "did you mean 'bonus'?");
}

}  // namespace
}  // namespace footwork::files::samples
