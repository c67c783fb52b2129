#pragma once

#include <cstddef>
#include <optional>

#include <footwork/collision/world.hpp>
#include <footwork/game/game_state.hpp>

namespace footwork {

namespace detail {
class CrateIndex;
class Stage;
}  // namespace detail

/// A game's geometry as it is now: the terrain, the level's edges, and its platforms, gates,
/// crates and traps. Get one from `Game::world`; it must not outlive that game.
class GameWorld final : public World {
public:
    /// Solid `hidden` is left out, so that something which is itself a solid can move.
    GameWorld(const detail::Stage& stage, const GameState& state, SolidId hidden = 0,
              const detail::CrateIndex* crates = nullptr)
        : stage_(&stage), state_(&state), hidden_(hidden), crates_(crates) {}

    /// The solid id of the thing at `index` in the level's list, and the reverse.
    [[nodiscard]] static SolidId solid_of(std::size_t index) {
        return thing_bit | static_cast<SolidId>(index);
    }
    [[nodiscard]] static std::optional<std::size_t> thing_of(SolidId id) {
        if (id < thing_bit || id >= 2 * thing_bit) return std::nullopt;
        return id - thing_bit;
    }

    void query(const Query& query, SolidSink report) const override;
    [[nodiscard]] const TileGrid* grid() const override;

private:
    static constexpr SolidId thing_bit = 1U << 30;

    [[nodiscard]] bool has_changed_tiles() const;
    void report_changed_terrain(const Query& query, SolidSink report) const;
    void report_thing(std::uint32_t index, const Box& area, SolidSink report) const;
    void report_edges(const Box& area, SolidSink report) const;
    void report_crates(const Box& area, SolidSink report) const;

    const detail::Stage* stage_;
    const GameState* state_;
    SolidId hidden_;
    const detail::CrateIndex* crates_;
};

}  // namespace footwork
