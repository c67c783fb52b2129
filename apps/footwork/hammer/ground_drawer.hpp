#pragma once

#include <map>

#include <footwork/hammer/climb.hpp>

#include "hammer/art.hpp"

namespace footwork::app::climbing {

/// Paints a level that has shapes but no art: rock, wood and ice, with grass low down and snow
/// high up. Zones tagged `far_rock` or `far_wood` are painted as scenery behind the climber.
class GroundDrawer {
public:
    /// All three outlive it.
    GroundDrawer(const Art& art, const Level& level, const hammer::Climb& climb);

    void draw_behind(Canvas& canvas, const Rect& view) const;
    void draw_in_front(Canvas& canvas, const Rect& view);

private:
    [[nodiscard]] std::vector<hammer::Edge> edges_near(const Rect& view, double margin) const;
    [[nodiscard]] double height_of(Point point) const;
    /// The grass or snow that lies on `edge`, if any.
    [[nodiscard]] const Texture* cover_of(const hammer::Edge& edge) const;
    [[nodiscard]] Colour light_at(Point point) const;
    [[nodiscard]] const std::vector<Vertex>& rock_in(int column, int row);

    void draw_plants(Canvas& canvas, const hammer::Edge& edge) const;
    void draw_rock(Canvas& canvas, const Rect& view);
    void draw_cover(Canvas& canvas, const hammer::Edge& edge) const;

    const Art& art_;
    const Level& level_;
    const hammer::Climb& climb_;
    /// How many edges with grass or snow end at each place.
    std::map<std::pair<long, long>, int> covered_ends_;
    /// Lit triangles, for the chunks that have been in view.
    std::map<std::pair<int, int>, std::vector<Vertex>> rock_;
};

}  // namespace footwork::app::climbing
