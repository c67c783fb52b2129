#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/game/game.hpp>

#include "c/boundary.hpp"

struct FootworkTuning {
    /// Shared with the heroes that were made from it, and so replaced instead of changed.
    std::shared_ptr<const footwork::HeroController> heroes;
    footwork::EnemyKinds enemies;
};

struct FootworkLevel {
    footwork::Level level;
};

struct FootworkGame {
    footwork::Game game;
};

namespace footwork::c {

inline constexpr std::string_view hero_kind = "hero";

const EnemyTuning& kind_named(const EnemyKinds& kinds, std::string_view name);
/// If `name` is a kind of terrain, how to add that.
std::optional<std::string> terrain_advice(std::string_view name);

inline Input input_of(const FootworkInput& input) {
    return {Buttons::from_bits(input.buttons), input.stick_x, input.stick_y};
}

FootworkBox box_of(const Box& box);
FootworkCharacter character_of(const Hero& hero, const HeroController& controller);
FootworkCharacter character_of(const Enemy& enemy, const EnemyController& controller,
                               std::string_view kind);
void list_events(const Events& events, FootworkEvent* list, std::size_t capacity,
                 std::size_t* count);

}  // namespace footwork::c
