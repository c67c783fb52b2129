#pragma once

#include "game/stage.hpp"

namespace footwork::game {

/// Turns `body` to the gravity where it is, and lets the wind blow it. Gives whether it turned.
/// `world` must not hold the body itself.
bool apply_forces(const Stage& stage, const GameState& state, const World& world, Body& body,
                  Stance& stance);

/// Whether `apply_forces` can do anything.
inline bool feels_forces(const Stage& stage, const Stance& stance) {
    return stage.has_pulls || stance.gravity != stance.own_gravity;
}

/// Puts a body in the terms of `gravity` for as long as this lasts. Events that are raised
/// meanwhile are put back in the world's terms too.
class InView {
public:
    InView(Body& body, Gravity gravity, Events* events = nullptr)
        : body_(body), gravity_(gravity), events_(events) {
        if (gravity == Gravity::down) return;
        body = to_view(body, gravity);
        if (events != nullptr) earlier_ = events->size();
    }
    InView(const InView&) = delete;
    InView& operator=(const InView&) = delete;
    ~InView() {
        if (gravity_ == Gravity::down) return;
        body_ = to_world(body_, gravity_);
        if (events_ == nullptr) return;
        for (Event& event : events_->after(earlier_)) event.at = to_world(event.at, gravity_);
    }

private:
    Body& body_;
    Gravity gravity_;
    Events* events_;
    std::size_t earlier_ = 0;
};

/// `world` as it looks with some gravity. The usual one keeps the short cuts of its grid.
class ViewOf {
public:
    ViewOf(const World& world, Gravity gravity)
        : turned_(world, gravity), seen_(gravity == Gravity::down ? &world : &turned_) {}
    ViewOf(const ViewOf&) = delete;
    ViewOf& operator=(const ViewOf&) = delete;
    ~ViewOf() = default;

    operator const World&() const { return *seen_; }

private:
    GravityView turned_;
    const World* seen_;
};

}  // namespace footwork::game
