#pragma once

#include <map>
#include <string>

#include <footwork/game/game.hpp>
#include <footwork/testing/ascii_level.hpp>

namespace footwork::test {

/// What to put in the cell of each mark of a drawing. A box that is given is from that cell's
/// corner.
using Legend = std::map<char, Thing>;

inline Thing thing(Role role, decltype(Properties::values) values = {}, Box box = {0, 0, 1, 1}) {
    return {.role = role, .box = box, .properties = {std::move(values)}};
}

inline testing::AsciiLevel drawn(std::string_view drawing, const Legend& legend) {
    testing::AsciiLevel made = *testing::read_ascii_level(drawing);
    for (auto [mark, placed] : legend) {
        placed.box = placed.box.moved(made.marks.at(mark).corner());
        made.level.things.push_back(std::move(placed));
    }
    return made;
}

inline HeroTuning with_moves(std::span<const std::string_view> moves, HeroTuning tuning = {}) {
    for (const std::string_view move : moves) {
        if (find_field(fields(tuning), std::string{move} + ".enabled")->set(1)) std::abort();
    }
    return tuning;
}

inline HeroController hero_with(std::initializer_list<std::string_view> moves) {
    return HeroController{with_moves({moves.begin(), moves.size()})};
}

/// One room with every mechanic in it, and a shooting, leaping enemy of the kind "boss".
inline Level playground() {
    using namespace std::string_literals;
    Thing boss = thing(Role::enemy, {{"grants", "beaten"s}});
    boss.kind = "boss";
    return drawn(R"(
        ####################################
        #..................................#
        #.....a..........a.................#
        #..................................#
        #........-----..............##.....#
        #...h.........t.............##.....#
        #......................s....##..k..#
        #..p.........../#\..........##.....#
        #l.b..X.@.1.X./###\w2g.N..f..d3r.4$#
        ####################################
    )",
                 {{'a', thing(Role::anchor)},
                  {'h', thing(Role::breakable, {{"by", "head"s}})},
                  {'p', thing(Role::breakable, {{"by", "pound"s}})},
                  {'b', thing(Role::breakable)},
                  {'d', thing(Role::breakable, {{"by", "dash, strike"s}})},
                  {'t', thing(Role::turning_platform, {{"period", 5.0}}, {-3, 0, 0, 0.5})},
                  {'s', thing(Role::turning_platform, {{"angle", 25.0}, {"one_way", true}},
                              {0, 0, 4, 0.25})},
                  {'w', thing(Role::wind, {{"direction", "up"s}, {"speed", 14.0}}, {0, 0, 1, 7})},
                  {'g', thing(Role::gravity, {{"direction", "right"s}}, {0, 0, 2, 8})},
                  {'l', thing(Role::gravity, {{"direction", "left"s}}, {0, 0, 2, 8})},
                  {'r', thing(Role::gravity, {{"needs", "timed"s}}, {0, 0, 3, 8})},
                  {'f', thing(Role::flood, {{"needs", "toggled"s}, {"height", 3.0}, {"loop", true}},
                              {0, 0, 2, 0.5})},
                  {'1', thing(Role::switch_, {{"grants", "plate"s}, {"by", "weight"s}})},
                  {'2', thing(Role::switch_, {{"grants", "toggled"s}, {"toggle", true}})},
                  {'3', thing(Role::switch_,
                              {{"grants", "timed"s}, {"by", "strike"s}, {"seconds", 2.0}})},
                  {'k', thing(Role::solid, {{"needs", "plate"s}})},
                  {'4', boss}})
        .level;
}

inline GameOptions playground_options(GameOptions options = {}) {
    EnemyTuning boss = *options.enemy_kinds.find("boar");
    boss.states = {"patrol", "phase_1/shoot", "phase_2/leap", "phase_2/shoot"};
    boss.sight.always = true;
    if (options.enemy_kinds.set("boss", boss)) std::abort();
    options.rules.collecting_wins = false;
    return options;
}

}  // namespace footwork::test
