#pragma once

#include <optional>

#include "shell/level_editor.hpp"

namespace footwork::app {

/// The mouse over a level, outside the overlay's panels: it chooses parts, drags markers, the sides
/// of a box and the view, and draws them all.
class LevelPointer {
public:
    /// Call within a frame of the GUI. Returns whether the editor was worked.
    bool work(LevelEditor& editor);
    void draw(const LevelEditor& editor) const;

    /// Where the user has moved the view, if anywhere.
    [[nodiscard]] const std::optional<Look>& look() const { return look_; }

private:
    /// What lies under the mouse to be dragged. With neither, it is the view.
    struct Grip {
        std::optional<files::Marker> marker;
        /// Index in a `files::Hitbox`.
        std::optional<std::size_t> side;
    };

    [[nodiscard]] Point to_level(Point on_screen) const;
    [[nodiscard]] Point to_screen(Point in_level) const;
    [[nodiscard]] Grip grip_at(const LevelEditor& editor) const;
    [[nodiscard]] files::Marker dragged_marker(const LevelEditor& editor) const;
    [[nodiscard]] files::Marker new_marker(const LevelEditor& editor) const;
    /// The tag above a marker, in the screen's points.
    [[nodiscard]] Rect tag_of(const files::Marker& marker) const;
    void drag_side(LevelEditor& editor) const;
    void hold_view();
    void move_view(const LevelEditor& editor);
    bool release(LevelEditor& editor);

    void draw_outline(const files::Corners& corners, Colour line, Colour fill = {0, 0, 0, 0},
                      float width = 1) const;
    void draw_marker(const files::Marker& marker, double opacity) const;
    void draw_part(const LevelEditor& editor) const;

    /// From tiles to the screen's points.
    Transform transform_;
    Point mouse_;
    bool is_over_level_ = false;
    Grip grip_;
    /// In the level, while a button is down.
    std::optional<Point> pressed_at_;
    bool is_dragging_ = false;
    std::optional<Look> look_;
    bool hero_was_steered_ = false;
};

}  // namespace footwork::app
