#include "soup.hpp"

#include <algorithm>
#include <numbers>

namespace footwork::third_person {
namespace {

/// No call draws twice among its arguments, since compilers take those in different orders.
class SoupCook {
public:
    SoupCook(Random& random, Yard& yard) : random_(random), yard_(yard) {}

    float between(double low, double high) { return random_.fixed(low, high).to_float(); }
    Vec3 within(double size) {
        return {between(-size, size), between(-size, size), between(-size, size)};
    }
    Vec3 spot(double highest) { return {between(-5, 5), between(0, highest), between(-5, 5)}; }

    void add_shard() {
        const Vec3 middle = spot(2.5);
        const float size = between(0.2, 2.5);
        yard_.stage.terrain.push_back(
            {middle + within(size), middle + within(size), middle + within(size)});
    }

    void add_block() {
        const Vec3 size{between(0.1, 3), between(0.1, 1.5), between(0.1, 3)};
        const bool tilted = random_.one_in(2);
        for (const Triangle& triangle : block(spot(1) - upward(0.5F), size, tilted))
            yard_.stage.terrain.push_back(triangle);
    }

    /// A face in strips, or two that meet in a gully.
    void add_cliff() {
        const Vec3 foot = spot(0);
        const Vec3 ahead = direction_of(between(-180, 180));
        const float width = between(0.2, 1);
        const Vec3 strip = normalized(ahead + upward(gradient(between(25, 75)))) * width;
        const Vec3 across = cross(ahead, upward(1.5F));
        const Vec3 bank = upward(random_.one_in(2) ? 0 : between(0.3, 4));
        for (int count = 0; count < 5; ++count) {
            const Vec3 low = foot + strip * static_cast<float>(count);
            for (const Vec3 side : {bank + across, bank - across})
                yard_.quad(low, low + side, low + side + strip, low + strip);
        }
    }

    void add_platform() {
        const Vec3 size{between(0.05, 8), between(0.05, 2.5),
                        between(0.05, random_.one_in(2) ? 1 : 6)};
        const bool tilted = random_.one_in(3);
        Prop prop{.role = Role::moving_platform,
                  .triangles = block(spot(3) - upward(1), size, tilted)};
        if (random_.one_in(5)) prop.triangles.resize(2);
        prop.feet = prop.box().feet();
        const bool fast = random_.one_in(2);
        const bool spins = random_.one_in(2);
        prop.properties = {{{"speed", double{between(0.2, fast ? 30 : 4)}},
                            {"wait", double{between(0, 2)}},
                            {"spin", spins ? between(-1, 1) * (fast ? 360.0 : 60.0) : 0.0}}};
        if (!spins || random_.one_in(2))
            prop.path = {random_.one_in(3) ? prop.feet + upward(between(-4, 8)) : spot(2)};
        yard_.prop(prop);
    }

    void add_crate() {
        const Vec3 size{between(0.3, 2), between(0.3, 1.2), between(0.3, 2)};
        const Box3 box =
            Box3::standing_at(random_.one_in(4) ? yard_.spawn + upward(3) : spot(8), size);
        yard_.prop(Role::crate, box.low, box.high, {{{"mass", random_.one_in(3) ? 3000.0 : 20.0}}});
    }

    /// A crate that can be lifted, near where the hero comes down.
    void add_load() {
        const float height = between(0, 3);
        const Vec3 feet = lerp(yard_.spawn, spot(0), 0.2F) + upward(height);
        const Box3 box =
            Box3::standing_at(feet, {between(0.3, 1.25), between(0.5, 1.25), between(0.3, 1.25)});
        yard_.prop(Role::crate, box.low, box.high);
    }

    /// Often by the spawn, or few would ever be climbed.
    void add_ladder() {
        const Vec3 beside = horizontal(yard_.spawn) + direction_of(between(-180, 180));
        const Vec3 size = random_.one_in(2) ? Vec3{between(0.4, 3), between(1, 10), 0.1F}
                                            : Vec3{0.1F, between(1, 10), between(0.4, 3)};
        const Box3 box = Box3::standing_at(random_.one_in(3) ? beside : spot(1), size);
        yard_.prop(Role::ladder, box.low, box.high);
    }

    void add_pool() {
        const Vec3 size{between(1, 9), between(0.5, 7), between(1, 9)};
        const Box3 box = Box3::standing_at(random_.one_in(4) ? spot(4) : spot(0), size);
        yard_.prop(Role::zone, box.low, box.high).stage.props.back().kind = "water";
    }

    void add_spring() {
        const Vec3 size{between(0.5, 2), 0.25F, between(0.5, 2)};
        const Box3 box = Box3::standing_at(spot(0), size);
        yard_.prop(Role::spring, box.low, box.high, {{{"height", double{between(1, 12)}}}});
    }

private:
    std::vector<Triangle> block(Vec3 feet, Vec3 size, bool tilted) {
        const Vec3 axis = tilted ? within(1) : upward(between(-1, 1));
        const Affine place = Placement{feet, lerp({}, {axis.x, axis.y, axis.z, 0}, 0.4F)}.affine();
        const bool inside_out = random_.one_in(4);
        std::vector<Triangle> triangles = triangles_of(Box3::standing_at({}, size));
        for (Triangle& triangle : triangles) {
            for (Vec3& corner : triangle) corner = place.point(corner);
            if (inside_out) std::swap(triangle[0], triangle[1]);
        }
        return triangles;
    }

    Random& random_;
    Yard& yard_;
};

Vec3 nearest_on_line(Vec3 from, Vec3 to, Vec3 point) {
    const Vec3 along = to - from;
    const float square = dot(along, along);
    return square > 0 ? lerp(from, to, std::clamp(dot(point - from, along) / square, 0.0F, 1.0F))
                      : from;
}

Vec3 normal_of(const Triangle& triangle) {
    return normalized(cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
}

/// How far inside the nearest edge a point of the triangle's plane is.
float inset(const Triangle& triangle, Vec3 normal, Vec3 point) {
    float least = Box3::endless;
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const Vec3 inward = normalized(cross(normal, triangle[(edge + 1) % 3] - triangle[edge]));
        least = std::min(least, dot(point - triangle[edge], inward));
    }
    return least;
}

}  // namespace

Soup::Soup(Random& random) : tuning(random.one_in(2) ? Tuning{} : classic()) {
    SoupCook cook(random, yard);
    yard.box(room.low, room.high).start(cook.spot(0) + upward(4));
    for (int count = random.between(0, 40); count > 0; --count) cook.add_shard();
    for (int count = random.between(0, 10); count > 0; --count) cook.add_block();
    for (int count = random.between(0, 3); count > 0; --count) cook.add_cliff();
    for (int count = random.between(0, 4); count > 0; --count) cook.add_platform();
    for (int count = random.between(0, 3); count > 0; --count) cook.add_crate();

    hertz = std::array{30, 60, 60, 60, 144, 240}[random.between(0, 5)];
    if (random.one_in(2)) return;
    tuning.body.radius = cook.between(0.15, 0.6);
    tuning.body.height = 2 * tuning.body.radius + cook.between(0, 1.4);
    tuning.body.step_height = cook.between(0, 0.6);
    tuning.body.slope_limit = cook.between(25, 65);
    tuning.run.speed = cook.between(3, 20);
    tuning.jump.height = cook.between(1, 3);
}

void Soup::furnish(Random& random) {
    SoupCook cook(random, yard);
    for (int count = random.between(1, 5); count > 0; --count) cook.add_ladder();
    for (int count = random.between(0, 2); count > 0; --count) cook.add_pool();
    for (int count = random.between(0, 2); count > 0; --count) cook.add_spring();
    for (int count = random.between(0, 3); count > 0; --count) cook.add_load();
}

Nearest::Nearest(const Triangle& triangle, Vec3 foot, Vec3 head)
    : on_triangle(triangle[0]), on_axis(foot) {
    const auto offer = [&](Vec3 point, Vec3 axis) {
        if (length(axis - point) >= distance()) return;
        on_triangle = point;
        on_axis = axis;
    };
    if (pierces(triangle, foot, head)) offer(foot, foot);
    const Vec3 normal = normal_of(triangle);
    for (const Vec3 end : {foot, head}) {
        const Vec3 over = end - normal * dot(end - triangle[0], normal);
        if (inset(triangle, normal, over) >= 0) offer(over, end);
    }
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const Vec3 from = triangle[edge];
        const Vec3 to = triangle[(edge + 1) % 3];
        for (const Vec3 end : {foot, head}) offer(nearest_on_line(from, to, end), end);
        // Seen from above, the axis is a point.
        const Vec3 along = horizontal(to - from);
        const float share = dot(foot - from, along) / std::max(dot(along, along), 1e-12F);
        for (const Vec3 point : {from, lerp(from, to, std::clamp(share, 0.0F, 1.0F))})
            offer(point, nearest_on_line(foot, head, point));
    }
}

bool pierces(const Triangle& triangle, Vec3 from, Vec3 to, float margin) {
    const Vec3 normal = normal_of(triangle);
    const float before = dot(from - triangle[0], normal);
    const float after = dot(to - triangle[0], normal);
    return before * after < 0 &&
           inset(triangle, normal, lerp(from, to, before / (before - after))) >= margin;
}

float steepest_way_down(const std::vector<Vec3>& normals) {
    // It is straight down, down one face, or along the crease between two.
    std::vector<Vec3> ways{upward(-1)};
    for (const Vec3 normal : normals) {
        ways.push_back(normalized(normal * normal.y - upward(1)));
        for (const Vec3 other : normals) ways.push_back(normalized(cross(normal, other)));
    }
    float fall = 0;
    for (const Vec3 way : ways) {
        if (std::ranges::all_of(normals, [&](Vec3 normal) { return dot(way, normal) > -1e-4F; }))
            fall = std::max(fall, -way.y);
    }
    return std::asin(std::min(fall, 1.0F)) * 180 / std::numbers::pi_v<float>;
}

}  // namespace footwork::third_person
