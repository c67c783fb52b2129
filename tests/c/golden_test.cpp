// The C++ library's side of golden.txt. Each binding plays the same file.
#include <gtest/gtest.h>

#include <fstream>
#include <iomanip>
#include <sstream>
#include <string>

#include <footwork/footwork.hpp>
#include <footwork/testing/ascii_level.hpp>

namespace footwork::test {
namespace {

/// As `footwork_hero_hash` has it, where the caller's (0, 0) is at `corner`.
std::uint64_t hash_of(const Hero& hero, const HeroController& controller, Vec2 corner) {
    const Body& body = hero.body;
    Hasher hasher;
    hasher.add(body.position - corner).add(body.velocity).add(body.size).add(body.facing);
    hasher.add(body.grounded()).add(hero.health.points);
    return hasher.add_text(controller.state_name(hero)).value();
}

TEST(CGolden, HoldsTheHashesOfTheCppLibrary) {
    std::ifstream file{"tests/c/golden.txt"};
    std::string recorded;
    std::string drawing;
    std::string line;
    while (std::getline(file, line) && !line.starts_with("start ")) {
        recorded += line + "\n";
        if (line.starts_with("row ")) drawing += line.substr(4) + "\n";
    }
    recorded += line + "\n";
    Point start;
    ASSERT_TRUE(std::istringstream{line.substr(line.find(' '))} >> start.x >> start.y);

    const HeroController controller;
    const Level level = testing::read_ascii_level(drawing)->level;
    const Vec2 corner{0, level.bounds.top};
    Game game{level};
    Hero hero = controller.spawn(corner + Space{}.vector_to_tiles(start));
    std::ostringstream played;
    played << recorded << std::setfill('0');
    while (std::getline(file, line)) {
        recorded += line + "\n";
        int ticks = 0;
        unsigned buttons = 0;
        ASSERT_TRUE(std::istringstream{line.substr(line.find(' '))} >> ticks >> buttons);
        for (int tick = 0; tick < ticks; ++tick) {
            game.step({Buttons::from_bits(buttons)});
            controller.step(hero, {Buttons::from_bits(buttons)}, level.terrain);
        }
        played << std::dec << "hold " << ticks << ' ' << buttons << std::hex << ' ' << std::setw(16)
               << game.state().hash() << ' ' << std::setw(16) << hash_of(hero, controller, corner)
               << '\n';
    }
    EXPECT_GT(game.state().tally.tick, 1000U);

    if (played.str() == recorded) return;
    const std::string fresh = ::testing::TempDir() + "golden.txt";
    std::ofstream{fresh} << played.str();
    FAIL() << "the hashes differ; if that is meant, copy " << fresh << " over tests/c/golden.txt";
}

}  // namespace
}  // namespace footwork::test
