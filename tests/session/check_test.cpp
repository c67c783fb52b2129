#include <gmock/gmock.h>
#include <fstream>

#include <footwork/session/check.hpp>

namespace footwork::session {
namespace {

using ::testing::HasSubstr;

class Checking : public ::testing::Test {
protected:
    Checking() { std::filesystem::create_directories(folder); }
    ~Checking() override { std::filesystem::remove_all(folder); }

    /// A hall with `objects` between the spawn and the door.
    [[nodiscard]] Source hall(const std::string& objects, const std::string& settings = "") const {
        std::ofstream{folder / "hall.tmx"}
            << R"(<map orientation="orthogonal" width="20" height="6" tilewidth="16" tileheight="16">
                  <objectgroup name="Things">
                  <object type="solid" x="0" y="80" width="320" height="16"/>
                  <object type="solid" x="0" y="0" width="320" height="16"/>
                  <object type="spawn" x="32" y="80"><point/></object>
                  <object type="door" x="288" y="48" width="16" height="32"/>)"
            << objects << "</objectgroup></map>";
        std::ofstream{folder / "hall.footwork.toml"} << settings;
        return {.file = folder / "hall.tmx"};
    }

    static std::string barrier(const std::string& type) {
        return R"(<object type=")" + type + R"(" x="160" y="16" width="32" height="64"/>)";
    }

    const std::filesystem::path folder =
        std::filesystem::path{::testing::TempDir()} /
        (std::string{"footwork-"} +
         ::testing::UnitTest::GetInstance()->current_test_info()->name());
};

TEST_F(Checking, GoesByTheLevelsSettings) {
    EXPECT_EQ(check(hall(""))->verdict(), Verdict::solved);
    EXPECT_EQ(check(hall(barrier("solid")))->verdict(), Verdict::impossible);
    EXPECT_EQ(check(hall(barrier("solid"), "goal = [5, 1.5]"))->verdict(), Verdict::solved);
}

TEST_F(Checking, WithholdsAProofThatRestsOnAGuess) {
    const Result<Report> report = check(hall(barrier("Wood")));
    EXPECT_EQ(report->verdict(), Verdict::not_found);
    EXPECT_THAT(report->text(), HasSubstr("Wood"));
}

TEST_F(Checking, GivesNoVerdictOnAFault) {
    const Result<Report> report = check(hall("", "[objects]\nBridge = 'solid'"));
    ASSERT_FALSE(report);
    EXPECT_THAT(report.error().text(), HasSubstr("Bridge"));
}

TEST_F(Checking, ItsJsonIsABaseline) {
    const CheckOptions against_old{.baseline = folder / "old.json"};
    std::ofstream{against_old.baseline} << check(hall(""))->json();
    EXPECT_TRUE(check(hall(""), against_old)->has_everything());
    EXPECT_TRUE(check(hall(barrier("solid")), against_old)->has_losses());
}

TEST_F(Checking, AFixCanBePastedIntoSettingsInPixels) {
    const std::string spikes = R"(<object type="hazard" x="100" y="76" width="120" height="4"/>)";
    const std::string settings =
        "units = 'pixels'\n[tuning]\npreset = 'plain'\nbody = { width = 12, height = 16 "
        "}\nrun.speed = ";
    const Result<Report> report = check(hall(spikes, settings + "160"));
    ASSERT_EQ(report->verdict(), Verdict::impossible);
    const auto fix = std::ranges::find(report->levels[0].fixes, "run.speed", &Fix::key);
    ASSERT_NE(fix, report->levels[0].fixes.end());
    EXPECT_EQ(fix->from, 160);
    EXPECT_EQ(check(hall(spikes, settings + std::to_string(fix->to)))->verdict(), Verdict::solved);
}

struct Curtain : ThingKind {
    bool is_drawn = false;

    std::vector<Field> fields() override { return {{"drawn", &is_drawn}}; }
    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        return {.box = thing.box, .layers = is_drawn ? layer::terrain : Layers{}};
    }
};

TEST_F(Checking, FindsAGamesOwnKindsByClassOrByARule) {
    const auto with_curtains = [](Source source) {
        source.extensions.options.thing_kinds.add("curtain", Curtain{});
        return check(source, {.budget = 100'000});
    };
    const auto open = with_curtains(hall(barrier("Curtain")));
    EXPECT_EQ(open->verdict(), Verdict::solved);
    EXPECT_EQ(open->levels[0].game.level().things.back().role, Role::custom);

    const auto drawn =
        with_curtains(hall(barrier("Drape"), "objects.Drape = { kind = 'curtain', drawn = true }"));
    ASSERT_TRUE(drawn) << drawn.error().text();
    EXPECT_EQ(drawn->verdict(), Verdict::not_found);

    const auto slip = with_curtains(hall(barrier("Curtain"), "objects.Curtain = { drwan = true }"));
    ASSERT_FALSE(slip);
    EXPECT_THAT(slip.error().text(), HasSubstr("did you mean 'drawn'"));
}

}  // namespace
}  // namespace footwork::session
