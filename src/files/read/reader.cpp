#include "files/read/reader.hpp"

#include <algorithm>

#include <footwork/files/file.hpp>
#include <footwork/files/image.hpp>

#include "files/limits.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view not_a_level = "is not a Tiled map or an LDtk project";

std::string property_key(std::string_view key) {
    std::string joined;
    for (std::size_t dot = key.find('.'); dot != key.npos; dot = key.find('.')) {
        joined += snake_case(key.substr(0, dot)) + ".";
        key.remove_prefix(dot + 1);
    }
    return joined + snake_case(key);
}

/// Names are printed, typed after --level and kept in baselines, so no two may be alike. The first
/// to have one keeps it, and the others say where they are.
void name_apart(doc::Document& document) {
    std::set<std::string> taken;
    std::vector<doc::Level*> twins;
    for (doc::Level& level : document.levels) {
        level.name = valid_utf8(level.name);
        if (!taken.insert(level.name).second) twins.push_back(&level);
    }
    for (doc::Level* const level : twins) {
        std::string name = level->name;
        if (!level->place.world.empty()) {
            name.insert(0, level->place.world + "/");
        } else if (!level->file.empty() && level->id.empty()) {
            name = level->file.lexically_proximate(document.file.parent_path()).generic_string();
        }
        level->name = name = valid_utf8(name);
        for (int number = 2; !taken.insert(level->name).second; ++number)
            level->name = name + " " + std::to_string(number);
    }
}

}  // namespace

std::string Reader::Sought::absence() const {
    return is_ambiguous ? "is missing, and several files differ from it only in letter case; "
                        : "is missing; ";
}

const Reader::Sought& Reader::look_for(const fs::path& path) {
    const auto [entry, is_new] = found_.try_emplace(path);
    Sought& sought = entry->second;
    if (is_new) {
        std::error_code absent;
        sought = {finder_.find(path)};
        // A link to a pipe or a device would never finish reading.
        sought.exists = fs::is_regular_file(sought.path, absent);
        document.sources.push_back(sought.path);
    }
    return sought;
}

Node Reader::open(const fs::path& path) {
    OpenFile& file = files_[path];
    if (file.tree) {
        // A template is read again for each object that is made from it.
        count_detail(file.bytes);
        return Node{*file.tree};
    }
    const Result<std::string> text = read_text(look_for(path).path, limits::file_bytes);
    if (!text) throw Refusal{text.error()};
    within_file(path.string(), [&] {
        const std::string_view content = trimmed(*text);
        const bool is_xml = content.starts_with('<');
        if (content.empty()) refuse("is empty");
        if (!is_xml && !content.starts_with('{'))
            refuse(std::string{not_a_level} + ": it is neither XML nor a JSON object");
        file.bytes = text->size();
        bytes_.spend(file.bytes);
        file.parts = is_xml ? measure_xml(*text) : measure_json(*text);
        parts_.spend(file.parts);
        file.tree = is_xml ? parse_tiled_xml(*text) : parse_json(*text);
    });
    return Node{*file.tree};
}

void Reader::close(const fs::path& path) {
    parts_.refund(files_[path].parts);
    files_.erase(path);
}

Node Reader::open_linked(const fs::path& path, std::string_view consequence) {
    const Sought& sought = look_for(path);
    if (sought.exists) return open(path);
    document.notes.fault(
        {.file = path.string(), .message = sought.absence() + std::string{consequence}});
    return {};
}

const tiled::Project& Reader::project_of(const fs::path& file) {
    constexpr int farthest_up = 8;
    std::error_code ignored;
    const fs::path home = fs::absolute(file, ignored).lexically_normal().parent_path();
    const auto [entry, is_new] = projects_.try_emplace(home);
    fs::path folder = home;
    for (int up = 0; is_new && up <= farthest_up; ++up, folder = folder.parent_path()) {
        for (const auto& [small_name, name] : finder_.list(folder)) {
            const fs::path path = folder / name;
            if (!small_name.ends_with(U".tiled-project") || !look_for(path).exists) continue;
            try {
                const Node root = open(path);
                within_file(path.string(), [&] {
                    if (up == 0 || tiled::Project::holds(root, path, home))
                        entry->second = tiled::Project{root};
                });
            } catch (const Refusal& refusal) {
                document.notes.fault(refusal.error);
            }
            if (entry->second.exists()) return entry->second;
        }
    }
    return entry->second;
}

std::uint32_t Reader::add_image(const fs::path& path, std::optional<Colour> colour_key) {
    count_detail(path.native().size());
    const auto [entry, is_new] = images_.try_emplace(
        doc::key_of({.path = path, .colour_key = colour_key}), document.images.size());
    if (!is_new) return entry->second;
    const Sought& sought = look_for(path);
    if (!sought.exists) warn(path, sought.absence() + "placeholders are drawn instead");
    document.images.push_back({sought.path, !sought.exists, colour_key});
    return entry->second;
}

Point Reader::image_size(std::uint32_t image, Point stated) {
    if ((stated.x > 0 && stated.y > 0) || document.images[image].missing) return stated;
    const auto [entry, is_new] = image_sizes_.try_emplace(document.images[image].path);
    if (is_new) {
        if (const Result<Point> size = files::image_size(entry->first)) entry->second = *size;
    }
    return entry->second;
}

std::uint32_t Reader::add_tile(doc::Tile tile) {
    check_limit(document.tiles.size() + 1, limits::tiles, "different tiles");
    count_detail(bulk(tile));
    document.tiles.push_back(std::move(tile));
    return static_cast<std::uint32_t>(document.tiles.size() - 1);
}

void Reader::count_cells(double width, double height) {
    if (width < 0 || height < 0) refuse("has a negative width or height");
    cells_ = std::min(cells_ + width * height, 2.0 * limits::cells);
    check_limit(static_cast<std::size_t>(cells_), limits::cells, "cells in all layers");
}

void Reader::count_inherited_detail() {
    // What is learned of each part is kept beside it.
    constexpr std::size_t part_bytes = 256;
    std::vector<std::size_t> tile_bytes;
    tile_bytes.reserve(document.tiles.size());
    for (const doc::Tile& tile : document.tiles) tile_bytes.push_back(bulk(tile));
    std::vector<const doc::Layer*> last_seen_in(document.tiles.size());
    for (const doc::Level& level : document.levels) {
        for (const doc::Layer& layer : level.layers) {
            const std::size_t each = part_bytes + bulk(layer.marks);
            for (const ArtCell& cell : layer.cells) {
                if (std::exchange(last_seen_in[cell.tile], &layer) != &layer)
                    count_detail(each + tile_bytes[cell.tile]);
            }
            for (const doc::Object& object : layer.objects)
                count_detail(each + (object.tile ? tile_bytes[*object.tile] : 0));
        }
    }
}

void set_property(Properties& properties, std::string_view key, Properties::Value value) {
    properties.values[property_key(key)] = std::move(value);
}

void add_to_list(Properties& properties, std::string_view key, const std::string& item) {
    Properties::Value& value = properties.values[property_key(key)];
    auto* list = std::get_if<std::string>(&value);
    if (list == nullptr || list->empty()) {
        value = item;
    } else {
        *list += ", " + item;
    }
}

void check_cell_count(std::size_t found, std::size_t wanted) {
    if (found == wanted) return;
    refuse("holds " + std::to_string(found) + " cells, but its width and height make " +
           std::to_string(wanted));
}

doc::Document doc::read_document(const fs::path& path) {
    Reader reader;
    reader.document.file = path;
    within_file(path.string(), [&] {
        const Node root = reader.open(path);
        const std::string type = lower_case(root["type"].text());
        if (root["defs"] || root["layerInstances"]) {
            read_ldtk(reader, root);
        } else if (is_tiled_map(root)) {
            read_tiled(reader, root, path);
        } else if (type == "world" || root["maps"] || root["patterns"]) {
            read_tiled_world(reader, root);
        } else if (type == "tileset" || type == "template") {
            refuse("is a Tiled " + type + ", not a map; open a map that uses it");
        } else {
            refuse(std::string{not_a_level});
        }
        check_limit(reader.document.levels.size(), limits::rooms, "levels");
        reader.count_inherited_detail();
    });
    name_apart(reader.document);
    return std::move(reader.document);
}

}  // namespace footwork::files
