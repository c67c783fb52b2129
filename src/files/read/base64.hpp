#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace footwork::files {

/// The bytes, or none if `text` is not base64. Spaces and padding are passed over.
[[nodiscard]] std::optional<std::string> from_base64(std::string_view text);

}  // namespace footwork::files
