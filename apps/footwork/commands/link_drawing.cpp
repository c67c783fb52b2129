#include "commands/link_drawing.hpp"

#include <fmt/format.h>
#include <algorithm>

#include <footwork/game/game.hpp>

namespace footwork::app {
namespace {

/// Joins lines that follow on from each other into one line of the map.
class Pen final : public DebugDraw {
public:
    Pen(files::LevelMap& map, Vec2 offset) : map_(map), offset_(offset) {}

    void line(Vec2 from, Vec2 to, Colour colour) override {
        if (colour != colour_ || points_.empty() || points_.back() != from + offset_) {
            lift();
            points_.push_back(from + offset_);
            colour_ = colour;
        }
        points_.push_back(to + offset_);
    }

    void lift() {
        const bool walks = colour_ == Navigation::walk_colour;
        const char* flight = colour_ == Navigation::jump_colour ? "enemy jump" : "enemy drop";
        map_.add_line(points_, {.colour = fmt::format("#{:02x}{:02x}{:02x}", colour_.red,
                                                      colour_.green, colour_.blue),
                                .label = walks ? "enemy walk" : flight,
                                .width = walks ? 0.14 : 0.05,
                                .arrow = !walks});
        points_.clear();
    }

private:
    files::LevelMap& map_;
    Vec2 offset_;
    Colour colour_;
    std::vector<Vec2> points_;
};

}  // namespace

void add_links(files::LevelMap& map, const Level& level, Vec2 offset, GameOptions kinds,
               bool every_kind) {
    if (!every_kind && std::ranges::count(level.things, Role::enemy, &Thing::role) == 0) return;
    kinds.spare_enemies = every_kind ? 1 : 0;
    const Game game{level, HeroController{}, std::move(kinds)};
    Pen pen{map, offset};
    game.draw_navigation(pen);
    pen.lift();
}

}  // namespace footwork::app
