#include <footwork/files/save_file.hpp>

#include <cmath>

#include <nlohmann/json.hpp>

#include <footwork/files/file.hpp>

#include "files/read/node.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

constexpr int save_version = 1;
constexpr std::size_t save_size_limit = 64 * megabyte;

nlohmann::ordered_json json_of(const Save::Mark& mark) {
    return {{"role", mark.role == Role::custom ? "custom" : name_of(mark.role)},
            {"room", mark.room},
            {"name", mark.name},
            {"at", {mark.place.x.to_double(), mark.place.y.to_double()}}};
}

Save::Mark mark_in(Node node) {
    const std::string role = node["role"].text();
    const Point at = node["at"].pair();
    if (std::abs(at.x) > 2 * coordinate_limit || std::abs(at.y) > 2 * coordinate_limit)
        refuse("'at' is outside any level");
    // A role that a later release has added names nothing here, and is reported as gone.
    return {role == "custom" ? Role::custom : role_named(role).value_or(Role::none),
            node["room"].text(),
            node["name"].text(),
            {at.x, at.y}};
}

Save save_in(Node root) {
    if (!root.is_table() || root["format"].text() != "footwork save") refuse("this is not a save");
    if (root["version"].size() > save_version) refuse("this save is from a newer Footwork");
    Save save{.room = root["room"].text(),
              .deaths = root["deaths"].whole(),
              .seconds = root["seconds"].number()};
    if (root["checkpoint"]) save.checkpoint = mark_in(root["checkpoint"]);
    for (const Node flag : root["flags"].items()) save.flags.push_back(flag.text());
    for (const Node move : root["moves"].items()) save.moves.push_back(move.text());
    for (const Node mark : root["taken"].items()) save.taken.push_back(mark_in(mark));
    for (const auto& [key, value] : root["values"].members())
        save.values.values[key] = value.plain();
    return save;
}

}  // namespace

std::string save_text(const Save& save) {
    using Json = nlohmann::ordered_json;
    Json json{{"format", "footwork save"},
              {"version", save_version},
              {"room", save.room},
              {"checkpoint", save.checkpoint ? json_of(*save.checkpoint) : Json{}},
              {"flags", save.flags},
              {"moves", save.moves},
              {"deaths", save.deaths},
              {"seconds", save.seconds},
              {"values", Json::object()},
              {"taken", Json::array()}};
    for (const auto& [key, value] : save.values.values)
        json["values"][key] = std::visit([](const auto& held) { return Json(held); }, value);
    for (const Save::Mark& mark : save.taken) json["taken"].push_back(json_of(mark));
    return json.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<Save> parse_save(std::string_view json) {
    try {
        measure_json(json);
        return save_in(Node{*parse_json(json)});
    } catch (const Refusal& refusal) {
        return refusal.error;
    }
}

std::optional<Error> write_save(const std::filesystem::path& path, const Save& save) {
    return write_file(path, save_text(save));
}

Result<Save> read_save(const std::filesystem::path& path) {
    const Result<std::string> text = read_text(path, save_size_limit);
    if (!text) return text.error();
    Result<Save> save = parse_save(*text);
    if (!save) return Error{path.string(), save.error().place, save.error().message};
    return save;
}

}  // namespace footwork::files
