#pragma once

#include <footwork/game/thing_kind.hpp>

#include "game/things/surface.hpp"

namespace footwork::things {

/// Ground, a ladder or a zone that is a thing and not terrain. On no layers, it only marks a place.
class FixedPart final : public ThingKind {
public:
    explicit FixedPart(Layers layers, Vec2 usual_size = {1, 1})
        : layers_(layers), usual_size_(usual_size) {}

    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        return surface(thing, layers_, usual_size_);
    }

private:
    Layers layers_;
    Vec2 usual_size_;
};

}  // namespace footwork::things
