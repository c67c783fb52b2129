#pragma once

#include "game/stage.hpp"

namespace footwork::game {

/// Applies what heroes touch during one tick. What depends on them all, the checkpoint and the
/// door, waits for `finish`, so that the order of the players changes nothing.
class Triggers {
public:
    Triggers(const Stage& stage, GameState& state, Events& events)
        : stage_(stage), state_(state), events_(events) {}

    /// For each living hero, once all of them have moved.
    void touch(std::size_t index);
    void finish();

private:
    /// A thing that was touched, and by whom.
    struct Touch {
        std::uint32_t thing;
        ActorId hero;
    };

    void touch_things(const Hero& hero, const Box& box, std::optional<Touch>& teleport);
    void keep_one(std::optional<Touch>& kept, Touch touch) const;
    void collect(Touch touch);
    void send(std::size_t index, Touch by);
    void grant(const Fixture& gift, ActorId taker);
    void report(EventKind kind, Touch touch);

    const Stage& stage_;
    GameState& state_;
    Events& events_;
    std::optional<Touch> checkpoint_;
    std::optional<Touch> door_;
};

}  // namespace footwork::game
