// The third-person hero on physics of your own, with no Jolt: here, a list of upright boxes. Link
// footwork::third_person.
#include <algorithm>
#include <cstdio>

#include <footwork/third_person/conformance.hpp>
#include <footwork/third_person/hero.hpp>

namespace {

namespace fw = footwork;
namespace tp = footwork::third_person;

class Boxes final : public tp::Physics {
public:
    explicit Boxes(std::span<const tp::Block> blocks) : blocks_(blocks.begin(), blocks.end()) {}

    void each_solid(const fw::Box3& area, const Visit& visit) const override {
        for (tp::SolidId id = 0; id < blocks_.size(); ++id) {
            const auto& [box, velocity] = blocks_[id];
            if (!box.touches(area)) continue;
            visit({.id = id,
                   .mobility = velocity == fw::Vec3{} ? tp::Mobility::fixed : tp::Mobility::driven,
                   .box = box,
                   .position = box.centre(),
                   .velocity = velocity});
        }
    }

    void overlap(const tp::Solid& solid, const tp::Capsule& capsule, float margin,
                 std::vector<tp::Touch>& touches) const override {
        const tp::Touch touch = nearest(solid, capsule);
        if (touch.depth >= -margin) touches.push_back(touch);
    }

    /// A box lies wholly behind the plane of its nearest point, so the capsule can safely be moved
    /// up to that plane, again and again.
    void cast(const tp::Solid& solid, const tp::Capsule& capsule, fw::Vec3 along,
              const TakeHit& take) const override {
        for (float share = 0; share <= 1;) {
            const fw::Vec3 moved = along * share;
            const tp::Touch touch =
                nearest(solid, {capsule.middle + moved, capsule.radius, capsule.half_line});
            if (touch.depth > -1e-5F) {
                take({share, moved + touch.point, touch.normal, solid.id});
                return;
            }
            const float approach = -dot(along, touch.normal);
            if (approach <= 0) return;
            share -= touch.depth / approach;
        }
    }

private:
    [[nodiscard]] tp::Touch nearest(const tp::Solid& solid, const tp::Capsule& capsule) const {
        // `solid.position` is used, since the box may be asked about as it was a moment ago.
        const fw::Vec3 half = blocks_[solid.id].box.size() / 2;
        const fw::Vec3 middle = capsule.middle - solid.position;
        const fw::Vec3 on_line =
            middle + fw::upward(std::clamp(-middle.y, -capsule.half_line, capsule.half_line));
        const fw::Vec3 on_box{std::clamp(on_line.x, -half.x, half.x),
                              std::clamp(on_line.y, -half.y, half.y),
                              std::clamp(on_line.z, -half.z, half.z)};
        if (const float distance = length(on_line - on_box); distance > 1e-6F) {
            return {on_box - middle, (on_line - on_box) / distance, capsule.radius - distance,
                    solid.id};
        }
        // The line is in the box, and leaves it by the nearest face.
        tp::Touch out{.depth = fw::Box3::endless};
        for (const fw::Vec3 axis : {fw::Vec3{1, 0, 0}, fw::Vec3{0, 1, 0}, fw::Vec3{0, 0, 1}}) {
            const float depth = dot(half, axis) - std::abs(dot(middle, axis)) + capsule.radius +
                                axis.y * capsule.half_line;
            if (depth < out.depth)
                out = {on_box - middle, dot(middle, axis) < 0 ? -axis : axis, depth, solid.id};
        }
        return out;
    }

    std::vector<tp::Block> blocks_;
};

tp::World world_of(std::span<const tp::Block> blocks) {
    return tp::World{std::make_shared<Boxes>(blocks)};
}

}  // namespace

int main() {
    const std::vector<std::string> faults = tp::check_world(world_of);
    for (const std::string& fault : faults) std::printf("%s\n", fault.c_str());

    const std::vector<tp::Block> blocks{{{{-9, -1, -9}, {9, 0, 9}}},
                                        {{{-1, 0, -9}, {1, 0.3F, -1}}}};
    const tp::World world = world_of(blocks);
    const tp::HeroController controller;
    tp::HeroState hero = controller.spawn(world, {0, 0, 0});
    fw::Events events;
    for (int tick = 0; tick < 120; ++tick) {
        events.clear();
        controller.step(hero, {.buttons = {fw::Button::up}}, world, events);
    }
    const fw::Vec3 feet = hero.body.position;
    std::printf("The hero is at (%.2f, %.2f, %.2f)\n", feet.x, feet.y, feet.z);
    return faults.empty() && feet.y > 0.29F ? 0 : 1;
}
