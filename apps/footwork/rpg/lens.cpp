#include "rpg/lens.hpp"

#include <numbers>

namespace footwork::app::rpg {
namespace {

/// One coordinate of clip space: `dot(axis, point) + constant`.
struct Row {
    Vec3 axis;
    float constant = 0;
};

Matrix from_rows(const std::array<Row, 4>& rows) {
    Matrix matrix{};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto& [axis, constant] = rows[index];
        matrix[index] = axis.x;
        matrix[index + 4] = axis.y;
        matrix[index + 8] = axis.z;
        matrix[index + 12] = constant;
    }
    return matrix;
}

}  // namespace

Lens::Lens(const third_person::Viewpoint& view, Point size)
    : view_(view),
      size_(size),
      half_height_(std::tan(view.field_of_view * std::numbers::pi_v<float> / 360)),
      half_width_(half_height_ * static_cast<float>(size.x / size.y)) {}

Matrix Lens::matrix() const {
    const auto along = [&](Vec3 axis, float less = 0) {
        return Row{axis, -dot(axis, view_.position) - less};
    };
    return from_rows({along(view_.right / half_width_), along(view_.up / half_height_),
                      along(view_.forward, 2 * view_.near_plane), along(view_.forward)});
}

Affine Lens::rays() const {
    return {view_.right * half_width_, view_.up * half_height_, view_.forward, {}};
}

Point Lens::to_screen(Vec3 point) const {
    const Vec3 seen = point - view_.position;
    return size_ * 0.5 +
           Point{dot(seen, view_.right), -dot(seen, view_.up)} * pixels_a_metre(point);
}

Matrix sun_matrix(Vec3 sun, Vec3 centre, float half_width, int texels) {
    constexpr float half_depth = 60;
    const float steps = static_cast<float>(texels) / 2;
    const auto across = [&](Vec3 direction) {
        const Vec3 axis = direction / half_width;
        return Row{axis, -std::round(dot(axis, centre) * steps) / steps};
    };
    const Vec3 right = normalized(cross(upward(1), sun));
    return from_rows({across(right), across(cross(sun, right)),
                      Row{-sun / half_depth, dot(sun, centre) / half_depth}, Row{{}, 1}});
}

}  // namespace footwork::app::rpg
