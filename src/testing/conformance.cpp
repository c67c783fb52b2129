#include <footwork/testing/conformance.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <utility>

#include <footwork/collision/tile_world.hpp>
#include <footwork/core/random.hpp>
#include <footwork/platformer/controller.hpp>

namespace footwork::testing {
namespace {

/// A solid that outlasts the query that reported it.
struct Kept {
    Shape shape;
    SolidId id = 0;
    Vec2 motion;

    [[nodiscard]] bool moves() const { return motion != Vec2{}; }
};

/// Solids by a hash of all that they are, so that repeats count once.
using Answer = std::map<std::uint64_t, Kept>;

Answer ask(const World& world, const Query& query) {
    Answer answer;
    world.query(query, [&answer](const Solid& solid) {
        Hasher hasher;
        hasher.add(solid.bounds)
            .add_all(solid.points)
            .add(solid.id)
            .add(solid.layers)
            .add(solid.one_way);
        const Shape shape{solid.bounds,
                          {solid.points.begin(), solid.points.end()},
                          solid.layers,
                          solid.one_way,
                          solid.material};
        answer[hasher.add(solid.material).add(solid.motion).value()] = {shape, solid.id,
                                                                        solid.motion};
    });
    return answer;
}

class Faults {
public:
    /// Keeps only the first place at which each kind of fault is seen.
    void add(const std::string& fault, Vec2 place) {
        if (!kinds_.insert(fault).second) return;
        std::ostringstream line;
        line << fault << ", at (" << place.x.to_double() << ", " << place.y.to_double() << ")";
        lines.push_back(line.str());
    }

    std::vector<std::string> lines;

private:
    std::set<std::string> kinds_;
};

void check_form(const Kept& solid, Faults& faults) {
    const Shape& shape = solid.shape;
    const auto fault = [&](const char* text) { faults.add(text, shape.bounds.corner()); };
    if (shape.bounds.width() < 0 || shape.bounds.height() < 0)
        fault("a solid's bounds are inside out; y goes up");
    if (shape.material.friction <= 0) fault("a solid's friction is not above zero");
    if (greater(abs(solid.motion.x), abs(solid.motion.y)) > motion_limit)
        fault("a solid's motion is past motion_limit");
    if (solid.moves() && solid.id == 0) fault("a moving solid has id 0, so it can carry nothing");
    if (shape.points.empty()) return;
    if (shape.points.size() == 1 ||
        Shape::convex(shape.points).bounds != Box::around({}, shape.bounds.size())) {
        fault("a solid's points do not fill its bounds, measured from their bottom-left corner");
    } else if (shape.points.size() > 3 && convex_pieces(shape.points).size() != 1) {
        fault("a polygon is not convex; cut it up with convex_pieces");
    }
}

void check_queries(const World& world, const Answer& all, Faults& faults) {
    for (const auto& [key, solid] : all) {
        const Box& bounds = solid.shape.bounds;
        const auto expect = [&, wanted = key](const Query& query, const char* fault) {
            if (!ask(world, query).contains(wanted)) faults.add(fault, bounds.corner());
        };
        const Box middle = Box::around(bounds.centre(), bounds.centre());
        expect({middle}, "a solid is missed, or differs, when only its middle is asked about");
        for (const Vec2 corner : {bounds.corner(), Vec2{bounds.right, bounds.top}}) {
            expect({Box::around(corner, corner)}, "a solid that only touches the area is missed");
        }
        for (Layers bit = 1; bit != 0; bit <<= 1) {
            if ((solid.shape.layers & bit) != 0)
                expect({middle, bit}, "a solid is missed when one of its layers is asked for");
        }
        if (solid.moves())
            expect({middle, layer::all, Query::Scope::moving},
                   "a moving solid is missed when only those are asked for");
    }
}

/// The same solids in the library's own world, as they stand now.
class Copy final : public World {
public:
    explicit Copy(const Answer& all) {
        for (const auto& [key, solid] : all) {
            index_.insert(solid.shape.bounds, static_cast<std::uint32_t>(solids_.size()));
            solids_.push_back(solid);
        }
    }
    void query(const Query& query, SolidSink report) const override {
        index_.for_each(query.area, [&](std::uint32_t index) {
            Solid solid = solids_[index].shape.solid(solids_[index].id);
            solid.motion = solids_[index].motion;
            report(solid);
        });
    }

private:
    std::vector<Kept> solids_;
    BoxIndex index_;
};

void check_play(const World& world, const Box& area, Faults& faults) {
    constexpr int heroes = 40;
    constexpr int ticks = 120;
    // Wider than the farthest that a hero in the area can sense or be moved.
    constexpr Fixed margin = 24;
    const Copy copy{ask(world, {area.grown(margin)})};
    const HeroController controller{*hero_preset("precision")};
    Random random;
    for (int count = 0; count < heroes; ++count) {
        Hero hero = controller.spawn(
            {random.fixed(area.left, area.right), random.fixed(area.bottom, area.top)});
        Hero twin = hero;
        Input input;
        for (int tick = 0; tick < ticks && area.contains(hero.body.position); ++tick) {
            if (random.one_in(10)) input.buttons = Buttons::from_bits(random.next());
            controller.step(hero, input, world);
            controller.step(twin, input, copy);
            if (hero == twin) continue;
            faults.add("a hero plays otherwise than on a copy of the same solids",
                       hero.body.position);
            return;
        }
    }
}

void check_motion(const Answer& before, const Answer& after, Faults& faults) {
    std::multimap<SolidId, Box> places;
    for (const auto& [key, solid] : before) places.emplace(solid.id, solid.shape.bounds);
    std::map<SolidId, Vec2> motions;
    for (const auto& [key, solid] : after) {
        const Box& bounds = solid.shape.bounds;
        if (solid.id == 0) continue;
        if (motions.emplace(solid.id, solid.motion).first->second != solid.motion) {
            faults.add("solids that move differently share an id", bounds.corner());
        }
        const auto [first, last] = places.equal_range(solid.id);
        const auto was_here = [&, motion = solid.motion](const auto& place) {
            return place.second.moved(motion) == bounds;
        };
        if (first != last && std::none_of(first, last, was_here)) {
            faults.add("a solid's motion is not how far the solid with its id moved",
                       bounds.corner());
        }
    }
}

}  // namespace

std::vector<std::string> check_world(const World& world, const Box& area,
                                     const std::function<void()>& advance) {
    constexpr int ticks = 120;
    constexpr int ticks_between_full_checks = 40;
    Faults faults;
    Answer all = ask(world, {area});
    if (all.empty())
        faults.add("the area holds no solid, so nothing can be checked", area.corner());
    for (int tick = 0; tick <= (advance ? ticks : 0) && faults.lines.empty(); ++tick) {
        if (tick > 0) {
            advance();
            const Answer before = std::exchange(all, ask(world, {area}));
            check_motion(before, all, faults);
        }
        for (const auto& [key, solid] : all) check_form(solid, faults);
        if (tick % ticks_between_full_checks != 0 || !faults.lines.empty()) continue;
        check_queries(world, all, faults);
        check_play(world, area, faults);
    }
    return faults.lines;
}

}  // namespace footwork::testing
