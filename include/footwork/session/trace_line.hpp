#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include <footwork/core/fixed.hpp>

namespace footwork::session {

/// Builds one line of a trace. Inside a list, pass an empty key.
///
///     line.object("hero").number("x", 2.5).flag("grounded", true).close();
class TraceLine {
public:
    /// Rounded to six decimals.
    TraceLine& number(std::string_view key, double value);
    TraceLine& number(std::string_view key, Fixed value) { return number(key, value.to_double()); }
    TraceLine& number(std::string_view key, std::integral auto value) {
        return add(key, std::to_string(value));
    }
    TraceLine& flag(std::string_view key, bool value) { return add(key, value ? "true" : "false"); }
    TraceLine& null(std::string_view key) { return add(key, "null"); }
    TraceLine& text(std::string_view key, std::string_view value);
    TraceLine& object(std::string_view key);
    TraceLine& list(std::string_view key);
    /// Ends the innermost object or list.
    TraceLine& close();

    /// The line, with whatever is still open closed.
    [[nodiscard]] std::string json() const;

private:
    TraceLine& add(std::string_view key, std::string_view json);

    std::string json_ = "{";
    std::string closers_ = "}";
};

}  // namespace footwork::session
