#include <footwork/core/result.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/printable.hpp"

namespace footwork {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, diagonal + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

std::string_view last_part(std::string_view key) { return key.substr(key.rfind('.') + 1); }

}  // namespace

std::string Error::text() const {
    std::string whole;
    if (!file.empty()) whole += file + ": ";
    if (!place.empty()) whole += place + ": ";
    // Any part may quote a file, which must not be able to steer a terminal or forge a line.
    return valid_utf8(whole + message);
}

std::string suggest(std::string_view word, std::span<const std::string_view> known) {
    constexpr std::size_t longest_compared = 64;
    constexpr std::size_t longest_list = 16;
    if (known.empty()) return "none is expected here";
    word = word.substr(0, longest_compared);

    const auto distance = [word](std::string_view candidate) {
        const std::size_t edits = edit_distance(word, candidate);
        // The right key in the wrong table is nearer than a misspelling.
        return last_part(word) == last_part(candidate) ? std::min<std::size_t>(edits, 2) : edits;
    };
    const std::string_view nearest = *std::ranges::min_element(known, {}, distance);
    if (distance(nearest) <= 1 + word.size() / 3 || known.size() > longest_list) {
        return "did you mean '" + std::string{nearest} + "'?";
    }
    std::string list = "use one of";
    for (const std::string_view candidate : known) list.append(" ").append(candidate).append(",");
    list.pop_back();
    return list;
}

}  // namespace footwork
