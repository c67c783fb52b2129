#include <footwork/platformer/hero.hpp>

namespace footwork {
namespace {

void leave_ground(Hero& hero) {
    hero.body.set_touching(Side::down, false);
    hero.ticks_since_ground = Hero::long_ago;
}

}  // namespace

static_assert(Plain<Hero> && sizeof(Hero) <= 192);

void teleport(Hero& hero, Vec2 feet) {
    knock_back(hero, {});
    leave_ground(hero);
    hero.body.position = feet;
    hero.body.support = 0;
    hero.body.touching = 0;
    hero.body.crushed = 0;
    hero.last_drop = 0;
}

void knock_back(Hero& hero, Vec2 velocity) {
    hero.body.velocity = velocity;
    hero.body.carried = {};
    hero.rise = {};
    hero.sprung = 0;
    if (velocity.y > 0) leave_ground(hero);
}

void launch(Hero& hero, const JumpArc& arc) {
    hero.body.velocity.y = arc.launch_speed + greater(hero.body.carried.y, 0);
    hero.body.carried.y = 0;
    hero.rise = arc.rise;
    hero.sprung = 0;
    leave_ground(hero);
}

}  // namespace footwork
