#pragma once

#include <footwork/platformer/feel.hpp>

namespace footwork::platformer {

/// Level ground that ends at x = 0, and a block of any height that starts `gap` beyond it.
class Course final : public World {
public:
    static constexpr int far_off = coordinate_limit;

    Course(Fixed gap, Fixed height) : gap_(gap), height_(height) {}

    [[nodiscard]] Fixed gap() const { return gap_; }
    [[nodiscard]] bool is_crossed_by(const Body& body) const {
        return body.grounded() && body.support == far_side;
    }

    void query(const Query& query, SolidSink report) const override {
        if (query.scope == Query::Scope::moving || (query.mask & layer::terrain) == 0) return;
        if (query.area.left <= 0) report({.bounds = {-far_off, -far_off, 0, 0}, .id = 1});
        if (query.area.right >= gap_)
            report({.bounds = {gap_, -far_off, far_off, height_}, .id = far_side});
    }

private:
    static constexpr SolidId far_side = 2;

    Fixed gap_;
    Fixed height_;
};

Feat highest_ledge(const HeroController& controller);
/// Falling more than `deepest` below the ground is taken as past saving.
Feat widest_gap(const HeroController& controller, Fixed deepest);

}  // namespace footwork::platformer
