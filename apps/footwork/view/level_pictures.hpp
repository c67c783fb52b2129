#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <footwork/files/level_file.hpp>

#include "graphics/canvas.hpp"

namespace footwork::app {

/// Draws a level's own tiles and images.
class LevelPictures {
public:
    /// How far one of the level's things has moved, or nothing if it is not to be seen.
    using ThingShift = std::function<std::optional<Point>(std::size_t thing)>;

    /// `level` must outlive it.
    explicit LevelPictures(const files::LoadedLevel& level);

    /// False if the terrain has to be dressed from its shapes instead.
    [[nodiscard]] bool shows_terrain() const { return shows_terrain_; }
    /// Whether ladders have only placeholders, which are left for the caller to draw better.
    [[nodiscard]] bool lacks_ladders() const { return lacks_ladders_; }
    [[nodiscard]] bool shows_thing(std::size_t thing) const { return shown_things_[thing]; }

    void draw_behind(Canvas& canvas, const Rect& view, double seconds,
                     const ThingShift& shift) const;
    void draw_in_front(Canvas& canvas, const Rect& view, double seconds,
                       const ThingShift& shift) const;

private:
    void draw(Canvas& canvas, const Rect& view, double seconds,
              std::span<const files::ArtLayer> layers, const ThingShift& shift) const;
    [[nodiscard]] bool has_picture(std::uint32_t tile) const;

    /// Whether a picture with these corners stands for a ladder.
    [[nodiscard]] bool is_ladder(const files::Corners& corners, Point offset = {}) const;

    const files::LevelArt& art_;
    const TileWorld& terrain_;
    /// One for each of the art's images; nothing for one that cannot be shown.
    std::vector<std::optional<Texture>> textures_;
    std::vector<bool> shown_things_;
    bool shows_terrain_ = false;
    bool lacks_ladders_ = false;
};

}  // namespace footwork::app
