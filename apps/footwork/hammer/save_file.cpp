#include "hammer/save_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <footwork/files/file.hpp>

namespace footwork::app::climbing {
namespace {

using Json = nlohmann::ordered_json;

constexpr int version = 1;
constexpr std::size_t size_limit = 16384;

struct Number {
    const char* key;
    double* value;
    double lowest;
    double highest;
};

std::vector<Number> numbers_of(hammer::State& state) {
    constexpr double place = 2.0 * coordinate_limit;
    constexpr double speed = 1000;
    return {{"pot_x", &state.pot.position.x, -place, place},
            {"pot_y", &state.pot.position.y, -place, place},
            {"pot_vx", &state.pot.velocity.x, -speed, speed},
            {"pot_vy", &state.pot.velocity.y, -speed, speed},
            {"head_x", &state.head.position.x, -place, place},
            {"head_y", &state.head.position.y, -place, place},
            {"head_vx", &state.head.velocity.x, -speed, speed},
            {"head_vy", &state.head.velocity.y, -speed, speed},
            {"aim_x", &state.aim.x, -place, place},
            {"aim_y", &state.aim.y, -place, place},
            {"best_height", &state.best_height, 0, place},
            {"seconds", &state.seconds, 0, 1e9}};
}

Error bad_field(std::string_view key) {
    return {.message = fmt::format("its '{}' is missing or out of range", key)};
}

Result<hammer::State> parse(const std::string& text) {
    const Json json = Json::parse(text, nullptr, false);
    if (!json.is_object()) return Error{.message = "it is cut short or is not JSON"};
    const auto number = [&](const char* key, double lowest, double highest) {
        const auto found = json.find(key);
        const bool fits = found != json.end() && found->is_number() &&
                          found->get<double>() >= lowest && found->get<double>() <= highest;
        return fits ? std::optional{found->get<double>()} : std::nullopt;
    };

    const auto written_as = number("version", 1, 1e9);
    if (!written_as) return bad_field("version");
    if (*written_as != version) return Error{.message = "it is from a newer Footwork"};

    hammer::State state;
    for (const auto& [key, value, lowest, highest] : numbers_of(state)) {
        const auto found = number(key, lowest, highest);
        if (!found) return bad_field(key);
        *value = *found;
    }
    const auto falls = number("falls", 0, UINT32_MAX);
    if (!falls) return bad_field("falls");
    state.falls = static_cast<std::uint32_t>(*falls);
    if (!json.contains("won") || !json["won"].is_boolean()) return bad_field("won");
    state.won = json["won"].get<bool>();
    return state;
}

}  // namespace

Result<std::optional<hammer::State>> SaveFile::read() {
    std::error_code failure;
    if (!std::filesystem::exists(path_, failure) && !failure) return std::optional<hammer::State>{};

    const Result<std::string> text = files::read_text(path_, size_limit);
    const Result<hammer::State> state = text ? parse(*text) : text.error();
    if (!state) {
        Error error = files::set_aside(path_, state.error().message);
        blocked_ = std::filesystem::exists(path_, failure) || failure;
        error.message +=
            blocked_ ? ", so this climb will not be saved" : ", and the climb starts afresh";
        return error;
    }
    saved_ = *state;
    return saved_;
}

std::optional<Error> SaveFile::write(const hammer::State& state) {
    if (blocked_ || saved_ == state) return std::nullopt;
    Json json{{"version", version}};
    hammer::State copy = state;
    for (const Number& number : numbers_of(copy)) json[number.key] = *number.value;
    json["falls"] = state.falls;
    json["won"] = state.won;
    if (auto error = files::write_file(path_, json.dump(2) + '\n')) return error;
    saved_ = state;
    return std::nullopt;
}

}  // namespace footwork::app::climbing
