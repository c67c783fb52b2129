#include "games/trace_line.hpp"

#include <fmt/format.h>
#include <cmath>
#include <nlohmann/json.hpp>

namespace footwork::app {

TraceLine& TraceLine::number(std::string_view key, double value) {
    if (!std::isfinite(value)) return add(key, "null");
    std::string digits = fmt::format("{:.6f}", value);
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.back() == '.') digits.pop_back();
    return add(key, digits == "-0" ? "0" : digits);
}

TraceLine& TraceLine::text(std::string_view key, std::string_view value) {
    using nlohmann::json;
    return add(key, json(value).dump(-1, ' ', false, json::error_handler_t::replace));
}

TraceLine& TraceLine::object(std::string_view key) {
    closers_ += '}';
    return add(key, "{");
}

TraceLine& TraceLine::list(std::string_view key) {
    closers_ += ']';
    return add(key, "[");
}

TraceLine& TraceLine::close() {
    json_ += closers_.back();
    closers_.pop_back();
    return *this;
}

std::string TraceLine::json() const {
    return json_ + std::string{closers_.rbegin(), closers_.rend()};
}

TraceLine& TraceLine::add(std::string_view key, std::string_view json) {
    if (json_.back() != '{' && json_.back() != '[') json_ += ',';
    if (!key.empty()) json_.append("\"").append(key).append("\":");
    json_ += json;
    return *this;
}

}  // namespace footwork::app
