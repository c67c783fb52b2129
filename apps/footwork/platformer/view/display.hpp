#pragma once

#include <string>

#include <footwork/game/game.hpp>

#include "platformer/view/sprites.hpp"

namespace footwork::app {

/// Health, orbs left, deaths, time and hints.
class Display {
public:
    /// `hint` is empty where there is none.
    void update(const Game& game, std::string_view hint, double seconds);
    void draw(Canvas& canvas, const Sprites& props, const Game& game) const;

private:
    void draw_health(Canvas& canvas, const Sprites& props) const;
    void draw_hint(Canvas& canvas, double width) const;

    /// Shares of full health. The second trails the first down, to show what a blow took.
    double health_ = 1;
    double recent_health_ = 1;
    bool has_orbs_ = false;
    std::string hint_;
    double hint_opacity_ = 0;
};

}  // namespace footwork::app
