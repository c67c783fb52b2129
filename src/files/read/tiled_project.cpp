#include "files/read/tiled_project.hpp"

#include <algorithm>

#include "files/limits.hpp"
#include "files/links.hpp"
#include "files/read/tiled_parts.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files::tiled {

Project::Project(Node root) : exists_(true) {
    constexpr int deepest_class = 4;
    const std::vector<Node> types = root["propertyTypes"].items();
    for (const Node type : types) {
        if (type["storageType"].text() != "int") continue;
        Enum& known = enums_[type["name"].text()];
        known.are_flags = type["valuesAsFlags"].is_on();
        for (const Node name : type["values"].items()) known.names.push_back(name.text());
    }
    for (const Node type : types) {
        for (const Node member : type["members"].items())
            member_types_[{type["name"].text(), member["name"].text()}] =
                member["propertyType"].text();
    }
    // A class may hold one that is listed after it, so each round fills in one more depth.
    for (int depth = 0; depth < deepest_class; ++depth) {
        std::map<std::string, Properties> deeper;
        Allowance detail{limits::detail_bytes, limits::detail_name};
        for (const Node type : types) {
            if (type["type"].text() != "class") continue;
            Properties& defaults = deeper[type["name"].text()];
            within("class " + in_quotes(type["name"].text()), [&] {
                read_properties(*this, type["members"], defaults);
                detail.spend(doc::bulk(defaults));
            });
            // Every text starts empty, and in a map an empty one would count as a mark.
            std::erase_if(defaults.values, [](const auto& member) {
                return member.second == Properties::Value{std::string{}};
            });
        }
        defaults_ = std::move(deeper);
    }
}

bool Project::holds(Node root, const std::filesystem::path& file,
                    const std::filesystem::path& folder) {
    return std::ranges::any_of(root["folders"].items(), [&](Node listed) {
        const std::filesystem::path way =
            folder.lexically_relative(written_path(file, listed.text()));
        return !way.empty() && *way.begin() != "..";
    });
}

void Project::add_defaults(doc::Marks& marks) const {
    if (const Properties* const defaults = defaults_of(marks.type))
        marks.properties.values.insert(defaults->values.begin(), defaults->values.end());
}

const Properties* Project::defaults_of(const std::string& type) const {
    const auto found = defaults_.find(type);
    return found != defaults_.end() ? &found->second : nullptr;
}

std::string Project::type_of(const std::string& type, const std::string& member) const {
    const auto found = member_types_.find({type, member});
    return found != member_types_.end() ? found->second : std::string{};
}

std::optional<std::string> Project::names_of(const std::string& type, Node value) const {
    const auto found = enums_.find(type);
    if (found == enums_.end()) return std::nullopt;
    const auto& [names, are_flags] = found->second;
    const std::uint32_t number = value.bits();
    if (!are_flags) return number < names.size() ? std::optional{names[number]} : std::nullopt;
    std::string list;
    for (std::size_t bit = 0; bit < std::min<std::size_t>(names.size(), 32); ++bit) {
        if ((number >> bit & 1U) != 0) list += (list.empty() ? "" : ", ") + names[bit];
    }
    return list.empty() ? std::nullopt : std::optional{list};
}

}  // namespace footwork::files::tiled
