#include "files/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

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

bool is_slip_of(std::string_view typed, std::string_view meant) {
    constexpr std::size_t shortest = 3;
    if (typed == meant || std::min(typed.size(), meant.size()) < shortest) return false;
    const auto same =
        static_cast<std::size_t>(std::ranges::mismatch(typed, meant).in1 - typed.begin());
    typed.remove_prefix(same);
    meant.remove_prefix(same);
    while (!typed.empty() && !meant.empty() && typed.back() == meant.back()) {
        typed.remove_suffix(1);
        meant.remove_suffix(1);
    }
    // "key1" is no slip for "key2".
    const auto is_digit = [](char letter) { return kind_of(letter) == Letter::digit; };
    if (std::ranges::any_of(typed, is_digit) || std::ranges::any_of(meant, is_digit)) return false;
    const bool is_swap =
        typed.size() == 2 && meant.size() == 2 && typed[0] == meant[1] && typed[1] == meant[0];
    return is_swap || (typed.size() <= 1 && meant.size() <= 1);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    // Nearly every number is a tile's, and a stream is slow.
    if (std::uint32_t whole = 0; std::from_chars(text.data(), text.data() + text.size(), whole) ==
                                 std::from_chars_result{text.data() + text.size()})
        return whole;
    // Not every standard library has `from_chars` for decimals, and some streams read hexadecimal.
    if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
    std::istringstream stream{std::string{text}};
    stream.imbue(std::locale::classic());
    double number = 0;
    if (!(stream >> number) || !stream.eof()) return std::nullopt;
    return number;
}

std::vector<double> parse_numbers(std::string_view text) {
    std::vector<double> numbers;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        const auto number = parse_number(text.substr(start, end - start));
        if (!number) return {};
        numbers.push_back(*number);
        start = end + 1;
    }
    return numbers;
}

std::optional<Point> parse_pair(std::string_view text) {
    const std::vector<double> numbers = parse_numbers(text);
    return numbers.size() == 2 ? std::optional{Point{numbers[0], numbers[1]}} : std::nullopt;
}

std::string number_text(double number) {
    std::array<char, 32> digits{};
    const bool is_everyday = number == 0 || (std::abs(number) > 1e-6 && std::abs(number) < 1e15);
    const auto written =
        std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0,
                      is_everyday ? std::chars_format::fixed : std::chars_format::general);
    return {digits.data(), written.ptr};
}

std::string xml_text(std::string_view text) {
    std::string safe;
    for (const char letter : valid_utf8(text)) {
        const bool is_markup = std::string_view{"<>&\""}.find(letter) != std::string_view::npos;
        safe += is_markup ? "&#" + std::to_string(letter) + ";" : std::string{letter};
    }
    return safe;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    return "'" + valid_utf8(text.substr(0, longest)) + (text.size() > longest ? "...'" : "'");
}

std::string line_text(std::size_t line) { return "line " + std::to_string(line); }

std::string line_at(std::string_view text, std::size_t offset) {
    return line_text(1 + std::ranges::count(text.substr(0, offset), '\n'));
}

std::optional<Error> check_is_file(const std::filesystem::path& path) {
    std::error_code absent;
    if (!std::filesystem::is_other(path, absent)) return std::nullopt;
    return Error{.file = path.string(), .message = "is a pipe or a device, not a file"};
}

}  // namespace footwork::files
