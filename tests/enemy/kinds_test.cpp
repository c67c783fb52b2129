#include <gtest/gtest.h>

#include "enemy/pen.hpp"

namespace footwork::test {
namespace {

/// Each figure of the built-in kinds, measured at every tick rate.
class Figures : public ::testing::TestWithParam<int> {
protected:
    [[nodiscard]] Pen pen(std::string_view name,
                          const std::vector<Shape>& shapes = {ground()}) const {
        return {shapes, {0, name == "bee" ? 20 : 0}, kind(name), GetParam()};
    }
    [[nodiscard]] double a_tick() const { return 1.001 / GetParam(); }
};

INSTANTIATE_TEST_SUITE_P(Hertz, Figures, ::testing::ValuesIn(tick_rates));

TEST_P(Figures, WalkersPatrolAtTheirSpeeds) {
    EXPECT_NEAR(pen("boar").measure_speed(), 2, 0.02);
    EXPECT_NEAR(pen("snail").measure_speed(), 1.2, 0.02);
    EXPECT_EQ(pen("hunter").measure_speed(), 0);
}

TEST_P(Figures, ChasersRunAtTheirSpeeds) {
    for (const auto& [name, speed] : {std::pair{"boar", 5.2}, {"bee", 2.6}, {"hunter", 5.0}}) {
        Pen chaser = pen(name);
        chaser.show({-4, chaser.y()});
        EXPECT_NEAR(chaser.measure_speed(), speed, tolerance(speed)) << name;
        EXPECT_EQ(chaser.state(), "chase") << name;
        EXPECT_EQ(chaser.events.count(EventKind::alert), 1) << name;
    }
}

TEST_P(Figures, APatrolStopsWaitsAndTurnsAtAWallAndAtACliff) {
    for (const char* name : {"boar", "snail"}) {
        Pen walker = pen(name, {block(-4, -1, 3, 0), block(-4, 0, -3, 2)});
        for (const int side : {-1, 1}) {
            walker.run_until_state("wait");
            const double stop = walker.x();
            EXPECT_NEAR(stop, side * (3 - walker.controller.tuning().body.width / 2), 0.02);
            EXPECT_NEAR(walker.run_until([&] { return walker.x() != stop; }), 1, a_tick());
            EXPECT_EQ(walker.enemy.body.facing, -side);
            EXPECT_EQ(walker.state(), "patrol");
        }
    }
}

TEST_P(Figures, AChaseEndsTwoSecondsAfterTheLastSighting) {
    Pen boar = pen("boar");
    for (int sighting = 0; sighting < 3; ++sighting) {
        boar.show({boar.x() - 4, 0});
        boar.step();
        boar.targets.clear();
        if (sighting < 2) boar.run(1.5);
        EXPECT_EQ(boar.state(), "chase");
    }
    EXPECT_NEAR(boar.run_until_state("patrol"), 2, a_tick());
    EXPECT_NEAR(boar.measure_speed(), 2, 0.02);
}

TEST_P(Figures, ABlowFromTheFrontAndOneFromBehindMoveItEquallyFar) {
    for (const auto& [name, speed] :
         {std::pair{"boar", 5.5}, {"snail", 3.0}, {"bee", 3.0}, {"hunter", 5.5}}) {
        for (const int side : {-1, 1}) {
            Pen victim = pen(name);
            victim.run(0.2);
            const double start = victim.x();
            ASSERT_EQ(victim.hit_from(side), HitResult::hurt);
            EXPECT_EQ(victim.enemy.body.facing, side);
            EXPECT_EQ(victim.enemy.body.velocity.x, Fixed{speed * -side});
            victim.run(0.5);
            EXPECT_EQ(victim.state(), "hurt") << name;
            EXPECT_NEAR(victim.x() - start, -side * speed / 4, 0.02) << name;
            victim.step();
            EXPECT_NE(victim.state(), "hurt") << name;
        }
    }
}

TEST_P(Figures, AHurtEnemyIsInvulnerableForHalfASecond) {
    Pen boar = pen("boar");
    boar.hit_from(1);
    EXPECT_NEAR(boar.run_until([&] { return boar.hit_from(1) == HitResult::hurt; }), 0.5, a_tick());
    EXPECT_EQ(boar.enemy.brain.health.points, 10);
    EXPECT_EQ(boar.events.count(EventKind::hurt), 2);
}

TEST_P(Figures, ACorpseIsHarmlessAndUntouchableAndGoneAfterASecond) {
    Pen boar = pen("boar");
    ASSERT_EQ(boar.hit_from(1, 30), HitResult::killed);
    double opacity = 1;
    const auto is_gone = [&] {
        EXPECT_FALSE(boar.controller.blow_on(boar.enemy, boar.enemy.body.box()));
        EXPECT_EQ(boar.hit_from(1), HitResult::ignored);
        EXPECT_LE(boar.controller.opacity(boar.enemy), opacity);
        opacity = boar.controller.opacity(boar.enemy);
        return boar.enemy.gone();
    };
    EXPECT_FALSE(is_gone());
    EXPECT_NEAR(boar.run_until(is_gone), 1, a_tick());
    EXPECT_EQ(opacity, 0);
    EXPECT_EQ(boar.events.count(EventKind::death), 1);
}

TEST_P(Figures, ASnailCannotBeHurtUntilThreeSecondsOutOfSight) {
    Pen snail = pen("snail");
    snail.show({-3, 0});
    snail.run(5);
    EXPECT_EQ(snail.state(), "hide");
    EXPECT_EQ(snail.x(), 0);
    snail.targets.clear();
    EXPECT_NEAR(snail.run_until([&] { return snail.hit_from(1) == HitResult::hurt; }), 3, a_tick());
    EXPECT_GT(snail.events.count(EventKind::block), 0);
}

TEST_P(Figures, ABeeStingsForTenWithinOneEveryTwoSeconds) {
    Pen bee = pen("bee");
    bee.show({-3, 19});
    const Box victim = bee.targets[0].box;
    const auto stings = [&] { return bee.controller.blow_on(bee.enemy, victim).has_value(); };
    ASSERT_GT(bee.run_until(stings), 0);
    EXPECT_EQ(bee.controller.blow_on(bee.enemy, victim)->damage, 10);
    const Box box = bee.enemy.body.box();
    EXPECT_TRUE(bee.controller.blow_on(bee.enemy, box.moved({0.7 + 0.99, 0})));
    EXPECT_FALSE(bee.controller.blow_on(bee.enemy, box.moved({0.7 + 1.01, 0})));
    for (int sting = 0; sting < 2; ++sting) {
        const double rest = bee.run_until([&] { return !stings(); });
        EXPECT_NEAR(rest + bee.run_until(stings), 2, a_tick());
    }
}

TEST_P(Figures, ABeeFliesBetweenRandomPointsNearHome) {
    Pen bee = pen("bee");
    Box covered = Box::around(bee.enemy.home, bee.enemy.home);
    for (int leg = 0; leg < 12; ++leg) {
        bee.step();
        EXPECT_NEAR(length(bee.enemy.body.velocity).to_double(), 1.6, 0.02);
        bee.run_until_state("wait");
        EXPECT_LE(length(bee.enemy.body.position - bee.enemy.home), 4);
        covered = covered.joined(Box::around(bee.enemy.body.position, bee.enemy.home));
        EXPECT_NEAR(bee.run_until_state("patrol"), 1, a_tick());
    }
    EXPECT_GT(lesser(covered.width(), covered.height()), 4);
}

TEST_P(Figures, NoSpeedCarriesAnEnemyThroughAWallOrOverACliff) {
    for (const double speed : {20.0, 100.0, 500.0}) {
        EnemyTuning tuning = kind("boar");
        tuning.chase.speed = speed;
        tuning.sight.always = true;
        Pen boar{{block(-50, -1, 6, 0), block(7.5, -1, 50, 0), block(-6.05, 0, -6, 5)},
                 {0, 0},
                 tuning,
                 GetParam()};
        boar.show({40, 0});
        for (int tick = 0; tick < boar.ticks(3); ++tick) {
            boar.step();
            ASSERT_LE(std::abs(boar.x()), 6 - 0.65 + 0.01) << speed;
        }
        EXPECT_GE(boar.turns, 4);
    }
}

TEST(Kinds, HaveTheirSizesHealthAndTouchDamage) {
    struct Row {
        const char* name;
        Vec2 size;
        int health;
        int damage;
    };
    for (const Row& row : {Row{"boar", {1.3, 0.9}, 30, 10}, Row{"snail", {0.9, 0.7}, 20, 3},
                           Row{"bee", {0.7, 0.7}, 30, 5}, Row{"hunter", {0.8, 0.9}, 30, 10}}) {
        const Pen pen{{ground()}, {}, kind(row.name)};
        const Box box = pen.enemy.body.box();
        EXPECT_EQ(pen.enemy.body.size, row.size);
        EXPECT_EQ(pen.enemy.brain.health.points, row.health);
        EXPECT_EQ(pen.controller.blow_on(pen.enemy, box)->damage, row.damage);
        EXPECT_FALSE(pen.controller.blow_on(pen.enemy, box.moved({box.width(), 0})));
    }
}

TEST(Kinds, ABoarChargesPastItsTargetAndTurnsAtOnceAtAWall) {
    Pen boar{{ground(), block(-9, 0, -8, 3)}, {}, kind("boar")};
    boar.show({-2, 0});
    boar.run_until([&] { return boar.enemy.body.touches(Side::left); });
    EXPECT_EQ(boar.turns, 0);
    boar.step();
    EXPECT_EQ(boar.state(), "chase");
    EXPECT_EQ(boar.enemy.body.velocity.x, Fixed{5.2});
}

TEST(Kinds, ASkillCanReplaceABuiltInState) {
    struct Flee {
        [[nodiscard]] bool wants(const EnemyContext& now) const { return now.saw_target_within(1); }
        void enter(EnemyContext& now) const { now.intent().turn_round = true; }
        void fixed_update(EnemyContext& now) const { now.go(Heading::ahead, 4); }
    };
    EnemyKinds kinds;
    kinds.add_skill(Flee{}, {.name = "chase"});
    Pen coward{{ground()}, {}, kind("boar")};
    coward.controller = kinds.controller(*kinds.find("boar"));
    coward.show({-3, 0});
    coward.run(0.5);
    EXPECT_NEAR(coward.x(), 2, 0.02);
    EXPECT_EQ(kinds.controller(*kinds.find("snail")).states().find("chase"), StateId::none);
}

TEST(Kinds, ABadKindIsRefusedAndChangesNothing) {
    EnemyKinds kinds;
    const std::uint64_t before = kinds.hash();
    EnemyTuning tuning;
    tuning.states = {"chaze"};
    EXPECT_EQ(kinds.set("boar", tuning)->place, "states");
    tuning = {};
    tuning.body.width = 0;
    EXPECT_EQ(kinds.set("boar", tuning)->place, "body.width");
    EXPECT_EQ(kinds.hash(), before);
    tuning.body.width = 1;
    EXPECT_FALSE(kinds.set("boar", tuning));
    EXPECT_NE(kinds.hash(), before);
}

TEST(Brain, DecidesWithNoBodyAtAll) {
    const BrainStates states = brain_states(BrainTuning{});
    Brain brain{.machine = states.start(), .id = 7};
    Events events;
    const auto decide = [&](const Percepts& percepts) {
        BrainContext now{brain, percepts, {}, events};
        return think(states, now);
    };
    EXPECT_EQ(decide({}).heading, Heading::patrol);
    EXPECT_EQ(decide({.blocked = true}).heading, Heading::stand);
    EXPECT_EQ(decide({.target = 3}).speed, Fixed{5.2});
    EXPECT_EQ(brain.target, 3U);
    EXPECT_TRUE(decide({.blocked = true}).turn_round);
}

}  // namespace
}  // namespace footwork::test
