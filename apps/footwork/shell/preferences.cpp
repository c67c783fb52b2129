#include "shell/preferences.hpp"

#include <footwork/files/tuning_file.hpp>

namespace footwork::app {

void Preferences::apply_to(Mixer& mixer) const {
    mixer.set_master_volume(volume);
    for (std::size_t channel = 0; channel < channel_volumes.size(); ++channel) {
        mixer.set_volume(static_cast<Channel>(channel), channel_volumes[channel]);
    }
}

std::vector<Field> fields(Preferences& preferences) {
    const auto volume = [&](std::string_view key, Channel channel, std::string_view label) {
        double* const value = &preferences.channel_volumes[static_cast<std::size_t>(channel)];
        return Field{.key = key, .value = value, .help = label};
    };
    return {
        {.key = "volume.master", .value = &preferences.volume, .help = "Volume"},
        volume("volume.music", Channel::music, "Music"),
        volume("volume.ambient", Channel::ambient, "Ambience"),
        volume("volume.effects", Channel::effects, "Effects"),
        volume("volume.body", Channel::body, "Footsteps"),
        volume("volume.voice", Channel::voice, "Voices"),
        {"mouse.sensitivity", &preferences.mouse_sensitivity, 0.1, 4.1, "", "Mouse speed"},
        {"gamepad.dead_zone", &preferences.dead_zone, 0, 0.8, "", "Dead zone"},
        {.key = "window.full_screen", .value = &preferences.full_screen, .help = "Full screen"},
        {.key = "window.show_controls", .value = &preferences.show_controls, .help = "Key hints"},
    };
}

Result<Preferences> read_preferences(const std::filesystem::path& file) {
    Preferences preferences;
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return preferences;
    const Result<files::TuningFile> stored = files::read_tuning(file.string());
    if (!stored) return stored.error();
    if (auto error = stored->apply(fields(preferences))) return *error;
    return preferences;
}

}  // namespace footwork::app
