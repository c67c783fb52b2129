#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include <footwork/core/field.hpp>
#include <footwork/game/level.hpp>

namespace footwork::game {

class Roles {
public:
    constexpr Roles(std::initializer_list<Role> roles) {
        for (const Role role : roles) bits_ |= 1U << static_cast<unsigned>(role);
    }
    /// Each for which `is_one` holds.
    static constexpr Roles all_that(bool (*is_one)(Role)) {
        Roles roles{};
        for (unsigned role = 0; role <= static_cast<unsigned>(Role::custom); ++role)
            roles.bits_ |= is_one(static_cast<Role>(role)) ? 1U << role : 0;
        return roles;
    }
    [[nodiscard]] constexpr bool has(Role role) const {
        return (bits_ >> static_cast<unsigned>(role) & 1U) != 0;
    }

private:
    std::uint32_t bits_ = 0;
};

/// A property that some roles read.
struct PropertySpec {
    enum class Type : std::uint8_t { number, on_off, text };

    std::string_view key;
    Roles roles;
    Type type = Type::number;
    /// For a number: a range in which nothing can overflow.
    double lowest = 0;
    double highest = 0;
    std::string_view unit;
    /// For a text: the words that it may hold, with spaces between. Empty for any.
    std::string_view choices;
};

/// All but an enemy's tuning. A key may be listed again with another range for other roles.
[[nodiscard]] std::span<const PropertySpec> property_specs();
/// Null if `role` does not read `key`.
[[nodiscard]] const PropertySpec* find_property(Role role, std::string_view key);

/// `number`, held to the range that `role` has for `key`.
[[nodiscard]] double in_range(Role role, std::string_view key, double number);

/// Sets each field that has a property of its name. A value that it cannot take is passed over,
/// and added to `refused`.
void read_fields(const Properties& properties, std::span<const Field> fields,
                 std::vector<Error>* refused);

}  // namespace footwork::game
