#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <footwork/files/text.hpp>

namespace footwork::session {

using files::in_quotes;
using files::lower_case;
using files::parse_number;

/// The runs of `text` between any of `separators`, leaving out the empty ones.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text,
                                                  std::string_view separators);

/// Such as "1:07.25".
[[nodiscard]] std::string clock_text(double seconds);

}  // namespace footwork::session
