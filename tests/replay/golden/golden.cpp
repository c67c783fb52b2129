// replay_golden FOLDER [--write | --print]
// Plays the golden 2D replays, first recording them afresh from seeded input or printing the hash
// of every tick. .ci/determinism builds it with each compiler.

#include <array>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>

#include <footwork/core/random.hpp>
#include <footwork/replay/replay.hpp>
#include <footwork/replay/snapshot.hpp>
#include <footwork/testing/ascii_level.hpp>

#include "../../support/mechanics.hpp"

namespace golden {

using namespace footwork;

constexpr int ticks = 10'000;

// The door is out of reach, so that play never stops.
constexpr std::string_view drawing = R"(
    ..............................................D.
    ................................................
    ................................................
    ................................................
    ................................................
    ................................................
    ................................................
    ................................................
    ................................................
    ................................................
    ......*..........E...........$..................
    ...H-----......................FFF.....*........
    ...H...........*....................#####.......
    ...H........####...TT...........................
    ...H...../#\.......@..X...C....S..........U.....
    .N.H..B./###\..^........................./#~~~~#
    #####III######>>>###########<<#####..######~~~~#
    ###################################..###########
)";

struct Scene {
    const char* name;
    const char* preset;
    int hertz;
    int players;
};

constexpr std::array<Scene, 4> scenes{{{"default", "default", 60, 1},
                                       {"classic", "classic", 50, 1},
                                       {"duel", "precision", 144, 2},
                                       {"mechanics", "precision", 60, 2}}};

Game game_of(const ReplayHeader& header, const HeroTuning& tuning) {
    if (tuning.flip.enabled)
        return Game{test::playground(), HeroController{tuning, header.rate},
                    test::playground_options({.players = header.players})};
    Level level = testing::read_ascii_level(drawing)->level;
    level.things.push_back({Role::moving_platform, {22, 5, 25, 5.5}, "", "", {{28.3, 8.1}}});
    level.things.push_back({Role::blade, {33, 6, 33, 6}});
    level.things.push_back({Role::hazard, {17, 2, 18, 2.5}, "", "", {}, {{{"period", 3.7}}}});
    return Game{level,
                HeroController{tuning, header.rate},
                {.players = header.players, .teams = {Team::heroes, Team::enemies}}};
}

Input random_input(Random& random, bool has_every_move) {
    Input input{
        Buttons::from_bits(random.next() & random.next() & (has_every_move ? 1023U : 127U))};
    input.buttons.set(Button::jump, random.one_in(2));
    input.buttons.set(random.one_in(2) ? Button::left : Button::right, true);
    if (random.one_in(8)) input.stick_x = static_cast<std::int8_t>(random.between(-127, 127));
    return input;
}

bool write(const Scene& scene, const std::string& file) {
    HeroTuning tuning = *hero_preset(scene.preset);
    const bool has_every_move = std::string_view{scene.name} == "mechanics";
    if (has_every_move) tuning = test::with_moves(optional_move_names, tuning);
    ReplayHeader header{.rate = TickRate{scene.hertz}, .players = scene.players};
    header.set_tuning(fields(tuning));
    Game game = game_of(header, tuning);
    header.level_hash = game.level().hash();
    header.start = save_snapshot(game);

    Replay replay{header};
    Random random{static_cast<std::uint32_t>(scene.hertz)};
    std::vector<Input> inputs(scene.players);
    for (int tick = 0; tick < ticks; ++tick) {
        for (Input& input : inputs) {
            if (random.one_in(scene.hertz / 3)) input = random_input(random, has_every_move);
        }
        game.step(inputs);
        replay.add(inputs, game.state().hash());
    }
    return static_cast<bool>(std::ofstream{file, std::ios::binary} << replay.text() << std::flush);
}

std::optional<Error> play(const std::string& file, bool prints) {
    std::ostringstream text;
    text << std::ifstream{file}.rdbuf();
    const Result<Replay> replay = Replay::parse(text.str());
    if (!replay) return replay.error();
    if (replay->checked_ticks() != ticks) return Error{.message = "some of its checks are missing"};
    HeroTuning tuning;
    if (auto error = replay->header().apply_tuning(fields(tuning))) return error;
    Game game = game_of(replay->header(), tuning);
    // This shows that the snapshot and its fingerprint are the same here as where they were made.
    if (auto error = load_snapshot(game, replay->header().start)) return error;

    const auto differs = first_difference(*replay, [&](std::span<const Input> inputs) {
        game.step(inputs);
        if (prints) std::printf("%016llx\n", static_cast<unsigned long long>(game.state().hash()));
        return game.state().hash();
    });
    if (differs) return Error{.message = "differs from tick " + std::to_string(*differs)};
    return std::nullopt;
}

}  // namespace golden

int main(int count, char** words) {
    if (count < 2) return 2;
    const std::string_view flag = count > 2 ? words[2] : "";
    int failures = 0;
    for (const golden::Scene& scene : golden::scenes) {
        const std::string file = std::string{words[1]} + "/" + scene.name + ".replay";
        if (flag == "--write" && !golden::write(scene, file)) ++failures;
        if (const auto error = golden::play(file, flag == "--print")) {
            std::fprintf(stderr, "%s: %s\n", file.c_str(), error->text().c_str());
            ++failures;
        }
    }
    if (failures == 0) return 0;
    std::fputs("If the simulation was meant to change, run tests/replay/golden/record\n", stderr);
    return 1;
}
