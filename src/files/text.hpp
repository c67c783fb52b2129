#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/core/point.hpp>
#include <footwork/core/result.hpp>
#include <footwork/files/text.hpp>

#include "core/printable.hpp"

namespace footwork::files {

/// The lower-case words of a name, split at capitals, digits and punctuation.
[[nodiscard]] std::vector<std::string> words_of(std::string_view name);
[[nodiscard]] std::string snake_case(std::string_view name);
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// Whether they differ by one letter, or by two that have changed places.
[[nodiscard]] bool is_slip_of(std::string_view typed, std::string_view meant);

/// Numbers with commas between them. Empty if anything else is there.
[[nodiscard]] std::vector<double> parse_numbers(std::string_view text);
/// Two numbers with a comma between them.
[[nodiscard]] std::optional<Point> parse_pair(std::string_view text);
/// The shortest text that reads back as `number`.
[[nodiscard]] std::string number_text(double number);

/// Safe between XML tags and inside double quotes.
[[nodiscard]] std::string xml_text(std::string_view text);

[[nodiscard]] std::string line_text(std::size_t line);
/// "line N" for a byte of `text`.
[[nodiscard]] std::string line_at(std::string_view text, std::size_t offset);

/// An error if `path` is a pipe or a device. One that a file names would never finish reading.
[[nodiscard]] std::optional<Error> check_is_file(const std::filesystem::path& path);

}  // namespace footwork::files
