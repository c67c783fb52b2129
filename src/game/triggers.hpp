#pragma once

#include "game/stage.hpp"

namespace footwork {

/// Runs the things' hooks during one tick, and applies the rules that they call on. What depends on
/// all the heroes, the checkpoint and the door, waits for `finish`, so that the order of the
/// players changes nothing.
class detail::Triggers {
public:
    /// A thing that was set off, and by whom.
    struct Touch {
        std::size_t thing;
        ActorId hero;
    };

    Triggers(const Stage& stage, GameState& state, Events& events)
        : stage_(stage), state_(state), events_(events) {}

    [[nodiscard]] const Stage& stage() const { return stage_; }
    [[nodiscard]] GameState& state() const { return state_; }

    void step_things();
    /// Once the things' memories and the enemies are as at the start.
    void restart_things();
    /// For a hero that has just moved.
    void press(Hero& hero, const Impacts& impacts);
    /// Gives whether it reached anything.
    bool strike(const Hero& hero, const Strike& strike, const World& walls);
    /// For each living hero, once all of them have moved.
    void touch(std::size_t index);
    void finish();

    void report(EventKind kind, Touch touch);
    void grant(Touch touch);
    void revoke(Touch touch);
    void collect(Touch touch);
    void offer_checkpoint(Touch touch) { keep_one(checkpoint_, touch); }
    void offer_exit(Touch touch) { keep_one(door_, touch); }
    void offer_teleport(Touch touch) { keep_one(teleport_, touch); }

private:
    void run_clock(std::uint32_t index);
    void touch_things(const Hero& hero, const Box& box);
    void keep_one(std::optional<Touch>& kept, Touch touch) const;
    void send(std::size_t index, Touch by);

    const Stage& stage_;
    GameState& state_;
    Events& events_;
    std::optional<Touch> checkpoint_;
    std::optional<Touch> door_;
    /// For the hero that is being touched.
    std::optional<Touch> teleport_;
};

using detail::Triggers;

}  // namespace footwork
