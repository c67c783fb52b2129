#include "core/printable.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace footwork {
namespace {

/// The length of the character that `text` starts with, or 0 if it is malformed or a control.
std::size_t printable_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) return lead >= ' ' && lead != 0x7F ? 1 : 0;
    if (length == 1 || length > 4 || length > text.size()) return 0;
    unsigned code = lead & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if ((next & 0xC0) != 0x80) return 0;
        code = code << 6 | (next & 0x3FU);
    }
    constexpr std::array<unsigned, 3> least{0xA0, 0x800, 0x10000};
    const bool is_reserved = code >> 11 == 0x1B || code >> 1 == 0x7FFF || code > 0x10FFFF;
    return code >= least[length - 2] && !is_reserved ? length : 0;
}

}  // namespace

std::string valid_utf8(std::string_view text) {
    std::string valid;
    while (!text.empty()) {
        const std::size_t length = printable_length(text);
        valid += length > 0 ? text.substr(0, length) : "?";
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return valid;
}

}  // namespace footwork
