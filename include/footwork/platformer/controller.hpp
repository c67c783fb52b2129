#pragma once

#include <optional>
#include <string_view>

#include <footwork/combat/reach.hpp>
#include <footwork/core/debug_draw.hpp>
#include <footwork/machine/state_set.hpp>
#include <footwork/platformer/context.hpp>
#include <footwork/platformer/tuning.hpp>

namespace footwork {

using HeroStates = StateSet<HeroContext>;

/// A swing in its active window.
struct Strike {
    /// As far as it would reach with no wall in the way.
    Box area;
    Hit hit;
    /// The hero's body, and the layers that stop it.
    Box from;
    Layers mask = layer::terrain;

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
    /// As `with_jump_from_speed` gives it.
    [[nodiscard]] const HeroTuning& tuning() const { return tuning_; }
    [[nodiscard]] const HeroBuild& build() const { return build_; }
    [[nodiscard]] TickRate rate() const { return build_.move.rate; }

    [[nodiscard]] Hero spawn(Vec2 feet, ActorId id = 1, Team team = Team::heroes) const;

    /// One tick. It allocates nothing, and adds to `events` without clearing them.
    Impacts step(Hero& hero, const Input& input, const World& world, Events& events) const;
    Impacts step(Hero& hero, const Input& input, const World& world) const;

    /// Lands a blow that comes from `source`: damage, stun, and a throw away from there.
    HitResult hit(Hero& hero, const Hit& blow, Vec2 source, Events& events) const;
    /// What the hero's swing hurts on this tick, if anything.
    [[nodiscard]] std::optional<Strike> strike(const Hero& hero) const;

    [[nodiscard]] std::string_view state_name(const Hero& hero) const {
        return states_.name(hero.machine.current);
    }
    /// The current state's per-frame update.
    [[nodiscard]] Pose pose(const Hero& hero, const World& world) const;
    /// Outlines the body, and the senses for feet, headroom, wall and ledge.
    void draw_senses(const Hero& hero, const World& world, DebugDraw& draw) const;

private:
    Impacts tick(Hero& hero, const Input& input, const World& world, Events* events) const;

    HeroTuning tuning_;
    HeroBuild build_;
    Fixed gravity_;
    HeroStates states_;
};

}  // namespace footwork
