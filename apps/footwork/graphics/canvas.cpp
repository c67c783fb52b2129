#include "graphics/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "folders.hpp"
#include "graphics/batch.hpp"
#include "graphics/font.hpp"

namespace footwork::app {
namespace {

/// The two triangles of a quad whose corners go round it.
constexpr std::array<int, 6> quad_order{0, 1, 2, 0, 2, 3};

std::uint8_t scaled_byte(std::uint8_t value, double factor) {
    return static_cast<std::uint8_t>(std::lround(value * std::clamp(factor, 0.0, 1.0)));
}

/// Edges that differ only by rounding error must be the same edge, or a seam could open.
float on_grid(double pixels) { return static_cast<float>(std::floor(pixels * 64 + 0.4321) / 64); }

Rect on_screen(const Transform& transform, const Rect& area) {
    const Point corner =
        transform.to_screen({area.x, transform.y_up ? area.y + area.height : area.y});
    return {corner.x, corner.y, area.width * transform.scale, area.height * transform.scale};
}

}  // namespace

struct Canvas::Parts {
    Batch batch;
    Font font;
    Point size;
    Transform transform;
    Blend blend = Blend::alpha;

    Parts(unsigned program, const Image& font_sheet) : batch(program), font(font_sheet) {}

    [[nodiscard]] Batch::Corner corner(Point pixel, Colour colour) const {
        const auto weighed = [&](std::uint8_t part) {
            return static_cast<std::uint8_t>((part * colour.alpha + 127) / 255);
        };
        return {.x = on_grid(pixel.x),
                .y = on_grid(pixel.y),
                .colour = {weighed(colour.red), weighed(colour.green), weighed(colour.blue),
                           blend == Blend::additive ? std::uint8_t{0} : colour.alpha}};
    }

    [[nodiscard]] Batch::Corner corner(Point pixel, Colour colour, const Texture& texture,
                                       Point texel, const Rect& limits) const {
        Batch::Corner result = corner(pixel, colour);
        result.u = static_cast<float>(texel.x);
        result.v = static_cast<float>(texel.y);
        result.limits = {static_cast<float>(limits.x + 0.5), static_cast<float>(limits.y + 0.5),
                         static_cast<float>(limits.x + std::max(limits.width - 0.5, 0.5)),
                         static_cast<float>(limits.y + std::max(limits.height - 0.5, 0.5))};
        result.textured = texture.name() != 0 ? 255 : 0;
        result.stencil = texture.name() == font.texture().name() ? 255 : 0;
        result.smooth = texture.filter() == Filter::smooth ? 255 : 0;
        return result;
    }

    void quad(const std::array<Batch::Corner, 4>& corners) {
        for (const int index : quad_order) batch.add(corners[index]);
    }

    /// The ring between two radii in pixels, with as many sides as `radius` needs to look round.
    void band(Point centre, double radius, double inner, double outer, Colour inside,
              Colour outside) {
        const int sides = static_cast<int>(std::clamp(6 * std::sqrt(std::abs(radius)), 8.0, 160.0));
        const auto at = [&](int side, double distance, Colour colour) {
            const double angle = 2 * std::numbers::pi * (side % sides) / sides;
            const double reach = std::max(distance, 0.0);
            return corner({centre.x + reach * std::cos(angle), centre.y + reach * std::sin(angle)},
                          colour);
        };
        for (int side = 0; side < sides; ++side) {
            quad({at(side, inner, inside), at(side, outer, outside), at(side + 1, outer, outside),
                  at(side + 1, inner, inside)});
        }
    }
};

Colour faded(Colour colour, double opacity) {
    colour.alpha = scaled_byte(colour.alpha, opacity);
    return colour;
}

Transform Transform::looking_at(Point centre, double pixels_per_tile, Point size) {
    return {{size.x / 2 - centre.x * pixels_per_tile, size.y / 2 + centre.y * pixels_per_tile},
            pixels_per_tile,
            true};
}

Result<Canvas> Canvas::create() {
    const Result<Image> font_sheet = load_image(asset("font.png"));
    if (!font_sheet) return font_sheet.error();
    const Result<unsigned> program = Batch::link_shaders();
    if (!program) return program.error();
    return Canvas{std::make_unique<Parts>(*program, *font_sheet)};
}

Canvas::Canvas(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Canvas::Canvas(Canvas&&) noexcept = default;
Canvas& Canvas::operator=(Canvas&&) noexcept = default;
Canvas::~Canvas() = default;

void Canvas::begin(int width, int height) {
    parts_->batch.begin(width, height);
    parts_->size = {1.0 * width, 1.0 * height};
    parts_->transform = {};
    parts_->blend = Blend::alpha;
}

void Canvas::flush() { parts_->batch.flush(); }
Point Canvas::size() const { return parts_->size; }
const Transform& Canvas::transform() const { return parts_->transform; }
void Canvas::set_transform(const Transform& transform) { parts_->transform = transform; }
void Canvas::set_blend(Blend blend) { parts_->blend = blend; }

double Canvas::text_size() const { return std::max(1.0, std::min(size().y / 360, size().x / 480)); }

void Canvas::draw(const Texture& texture, const Sprite& sprite) {
    const Rect area = on_screen(transform(), sprite.area);
    const bool whole = sprite.source.width <= 0 || sprite.source.height <= 0;
    const Rect source =
        whole ? Rect{0, 0, 1.0 * texture.width(), 1.0 * texture.height()} : sprite.source;
    const Point pivot{area.x + area.width * sprite.pivot.x, area.y + area.height * sprite.pivot.y};
    const double cosine = std::cos(sprite.radians);
    const double sine = std::sin(sprite.radians);

    const auto corner = [&](double across, double down) {
        const double x = area.x + area.width * across - pivot.x;
        const double y = area.y + area.height * down - pivot.y;
        if (sprite.flip_x) across = 1 - across;
        if (sprite.flip_y) down = 1 - down;
        if (sprite.flip_diagonal) std::swap(across, down);
        Batch::Corner result = parts_->corner(
            {pivot.x + x * cosine + y * sine, pivot.y - x * sine + y * cosine}, sprite.tint,
            texture, {source.x + source.width * across, source.y + source.height * down}, source);
        result.flash = scaled_byte(255, sprite.flash);
        return result;
    };
    parts_->batch.use(texture);
    parts_->quad({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
}

void Canvas::quad(const std::array<Vertex, 4>& corners, const Texture& texture) {
    const auto [left, right] = std::minmax(corners[0].texel.x, corners[2].texel.x);
    const auto [top, bottom] = std::minmax(corners[0].texel.y, corners[2].texel.y);
    const Rect source{left, top, right - left, bottom - top};
    const auto corner = [&](const Vertex& vertex) {
        return parts_->corner(transform().to_screen(vertex.at), vertex.colour, texture,
                              vertex.texel, source);
    };
    parts_->batch.use(texture);
    parts_->quad({corner(corners[0]), corner(corners[1]), corner(corners[2]), corner(corners[3])});
}

void Canvas::triangles(std::span<const Vertex> vertices, const Texture& texture) {
    constexpr Rect unlimited{-1e7, -1e7, 2e7, 2e7};
    parts_->batch.use(texture);
    for (const Vertex& vertex : vertices.first(vertices.size() / 3 * 3)) {
        parts_->batch.add(parts_->corner(transform().to_screen(vertex.at), vertex.colour, texture,
                                         vertex.texel, unlimited));
    }
}

void Canvas::gradient(const Rect& area, Colour top, Colour bottom) {
    const auto [x, y, width, height] = on_screen(transform(), area);
    parts_->quad({parts_->corner({x, y}, top), parts_->corner({x + width, y}, top),
                  parts_->corner({x + width, y + height}, bottom),
                  parts_->corner({x, y + height}, bottom)});
}

void Canvas::polygon(std::span<const Point> corners, Colour colour) {
    for (std::size_t last = 2; last < corners.size(); ++last) {
        for (const Point corner : {corners[0], corners[last - 1], corners[last]}) {
            parts_->batch.add(parts_->corner(transform().to_screen(corner), colour));
        }
    }
}

// Lines and circles fade out over one pixel, which smooths them with no multisampling.

void Canvas::line(Point from, Point to, double width, Colour colour) {
    from = transform().to_screen(from);
    to = transform().to_screen(to);
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    if (length == 0) return;
    const double pixels = width * transform().scale;
    const Colour solid = faded(colour, pixels);
    const Colour clear = faded(colour, 0);
    const auto beside = [&](Point end, double distance, Colour shade) {
        const double part = distance / length;
        return parts_->corner({end.x + (from.y - to.y) * part, end.y + (to.x - from.x) * part},
                              shade);
    };
    const auto strip = [&](double one, Colour first, double other, Colour second) {
        parts_->quad({beside(from, one, first), beside(to, one, first), beside(to, other, second),
                      beside(from, other, second)});
    };
    const double half = std::max(pixels - 1, 0.0) / 2;
    strip(-half - 1, clear, -half, solid);
    strip(-half, solid, half, solid);
    strip(half, solid, half + 1, clear);
}

void Canvas::glow(Point centre, double radius, Colour middle, Colour rim) {
    centre = transform().to_screen(centre);
    radius *= transform().scale;
    parts_->band(centre, radius, 0, radius - 0.5, middle, rim);
    if (rim.alpha > 0) parts_->band(centre, radius, radius - 0.5, radius + 0.5, rim, faded(rim, 0));
}

void Canvas::ring(Point centre, double radius, double width, Colour colour) {
    centre = transform().to_screen(centre);
    radius *= transform().scale;
    const double half = std::max(width * transform().scale - 1, 0.0) / 2;
    const Colour clear = faded(colour, 0);
    parts_->band(centre, radius, radius - half - 1, radius - half, clear, colour);
    parts_->band(centre, radius, radius - half, radius + half, colour, colour);
    parts_->band(centre, radius, radius + half, radius + half + 1, colour, clear);
}

void Canvas::rounded_rectangle(const Rect& area, double radius, Colour fill, Colour edge,
                               double edge_width) {
    constexpr int points_a_corner = 8;
    const Rect box = on_screen(transform(), area);
    radius = std::min({radius * transform().scale, box.width / 2, box.height / 2});
    const auto at = [&](int point, double inset, Colour colour) {
        const int corner = point / points_a_corner % 4;
        const double turn = corner + point % points_a_corner / (points_a_corner - 1.0);
        const double angle = turn * std::numbers::pi / 2;
        const double x = corner == 0 || corner == 3 ? box.width - radius : radius;
        const double y = corner < 2 ? box.height - radius : radius;
        const double reach = std::max(radius - inset, 0.0);
        return parts_->corner(
            {box.x + x + reach * std::cos(angle), box.y + y + reach * std::sin(angle)}, colour);
    };
    const double border = edge_width * transform().scale;
    const Colour rim = border > 0 ? edge : fill;
    const auto outlines =
        std::to_array<std::pair<double, Colour>>({{-0.5, faded(rim, 0)},
                                                  {0.5, rim},
                                                  {std::max(border - 0.5, 0.5), rim},
                                                  {border + 0.5, fill}});
    for (int point = 0; point < 4 * points_a_corner; ++point) {
        for (std::size_t ring = 1; ring < outlines.size(); ++ring) {
            const auto [outer, outside] = outlines[ring - 1];
            const auto [inner, inside] = outlines[ring];
            parts_->quad({at(point, outer, outside), at(point + 1, outer, outside),
                          at(point + 1, inner, inside), at(point, inner, inside)});
        }
        for (const int end : {0, point, point + 1}) parts_->batch.add(at(end, border + 0.5, fill));
    }
}

void Canvas::text(std::string_view words, Point at, const TextStyle& style) {
    const Font& font = parts_->font;
    const std::vector<Font::Line> lines = font.lay_out(words);
    const Transform saved = std::exchange(parts_->transform, {});
    const Point start = saved.to_screen(at);
    const double size = style.size * saved.scale;
    const auto write = [&](double top, Colour colour) {
        for (const Font::Line& line : lines) {
            const double indent = line.width * size * static_cast<int>(style.align) / 2;
            const double left = std::round(start.x - indent);
            for (const auto& [source, offset, rise] : line.letters) {
                const Rect area{left + offset * size, top - rise * size,
                                source.width * size / Font::detail, font.line_height() * size};
                draw(font.texture(), {.area = area, .source = source, .tint = colour});
            }
            top += font.line_height() * size;
        }
    };
    if (style.shadow) {
        write(std::round(start.y) + size / 2, faded({8, 6, 20, 200}, style.colour.alpha / 255.0));
    }
    write(std::round(start.y), style.colour);
    parts_->transform = saved;
}

Point Canvas::measure(std::string_view words, double size) const {
    Point extent;
    for (const Font::Line& line : parts_->font.lay_out(words)) {
        extent.x = std::max(extent.x, line.width * size);
        extent.y += parts_->font.line_height() * size;
    }
    return extent;
}

}  // namespace footwork::app
