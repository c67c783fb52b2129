#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <footwork/game/level.hpp>

namespace footwork::files {

/// An SVG drawing of a level's ground and things, to which routes, links and areas can be added.
/// Places are in the level's tiles, and colours are as in CSS.
class LevelMap {
public:
    struct Style {
        std::string colour = "#e6007e";
        /// Its entry in the legend, if any.
        std::string label;
        /// Of a line, in tiles.
        double width = 0.12;
        double opacity = 1;
        bool dashed = false;
        /// Puts a head on the end of a line.
        bool arrow = false;
    };

    LevelMap() = default;
    explicit LevelMap(const Level& level) { add_level(level); }

    /// Draws a level with its origin at `offset`. The picture grows to hold all that is added.
    void add_level(const Level& level, Vec2 offset = {});
    void add_line(std::span<const Vec2> points, const Style& style);
    void add_area(const Box& area, const Style& style);
    /// A dot, with `text` beside it.
    void add_mark(Vec2 place, std::string_view text, const Style& style);

    [[nodiscard]] std::string svg() const;

private:
    void cover(const Box& area);
    void add_terrain(const TileWorld& terrain, Vec2 offset);
    void add_thing(const Thing& thing, Vec2 offset);
    [[nodiscard]] std::string paint(std::string_view attribute, const Style& style);

    std::optional<Box> extent_;
    std::string body_;
    /// Label and colour.
    std::vector<std::pair<std::string, std::string>> legend_;
};

}  // namespace footwork::files
