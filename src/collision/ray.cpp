#include <array>
#include <tuple>

#include <footwork/collision/probe.hpp>

namespace footwork {
namespace {

std::int64_t cross(Vec2 a, Vec2 b) {
    return std::int64_t{a.x.raw()} * b.y.raw() - std::int64_t{a.y.raw()} * b.x.raw();
}

/// `whole * part / total`, for `part` from 0 to `total`.
Fixed share(Fixed whole, std::int64_t part, std::int64_t total) {
    while (total >= std::int64_t{1} << 31) {
        part /= 2;
        total /= 2;
    }
    return Fixed::from_raw(whole.raw() * part / total);
}

bool is_clockwise(std::span<const Vec2> corners) {
    for (std::size_t index = 2; index < corners.size(); ++index) {
        const auto turn = cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
        if (turn != 0) return turn < 0;
    }
    return false;
}

class Ray {
public:
    Ray(Vec2 from, Vec2 to) : from_(from), path_(to - from), length_(length(path_)) {}

    void offer(const Solid& solid) {
        if (solid.one_way && path_.y >= 0) return;
        const Vec2 size = solid.bounds.size();
        const std::array<Vec2, 4> box{{{0, 0}, {size.x, 0}, size, {0, size.y}}};
        const std::span<const Vec2> corners = solid.points.empty() ? box : solid.points;
        const bool clockwise = is_clockwise(corners);
        Vec2 previous = corners.back();
        for (const Vec2 corner : corners) {
            offer_edge(solid, clockwise ? corner : previous, clockwise ? previous : corner);
            previous = corner;
        }
    }

    [[nodiscard]] const std::optional<Contact>& first() const { return first_; }

private:
    /// The solid is on the left of the edge from `start` to `end`.
    void offer_edge(const Solid& solid, Vec2 start, Vec2 end) {
        const Vec2 edge = end - start;
        const std::int64_t approach = cross(edge, path_);
        if (approach <= 0 || (solid.one_way && edge.x >= 0)) return;
        const Vec2 offset = solid.bounds.corner() + start - from_;
        const std::int64_t along_ray = cross(edge, offset);
        const std::int64_t along_edge = cross(path_, offset);
        if (along_ray < 0 || along_ray > approach || along_edge < 0 || along_edge > approach)
            return;

        const Contact contact{solid.id,
                              share(length_, along_ray, approach),
                              normalized({edge.y, -edge.x}),
                              solid.material,
                              solid.motion,
                              solid.one_way};
        if (!first_ || rank(contact) < rank(*first_)) first_ = contact;
    }

    [[nodiscard]] std::tuple<Fixed, Fixed, Fixed, SolidId> rank(const Contact& contact) const {
        const Fixed glancing = contact.normal.x * path_.x + contact.normal.y * path_.y;
        return {contact.distance, glancing, -contact.normal.y, contact.solid};
    }

    Vec2 from_;
    Vec2 path_;
    Fixed length_;
    std::optional<Contact> first_;
};

}  // namespace

[[gnu::noinline]] std::optional<Contact> Probe::ray(Vec2 from, Vec2 to) const {
    // Asking in short stretches keeps a long slanting ray from covering a huge area.
    constexpr int tiles_a_stretch = 8;
    const Vec2 path = to - from;
    const Fixed whole = length(path);
    const int stretches = whole.ceil() / tiles_a_stretch + 1;
    const auto point = [&](int index) {
        return from + Vec2{scaled(path.x, index, stretches), scaled(path.y, index, stretches)};
    };

    Ray cast{from, to};
    for (int index = 0; index < stretches; ++index) {
        for_each(Box::around(point(index), point(index + 1)).grown(Fixed::epsilon()),
                 [&cast](const Solid& solid) { cast.offer(solid); });
        if (cast.first() && cast.first()->distance < scaled(whole, index + 1, stretches)) break;
    }
    return cast.first();
}

}  // namespace footwork
