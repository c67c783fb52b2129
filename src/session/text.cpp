#include <footwork/session/text.hpp>

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

namespace footwork::session {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of(separators), text.size());
        if (length > 0) parts.push_back(text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return parts;
}

std::string clock_text(double seconds) {
    const long hundredths = std::lround(seconds * 100);
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60,
                       hundredths % 100);
}

}  // namespace footwork::session
