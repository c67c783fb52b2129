#pragma once

#include <array>
#include <memory>
#include <span>
#include <string_view>

#include <footwork/core/space.hpp>

#include "graphics/texture.hpp"

namespace footwork::app {

inline constexpr Colour white{255, 255, 255};

/// `colour` with its alpha multiplied by `opacity`, from 0 to 1.
[[nodiscard]] Colour faded(Colour colour, double opacity);

/// From drawing units to the screen's pixels, whose origin is top left. As declared, the identity.
struct Transform {
    /// Where (0, 0) lands.
    Point origin;
    /// Pixels a unit.
    double scale = 1;
    bool y_up = false;

    /// Tiles with y up, showing `centre` in the middle of a screen of `size`.
    [[nodiscard]] static Transform looking_at(Point centre, double pixels_per_tile, Point size);

    [[nodiscard]] Point to_screen(Point at) const {
        return {origin.x + at.x * scale, origin.y + at.y * (y_up ? -scale : scale)};
    }
    [[nodiscard]] Point from_screen(Point at) const {
        return {(at.x - origin.x) / scale, (at.y - origin.y) / (y_up ? -scale : scale)};
    }
};

enum class Blend : std::uint8_t { alpha, additive };

/// A part of a texture, drawn upright whichever way y runs.
struct Sprite {
    /// In drawing units. Neighbours that share an edge never show a seam.
    Rect area;
    /// In texels from the top left; empty for the whole texture. Nothing outside it bleeds in.
    Rect source;
    Colour tint = white;
    /// As in Tiled: the diagonal flip swaps x and y, and comes before the other two.
    bool flip_x = false;
    bool flip_y = false;
    bool flip_diagonal = false;
    /// Anticlockwise as seen.
    double radians = 0;
    /// What it turns about: (0, 0) is the top left of `area` as seen, (1, 1) the bottom right.
    Point pivot{0.5, 0.5};
    /// From 0 to 1: how far its colours are washed to white, as when hurt.
    double flash = 0;
};

struct Vertex {
    Point at;
    Colour colour = white;
    /// In texels, if there is a texture. It repeats.
    Point texel;
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    /// Drawing units to one pixel of the font.
    double size = 2;
    Colour colour = white;
    Align align = Align::left;
    /// A dark copy, half a font pixel lower.
    bool shadow = true;
};

/// Batched 2D drawing with OpenGL 3.3. Things appear in the order drawn; only a change of texture
/// costs a draw call.
class Canvas {
public:
    /// Needs a current GL context. The font is assets/font.png: white ASCII from the space on, in
    /// 16 columns and 6 rows of equal cells. A letter is as wide as its ink.
    [[nodiscard]] static Result<Canvas> create();
    Canvas(Canvas&&) noexcept;
    Canvas& operator=(Canvas&&) noexcept;
    ~Canvas();

    /// Starts a frame of this many pixels, with no transform and alpha blending.
    void begin(int width, int height);
    /// Sends what is batched to GL. Needed only before raw GL calls and at the end of a frame.
    void flush();

    [[nodiscard]] Point size() const;
    /// A `TextStyle::size` that suits the screen: 2 at 720 pixels high, 3 at 1080.
    [[nodiscard]] double text_size() const;
    [[nodiscard]] const Transform& transform() const;
    void set_transform(const Transform& transform);
    void set_blend(Blend blend);

    void draw(const Texture& texture, const Sprite& sprite);
    /// Corners in order round it. Nothing outside the box round their texels bleeds in.
    void quad(const std::array<Vertex, 4>& corners, const Texture& texture);
    /// Three vertices a triangle.
    void triangles(std::span<const Vertex> vertices, const Texture& texture = {});
    void rectangle(const Rect& area, Colour colour) { gradient(area, colour, colour); }
    void gradient(const Rect& area, Colour top, Colour bottom);
    /// With a border inside `area` that is `edge_width` wide.
    void rounded_rectangle(const Rect& area, double radius, Colour fill, Colour edge = {0, 0, 0, 0},
                           double edge_width = 0);
    /// Convex.
    void polygon(std::span<const Point> corners, Colour colour);
    void line(Point from, Point to, double width, Colour colour);
    void circle(Point centre, double radius, Colour colour) {
        glow(centre, radius, colour, colour);
    }
    /// A disc that shades from its middle to its rim.
    void glow(Point centre, double radius, Colour middle, Colour rim);
    void ring(Point centre, double radius, double width, Colour colour);

    /// `at` is on the top edge of the first line. '\n' starts another.
    void text(std::string_view words, Point at, const TextStyle& style = {});
    /// The width and height that `text` would cover.
    [[nodiscard]] Point measure(std::string_view words, double size) const;

private:
    struct Parts;

    explicit Canvas(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace footwork::app
