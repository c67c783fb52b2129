#include "files/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace footwork::files {
namespace {

enum class Letter : std::uint8_t { other, lower, upper, digit };

Letter kind_of(char letter) {
    if (letter >= 'A' && letter <= 'Z') return Letter::upper;
    if (letter >= '0' && letter <= '9') return Letter::digit;
    const bool beyond_ascii = static_cast<unsigned char>(letter) >= 0x80;
    return beyond_ascii || (letter >= 'a' && letter <= 'z') ? Letter::lower : Letter::other;
}

char lowered(char letter) {
    return kind_of(letter) == Letter::upper ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words;
    Letter before = Letter::other;
    for (std::size_t index = 0; index < name.size(); ++index) {
        const Letter kind = kind_of(name[index]);
        const bool lower_next =
            index + 1 < name.size() && kind_of(name[index + 1]) == Letter::lower;
        // In "BGLayer" the second word starts at the last capital.
        const bool goes_on = before == Letter::upper
                                 ? kind == Letter::lower || (kind == Letter::upper && !lower_next)
                                 : kind == before;
        before = kind;
        if (kind == Letter::other) continue;
        if (!goes_on) words.emplace_back();
        words.back() += lowered(name[index]);
    }
    return words;
}

std::string snake_case(std::string_view name) {
    std::string joined;
    for (const std::string& word : words_of(name)) joined += (joined.empty() ? "" : "_") + word;
    return joined;
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    std::ranges::transform(lower, lower.begin(), lowered);
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    double number = 0;
    const char* const last = text.data() + text.size();
    const auto [end, problem] = std::from_chars(text.data(), last, number);
    if (problem != std::errc{} || end != last || !std::isfinite(number)) return std::nullopt;
    return number;
}

std::string number_text(double number) {
    std::array<char, 32> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0,
                                       std::chars_format::general, 15);
    return {digits.data(), written.ptr};
}

std::string in_quotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 80);
    // Never cut inside a UTF-8 character.
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
    std::string shown{text.substr(0, length)};
    std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' '; }, ' ');
    return "'" + shown + (length < text.size() ? "...'" : "'");
}

std::string line_text(std::size_t line) { return "line " + std::to_string(line); }

std::string line_at(std::string_view text, std::size_t offset) {
    return line_text(1 + std::ranges::count(text.substr(0, offset), '\n'));
}

std::filesystem::path linked_path(const std::filesystem::path& holder, std::string link) {
    std::ranges::replace(link, '\\', '/');
    return (holder.parent_path() / link).lexically_normal();
}

}  // namespace footwork::files
