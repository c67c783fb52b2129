// A game that keeps its own tile array, in pixels with y down, and has blocks that break when they
// are hit from below. The library sees the array through one function and never copies it.
#include <cstdio>
#include <string>
#include <vector>

#include <footwork/footwork.hpp>
#include <footwork/testing.hpp>

namespace {

namespace fw = footwork;

struct Map {
    /// '#' is rock and 'b' is a block that breaks. Row 0 is at the top.
    std::vector<std::string> rows{
        "............",  //
        "............",  //
        "###bbb######",  //
        "............",  //
        "........./##",  //
        "############",
    };

    [[nodiscard]] char at(int column, int row) const {
        if (column < 0 || column >= static_cast<int>(rows[0].size())) return '#';
        return row >= 0 && row < static_cast<int>(rows.size()) ? rows[row][column] : '.';
    }
};

fw::Cell cell_for(char tile) {
    if (tile == '/') return {fw::Cell::Fill::slope_up_right};
    return {tile == '.' ? fw::Cell::Fill::empty : fw::Cell::Fill::solid};
}

}  // namespace

int main() {
    Map map;
    const fw::Space space{.pixels_per_tile = 16, .y_down = true};
    const fw::GridWorld world{
        space, [&map](int column, int row) { return cell_for(map.at(column, row)); }};

    // Worth a place in your own tests, most of all if you implement fw::World yourself.
    for (const std::string& fault :
         fw::testing::check_world(world, space.box_to_tiles({0, 0, 192, 96}))) {
        std::printf("The world does not conform: %s\n", fault.c_str());
        return 1;
    }

    const fw::HeroController controller;
    fw::Hero hero = controller.spawn(space.to_tiles({72, 80}));
    for (int tick = 0; tick < 120; ++tick) {
        // The first jump breaks a block; the second goes through the hole and on to the right.
        fw::Input input;
        input.buttons.set(fw::Button::jump, tick % 50 < 40 && tick < 100);
        input.buttons.set(fw::Button::right, tick >= 70 && tick < 85);
        const fw::Impacts impacts = controller.step(hero, input, world);

        if (!hero.body.touches(fw::Side::up)) continue;
        const auto [column, row] = world.cell_of(impacts[fw::Side::up].solid);
        if (map.at(column, row) != 'b') continue;
        map.rows[row][column] = '.';
        std::printf("Tick %d: broke the block in column %d, row %d\n", tick, column, row);
    }

    const fw::Point feet = space.to_pixels(hero.body.position);
    std::printf("The hero stands at pixel (%.1f, %g)\n", feet.x, feet.y);
    return feet.y == 32 ? 0 : 1;
}
