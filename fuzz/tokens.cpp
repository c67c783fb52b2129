#include <array>
#include <cctype>
#include <random>
#include <vector>

#include "fuzz.hpp"

namespace footwork::fuzz {
namespace {

constexpr auto numbers = std::to_array<std::string_view>(
    {"0",      "1",       "-1",        "2",          "3",          "7",          "16",
     "60",     "100",     "256",       "0.5",        "0.001",      "1e-9",       "1e-320",
     "-0.01",  "-40",     "999",       "15999",      "32768",      "-32769",     "65536",
     "255999", "1000000", "999999999", "-999999999", "2147483648", "2684354561", "4294967295",
     "1e30",   "3e38",    "1e308",     "-1e308"});

constexpr auto dictionary = std::to_array<std::string_view>(
    {"solid",  "one_way",       "ladder",  "hazard", "zone",       "water",
     "ice",    "conveyor",      "spawn",   "player", "checkpoint", "orb",
     "pickup", "door",          "gate",    "key",    "teleport",   "moving_platform",
     "spring", "falling_block", "blade",   "crate",  "enemy",      "boar",
     "bee",    "snail",         "hunter",  "path",   "speed",      "wait",
     "loop",   "phase",         "period",  "active", "length",     "angle",
     "height", "delay",         "respawn", "needs",  "grants",     "friction",
     "bounce", "nan",           "inf",     "true",   "false",      "null",
     ""});

bool is_in_token(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view{"_.-"}.find(letter) != std::string_view::npos;
}

bool is_number(std::string_view token) { return token.find_first_of("-0123456789") == 0; }

std::vector<std::string_view> tokens_of(std::string_view text) {
    std::vector<std::string_view> tokens;
    for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
        while (end < text.size() && is_in_token(text[end])) ++end;
        if (end > start) tokens.push_back(text.substr(start, end - start));
    }
    return tokens;
}

}  // namespace

void edit_token(std::string& text, unsigned seed) {
    const std::vector<std::string_view> tokens = tokens_of(text);
    if (tokens.empty()) return;
    std::mt19937 random{seed};
    const auto one_of = [&](const auto& list) { return list[random() % list.size()]; };
    std::string_view old = one_of(tokens);
    // Most words are keys, and most of what goes wrong comes of numbers.
    if (!is_number(old)) old = one_of(tokens);
    const std::size_t at = old.data() - text.data();
    if (random() % 10 == 0) {
        const std::size_t start = text.rfind('\n', at) + 1;
        const std::string line = text.substr(start, text.find('\n', at) - start) + '\n';
        text.replace(start, line.size(), random() % 2 == 0 ? line + line : "");
        return;
    }
    std::string_view fresh = one_of(tokens);
    if (is_number(fresh) != is_number(old) || random() % 2 == 0)
        fresh = is_number(old) && random() % 20 != 0 ? one_of(numbers) : one_of(dictionary);
    text.replace(at, old.size(), std::string{fresh});
}

}  // namespace footwork::fuzz
