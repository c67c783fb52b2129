#pragma once

#include <atomic>

#include "handles.hpp"

namespace footwork::godot {

/// A level being played by the library's own rules, with no nodes. It is what the solver searches.
class Game : public Instance {
public:
    static constexpr const char* class_name = "FootworkGame";
    static void bind();

private:
    /// Refuses the call if another thread is solving.
    [[nodiscard]] FootworkGame* handle() const;
    /// True, so that a script can tell it from a failure.
    bool start(const Variant& level, const Variant& controller, bool has_side_walls);
    void step(Vector2 direction, std::int64_t buttons);
    Dictionary solve(std::int64_t budget);

    Handle<FootworkGame> game_;
    std::atomic<bool> is_solving_ = false;
    std::atomic<bool> is_cancelled_ = false;
    std::atomic<double> progress_ = 0;
};

}  // namespace footwork::godot
