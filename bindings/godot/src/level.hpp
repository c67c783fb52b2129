#pragma once

#include "handles.hpp"

namespace footwork::godot {

/// Tiles, solids and things, in pixels with y down.
class Level : public Instance {
public:
    static constexpr const char* class_name = "FootworkLevel";
    static void bind();

    [[nodiscard]] FootworkLevel* handle() const { return started(level_, "start"); }
    /// Whether one has been added since it was started.
    [[nodiscard]] bool has_hazards() const { return has_hazards_; }

private:
    void start(double tile_size, Rect2 cells);
    void start_from_text(const std::string& drawing, double tile_size, bool y_down);
    [[nodiscard]] std::int32_t note(std::int64_t fill);
    std::int64_t define_tile(std::int64_t base, const Points& corners, std::int64_t fill,
                             const Variant& material);
    std::int64_t add_solid(const Points& corners, std::int64_t fill, const Variant& material);
    static void bind_things(ClassMaker& type);

    Handle<FootworkLevel> level_;
    bool has_hazards_ = false;
};

}  // namespace footwork::godot
