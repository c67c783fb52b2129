#pragma once

#include "handles.hpp"

namespace footwork::godot {

/// The hero's tuning as a resource. Its properties are the library's own list of fields.
class Tuning : public Instance {
public:
    static constexpr const char* class_name = "FootworkTuning";
    static void bind();

    Tuning();

    [[nodiscard]] Handle<FootworkTuning> make_handle(std::int32_t hertz) const;

private:
    void set(std::size_t field, double value);
    [[nodiscard]] std::string preset() const;
    void set_preset(const std::string& name);
    void changed();

    /// In the order of the fields.
    std::vector<double> values_;
    std::int64_t revision_ = 0;
};

}  // namespace footwork::godot
