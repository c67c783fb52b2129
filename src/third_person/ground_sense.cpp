#include "third_person/ground_sense.hpp"

#include <algorithm>
#include <tuple>

namespace footwork::third_person {
namespace {

/// The swept ball is this much smaller than the foot, so that it misses a wall being hugged.
constexpr float slack = 0.001F;
/// Supports whose drops differ by less than this are touched together.
constexpr float tie = 0.003F;
constexpr float step_tolerance = 0.002F;

class NearestSupport {
public:
    NearestSupport(float radius, float reach) : radius_(radius), reach_(reach) {}

    float operator()(const CastHit& hit) {
        const Vec3 point = hit.point;
        if (hit.normal.y < 0.02F || count_ == found_.size()) return last_share_;
        const Vec3 across = horizontal(point);
        const float rise = std::sqrt(std::max(radius_ * radius_ - dot(across, across), 1e-8F));
        found_[count_++] = {std::max(0.0F, -point.y - rise), point,
                            normalized(upward(rise) - across), hit.solid};
        last_share_ = std::min(last_share_, hit.share + 4 * tie / reach_);
        return last_share_;
    }

    /// Does not depend on the order of the hits, which is not fixed.
    [[nodiscard]] std::optional<Support> best(const GroundSense& sense) const {
        float drop = Box3::endless;
        // Half a millimetre may be taken from a steep side, to reach the floor beside it.
        float farthest = Box3::endless;
        for (std::size_t i = 0; i < count_; ++i) {
            drop = std::min(drop, found_[i].drop);
            farthest = std::min(farthest, found_[i].drop + 0.0005F / found_[i].normal.y);
        }
        const auto rank = [](const Support& support) {
            return std::tuple{support.normal.y, support.solid, support.point.x, support.point.z};
        };
        std::optional<Support> flattest;
        for (std::size_t i = 0; i < count_; ++i) {
            const Support& support = found_[i];
            if (support.drop > drop + tie || (flattest && rank(support) <= rank(*flattest)))
                continue;
            const auto hides = [&](const Support& nearer) {
                return nearer.drop <= support.drop && !sense.walkable(nearer.normal) &&
                       nearer.normal.y < support.normal.y && is_seam(support, nearer, radius_);
            };
            if (std::none_of(found_.begin(), found_.begin() + count_, hides)) flattest = support;
        }
        if (flattest) flattest->drop = std::min(flattest->drop, farthest);
        return flattest;
    }

private:
    float radius_;
    float reach_;
    std::array<Support, 64> found_;
    std::size_t count_ = 0;
    float last_share_ = 2;
};

}  // namespace

GroundSense::GroundSense(const World& world, const Body& body)
    : world_(world),
      radius_(static_cast<float>(body.tuning().radius)),
      step_height_(static_cast<float>(body.tuning().step_height) + step_tolerance),
      least_rise_(body.least_rise()) {}

std::optional<Support> GroundSense::below(Vec3 feet, float reach) const {
    const Vec3 centre = feet + upward(radius_);
    NearestSupport nearest(radius_, reach);
    world_.cast({centre, radius_ - slack}, upward(-reach), std::ref(nearest));
    std::optional<Support> support = nearest.best(*this);
    if (support) support->point += centre;
    return support;
}

std::optional<Support> GroundSense::still_on(SolidId solid, Vec3 normal, Vec3 feet) const {
    constexpr float half_length = 0.01F;
    const Vec3 point = feet + upward(radius_) - normal * radius_;
    const Physics& physics = world_.physics();
    const std::optional<Solid> ground = physics.find(solid, Capsule{point, half_length}.box());
    if (!ground) return std::nullopt;
    const auto hit =
        physics.ray_at(*ground, point + normal * half_length, normal * (-2 * half_length));
    if (!hit) return std::nullopt;
    const float gap = (2 * hit->share - 1) * half_length;
    if (std::abs(gap) > 2e-4F || !walkable(hit->normal)) return std::nullopt;
    return Support{std::abs(gap) < 1e-5F ? 0 : gap / normal.y, point, normal, solid};
}

std::optional<float> GroundSense::tread(Vec3 point, Vec3 normal, float footing) const {
    const float top = footing + step_height_;
    if (point.y > top) return std::nullopt;
    const Vec3 inward = -normalized(horizontal(normal));
    const float depth = top - point.y + 0.05F;
    // The second look passes over a bevel or a slanted kerb.
    for (const float ahead : {0.02F, 0.2F}) {
        const auto hit =
            world_.ray(horizontal(point) + inward * ahead + upward(top), upward(-depth));
        if (!hit || hit->share == 0) return std::nullopt;
        if (walkable(hit->normal)) return top - hit->share * depth;
    }
    return std::nullopt;
}

bool GroundSense::on_stair_edge(const Support& support, Vec3 feet, float footing,
                                bool climbing) const {
    if (!tread(support.point, support.normal, footing)) return false;
    if (climbing) return true;
    const Vec3 rested = feet - upward(support.drop);
    const auto floor = world_.ray(rested + upward(radius_), upward(-radius_ - step_height_));
    return floor && walkable(floor->normal);
}

std::optional<Support> GroundSense::cradle(std::span<Touch> touches, Vec3 feet) const {
    // What the surfaces take from a fall is their joint push, the normal of the ground they make.
    const Vec3 normal = normalized(slide_on(touches, upward(-1)) + upward(1));
    if (!walkable(normal)) return std::nullopt;
    const auto rise = [](const Touch& touch) { return touch.normal.y; };
    return Support{0, feet, normal, std::ranges::max(touches, {}, rise).solid};
}

}  // namespace footwork::third_person
