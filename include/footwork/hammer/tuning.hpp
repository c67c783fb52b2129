#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include <footwork/core/field.hpp>

namespace footwork::hammer {

/// How the climber feels, in metres, kilograms and seconds. As it stands it is the `default`
/// preset. `fields` gives the range and meaning of each value. New ones are only appended.
struct Tuning {
    struct Pot {
        double radius = 0.5;
        double mass = 40;
        double friction = 0.4;
        double gravity = 9.81;
    } pot;

    struct Head {
        double radius = 0.12;
        double mass = 5;
        double friction = 1.2;
    } head;

    struct Arm {
        /// Off gives the `classic` drive, which uses only `reach` and `response`.
        bool jointed = true;
        double reach = 2.5;
        double response = 20;
        double speed = 12;
        double strength = 3;
        bool brace = true;
    } arm;
};

inline constexpr std::array<std::string_view, 2> preset_names{"default", "classic"};

/// The preset called `name`, or an error that lists the names.
[[nodiscard]] Result<Tuning> preset(std::string_view name);

/// Every value of `tuning`, in the order declared.
[[nodiscard]] std::vector<Field> fields(Tuning& tuning);

/// The first value that is out of range or not finite, if any.
[[nodiscard]] std::optional<Error> validate(const Tuning& tuning);

}  // namespace footwork::hammer
