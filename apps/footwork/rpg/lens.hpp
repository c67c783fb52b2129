#pragma once

#include <array>
#include <optional>

#include <footwork/core/space.hpp>
#include <footwork/third_person/camera.hpp>

namespace footwork::app::rpg {

/// Column by column, as GL takes it.
using Matrix = std::array<float, 16>;

/// A viewpoint with a picture's size.
class Lens {
public:
    Lens(const third_person::Viewpoint& view, Point size);

    [[nodiscard]] const third_person::Viewpoint& view() const { return view_; }
    /// To GL's clip space, with no far plane.
    [[nodiscard]] Matrix matrix() const;
    /// From a point of the screen, between -1 and 1, to the direction that it looks in.
    [[nodiscard]] Affine rays() const;

    /// How far ahead a point is.
    [[nodiscard]] float depth(Vec3 point) const {
        return dot(point - view_.position, view_.forward);
    }
    /// These two are for a point that is ahead.
    [[nodiscard]] Point to_screen(Vec3 point) const;
    [[nodiscard]] double pixels_a_metre(Vec3 point) const {
        return size_.y / 2 / half_height_ / depth(point);
    }

private:
    third_person::Viewpoint view_;
    Point size_;
    float half_height_;
    float half_width_;
};

/// Takes the box round `centre` to clip space, looking against `sun`. It moves in whole texels, so
/// that shadows' edges hold still.
[[nodiscard]] Matrix sun_matrix(Vec3 sun, Vec3 centre, float half_width, int texels);

}  // namespace footwork::app::rpg
