#include <algorithm>
#include <regex>

#include "files/limits.hpp"
#include "files/read/reader.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

namespace fs = std::filesystem;

/// Where the top-left corner of each map lies, in the order listed.
using Placed = std::vector<std::pair<fs::path, Point>>;

std::regex pattern_of(const std::string& text) {
    check_limit(text.size(), limits::pattern_length, "characters in a pattern");
    auto syntax = std::regex::ECMAScript;
#ifdef __GLIBCXX__
    // Otherwise some patterns take time that doubles with each letter of a file's name.
    syntax |= std::regex_constants::__polynomial;
#endif
    try {
        std::regex pattern{text, syntax};
        if (pattern.mark_count() == 2) return pattern;
    } catch (const std::regex_error&) {
        refuse(in_quotes(text) + " is not a regular expression that can be used here");
    }
    refuse(in_quotes(text) + " must have two groups in brackets, for x and y");
}

std::vector<fs::path> files_beside(const fs::path& world) {
    std::vector<fs::path> found;
    std::error_code ignored;
    const fs::path folder = world.has_parent_path() ? world.parent_path() : ".";
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
        // A pattern that is not anchored also matches a map's settings and an editor's backups.
        const std::string extension = lower_case(entry.path().extension().string());
        if (extension == ".tmx" || extension == ".tmj" || extension == ".json" ||
            extension == ".xml")
            found.push_back(written_path(world, entry.path().filename().string()));
    }
    std::ranges::sort(found);
    return found;
}

void add_matches(Node rule, const std::vector<fs::path>& candidates, Placed& placed) {
    const std::regex pattern = pattern_of(rule["regexp"].text());
    const Point step = rule.point("multiplierX", "multiplierY", {1, 1});
    for (const fs::path& file : candidates) {
        const std::string name = file.filename().string();
        std::smatch match;
        if (!std::regex_search(name, match, pattern)) continue;
        const Point cell{parse_number(match.str(1)).value_or(0),
                         parse_number(match.str(2)).value_or(0)};
        placed.emplace_back(
            file, rule.point("offsetX", "offsetY") + Point{cell.x * step.x, cell.y * step.y});
        check_limit(placed.size(), limits::rooms, "rooms in a world");
    }
}

Placed list_maps(Node world, const fs::path& file) {
    Placed placed;
    within("maps", [&] {
        for (const Node map : world["maps"].items()) {
            if (map["fileName"].text().empty()) refuse("each must have a fileName");
            placed.emplace_back(written_path(file, map["fileName"].text()), map.point("x", "y"));
            check_limit(placed.size(), limits::rooms, "rooms in a world");
        }
    });
    within("patterns", [&] {
        const std::vector<Node> rules = world["patterns"].items();
        check_limit(rules.size(), limits::patterns, "patterns");
        const auto candidates = rules.empty() ? std::vector<fs::path>{} : files_beside(file);
        for (const Node rule : rules) add_matches(rule, candidates, placed);
    });
    return placed;
}

}  // namespace

void read_tiled_world(Reader& reader, Node world) {
    const fs::path file = reader.document.file;
    std::set<fs::path> read;
    for (const auto& [path, position] : list_maps(world, file)) {
        if (!read.insert(path).second) continue;
        const Node map = reader.open_linked(path, "that room is left out");
        if (!map) continue;
        within_file(path.string(), [&, &path = path] {
            if (!is_tiled_map(map))
                refuse("is listed in " + in_quotes(file.filename().string()) +
                       ", but is not a Tiled map");
            read_tiled(reader, map, path);
        });
        doc::Level& level = reader.document.levels.back();
        level.place = {.layout = doc::WorldPlace::Layout::connected, .position = position};
        level.file = path;
    }
    if (reader.document.levels.empty()) refuse("is a world with no map that can be found");
}

}  // namespace footwork::files
