#include <gmock/gmock.h>
#include <fstream>

#include <footwork/files/file.hpp>
#include <footwork/files/save_file.hpp>
#include <footwork/session/check.hpp>
#include <footwork/session/platformer_simulation.hpp>

#include "support/drawn_files.hpp"

namespace footwork::session {
namespace {

using drawn_files::Object;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Designing : public ::testing::Test {
protected:
    Designing() { std::filesystem::create_directories(folder); }
    ~Designing() override { std::filesystem::remove_all(folder); }

    [[nodiscard]] Source level(const std::vector<std::string>& rows,
                               const std::map<char, Object>& legend,
                               const std::string& settings = "") const {
        std::ofstream{folder / "a.tmx"} << drawn_files::tmx({"a", rows, legend});
        std::ofstream{folder / "a.footwork.toml"} << settings;
        return {.file = folder / "a.tmx"};
    }
    [[nodiscard]] static PlatformerSimulation opened(const Source& source) {
        Result<PlatformerSimulation> simulation = PlatformerSimulation::open(source);
        if (!simulation) throw std::runtime_error{simulation.error().text()};
        return *std::move(simulation);
    }
    [[nodiscard]] Thing read(const Object& object, const std::string& settings = "") const {
        const PlatformerSimulation simulation =
            opened(level({"@x.", "###"}, {{'x', object}}, settings));
        const std::vector<Thing>& things = simulation.game().level().things;
        const auto found =
            std::ranges::find_if(things, [](const Thing& one) { return one.role != Role::spawn; });
        return found != things.end() ? *found : Thing{};
    }
    [[nodiscard]] static Verdict verdict_on(const Source& source) {
        return solve(opened(source).game(), {.limits = {.budget = 500'000}, .survey_ticks = 0})
            .verdict;
    }
    static void run_right(Simulation& simulation, int ticks) {
        const Input right{{Button::right}};
        for (int tick = 0; tick < ticks; ++tick) simulation.step({&right, 1});
    }

    const std::filesystem::path folder =
        std::filesystem::path{::testing::TempDir()} /
        (std::string{"footwork-"} +
         ::testing::UnitTest::GetInstance()->current_test_info()->name());
};

TEST_F(Designing, MechanismsAreGuessedFromTheUsualWords) {
    for (const auto& [name, role] : {std::pair{"DestructibleWall", Role::breakable},
                                     {"cracked_block", Role::breakable},
                                     {"Updraft", Role::wind},
                                     {"GravityZone", Role::gravity},
                                     {"Rising Lava", Role::flood},
                                     {"RotatingPlatform", Role::turning_platform},
                                     {"GrapplePoint", Role::anchor},
                                     {"Lever", Role::none},
                                     {"switch", Role::none}})
        EXPECT_EQ(read({name}).role, role) << name;
    EXPECT_EQ(read({"Lever", {{"grants", "a"}}}).role, Role::switch_);
    EXPECT_EQ(read({"Balloon", {{"gravity", "yes"}}}).role, Role::none);
    EXPECT_EQ(read({"Rising Lava"}).properties.text("tag"), "lava");
    EXPECT_EQ(read({"breakable", {{"by", " Pound"}}}).properties.text("by"), "pound");
    EXPECT_EQ(read({"solid", {{"needs", "a"}}}).role, Role::solid);
}

TEST_F(Designing, AWordThatAPropertyCannotHoldIsAFault) {
    const auto simulation = opened(level({"@x.", "###"}, {{'x', {"breakable", {{"by", "pond"}}}}}));
    ASSERT_EQ(simulation.file().faults.size(), 1U);
    EXPECT_THAT(simulation.file().faults[0].text(),
                HasSubstr("by: is 'pond'; did you mean 'pound'?"));
}

TEST_F(Designing, AKindIsDeclaredInTheSettings) {
    const std::string kind = "[thing.bell]\nrole = 'switch'\nby = 'strike'\nseconds = 5\n";
    EXPECT_EQ(read({"Bell"}, kind).properties.text("by"), "strike");
    const Thing gong = read({"Gong"}, kind + "[objects]\nGong = { role = 'bell', seconds = 2 }");
    EXPECT_EQ(gong.role, Role::switch_);
    EXPECT_EQ(gong.properties.text("by"), "strike");
    EXPECT_EQ(gong.properties.number("seconds", 0), 2);
}

TEST_F(Designing, TheVerdictGoesBySwitchesAndBreakables) {
    const std::map<char, Object> legend{{'s', {"switch", {{"grants", "open"}}}},
                                        {'g', {"gate", {{"needs", "open"}}}},
                                        {'b', {"breakable"}},
                                        {'p', {"breakable", {{"by", "pound"}}}}};
    const auto tunnel = [&](const std::string& row) {
        const std::string rock(row.size(), '#');
        return verdict_on(level({rock, row, rock}, legend));
    };
    EXPECT_EQ(tunnel("#s...@.g.D#"), Verdict::solved);
    EXPECT_EQ(tunnel("#s#..@.g.D#"), Verdict::impossible);
    EXPECT_EQ(tunnel("#s.b.@.g.D#"), Verdict::solved);
    EXPECT_EQ(tunnel("#s.p.@.g.D#"), Verdict::impossible);

    const Game game = opened(level({"###########", "#s.p.@.g.D#", "###########"}, legend)).game();
    EXPECT_EQ(game.level().things[solve(game).blocked->gate.value()].role, Role::breakable);
}

TEST_F(Designing, ASaveOutlastsEditsAndSaysWhatIsGone) {
    const std::map<char, Object> legend{{'m', {"pickup", {{"grants", "glide"}}}},
                                        {'s', {"switch", {{"grants", "open"}}}}};
    PlatformerSimulation played = opened(level({"@$msCo....oD", "############"}, legend));
    run_right(played, 42);
    Save save = played.game().save();
    save.values.values["coins"] = 12.0;
    ASSERT_FALSE(files::write_save(folder / "save.json", save));
    const Save stored = *files::read_save(folder / "save.json");
    EXPECT_EQ(stored.values.number("coins", 0), 12);

    Game retuned =
        opened(level({"@$msCo....oD", "############"}, legend, "[tuning]\nrun.speed = 9.1")).game();
    EXPECT_THAT(retuned.load(stored), ElementsAre());
    EXPECT_EQ(retuned.hero().body.position.x, 4.5);
    EXPECT_EQ(retuned.orbs_left(), 1);
    EXPECT_TRUE(retuned.flag("open"));
    EXPECT_TRUE(retuned.hero().machine.is_enabled(retuned.controller().states().find("glide")));

    Game edited = opened(level({"@$m..o.C..oD", "############"}, legend)).game();
    EXPECT_THAT(edited.load(stored),
                ElementsAre("flag 'open' is no longer used", "switch at (3.5, 1) is gone"));
    EXPECT_EQ(edited.hero().body.position.x, 7.5) << "the only checkpoint, moved";
    EXPECT_EQ(edited.orbs_left(), 1);
}

TEST_F(Designing, ADamagedOrNewerSaveIsNeverOverwritten) {
    const Source source = level({"@C........D", "###########"}, {});
    for (const std::string text :
         {R"({"format": "footwork sa)", R"({"format": "footwork save", "version": 2})"}) {
        const std::filesystem::path saves = folder / std::to_string(text.size());
        std::filesystem::create_directories(saves);
        PlatformerSimulation first = opened(source);
        run_right(first, 20);
        ASSERT_FALSE(first.save_progress(saves));
        std::filesystem::path file = std::filesystem::directory_iterator{saves}->path();
        std::ofstream{file} << text;

        PlatformerSimulation second = opened(source);
        run_right(second, 20);
        EXPECT_THAT(second.save_progress(saves)->text(), HasSubstr("It is kept as"));
        EXPECT_EQ(*files::read_text(file += ".damaged-1"), text);
    }
}

struct Hover {
    double speed = 2;

    std::vector<Field> fields() { return {{"hover.speed", &speed, 0, 20, "tiles/s"}}; }
    [[nodiscard]] bool wants(const HeroContext& /*now*/) const { return true; }
    void fixed_update(HeroContext& now) const { now.set_velocity({0, speed}); }
};

TEST_F(Designing, AUsersStateIsTunedLikeOurs) {
    const auto with_hover = [this](const std::string& tuning) {
        Source source = level({"@.", "##"}, {}, "[tuning]\n" + tuning);
        source.extensions.add_states = [](HeroController& heroes) {
            heroes.states().add(Hover{}, {"hover", 80});
        };
        return source;
    };
    const auto rise_in = [](PlatformerSimulation& simulation) {
        run_right(simulation, 1);
        return simulation.game().hero().body.velocity.y;
    };
    PlatformerSimulation simulation = opened(with_hover("hover.speed = 5\nrun.speed = 4"));
    EXPECT_EQ(rise_in(simulation), 5);
    ASSERT_FALSE(find_field(simulation.tuning_fields(), "hover.speed")->set(7));
    ASSERT_FALSE(simulation.apply_tuning());
    EXPECT_EQ(rise_in(simulation), 7);

    Source replayed = with_hover("");
    for (const Field& field : simulation.tuning_fields())
        replayed.tuning_values.emplace_back(field.key, field.get());
    PlatformerSimulation again = opened(replayed);
    EXPECT_EQ(rise_in(again), 7);

    EXPECT_THAT(PlatformerSimulation::open(with_hover("hover.speed = 50")).error().text(),
                HasSubstr("from 0 to 20"));
    EXPECT_THAT(PlatformerSimulation::open(with_hover("hover.sped = 5")).error().text(),
                HasSubstr("hover.speed"));
}

TEST_F(Designing, SwitchingAMoveOnInPlayKeepsWhatWasGained) {
    PlatformerSimulation simulation = opened(
        level({"@m..........D", "#############"}, {{'m', {"pickup", {{"grants", "glide"}}}}}));
    run_right(simulation, 30);
    const Vec2 feet = simulation.game().hero().body.position;
    ASSERT_FALSE(find_field(simulation.tuning_fields(), "shoot.enabled")->set(1));
    ASSERT_FALSE(simulation.apply_tuning());
    const Game& game = simulation.game();
    EXPECT_EQ(game.hero().body.position, feet);
    for (const char* move : {"glide", "shoot"})
        EXPECT_TRUE(game.hero().machine.is_enabled(game.controller().states().find(move))) << move;
}

}  // namespace
}  // namespace footwork::session
