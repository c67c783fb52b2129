#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <variant>

#include <footwork/core/hash.hpp>
#include <footwork/core/result.hpp>

namespace footwork {

/// One value of a tuning struct, with what TOML files, range checks, sliders and the reference
/// page need to know of it. Each tuning has a `fields(tuning)` that lists them; a `Field` points
/// into that struct and must not outlive it. The texts are static.
struct Field {
    /// As spelled in TOML and in C++, such as "jump.height".
    std::string_view key;
    std::variant<double*, int*, bool*> value;
    double lowest = 0;
    double highest = 1;
    /// Such as "tiles/s". Empty for a switch, a count or a ratio.
    std::string_view unit;
    std::string_view help;

    /// A switch reads as 0 or 1.
    [[nodiscard]] double get() const;
    /// Leaves the value alone and says why if `number` is out of range, or is not whole where it
    /// must be. The error's place is the key.
    [[nodiscard]] std::optional<Error> set(double number) const;
};

/// The field called `key`, or an error that suggests the nearest one.
[[nodiscard]] Result<Field> find_field(std::span<const Field> fields, std::string_view key);

/// The first field that is out of range or not finite, if any.
[[nodiscard]] std::optional<Error> validate(std::span<const Field> fields);

/// Adds each value. From the key `first_newer` on, one counts only if it differs from that in
/// `usual`, so that a hash which was stored before those fields were added stays right.
void hash_fields(Hasher& hasher, std::span<const Field> fields, std::span<const Field> usual = {},
                 std::string_view first_newer = {});

}  // namespace footwork
