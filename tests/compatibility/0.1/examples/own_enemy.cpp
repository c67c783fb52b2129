// A new kind of enemy with a skill of its own: a frog that crouches, then pounces.

#include <iostream>

#include <footwork/footwork.hpp>
#include <footwork/testing.hpp>

namespace fw = footwork;

struct Pounce {
    fw::Fixed range = 3;
    fw::Fixed crouch_seconds = 0.3;
    fw::Fixed height = 1.5;
    fw::Fixed speed = 7;
    fw::Fixed rest_seconds = 2;

    /// All that changes during play; copied, hashed and rewound with the enemy.
    struct Memory {
        int ticks_until_ready = 0;
    };

    void observe(const fw::EnemyContext& /*now*/, Memory& memory) const {
        if (memory.ticks_until_ready > 0) --memory.ticks_until_ready;
    }
    bool wants(const fw::EnemyContext& now, const Memory& memory) const {
        return memory.ticks_until_ready == 0 && now.body().grounded() && now.target_within(range);
    }
    void enter(fw::EnemyContext& now, Memory& memory) const {
        memory.ticks_until_ready = now.rate().ticks(rest_seconds);
        now.intent().face_target = true;
        now.begin_swing();
    }
    fw::Progress fixed_update(fw::EnemyContext& now) const {
        const int ticks_in_air = now.ticks_in_state() - now.rate().ticks(crouch_seconds);
        if (ticks_in_air < 0) return fw::Progress::running;
        if (ticks_in_air > 0 && now.body().grounded()) return fw::Progress::complete;
        if (ticks_in_air == 0) now.intent().jump_height = height;
        now.go(fw::Heading::ahead, speed);
        now.strike(0.25, 25);
        return fw::Progress::running;
    }
};

int main() {
    fw::GameOptions options;
    fw::EnemyKinds& kinds = options.enemy_kinds;
    kinds.add_skill(Pounce{}, {.name = "pounce", .priority = fw::brain::skill_priority});

    // A file could say the same in an [enemy.frog] table; see files::make_enemy_kinds.
    fw::EnemyTuning frog = *kinds.find("snail");
    frog.states = {"patrol", "wait", "pounce"};
    if (const auto error = kinds.set("frog", frog)) {
        std::cerr << error->text() << '\n';
        return 1;
    }

    options.spare_enemies = 1;
    fw::testing::Scene scene{R"(
        #..............#
        #..............#
        #..............#
        #...@..........#
        ################
    )",
                             fw::HeroController{}, options};
    scene.game().spawn_enemy("frog", {12, 1});

    scene.hold_until_event(fw::EventKind::hurt, {}, 10);
    const int lost = 100 - scene.game().hero().health.points;
    std::cout << "The frog pounced for " << lost << " damage.\n";
    return lost == 25 ? 0 : 1;
}
