// Runs a hero along a floor and over a wall, in a world and a loop of your own.
#include <cstdio>

#include <footwork/footwork.hpp>

int main() {
    namespace fw = footwork;

    fw::TileWorld world{40, 10};
    for (int x = 0; x < 40; ++x) world.tiles().set(x, 0, fw::TileKind::solid);
    world.tiles().set(8, 1, fw::TileKind::solid);

    const fw::HeroController controller;  // The default preset, at 60 ticks a second.
    fw::Hero hero = controller.spawn({2.5, 1});

    for (int tick = 0; tick < 120; ++tick) {
        fw::Input input{.buttons = {fw::Button::right}};
        input.buttons.set(fw::Button::jump, tick >= 20 && tick < 40);
        controller.step(hero, input, world);
    }

    const fw::Vec2 feet = hero.body.position;
    std::printf("The hero is at (%.2f, %.2f)\n", feet.x.to_double(), feet.y.to_double());
    return feet.x > 9 ? 0 : 1;
}
