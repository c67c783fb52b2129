#include <footwork/third_person/physics.hpp>

#include <algorithm>

#include "third_person/touches.hpp"

// What a backend gets for writing only a list, an overlap and a cast.
namespace footwork::third_person {
namespace {

/// Moves a capsule in short legs. Each leg ends at the first of the planes that the surfaces near
/// it lie behind, so it never enters one.
class PlaneSlider {
public:
    PlaneSlider(const Physics& physics, const Slide& slide, std::vector<Slide::Contact>& contacts)
        : physics_(physics), slide_(slide), contacts_(contacts), feet_(slide.feet) {}

    Vec3 run() {
        constexpr int most_turns = 6;
        constexpr int most_legs = 256;
        Vec3 velocity = slide_.velocity;
        float left = slide_.seconds;
        for (int legs = 0, turns = 0; legs < most_legs && turns < most_turns; ++legs) {
            const float seconds = std::min(left, slide_.radius / 2 / (length(velocity) + 1e-6F));
            const Vec3 leg = velocity * seconds;
            look(length(leg) + near);
            float share = 1;
            Slide::Contact* const first = first_met(leg, share);
            feet_ += leg * share;
            left -= seconds * share;
            if (first != nullptr) {
                first->met = true;
                met_.push_back({.normal = first->normal});
                velocity = slide_.restrain(first->normal, velocity, slide_on(met_, velocity));
                ++turns;
            } else {
                if (left <= 0) break;
                met_.clear();
            }
        }
        return feet_;
    }

private:
    static constexpr float near = 0.03F;

    void look(float margin) {
        const Capsule capsule = Capsule::standing_at(feet_, slide_.radius, slide_.height);
        touches_.clear();
        physics_.each_solid(capsule.box(margin), [&](const Solid& solid) {
            if (solid.id != slide_.ignored) physics_.overlap(solid, capsule, margin, touches_);
        });
        std::sort(touches_.begin(), touches_.end(), [](const Touch& a, const Touch& b) {
            return a.depth != b.depth ? a.depth > b.depth : a.solid < b.solid;
        });
        contacts_.clear();
        for (auto touch = touches_.begin(); touch != touches_.end(); ++touch) {
            const auto hides = [&](const Touch& nearer) {
                return is_seam(*touch, nearer, slide_.radius);
            };
            if (std::any_of(touches_.begin(), touch, hides)) continue;
            const auto is_same = [&](const Touch& met) {
                return dot(met.normal, touch->normal) > 0.999F;
            };
            contacts_.push_back({capsule.middle + touch->point, touch->normal, -touch->depth,
                                 touch->solid, std::ranges::any_of(met_, is_same)});
        }
    }

    Slide::Contact* first_met(Vec3 leg, float& share) {
        Slide::Contact* first = nullptr;
        for (Slide::Contact& contact : contacts_) {
            const float approach = -dot(leg, contact.normal);
            const float gap = std::max(contact.gap, 0.0F);
            if (approach < 1e-6F || gap >= approach * share) continue;
            share = gap / approach;
            first = &contact;
        }
        return first;
    }

    const Physics& physics_;
    const Slide& slide_;
    std::vector<Slide::Contact>& contacts_;
    Vec3 feet_;
    std::vector<Touch> touches_;
    /// The surfaces that it is sliding along.
    std::vector<Touch> met_;
};

}  // namespace

Vec3 Slide::restrain(Vec3 normal, Vec3 before, Vec3 after) const {
    const bool pushed_out = dot(after, normal) > 0.05F;
    if (pushed_out) return after;
    const bool walkable = normal.y >= least_rise;
    if (!walkable && normal.y > 0 && after.y > std::max(before.y, 0.0F) + 1e-3F) {
        const Vec3 away = normalized(horizontal(normal));
        const float push = dot(before, away);
        if (push < 0) after = before - away * push;
    }
    const float allowed = gait == Gait::sinking ? 0 : length(horizontal(before));
    const float speed = length(horizontal(after));
    return speed > allowed && (gait == Gait::walking || walkable) ? after * (allowed / speed)
                                                                  : after;
}

std::optional<Solid> Physics::find(SolidId id, const Box3& near) const {
    std::optional<Solid> found;
    each_solid(near, [&](const Solid& solid) {
        if (solid.id == id) found = solid;
    });
    return found;
}

std::optional<RayHit> Physics::ray_at(const Solid& solid, Vec3 from, Vec3 along) const {
    std::optional<RayHit> first;
    cast(solid, {from}, along, [&](const CastHit& hit) {
        if (!first || hit.share < first->share) first = RayHit{hit.share, hit.normal, solid.id};
        return first->share;
    });
    return first;
}

std::optional<RayHit> Physics::ray(Vec3 from, Vec3 along, SolidId ignored) const {
    std::optional<RayHit> first;
    each_solid(swept({from, from}, along), [&](const Solid& solid) {
        const auto hit = solid.id == ignored ? std::nullopt : ray_at(solid, from, along);
        if (hit &&
            (!first || std::pair{hit->share, hit->solid} < std::pair{first->share, first->solid}))
            first = hit;
    });
    return first;
}

Vec3 Physics::slide(const Slide& slide, std::vector<Slide::Contact>& contacts) {
    return PlaneSlider{*this, slide, contacts}.run();
}

}  // namespace footwork::third_person
