#include <footwork/session/trace_line.hpp>

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace footwork::session {
namespace {

std::string as_json(std::string_view text) {
    using nlohmann::json;
    const auto is_plain = [](char letter) {
        return letter == '_' || (letter >= 'a' && letter <= 'z');
    };
    // Nearly every key is, and a trace has millions.
    if (std::ranges::all_of(text, is_plain)) return fmt::format("\"{}\"", text);
    return json(text).dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace

TraceLine& TraceLine::number(std::string_view key, double value) {
    if (!std::isfinite(value)) return add(key, "null");
    std::string digits = fmt::format("{:.6f}", value);
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.back() == '.') digits.pop_back();
    return add(key, digits == "-0" ? "0" : digits);
}

TraceLine& TraceLine::text(std::string_view key, std::string_view value) {
    return add(key, as_json(value));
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
    if (!key.empty()) json_.append(as_json(key)) += ':';
    json_ += json;
    return *this;
}

}  // namespace footwork::session
