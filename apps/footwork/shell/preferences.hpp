#pragma once

#include <array>
#include <filesystem>
#include <vector>

#include <footwork/core/field.hpp>

#include "sound/mixer.hpp"

namespace footwork::app {

/// What the options menu sets, kept between runs in the user's folder.
struct Preferences {
    double volume = 0.8;
    /// By `Channel`.
    std::array<double, sound_channel_names.size()> channel_volumes{1, 1, 1, 1, 1};
    double mouse_sensitivity = 1;
    double dead_zone = 0.2;
    bool full_screen = false;
    bool show_controls = true;

    void apply_to(Mixer& mixer) const;
};

/// The help of each is its label in the options menu.
[[nodiscard]] std::vector<Field> fields(Preferences& preferences);

/// A file that does not exist gives the defaults.
[[nodiscard]] Result<Preferences> read_preferences(const std::filesystem::path& file);

}  // namespace footwork::app
