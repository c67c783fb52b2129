#include <cstdlib>
#include <new>

#include <gtest/gtest.h>
#include <footwork/testing.hpp>

#include "support/rig.hpp"

namespace {

std::size_t allocations = 0;

}  // namespace

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size == 0 ? 1 : size)) return memory;
    throw std::bad_alloc{};
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size == 0 ? 1 : size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace footwork::test {
namespace {

TEST(Allocation, NoneInAStepOrASnapshot) {
    auto drawn = *footwork::testing::read_ascii_level(R"(
        ....*...E...F.....*.....
        ...---..H.......S.....U.
        .@.X.*..H.C..^./#~~B.N.D
        ##########<<###.########
    )");
    drawn.level.things.push_back(
        {.role = Role::moving_platform, .box = {4, 5, 6, 5.5}, .path = {{14, 3}}});
    for (int x = 0; x < 40; ++x)
        drawn.level.things.push_back({Role::crate, Box::of_cell(x % 2 + 20, 6 + x)});
    Game game{drawn.level, HeroController{preset("precision")}};
    GameState snapshot = game.state();
    Random random{1};
    Input input;

    ASSERT_GT(allocations, 0) << "the counter is not hooked up";
    const std::size_t before = allocations;
    for (int tick = 0; tick < 6000; ++tick) {
        if (random.one_in(10))
            input.buttons = Buttons::from_bits(random.next() & (random.one_in(3) ? ~0U : ~1U));
        game.step(input);
        snapshot = game.state();
        game.state() = snapshot;
    }
    EXPECT_EQ(allocations, before);
    EXPECT_GT(game.deaths(), 0);
}

}  // namespace
}  // namespace footwork::test
