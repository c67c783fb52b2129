#include "files/make/paths.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "files/limits.hpp"
#include "files/refusal.hpp"

namespace footwork::files {
namespace {

using Form = doc::Outline::Form;

Point feet_of(const doc::Rect& area) { return area.at({0.5, 1}); }

doc::Rect grown(const doc::Rect& area, double by) {
    return {area.corner - Point{by, by}, area.size + Point{by, by} * 2};
}

bool is_exact(const Part& part) { return part.verdict.source == Verdict::Source::exact_name; }

/// Those of a part's point fields or references that say where it goes. What has no use without a
/// path takes any that may be one, if none says so.
template <class Field>
std::vector<const Field*> path_fields(const std::vector<Field>& fields, const Part& part) {
    const auto those_that = [&](const auto& test) {
        std::vector<const Field*> found;
        for (const Field& each : fields) {
            if (test(each.field, part)) found.push_back(&each);
        }
        return found;
    };
    const Role role = part.verdict.role;
    const std::vector<const Field*> named = those_that(names_a_path);
    return named.empty() && (role == Role::teleport || role == Role::moving_platform)
               ? those_that(may_be_a_path)
               : named;
}

/// The stops along a line or polygon. One that starts on the thing is followed from where the
/// thing is; any other is where its feet go.
std::vector<Point> along(const Part& line, const doc::Rect& area, double reach) {
    std::vector<Point> points = shapes_of(line)[0].points;
    const auto is_on = [&](Point point) { return grown(area, reach).overlaps({point, {}}); };
    if (!is_on(points.front()) && is_on(points.back())) std::ranges::reverse(points);
    if (!is_on(points.front())) return points;
    const Point shift = feet_of(area) - points.front();
    points.erase(points.begin());
    for (Point& point : points) point = point + shift;
    return points;
}

/// Other engines move a corner or the centre to a point. Whichever it is, a point that is level
/// with the thing, or right above or below it, means a straight run.
Point straightened(Point stop, const doc::Rect& area) {
    const doc::Rect near_it = grown(area, 1);
    if (stop.y > near_it.corner.y && stop.y < near_it.end().y) return {stop.x, feet_of(area).y};
    if (stop.x > near_it.corner.x && stop.x < near_it.end().x) return {feet_of(area).x, stop.y};
    return stop;
}

/// From `move_x` and `move_y`, or from limits in pixels with y up, as the Arcade library has them.
std::vector<Point> from_properties(const Part& part, const doc::Rect& area,
                                   const Properties& values, const Placement& placement) {
    const auto length = [&](const char* key, const char* other) {
        const double value = values.number(key, values.number(other, 0));
        return (part.extra.values.contains(key) ? value : in_tiles(value, part, placement)) /
               placement.tiles_per_pixel;
    };
    const Point feet = feet_of(area);
    const Point move{length("move_x", "dx"), -length("move_y", "dy")};
    if (move != Point{}) return {feet + move};
    if (values.values.contains("boundary_left") && values.values.contains("boundary_right")) {
        return {{values.number("boundary_right", 0) - area.size.x / 2, feet.y},
                {values.number("boundary_left", 0) + area.size.x / 2, feet.y}};
    }
    if (values.values.contains("boundary_top") && values.values.contains("boundary_bottom")) {
        return {{feet.x, placement.origin.y - values.number("boundary_top", 0) + area.size.y},
                {feet.x, placement.origin.y - values.number("boundary_bottom", 0)}};
    }
    return {};
}

}  // namespace

PathFinder::PathFinder(const Making& making) : making_(making) {
    for_each_part(making.cast, [this](const Part& part) {
        if (part.object == nullptr) return;
        by_id_.emplace(part.object->id, &part);
        if (!part.marks().name.empty()) by_name_.emplace(part.marks().name, &part);
        const doc::Outline& outline = part.object->outline;
        if (part.verdict.role != Role::none || outline.form != Form::line) return;
        for (const Point end : {outline.points.front(), outline.points.back()}) {
            const Point place = end + part.layer->offset;
            line_ends_.emplace(place.x, std::pair{place.y, &part});
        }
    });
}

std::vector<const Part*> PathFinder::targets_of(const Part& part,
                                                const Properties& properties) const {
    std::vector<const Part*> targets;
    for (const doc::Link* link : path_fields(part.object->links, part)) {
        if (const auto found = by_id_.find(link->object); found != by_id_.end())
            targets.push_back(found->second);
    }
    for (const char* key : {"path", "target", "destination"}) {
        const auto found = by_name_.find(properties.text(key));
        if (targets.empty() && found != by_name_.end()) targets.push_back(found->second);
    }
    return targets;
}

const Part* PathFinder::line_from(const doc::Rect& area) const {
    const auto last = line_ends_.upper_bound(area.end().x);
    for (auto end = line_ends_.lower_bound(area.corner.x); end != last; ++end) {
        making_.allowed.steps.spend();
        const auto& [y, line] = end->second;
        if (y >= area.corner.y && y <= area.end().y) return line;
    }
    return nullptr;
}

PathFinder::Stops PathFinder::follow(const Part& part, const doc::Rect& area, Thing& thing) const {
    const double reach = 0.5 / making_.placement.tiles_per_pixel;
    std::vector<const Part*> targets = targets_of(part, thing.properties);
    if (const Part* line = targets.empty() ? line_from(grown(area, reach)) : nullptr)
        targets.push_back(line);
    // Each object is visited once, so references that form a ring end.
    std::set<const Part*> visited{&part};
    Stops stops;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Part& target = *targets[index];
        if (!visited.insert(&target).second) continue;
        const doc::Outline& outline = target.object->outline;
        const bool is_polygon = outline.form == Form::area &&
                                outline.points != target.object->bounds().outline() &&
                                target.tile == nullptr;
        if (outline.form == Form::line || (is_polygon && target.verdict.role == Role::none)) {
            for (const Point stop : along(target, area, reach)) stops.push_back(stop);
            if (is_polygon) thing.properties.values.try_emplace("loop", true);
        } else {
            const Point stop = feet_of(target.layer->area_of(*target.object));
            stops.push_back(
                is_exact(part) || thing.role == Role::teleport ? stop : straightened(stop, area));
        }
        check_limit(stops.size(), limits::corners, "points in a path");
        if (target.verdict.role != Role::none) continue;
        for (const Part* next : targets_of(target, target.marks().properties))
            targets.push_back(next);
    }
    return stops;
}

void PathFinder::lay(const Part& part, const doc::Rect& area, Thing& thing) const {
    Stops stops;
    if (part.object != nullptr) {
        for (const doc::Stop* stop : path_fields(part.object->route, part))
            stops.push_back(feet_of(area) + stop->step);
        if (stops.empty()) stops = follow(part, area, thing);
    }
    if (stops.empty()) stops = from_properties(part, area, thing.properties, making_.placement);
    if (stops.empty() && part.object != nullptr && part.object->outline.form == Form::line) {
        stops = along(part, area, 1);
    }
    // A long, low area round an enemy is its beat.
    if (stops.empty() && thing.role == Role::enemy && part.tile == nullptr &&
        area.size.x > 2.5 * area.size.y && area.size.y > 0) {
        stops = {area.at({0, 1}) + Point{area.size.y / 2, 0},
                 area.end() - Point{area.size.y / 2, 0}};
    }
    for (const Point stop : stops) thing.path.push_back(making_.placement.place(stop));
}

double in_tiles(double value, const Part& part, const Placement& placement) {
    constexpr double largest_in_tiles = 12;
    return is_exact(part) || std::abs(value) <= largest_in_tiles
               ? value
               : value * placement.tiles_per_pixel;
}

}  // namespace footwork::files
