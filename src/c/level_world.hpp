#pragma once

#include <cstdint>

#include "c/handles.hpp"

namespace footwork::c {

/// All of a level's geometry, as one character sees it: its terrain, the solids that it keeps and
/// those that the caller reports.
class LevelWorld final : public World {
public:
    explicit LevelWorld(const FootworkLevel* level)
        : level_(given(level, "level")), using_(level_.units), moves_seen_(level_.solids.moves()) {}

    [[nodiscard]] const Units& units() const { return level_.units; }

    /// For the step of a character that has seen so many moves, and now will have seen them all.
    [[nodiscard]] const World& for_step(std::uint64_t& moves_seen) {
        moves_seen_ = moves_seen;
        moves_seen = level_.solids.moves();
        // The library has short cuts through its own world.
        if (level_.solids.empty() && level_.query == nullptr) return level_.level.terrain;
        return *this;
    }
    /// The terrain with each other solid fixed where it is now.
    [[nodiscard]] TileWorld frozen() const;

    void query(const Query& query, SolidSink report) const override;
    [[nodiscard]] const TileGrid* grid() const override { return level_.level.terrain.grid(); }

private:
    void ask_caller(const Query& query, SolidSink report) const;

    const FootworkLevel& level_;
    UsingUnits using_;
    std::uint64_t moves_seen_;
};

/// A shape with no outline yet. `fill` is from solid to hazard, and a null `material` is rock.
[[nodiscard]] Shape given_surface(int fill, const FootworkMaterial* material, const Units& units);

}  // namespace footwork::c
