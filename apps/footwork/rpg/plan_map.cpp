#include "rpg/plan_map.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace footwork::app::rpg {
namespace {

std::string floors_svg(const Stage3& stage) {
    std::vector<Triangle> floors = stage.terrain;
    std::erase_if(floors, [](const Triangle& t) { return cross(t[1] - t[0], t[2] - t[0]).y <= 0; });
    const auto height = [](const Triangle& t) { return (t[0].y + t[1].y + t[2].y) / 3; };
    std::ranges::stable_sort(floors, {}, height);
    std::string svg;
    for (const Triangle& t : floors) {
        const float low = height(floors.front());
        const float share = (height(t) - low) / (height(floors.back()) - low + 0.01F);
        svg += fmt::format(R"svg(<path d="M{0} {1}L{2} {3}L{4} {5}Z" fill="rgb({6},{6},{6})"/>)svg"
                           "\n",
                           t[0].x, t[0].z, t[1].x, t[1].z, t[2].x, t[2].z,
                           130 + static_cast<int>(105 * share));
    }
    return svg;
}

std::string route_svg(const Solution& solution, float unit) {
    std::string cells;
    for (const Box& cell : solution.reached)
        cells += fmt::format("M{} {}h1v1h-1z", cell.left.floor(), cell.bottom.floor());
    std::string line;
    for (std::size_t tick = 0; tick < solution.path.size(); ++tick) {
        const Vec2 place = solution.path[tick];
        // A teleport breaks the line.
        const bool joins = tick > 0 && length(place - solution.path[tick - 1]) < 3;
        line += fmt::format("{}{:.2f} {:.2f}", joins ? 'L' : 'M', place.x.to_double(),
                            place.y.to_double());
    }
    const bool solved = solution.verdict == Verdict::solved;
    return fmt::format(
        R"(<path d="{}" fill="#2bb673" opacity="0.25"><title>reached</title></path>)"
        "\n"
        R"(<path d="{}" fill="none" stroke="#e6007e" stroke-width="{}" stroke-dasharray="{}"><title>{}</title></path>)"
        "\n",
        cells, line, unit / 4, solved ? 0 : unit, solved ? "route" : "best try");
}

}  // namespace

std::string plan_map(const third_person::Game& game, const Solution* solution) {
    const Box3 box = game.stage().box();
    const float unit = std::max({box.size().x, box.size().z, 1.0F}) / 100;
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" font-family="sans-serif" font-size="{}">)"
        "\n",
        box.low.x - 5 * unit, box.low.z - 5 * unit, box.size().x + 25 * unit,
        box.size().z + 10 * unit, 1.2F * unit);
    svg += floors_svg(game.stage());
    if (solution != nullptr) svg += route_svg(*solution, unit);
    const auto mark = [&](Vec3 at, Role role, bool missed) {
        svg += fmt::format(
            R"(<g fill="{}"><circle cx="{}" cy="{}" r="{}"/><text x="{}" y="{}">{}{}</text></g>)"
            "\n",
            missed ? "#d7191c" : "#14306e", at.x, at.z, unit / 3, at.x + unit / 2, at.z + unit / 2,
            name_of(role), missed ? ": not reached" : "");
    };
    const std::vector<Prop>& props = game.stage().props;
    for (std::size_t index = 0; index < props.size(); ++index) {
        mark(props[index].feet, props[index].role,
             solution != nullptr && std::ranges::count(solution->not_reached, index) > 0);
    }
    if (game.spawn() && game.spawn()->guessed) mark(game.spawn()->feet, Role::spawn, false);
    return svg + "</svg>\n";
}

}  // namespace footwork::app::rpg
