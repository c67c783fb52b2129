#pragma once

#include <filesystem>
#include <map>
#include <string>

#include <footwork/files/sprite_sheet.hpp>

#include "graphics/canvas.hpp"

namespace footwork::app {

/// How to draw a frame. The sheet's body stands on `feet` and is `size` high.
struct Placing {
    Point feet;
    double size = 1;
    /// A negative x mirrors it.
    Point stretch{1, 1};
    /// Anticlockwise, about the feet.
    double radians = 0;
    Colour tint = white;
    double flash = 0;
};

/// An Aseprite sheet on the GPU.
class Sprites {
public:
    /// `chosen` is as for `files::clips_for_states`.
    [[nodiscard]] static Result<Sprites> load(
        const std::filesystem::path& file, const std::map<std::string, std::string>& chosen = {});

    [[nodiscard]] const ClipSet& clips() const { return clips_; }

    void draw(Canvas& canvas, int image, const Placing& placing) const;
    /// Draws the clip with this tag, `seconds` after it began.
    void draw(Canvas& canvas, std::string_view tag, const Placing& placing,
              double seconds = 0) const;
    /// Draws the tag with the middle of its body at `placing.feet`, turning about there.
    void draw_centred(Canvas& canvas, std::string_view tag, Placing placing,
                      double seconds = 0) const;

private:
    Texture texture_;
    std::vector<files::SheetFrame> frames_;
    ClipSet clips_;
    Rect body_;
};

/// Art with this many pixels a tile is pixel art, to be kept crisp, or else is drawn smoothly.
[[nodiscard]] Filter filter_for(double pixels_per_tile);

}  // namespace footwork::app
