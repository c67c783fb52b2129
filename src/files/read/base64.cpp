#include "files/read/base64.hpp"

namespace footwork::files {

std::optional<std::string> from_base64(std::string_view text) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::size_t pending = 0;
    int pending_bits = 0;
    for (const char letter : text) {
        const std::size_t digit = digits.find(letter);
        if (digit == digits.npos) {
            if (std::string_view{" \t\r\n="}.find(letter) != digits.npos) continue;
            return std::nullopt;
        }
        pending = pending << 6 | digit;
        pending_bits += 6;
        if (pending_bits < 8) continue;
        pending_bits -= 8;
        bytes.push_back(static_cast<char>(pending >> pending_bits));
    }
    return bytes;
}

}  // namespace footwork::files
