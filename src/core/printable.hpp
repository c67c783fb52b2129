#pragma once

#include <string>
#include <string_view>

namespace footwork {

/// With a question mark for each byte that is not part of a printable UTF-8 character.
[[nodiscard]] std::string valid_utf8(std::string_view text);

}  // namespace footwork
