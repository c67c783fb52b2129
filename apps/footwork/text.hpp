#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace footwork::app {

/// Changes ASCII letters only.
[[nodiscard]] std::string lower_case(std::string_view text);

/// The runs of `text` between any of `separators`, leaving out the empty ones.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text,
                                                  std::string_view separators);

/// Between single quotes, and cut short if long.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// Such as "1:07.25".
[[nodiscard]] std::string clock_text(double seconds);

}  // namespace footwork::app
