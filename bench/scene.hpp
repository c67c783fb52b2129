#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include <footwork/core/input.hpp>
#include <footwork/game/level.hpp>

namespace footwork::bench {

/// The figures of the `classic` hero, which every contender copies.
namespace classic {
inline constexpr float width = 0.8F;
inline constexpr float height = 1.9F;
inline constexpr float speed = 8;
inline constexpr float gravity = 50;
inline constexpr float fall_speed = 25;
inline constexpr float jump_height = 2.41F;
inline constexpr float launch_speed = 15.52F;
inline constexpr float tick_seconds = 1.0F / 60;
}  // namespace classic

/// A walled level with a floor and broken rows of platforms every four tiles, with seeded places
/// to start and seeded input for any number of characters.
class Scene {
public:
    explicit Scene(int width = 256, int height = 64);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    /// Each platform and wall as one box on whole tiles.
    [[nodiscard]] const std::vector<Box>& boxes() const { return boxes_; }
    [[nodiscard]] bool is_solid(int x, int y) const { return cells_[y * width_ + x] != 0; }

    [[nodiscard]] Vec2 start(std::size_t character) const {
        return starts_[character % starts_.size()];
    }
    [[nodiscard]] Buttons buttons(std::size_t character, int tick) const {
        return script_[(character * 2731 + tick) % script_.size()];
    }

    /// As tiles, with one spawn.
    [[nodiscard]] Level level() const;
    /// As free polygons, with a hill on each platform.
    [[nodiscard]] TileWorld polygons() const;

private:
    void add_box(int left, int bottom, int right, int top);

    int width_;
    int height_;
    std::vector<Box> boxes_;
    std::vector<std::uint8_t> cells_;
    std::vector<Vec2> starts_;
    std::array<Buttons, 16384> script_{};
};

/// -1, 0 or 1.
inline float direction_of(Buttons buttons) {
    return static_cast<float>(static_cast<int>(buttons.has(Button::right)) -
                              static_cast<int>(buttons.has(Button::left)));
}

}  // namespace footwork::bench
