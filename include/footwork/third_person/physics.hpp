#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <footwork/model/geometry.hpp>

namespace footwork::third_person {

/// Names a solid for as long as it lasts. In Jolt it is a `BodyID`'s `GetIndexAndSequenceNumber`.
using SolidId = std::uint32_t;
inline constexpr SolidId no_solid = 0xffffffff;

enum class Mobility : std::uint8_t {
    fixed,
    /// Nothing stops it, like a moving platform.
    driven,
    /// It can be pushed, like a crate.
    loose,
};

/// One rigid thing that blocks characters.
struct Solid {
    SolidId id = no_solid;
    Mobility mobility = Mobility::fixed;
    /// Round it, where it is now.
    Box3 box;
    /// Of the point that it turns about. A query may be given a copy in which these two have been
    /// changed, to ask of the solid as it was earlier in the tick.
    Vec3 position;
    Quaternion rotation;
    /// How it moved in the last update: metres a second, and an axis times radians a second.
    Vec3 velocity;
    Vec3 spin;
    /// The backend's own, for finding its shape again.
    const void* shape = nullptr;

    [[nodiscard]] bool moves() const {
        constexpr float least = 1e-9F;
        return dot(velocity, velocity) > least || dot(spin, spin) > least;
    }
};

/// All that is within `radius` of an upright line. With no `half_line` it is a ball.
struct Capsule {
    Vec3 middle;
    float radius = 0;
    float half_line = 0;

    static constexpr Capsule standing_at(Vec3 feet, float radius, float height) {
        return {feet + upward(height / 2), radius, height / 2 - radius};
    }
    [[nodiscard]] constexpr Box3 box(float margin = 0) const {
        const Vec3 half{radius + margin, half_line + radius + margin, radius + margin};
        return {middle - half, middle + half};
    }
};

/// A surface that a capsule is in or near.
struct Touch {
    /// Its nearest point, from the capsule's middle.
    Vec3 point;
    /// From `point` toward the capsule's line, of length 1.
    Vec3 normal;
    /// Negative for a gap.
    float depth = 0;
    SolidId solid = no_solid;
};

/// A surface that a moving capsule meets.
struct CastHit {
    /// From 0 to 1 along the move.
    float share = 0;
    /// From where the capsule's middle began.
    Vec3 point;
    /// From `point` toward the capsule's line, of length 1.
    Vec3 normal;
    SolidId solid = no_solid;
};

struct RayHit {
    /// From 0 to 1 along the ray.
    float share = 0;
    /// Of the side that was hit.
    Vec3 normal;
    SolidId solid = no_solid;
};

/// One move of a character's capsule along whatever it meets.
struct Slide {
    enum class Gait : std::uint8_t { walking, flying, sinking };

    /// A surface that was near as the last leg of a slide began.
    struct Contact {
        Vec3 point;
        Vec3 normal;
        /// Negative for an overlap.
        float gap = 0;
        SolidId solid = no_solid;
        /// Whether it was in the way.
        bool met = false;
    };

    Vec3 feet;
    Vec3 velocity;
    float seconds = 0;
    float radius = 0;
    float height = 0;
    /// The least upward part of the normal of ground that can be stood on.
    float least_rise = 0;
    /// In newtons, on loose solids.
    float push_force = 0;
    Gait gait = Gait::walking;
    SolidId ignored = no_solid;

    /// What is allowed of the velocity `after`, which a surface has made of `before`. It stops a
    /// push from turning into a climb, and a fall into speed over the ground.
    [[nodiscard]] Vec3 restrain(Vec3 normal, Vec3 before, Vec3 after) const;
};

/// A character's own solid, which blocks others until it is destroyed.
class Presence {
public:
    virtual ~Presence() = default;

    [[nodiscard]] virtual SolidId id() const = 0;
    virtual void move_to(const Capsule& capsule) = 0;
};

/// What characters and cameras ask of a physics engine, with y up. Write the first three functions;
/// the rest are made from those, and are there to be replaced by quicker ones. A mesh is solid from
/// both sides, and each of its triangles is a surface of its own. `check_world` tests a backend.
class Physics {
public:
    using Visit = std::function<void(const Solid&)>;
    /// Returns the share beyond which no more hits are wanted.
    using TakeHit = std::function<float(const CastHit&)>;

    virtual ~Physics() = default;

    /// Visits at least each solid whose box touches `area`, in any order.
    virtual void each_solid(const Box3& area, const Visit& visit) const = 0;
    /// Adds each surface of `solid` that is within `margin` of `capsule`.
    virtual void overlap(const Solid& solid, const Capsule& capsule, float margin,
                         std::vector<Touch>& touches) const = 0;
    /// Hands over each surface of `solid` that `capsule` meets as it moves by `along`, in any
    /// order. One that it starts against has a share of 0. The radius may be 0.
    virtual void cast(const Solid& solid, const Capsule& capsule, Vec3 along,
                      const TakeHit& take) const = 0;

    /// The solid `id`, if it is still there. `near` is where it was last met.
    [[nodiscard]] virtual std::optional<Solid> find(SolidId id, const Box3& near) const;
    /// False if it is known that no solid moved in the last update.
    [[nodiscard]] virtual bool has_motion() const { return true; }
    /// The first surface on the line from `from` to `from + along`: of one solid, and of all.
    [[nodiscard]] virtual std::optional<RayHit> ray_at(const Solid& solid, Vec3 from,
                                                       Vec3 along) const;
    [[nodiscard]] virtual std::optional<RayHit> ray(Vec3 from, Vec3 along, SolidId ignored) const;
    /// Returns where the feet get to, and replaces `contacts`.
    [[nodiscard]] virtual Vec3 slide(const Slide& slide, std::vector<Slide::Contact>& contacts);

    /// Whether `point` is in the hollow of a closed mesh.
    [[nodiscard]] virtual bool encloses(const Solid& /*solid*/, Vec3 /*point*/) const {
        return false;
    }
    /// A character of `mass` has stood on a loose solid for `seconds`.
    virtual void weigh_down(SolidId /*solid*/, Vec3 /*point*/, float /*mass*/, float /*seconds*/) {}
    /// Null if characters cannot block each other here.
    [[nodiscard]] virtual std::unique_ptr<Presence> add_presence(const Capsule& /*capsule*/) {
        return nullptr;
    }

private:
    friend class Slider;

    /// Kept, so that a step allocates nothing.
    std::vector<Slide::Contact> contacts_;
};

}  // namespace footwork::third_person
