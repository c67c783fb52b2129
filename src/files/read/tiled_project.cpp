#include "files/read/tiled_project.hpp"

#include <algorithm>

#include "files/links.hpp"
#include "files/read/tiled_parts.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files::tiled {

Project::Project(Node root) : exists_(true) {
    const std::vector<Node> types = root["propertyTypes"].items();
    for (const Node type : types) {
        if (type["storageType"].text() != "int") continue;
        Enum& known = enums_[type["name"].text()];
        known.are_flags = type["valuesAsFlags"].is_on();
        for (const Node name : type["values"].items()) known.names.push_back(name.text());
    }
    for (const Node type : types) {
        if (type["type"].text() != "class") continue;
        Properties& defaults = defaults_[type["name"].text()];
        within("class " + in_quotes(type["name"].text()),
               [&] { read_properties(*this, type["members"], defaults); });
        // Every text starts empty, and in a map an empty one would count as a mark.
        std::erase_if(defaults.values, [](const auto& member) {
            return member.second == Properties::Value{std::string{}};
        });
    }
}

bool Project::holds(Node root, const std::filesystem::path& file,
                    const std::filesystem::path& folder) {
    return std::ranges::any_of(root["folders"].items(), [&](Node listed) {
        const std::filesystem::path way = folder.lexically_relative(written_path(file, listed.text()));
        return !way.empty() && *way.begin() != "..";
    });
}

void Project::add_defaults(doc::Marks& marks) const {
    if (const auto found = defaults_.find(marks.type); found != defaults_.end())
        marks.properties.values.insert(found->second.values.begin(), found->second.values.end());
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
