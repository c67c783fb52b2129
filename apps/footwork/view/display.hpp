#pragma once

#include <string>
#include <vector>

#include "view/sprites.hpp"

namespace footwork::app {

/// Health, orbs left, deaths, time, what has been gained, the name of a new room, and hints.
class Display {
public:
    struct Gain {
        std::string_view icon;
        std::string name;
    };
    struct Readings {
        /// As a share of full health.
        double health = 1;
        int orbs_left = 0;
        int deaths = 0;
        double clock_seconds = 0;
        std::vector<Gain> gains;
        /// Empty in a level with none.
        std::string room;
    };

    /// `hint` is empty where there is none.
    void update(const Readings& readings, std::string_view hint, double seconds);
    void draw(Canvas& canvas, const Sprites& props) const;

private:
    void draw_health(Canvas& canvas, const Sprites& props) const;
    void draw_gains(Canvas& canvas, const Sprites& props) const;
    void draw_room_name(Canvas& canvas, double width) const;
    void draw_hint(Canvas& canvas, double width) const;

    Readings readings_;
    /// Trails the health down, to show what a blow took.
    double recent_health_ = 1;
    bool has_orbs_ = false;
    double seconds_in_room_ = 0;
    std::string hint_;
    double hint_opacity_ = 0;
};

}  // namespace footwork::app
