#pragma once

#include <optional>

#include "painter.hpp"

namespace footwork::assets {

enum class Eyes { open, shut, fierce, pained };

/// A pose of the hero, facing right, in the proportions of the small build.
struct FoxPose {
    Spot hip{-0.01, 0.24};
    Spot neck{0.01, 0.46};
    /// From the neck.
    Spot head{0.03, 0.21};
    Spot near_hand{-0.08, -0.2};
    Spot far_hand{0.16, -0.18};
    Spot near_foot{-0.09, 0};
    Spot far_foot{0.1, 0};
    double head_tilt = 0;
    double head_size = 1;
    /// How far the ears are laid back, the tail raised and the scarf lifted from hanging.
    double ears = 0;
    double tail = 35;
    double scarf = 20;
    /// The phase of the scarf's ripple.
    double flutter = 0;
    Eyes eyes = Eyes::open;
    /// The near hand is on a ledge as high as the head.
    bool holds_ledge = false;
    /// The angle of a blade of light in the near hand.
    std::optional<double> sword;
};

struct FoxBuild {
    Spot body;
    /// Scales the places of the hip, neck and feet.
    Spot stretch{1, 1};
    double arm = 1;
    /// Scales the head, the tail and the thickness of everything.
    double bulk = 1;
};

void draw_fox(const Painter& painter, const FoxBuild& build, FoxPose pose);

}  // namespace footwork::assets
