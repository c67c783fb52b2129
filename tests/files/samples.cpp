#include "samples.hpp"

#include <cstdlib>
#include <random>
#include <set>
#include <stdexcept>

#include <footwork/collision/probe.hpp>
#include <footwork/files/file.hpp>

namespace footwork::files::samples {

Folder::Folder()
    : path(std::filesystem::temp_directory_path() /
           ("footwork-test-" + std::to_string(std::random_device{}()))) {
    std::filesystem::create_directories(path);
}

Folder::~Folder() {
    // The fuzzers start from the files that these tests write.
    if (std::getenv("FOOTWORK_KEEP_SAMPLES") == nullptr) std::filesystem::remove_all(path);
}

std::filesystem::path Folder::write(const std::string& name, std::string_view contents) const {
    std::filesystem::create_directories((path / name).parent_path());
    if (auto error = write_file(path / name, contents)) throw std::runtime_error{error->text()};
    return path / name;
}

Result<LevelFile> Folder::load(std::string_view level, std::string_view settings) const {
    write("sheet.png", "");
    if (!settings.empty()) write("level.footwork.toml", settings);
    return load_levels(write("level.map", level));
}

LevelFile load_file(std::string_view level, std::string_view settings) {
    Result<LevelFile> file = Folder{}.load(level, settings);
    if (!file) throw std::runtime_error{file.error().text()};
    return *std::move(file);
}

LoadedLevel load(std::string_view level, std::string_view settings) {
    return load_file(level, settings).chosen_level();
}

std::string refusal(std::string_view level, std::string_view settings) {
    const Result<LevelFile> file = Folder{}.load(level, settings);
    return file ? "accepted" : file.error().text();
}

std::string tmx(const std::string& layers, const std::string& tiles) {
    return R"(<map orientation="orthogonal" width="8" height="6" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="4096" columns="4">
        <image source="sheet.png" width="64" height="16384"/>)" +
           tiles + "</tileset>" + layers + "</map>";
}

std::string tile_layer(const std::string& name, const std::vector<std::string>& rows,
                       const std::string& more) {
    std::string cells((6 - rows.size()) * 8, '.');
    for (const std::string& row : rows) cells += row;
    std::string csv;
    for (const char cell : cells) csv += {cell == '.' ? '0' : cell, ','};
    csv.pop_back();
    return "<layer name=\"" + name + R"(" width="8" height="6">)" + more +
           R"(<data encoding="csv">)" + csv + "</data></layer>";
}

std::string object_layer(const std::string& name, const std::string& objects) {
    return "<objectgroup name=\"" + name + "\">" + objects + "</objectgroup>";
}

std::string property(const std::string& name, const std::string& value, const std::string& type) {
    return "<properties><property name=\"" + name + "\" type=\"" + type + "\" value=\"" + value +
           "\"/></properties>";
}

std::string floor_layer() { return tile_layer("solid", {"11111111"}); }

std::string terrain_at(const Level& level, Vec2 point) {
    const Box speck = Box::around(point, point).grown(0.01);
    std::set<std::string> names;
    Probe{level.terrain, layer::all}.for_each(speck, [&](const Solid& solid) {
        if (!overlaps(solid, speck)) return;
        if (solid.layers == layer::terrain) names.insert(solid.one_way ? "one_way" : "solid");
        if (solid.layers == layer::ladder) names.insert("ladder");
        if (solid.layers == layer::hazard) names.insert("hazard");
        if (solid.layers == layer::water) names.insert("water");
        if (solid.layers == layer::zone) names.insert("zone");
    });
    std::string joined;
    for (const std::string& name : names) joined += (joined.empty() ? "" : " ") + name;
    return joined;
}

Material material_at(const Level& level, Vec2 point) {
    return Probe{level.terrain, layer::all}
        .overlap(Box::around(point, point).grown(0.01))
        .value()
        .material;
}

std::vector<Thing> things_of(const Level& level, Role role) {
    std::vector<Thing> things = level.things;
    std::erase_if(things, [role](const Thing& thing) { return thing.role != role; });
    return things;
}

std::vector<ArtQuad> quads_of(const LevelArt& art, const ArtView& view) {
    std::vector<ArtQuad> quads;
    for (const ArtLayer& layer : art.layers) art.add_quads(layer, view, quads);
    return quads;
}

std::string warnings_of(const LevelFile& file) {
    std::string all;
    for (const Error& warning : file.warnings) all += warning.text() + "\n";
    return all;
}

bool has(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

}  // namespace footwork::files::samples
