#include "game/properties.hpp"

#include <algorithm>
#include <cmath>

#include <footwork/core/field.hpp>

namespace footwork {
namespace game {

std::span<const PropertySpec> property_specs() {
    using enum Role;
    using enum PropertySpec::Type;
    constexpr Roles ground{solid, one_way};
    constexpr Roles platforms{moving_platform, gate,      spring,
                              falling_block,   breakable, turning_platform};
    constexpr Roles surfaces{solid,  one_way,       moving_platform, gate,
                             spring, falling_block, breakable,       turning_platform};
    constexpr Roles travellers{moving_platform, hazard};
    constexpr Roles with_paths{moving_platform, hazard, enemy, teleport, custom};
    constexpr Roles passages{teleport, door};
    constexpr double hour = 3600;
    constexpr double across = 2.0 * coordinate_limit;
    // Keeps a platform within `motion_limit` at the slowest tick rate.
    constexpr double fastest = 55;
    static constexpr PropertySpec specs[]{
        {"friction", ground, number, 0.02, 4},
        {"friction", platforms, number, 0.01, 4},
        {"conveyor_speed", surfaces, number, -100, 100, "tiles/s"},
        {"bounce_height", {solid, one_way, spring}, number, 0, 64, "tiles"},
        {"material", ground, text},
        {"direction", ground, text},
        {"tag",
         {zone, moving_platform, gate, spring, falling_block, breakable, turning_platform},
         text},
        {"tag", {flood}, text, 0, 0, "", "water lava"},
        {"one_way", platforms, on_off},
        {"height", {spring}, number, 0, 64, "tiles"},
        {"speed", travellers, number, 0, fastest, "tiles/s"},
        {"wait", travellers, number, 0, hour, "s"},
        {"loop", travellers, on_off},
        {"phase", {moving_platform, hazard, blade, turning_platform}, number, 0, hour, "s"},
        {"period", {hazard}, number, 0, hour, "s"},
        {"active", {hazard}, number, 0, hour, "s"},
        {"period", {blade}, number, 0.2, hour, "s"},
        {"length", {blade}, number, 0, 64, "tiles"},
        {"angle", {blade, turning_platform}, number, 0, 180, "degrees"},
        {"delay", {falling_block}, number, 0, hour, "s"},
        {"respawn", {falling_block}, number, 0, hour, "s"},
        {"facing", {spawn, checkpoint, enemy, solid, one_way}, text},
        {"by", {switch_}, text, 0, 0, "", "touch strike weight"},
        {"toggle", {switch_}, on_off},
        {"once", {switch_}, on_off},
        {"seconds", {switch_}, number, 0, hour, "s"},
        {"by", {breakable}, text, 0, 0, "", "strike head pound dash"},
        {"direction", {wind, gravity}, text, 0, 0, "", "left right up down"},
        {"speed", {wind}, number, 0, fastest, "tiles/s"},
        {"speed", {flood}, number, 0.01, fastest, "tiles/s"},
        {"height", {flood}, number, 0, 4096, "tiles"},
        {"loop", {flood}, on_off},
        {"period", {turning_platform}, number, 1, hour, "s"},
        {"clockwise", {turning_platform}, on_off},
        {"grants", Roles::all_that(can_grant), text},
        {"needs", Roles::all_that(can_need), text},
        {"until", Roles::all_that(can_need), text},
        // The rest are read when a level is made from a file.
        {"locked", {gate}, on_off},
        {"move_x", with_paths, number, -across, across, "tiles"},
        {"move_y", with_paths, number, -across, across, "tiles"},
        {"path", with_paths, text},
        {"target", {moving_platform, hazard, enemy, teleport, door}, text},
        {"destination", {moving_platform, hazard, enemy, teleport, door}, text},
        {"map", passages, text},
        {"level", passages, text},
        {"room", passages, text},
        {"next_level", passages, text},
    };
    return specs;
}

const PropertySpec* find_property(Role role, std::string_view key) {
    const std::span<const PropertySpec> specs = property_specs();
    const auto found = std::ranges::find_if(
        specs, [&](const PropertySpec& spec) { return spec.roles.has(role) && spec.key == key; });
    return found != specs.end() ? &*found : nullptr;
}

double in_range(Role role, std::string_view key, double number) {
    const PropertySpec* const spec = find_property(role, key);
    if (spec == nullptr) return number;
    return std::isnan(number) ? spec->lowest : std::clamp(number, spec->lowest, spec->highest);
}

void read_fields(const Properties& properties, std::span<const Field> fields,
                 std::vector<Error>* refused) {
    for (const Field& field : fields) {
        std::string key{field.key};
        auto found = properties.values.find(key);
        // Editors differ on whether a name may have a dot.
        std::ranges::replace(key, '.', '_');
        if (found == properties.values.end()) found = properties.values.find(key);
        if (found == properties.values.end()) continue;
        std::optional<Error> error =
            Error{.place = std::string{field.key},
                  .message = "is text; it must be a number, or true or false"};
        if (const auto* number = std::get_if<double>(&found->second)) error = field.set(*number);
        if (const auto* on = std::get_if<bool>(&found->second)) error = field.set(*on ? 1 : 0);
        if (error && refused != nullptr) refused->push_back(*std::move(error));
    }
}

}  // namespace game

namespace {

std::optional<Error> check_choices(const game::PropertySpec& spec, const Properties& properties) {
    const std::vector<std::string> choices =
        Properties{{{"", std::string{spec.choices}}}}.words("");
    for (const std::string& word : properties.words(spec.key)) {
        if (choices.empty() || std::ranges::count(choices, word) > 0) continue;
        const std::vector<std::string_view> known{choices.begin(), choices.end()};
        return Error{"", std::string{spec.key},
                     "is '" + word.substr(0, 80) + "'; " + suggest(word, known)};
    }
    return std::nullopt;
}

}  // namespace

std::vector<Error> check_properties(Role role, const Properties& properties) {
    using enum game::PropertySpec::Type;
    std::vector<Error> refused;
    for (const auto& [key, value] : properties.values) {
        const game::PropertySpec* const spec = game::find_property(role, key);
        if (spec == nullptr) continue;
        if (spec->type == text) {
            if (auto error = check_choices(*spec, properties)) refused.push_back(*std::move(error));
            continue;
        }
        const std::string wanted = spec->type == on_off ? "true or false" : "a number";
        double stored = 0;
        const Field field{spec->key, &stored, spec->lowest, spec->highest, spec->unit};
        if (const auto* written = std::get_if<std::string>(&value)) {
            refused.push_back(
                {"", key, "is '" + written->substr(0, 80) + "'; it must be " + wanted});
        } else if (spec->type == on_off) {
            continue;
        } else if (std::holds_alternative<bool>(value)) {
            refused.push_back({"", key, "is true or false; it must be " + wanted});
        } else if (auto error = field.set(std::get<double>(value))) {
            refused.push_back(*std::move(error));
        }
    }
    return refused;
}

}  // namespace footwork
