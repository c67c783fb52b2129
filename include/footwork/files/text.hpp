#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace footwork::files {

[[nodiscard]] std::string lower_case(std::string_view text);
/// The finite number that the whole of `text` spells, if any.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);
/// Between single quotes and cut short if long, for messages.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// The file that `link` names from inside the file `holder`. Either kind of slash will do, and so
/// will another letter case if only one file has the name.
[[nodiscard]] std::filesystem::path linked_path(const std::filesystem::path& holder,
                                                std::string link);

}  // namespace footwork::files
