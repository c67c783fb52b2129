#pragma once

#include <vector>

#include <footwork/core/result.hpp>
#include <footwork/model/stage.hpp>

namespace footwork::third_person {

/// The properties that this game reads as numbers.
struct PropNumbers {
    double speed = 2;
    double wait = 0.5;
    double spin = 0;
    double phase = 0;
    double mass = 30;
    /// Of a spring, and of a switch.
    double height = 3;
    double seconds = 0;
};

/// Those of `prop`, or the first that is out of range.
[[nodiscard]] Result<PropNumbers> numbers_of(const Prop& prop);
/// The first number of the stage that is not finite or is out of range, if any.
[[nodiscard]] std::optional<Error> check_properties(const Stage3& stage);

/// Where a prop has got to.
struct Whereabouts {
    Vec3 feet;
    /// Degrees about its feet since the start.
    float turn = 0;
};

/// A prop's motion as a function of time, so that it needs no state.
class Route {
public:
    Route(const Prop& prop, const PropNumbers& numbers);

    [[nodiscard]] Whereabouts at(double seconds) const;
    /// The speed of its fastest point.
    [[nodiscard]] float top_speed() const { return top_speed_; }
    /// Zero if it only turns, or stays.
    [[nodiscard]] double period() const { return period_; }

private:
    std::vector<Vec3> stops_;
    PropNumbers numbers_;
    double period_ = 0;
    float top_speed_ = 0;
};

}  // namespace footwork::third_person
