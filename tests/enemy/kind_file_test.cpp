#include <gtest/gtest.h>

#include <footwork/files/enemy_file.hpp>

namespace footwork {
namespace {

Result<EnemyKinds> read(std::string_view toml, const EnemyKinds& known = {}) {
    return files::make_enemy_kinds(*files::parse_tuning(toml, "zoo.toml"), known);
}

std::string refusal(std::string_view toml) {
    const Result<EnemyKinds> kinds = read(toml);
    return kinds ? "accepted" : kinds.error().text();
}

TEST(KindFile, ATableExtendsAnotherInAnyOrderAndPicksItsStates) {
    const Result<EnemyKinds> kinds = read(R"(
        [enemy.Alpha]
        Extends = "BigBee"
        states = ["Patrol", "hide"]
        [enemy.big_bee]
        extends = "bee"
        body = { width = 2, height = 1.5 }
        [enemy.bee.health]
        points = 45.0
        [enemy.plain]
    )");
    ASSERT_TRUE(kinds) << kinds.error().text();
    const EnemyTuning& alpha = *kinds->find("alpha");
    EXPECT_EQ(alpha.body.width, 2);
    EXPECT_EQ(alpha.health.points, 45);
    EXPECT_EQ(alpha.art, "bee");
    const EnemyController controller = kinds->controller(alpha);
    EXPECT_NE(controller.states().find("hide"), StateId::none);
    EXPECT_NE(controller.states().find("dead"), StateId::none);
    EXPECT_EQ(controller.states().find("sting"), StateId::none);
    EXPECT_EQ(kinds->find("plain")->chase.speed, 5.2);
}

TEST(KindFile, CanListASkillOfYourOwn) {
    struct Nap {
        [[nodiscard]] bool wants(const EnemyContext& /*now*/) const { return true; }
    };
    constexpr auto toml = "[enemy.cat]\nstates = ['nap']";
    EXPECT_FALSE(read(toml));
    EnemyKinds known;
    known.add_skill(Nap{}, {"nap", brain::skill_priority});
    const EnemyKinds kinds = *read(toml, known);
    EXPECT_NE(kinds.controller(*kinds.find("cat")).states().find("nap"), StateId::none);
}

TEST(KindFile, MistakesNameTheFileTheKeyAndTheFix) {
    for (const auto& [toml, start] : {
             std::pair{"[enemy.a]\nextends = 'a'", "line 2: enemy.a.extends: 'a' extends itself;"},
             {"[enemy.boar]\nextends = 'boar'",
              "line 2: enemy.boar.extends: 'boar' extends itself"},
             {"[enemy.a]\nextends = 'b'\n[enemy.b]\nextends = 'a'",
              "line 2: enemy.a.extends: 'a' extends itself, through 'b'"},
             {"[enemy.a]\nextends = 'baor'",
              "line 2: enemy.a.extends: there is no kind 'baor'; did you mean 'boar'?"},
             {"[enemy.a]\nstates = ['wait', 'chace']",
              "line 2: enemy.a.states: there is no state 'chace'; did you mean 'chase'?"},
             {"[enemy.a]\nstates = 3", "line 2: enemy.a.states: must be a list"},
             {"[enemy.a]\nchase.sped = 3",
              "line 2: enemy.a.chase.sped: unknown key; did you mean 'chase.speed'?"},
             {"[enemy.a]\nbody.width = nan", "line 2: enemy.a.body.width: is nan; it must be from"},
             {"[enemy]\nextends = 'bee'", "line 2: enemy.extends: belongs in a kind's own table"},
         }) {
        EXPECT_TRUE(refusal(toml).starts_with(std::string{"zoo.toml: "} + start)) << refusal(toml);
    }
}

}  // namespace
}  // namespace footwork
