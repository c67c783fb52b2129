#pragma once

#include "handles.hpp"

namespace footwork::godot {

/// A tuning, a tick rate and the moves written in GDScript, which any number of heroes share.
class Controller : public Instance {
public:
    static constexpr const char* class_name = "FootworkController";
    static void bind();

    [[nodiscard]] const FootworkTuning* handle() const { return started(tuning_, "start"); }

private:
    void start(const Variant& tuning, std::int64_t hertz);
    void add_move(const Variant& move, const Variant& options);

    Handle<FootworkTuning> tuning_;
};

/// What a move's hooks are given. It holds nothing, and acts on the hook that is running.
class Context : public Instance {
public:
    static constexpr const char* class_name = "FootworkContext";
    static void bind();
};

/// A move runs in the middle of a step, and so must not replace what that step is using.
void refuse_within_move();

}  // namespace footwork::godot
