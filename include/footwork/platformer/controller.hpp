#pragma once

#include <array>
#include <optional>
#include <string_view>

#include <footwork/combat/reach.hpp>
#include <footwork/core/debug_draw.hpp>
#include <footwork/machine/state_set.hpp>
#include <footwork/platformer/states.hpp>
#include <footwork/platformer/tuning.hpp>

namespace footwork {

using HeroStates = StateSet<HeroContext>;

/// The built-in moves that are in a controller only if its tuning switches them on, or they are
/// offered. Until then their names are free for states of your own.
inline constexpr std::array<std::string_view, 8> optional_move_names{
    "wall_climb", "pound", "glide", "grapple", "carry", "flip", "combo", "shoot"};

/// The spare buttons that those moves take.
inline constexpr Button grab_button = Button::user0;
inline constexpr Button shoot_button = Button::user1;

/// A swing in its active window.
struct Strike {
    /// As far as it would reach with no wall in the way.
    Box area;
    Hit hit;
    /// The hero's body, and the layers that stop it.
    Box from;
    Layers mask = layer::terrain;
    /// As in `Blow`.
    Fixed bounce_height;

    [[nodiscard]] bool lands_on(const Box& victim, const World& world) const {
        return area.overlaps(victim) && can_reach(from, victim, world, mask);
    }
};

/// Moves any number of heroes of one kind. It holds the tuning and the states, and nothing that
/// changes during play, so its const functions may be called from several threads at once.
class HeroController {
public:
    /// A `tuning` that fails `validate` stops the program.
    explicit HeroController(const HeroTuning& tuning = {}, TickRate rate = {});

    /// Add, replace and remove states here, before spawning. A move that the tuning switches off
    /// is in the set all the same, so that one hero can gain it with `MachineState::enable`.
    [[nodiscard]] HeroStates& states() { return states_; }
    [[nodiscard]] const HeroStates& states() const { return states_; }
    /// Adds one of `optional_move_names`, switched off, unless a state has that name already. Gives
    /// its id, or none for an unknown name. A `Game` offers each move that its level grants.
    StateId offer(std::string_view move);
    /// How the tuning jumps, steers in the air and falls.
    [[nodiscard]] const states::Air& air() const { return air_; }
    /// As `with_jump_from_speed` gives it.
    [[nodiscard]] const HeroTuning& tuning() const { return tuning_; }
    [[nodiscard]] const HeroBuild& build() const { return build_; }
    [[nodiscard]] TickRate rate() const { return build_.move.rate; }

    [[nodiscard]] Hero spawn(Vec2 feet, ActorId id = 1, Team team = Team::heroes) const;

    /// One tick. It allocates nothing, and adds to `events` without clearing them.
    Impacts step(Hero& hero, const Input& input, const World& world, Events& events) const {
        return tick(hero, input, world, &events, no_extras);
    }
    Impacts step(Hero& hero, const Input& input, const World& world) const {
        return tick(hero, input, world, nullptr, no_extras);
    }
    Impacts step(Hero& hero, const Input& input, const World& world, Events& events,
                 const HeroExtras& extras) const {
        return tick(hero, input, world, &events, extras);
    }

    /// Lands a blow that comes from `source`: damage, stun, and a throw away from there.
    HitResult hit(Hero& hero, const Hit& blow, Vec2 source, Events& events) const;
    /// What the hero's swing hurts on this tick, if anything. `blow` is that of its `Deeds`.
    [[nodiscard]] std::optional<Strike> strike(const Hero& hero,
                                               const std::optional<Blow>& blow = {}) const;

    [[nodiscard]] std::string_view state_name(const Hero& hero) const {
        return states_.name(hero.machine.current);
    }
    /// Empty while no action runs.
    [[nodiscard]] std::string_view action_name(const Hero& hero) const {
        return states_.name(states_.action(hero.machine).current);
    }
    /// The per-frame update of the action, or if that shows no clip, of the current state.
    [[nodiscard]] Pose pose(const Hero& hero, const World& world,
                            std::span<const std::byte> extra_memory = {}) const;
    /// Outlines the body, and the senses for feet, headroom, wall and ledge.
    void draw_senses(const Hero& hero, const World& world, DebugDraw& draw) const;

private:
    static constexpr HeroExtras no_extras{};

    Impacts tick(Hero& hero, const Input& input, const World& world, Events* events,
                 const HeroExtras& extras) const;
    void offer_enabled_moves();

    HeroTuning tuning_;
    HeroBuild build_;
    states::Air air_;
    HeroStates states_;
};

inline HeroContext::HeroContext(const HeroController& controller, Hero& hero, const Input& input,
                                Buttons pressed, const World& world, Events* events,
                                const HeroExtras& extras)
    : controller_(controller),
      hero_(hero),
      input_(input),
      pressed_(pressed),
      build_(controller.build()),
      probe_(Probe{world, hero.body.mask}.facing(hero.body.facing)),
      events_(events),
      extras_(extras) {}

}  // namespace footwork
