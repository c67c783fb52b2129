// Steps the benchmark's crowd of heroes for the ticks given, and prints a hash of where they end.

#include <iostream>

#include <footwork/platformer/controller.hpp>

#include "../../bench/scene.hpp"

int main(int argc, char** argv) {
    using namespace footwork;
    constexpr int crowd = 1000;
    const int ticks = argc > 1 ? std::stoi(argv[1]) : 0;
    const bench::Scene scene{256, 64};
    const Level level = scene.level();
    const HeroController controller{*hero_preset("classic")};
    std::vector<Hero> heroes;
    heroes.reserve(crowd);
    for (int index = 0; index < crowd; ++index)
        heroes.push_back(controller.spawn(scene.start(index)));

    Events events;
    for (int tick = 0; tick < ticks; ++tick) {
        for (int index = 0; index < crowd; ++index) {
            events.clear();
            controller.step(heroes[index], {scene.buttons(index, tick)}, level.terrain, events);
        }
    }
    Hasher hasher;
    for (const Hero& hero : heroes) hasher.add(hero.body.position);
    std::cout << hasher.value() << '\n';
}
