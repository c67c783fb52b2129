#pragma once

#include <array>
#include <vector>

#include "sculpt3d.hpp"

namespace footwork::assets {

/// In degrees; `forward` and `out` are at the shoulder or the hip.
struct LimbPose {
    float forward = 0;
    float bend = 0;
    float out = 0;
};

struct Stance {
    Vec3 shift;
    float topple = 0;
    float lean = 0;
    float twist = 0;
    float nod = 0;
    float cape = 8;
    float wrist = 0;
    float sweep = 0;
    std::array<LimbPose, 2> arms{{{0, 25, 14}, {0, 25, 14}}};
    std::array<LimbPose, 2> legs{{{4, 6, 4}, {4, 6, 4}}};
};

/// `effort` is 0 for a walk and 1 for a run. A heel strikes at phases 0.25 and 0.75.
Stance gait(float phase, float effort);

struct StanceClip {
    const char* name;
    float seconds;
    Stance (*stance)(float phase);
};

/// Those of the moves that a hero may be granted.
std::vector<StanceClip> move_clips();

}  // namespace footwork::assets
