#include "third_person_game/route.hpp"

#include <algorithm>

#include <footwork/core/field.hpp>

#include "third_person/turns.hpp"

namespace footwork::third_person {
namespace {

bool travels(Role role) { return role == Role::moving_platform || role == Role::hazard; }

std::vector<Field> fields_of(PropNumbers& numbers, Role role) {
    if (role == Role::crate) return {{"mass", &numbers.mass, 0.1, 100000, "kg"}};
    if (role == Role::spring) return {{"height", &numbers.height, 0, 200, "m"}};
    if (role == Role::switch_) return {{"seconds", &numbers.seconds, 0, 3600, "s"}};
    if (!travels(role)) return {};
    return {{"speed", &numbers.speed, 0.001, 100, "m/s"},
            {"wait", &numbers.wait, 0, 3600, "s"},
            {"spin", &numbers.spin, -1440, 1440, "degrees/s"},
            {"phase", &numbers.phase, 0, 1, ""}};
}

bool in_reach(Vec3 point) {
    return std::abs(point.x) <= Stage3::reach && std::abs(point.y) <= Stage3::reach &&
           std::abs(point.z) <= Stage3::reach;
}

bool in_reach(const std::vector<Triangle>& triangles) {
    return std::ranges::all_of(triangles, [](const Triangle& corners) {
        return in_reach(corners[0]) && in_reach(corners[1]) && in_reach(corners[2]);
    });
}

}  // namespace

Result<PropNumbers> numbers_of(const Prop& prop) {
    PropNumbers numbers;
    for (const Field& field : fields_of(numbers, prop.role)) {
        if (auto error = field.set(prop.properties.number(field.key, field.get()))) {
            return Error{.place = "'" + prop.name + "', " + error->place,
                         .message = error->message};
        }
    }
    return numbers;
}

std::optional<Error> check_properties(const Stage3& stage) {
    const std::string too_far =
        "has a point that is not within 16 km of the origin; lengths must be finite, and in metres";
    if (!in_reach(stage.terrain)) return Error{.message = "the scene " + too_far};
    for (const Prop& prop : stage.props) {
        if (!in_reach(prop.triangles) || !in_reach(prop.feet) || !in_reach(prop.facing) ||
            !std::ranges::all_of(prop.path, [](Vec3 stop) { return in_reach(stop); })) {
            return Error{.message = "'" + prop.name + "' " + too_far};
        }
        if (const auto numbers = numbers_of(prop); !numbers) return numbers.error();
    }
    return std::nullopt;
}

Route::Route(const Prop& prop, const PropNumbers& numbers) : stops_{prop.feet}, numbers_(numbers) {
    const Box3 box = prop.box();
    const float arm =
        length(horizontal(box.centre() - prop.feet)) + length(horizontal(box.size())) / 2;
    top_speed_ = static_cast<float>(std::abs(numbers.spin)) / degrees_a_radian * arm;
    if (prop.path.empty() || !travels(prop.role)) return;
    stops_.insert(stops_.end(), prop.path.begin(), prop.path.end());
    if (!prop.properties.is_on("loop"))
        stops_.insert(stops_.end(), prop.path.rbegin() + 1, prop.path.rend());
    stops_.push_back(prop.feet);
    for (std::size_t leg = 1; leg < stops_.size(); ++leg)
        period_ += numbers.wait + length(stops_[leg] - stops_[leg - 1]) / numbers.speed;
    top_speed_ += static_cast<float>(numbers.speed);
}

Whereabouts Route::at(double seconds) const {
    if (top_speed_ == 0) return {stops_.front()};
    const auto turn = static_cast<float>(std::fmod(numbers_.spin * seconds, 360));
    double left = period_ > 0 ? std::fmod(seconds + numbers_.phase * period_, period_) : 0;
    for (std::size_t leg = 1; leg < stops_.size(); ++leg) {
        left -= numbers_.wait;
        if (left <= 0) return {stops_[leg - 1], turn};
        const double travel = length(stops_[leg] - stops_[leg - 1]) / numbers_.speed;
        if (left < travel)
            return {lerp(stops_[leg - 1], stops_[leg], static_cast<float>(left / travel)), turn};
        left -= travel;
    }
    return {stops_.front(), turn};
}

}  // namespace footwork::third_person
