#pragma once

#include <footwork/enemy/controller.hpp>
#include <footwork/platformer/controller.hpp>

namespace footwork {

/// Whether `hero` came down on top of `enemy` in its last step, both alive and hostile, with
/// `stomp.enabled` in its tuning. Ask after both have stepped and before `blow_on`.
[[nodiscard]] bool is_stomp(const HeroController& heroes, const Hero& hero, const Enemy& enemy,
                            const World& world);
/// The same where there are no walls.
[[nodiscard]] bool is_stomp(const HeroController& heroes, const Hero& hero, const Enemy& enemy);

/// Reports `stomp`, hurts the enemy and bounces the hero, who is safe from its touch while leaving.
/// The hero bounces off an enemy that takes no damage too.
HitResult stomp(const HeroController& heroes, Hero& hero, const EnemyController& kind, Enemy& enemy,
                Events& events);

}  // namespace footwork
