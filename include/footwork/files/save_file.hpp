#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include <footwork/game/save.hpp>

namespace footwork::files {

/// As JSON, with the version of its format.
[[nodiscard]] std::string save_text(const Save& save);
[[nodiscard]] Result<Save> parse_save(std::string_view json);

/// A failure leaves any earlier save as it was.
[[nodiscard]] std::optional<Error> write_save(const std::filesystem::path& path, const Save& save);
[[nodiscard]] Result<Save> read_save(const std::filesystem::path& path);

}  // namespace footwork::files
