#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/files/level_file.hpp>

namespace footwork::files::samples {

/// A folder that lasts as long as this does.
class Folder {
public:
    Folder();
    ~Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    std::filesystem::path write(const std::string& name, std::string_view contents) const;
    /// Loads a level of these contents, beside a settings file if `settings` is not empty.
    [[nodiscard]] Result<LevelFile> load(std::string_view level,
                                         std::string_view settings = {}) const;

    std::filesystem::path path;
};

/// As `Folder::load`, but fails the test by throwing if the level is refused.
[[nodiscard]] LevelFile load_file(std::string_view level, std::string_view settings = {});
[[nodiscard]] LoadedLevel load(std::string_view level, std::string_view settings = {});
/// The text of the error, or "accepted".
[[nodiscard]] std::string refusal(std::string_view level, std::string_view settings = {});

/// A TMX map of 8 by 6 cells of 16 pixels. Its tileset starts at 1 and holds `tiles`.
[[nodiscard]] std::string tmx(const std::string& layers, const std::string& tiles = {});
/// A tile layer whose last rows are `rows`: a dot is empty, and a digit is a tile's number.
[[nodiscard]] std::string tile_layer(const std::string& name, const std::vector<std::string>& rows,
                                     const std::string& more = {});
[[nodiscard]] std::string object_layer(const std::string& name, const std::string& objects);
/// The `<properties>` element for one value.
[[nodiscard]] std::string property(const std::string& name, const std::string& value,
                                   const std::string& type = "string");
/// A `solid` layer that fills the bottom row.
[[nodiscard]] std::string floor_layer();

/// What the terrain has at a point: "solid", "one_way", "ladder", "hazard", "water" and "zone",
/// with spaces between them.
[[nodiscard]] std::string terrain_at(const Level& level, Vec2 point);
[[nodiscard]] Material material_at(const Level& level, Vec2 point);
[[nodiscard]] std::vector<Thing> things_of(const Level& level, Role role);
[[nodiscard]] std::vector<ArtQuad> quads_of(const LevelArt& art,
                                            const ArtView& view = {{4, 3}, {100, 100}});
[[nodiscard]] std::string warnings_of(const LevelFile& file);
[[nodiscard]] bool has(std::string_view text, std::string_view part);

}  // namespace footwork::files::samples

/// Shows the whole text when it fails.
#define EXPECT_HAS(text, part) EXPECT_PRED2(::footwork::files::samples::has, text, part)
