#include "commands/feel_plot.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cmath>

namespace footwork::app {
namespace {

constexpr double margin = 48;
constexpr double plot_width = 720;
constexpr double tallest_plot = 420;
constexpr double legend_width = 290;
constexpr double legend_line = 22;

constexpr std::array colours{"#1f77b4", "#e8710a", "#2a9d4a", "#d62728",
                             "#8b5cc7", "#8c564b", "#d6409f", "#0e9aa7"};

/// Places tiles on the page, at one scale for both axes so that arcs keep their shape.
struct Sheet {
    double tiles_wide = 1;
    double tiles_high = 1;

    [[nodiscard]] double scale() const {
        return std::min(plot_width / (tiles_wide + 1), tallest_plot / tiles_high);
    }
    [[nodiscard]] double x(double tiles) const { return margin + (tiles + 1) * scale(); }
    [[nodiscard]] double y(double tiles) const { return margin + (tiles_high - tiles) * scale(); }
};

std::string grid(const Sheet& sheet) {
    const int step = static_cast<int>(std::ceil(26 / sheet.scale()));
    const auto line = [&](double x1, double y1, double x2, double y2) {
        return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="#dde1e6"/>)",
                           sheet.x(x1), sheet.y(y1), sheet.x(x2), sheet.y(y2));
    };
    const auto label = [](double x, double y, int tiles) {
        return fmt::format(
            R"(<text x="{:.1f}" y="{:.1f}" text-anchor="middle" fill="#667">{}</text>)"
            "\n",
            x, y, tiles);
    };
    std::string svg;
    for (int tile = 0; tile <= sheet.tiles_wide; tile += step) {
        svg += line(tile, 0, tile, sheet.tiles_high) + label(sheet.x(tile), sheet.y(0) + 20, tile);
    }
    for (int tile = 0; tile <= sheet.tiles_high; tile += step) {
        svg += line(-1, tile, sheet.tiles_wide, tile) + label(margin - 16, sheet.y(tile) + 4, tile);
    }
    return svg;
}

std::string arc(const Sheet& sheet, const MoveFeel& move, const char* colour) {
    std::string points = fmt::format("{:.1f},{:.1f}", sheet.x(0), sheet.y(0));
    for (const Vec2 feet : move.path) {
        points += fmt::format(" {:.1f},{:.1f}", sheet.x(abs(feet.x).to_double()),
                              sheet.y(greater(feet.y, 0).to_double()));
    }
    return fmt::format(
        R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="2.5" stroke-linejoin="round"/>)"
        "\n",
        points, colour);
}

}  // namespace

std::string feel_plot(const Feel& feel, Vec2 body_size) {
    const double body_width = body_size.x.to_double();
    const double body_height = body_size.y.to_double();
    Sheet sheet{.tiles_high = std::ceil(body_height)};
    for (const MoveFeel& move : feel.moves) {
        sheet.tiles_wide = std::max(sheet.tiles_wide, std::ceil(move.reach + 0.25));
        sheet.tiles_high = std::max(sheet.tiles_high, std::ceil(move.height + 0.25));
    }
    const double legend_x = sheet.x(sheet.tiles_wide) + 24;
    const double height =
        std::max(sheet.y(0), margin + legend_line * static_cast<double>(feel.moves.size())) +
        margin;

    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{:.0f}" height="{:.0f}" font-family="sans-serif" font-size="13">)"
        "\n"
        R"(<rect width="100%" height="100%" fill="white"/>)"
        "\n"
        R"(<text x="{}" y="28" font-size="16">The feet in each move, in tiles. Highest ledge {:.2f}, widest gap {:.2f}.</text>)"
        "\n",
        legend_x + legend_width, height, margin, feel.highest_ledge.size, feel.widest_gap.size);
    svg += grid(sheet);
    svg += fmt::format(
        R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="4" fill="#c3c9d1"/>)"
        "\n",
        sheet.x(-body_width / 2), sheet.y(body_height), body_width * sheet.scale(),
        body_height * sheet.scale());
    for (std::size_t index = 0; index < feel.moves.size(); ++index) {
        const MoveFeel& move = feel.moves[index];
        const char* colour = colours[index % colours.size()];
        svg += arc(sheet, move, colour);
        svg += fmt::format(
            R"(<text x="{:.1f}" y="{:.1f}" fill="{}">{}: {:.2f} high, {:.2f} far</text>)"
            "\n",
            legend_x, margin + 12 + legend_line * static_cast<double>(index), colour, move.name,
            move.height, move.reach);
    }
    return svg + "</svg>\n";
}

}  // namespace footwork::app
