#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include <footwork/enemy/controller.hpp>
#include <footwork/platformer/controller.hpp>

#include "c/units.hpp"

/// Between the library's values and those of C, for characters in a game and outside one alike.
namespace footwork::c {

inline Input input_of(const FootworkInput& input) {
    return {Buttons::from_bits(input.buttons), input.stick_x, input.stick_y};
}
inline FootworkInput c_input_of(const Input& input) {
    return {input.buttons.bits, input.stick_x, input.stick_y};
}

[[nodiscard]] Hit given_blow(int damage);
[[nodiscard]] EventKind user_event(int number);
inline constexpr int most_user_events = 1000;

[[nodiscard]] FootworkCharacter character_of(const Hero& hero, const HeroController& controller,
                                             const Units& units);
[[nodiscard]] FootworkCharacter character_of(const Enemy& enemy, const EnemyController& controller,
                                             std::string_view kind, const Units& units);
[[nodiscard]] FootworkPose pose_of(const Hero& hero, const HeroController& controller,
                                   const World& world);
[[nodiscard]] FootworkPose pose_of(const Enemy& enemy, const EnemyController& controller,
                                   const World& world);
[[nodiscard]] FootworkContacts contacts_of(const Hero& hero, const World& world,
                                           const Units& units);
[[nodiscard]] FootworkStrike strike_of(const std::optional<Strike>& strike, const Units& units);
[[nodiscard]] FootworkRayHit cast_ray(const Probe& probe, FootworkPoint from, FootworkPoint to,
                                      const Units& units);
void list_events(const Events& events, const Units& units, FootworkEvent* list,
                 std::size_t capacity, std::size_t* count);

void heal(Hero& hero, const HeroController& controller, int points);
void enable(Hero& hero, const HeroController& controller, const char* state, bool on);
/// Keeps the moves that were given to `hero` or taken from it since `before` made it.
void copy_changed_moves(const Hero& hero, const HeroController& before, Hero& changed,
                        const HeroController& after);
/// `keeps_machine` needs the same states in both.
void retune(Hero& hero, const HeroController& before, const HeroController& after,
            bool keeps_machine);

class Lines final : public DebugDraw {
public:
    explicit Lines(const Units& units) : units_(units) {}

    void line(Vec2 from, Vec2 to, Colour colour) override;
    void solids(const World& world, const Box& area);
    void list(FootworkLine* lines, std::size_t capacity, std::size_t* count) const;

private:
    Units units_;
    std::vector<FootworkLine> lines_;
};

}  // namespace footwork::c
