#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace footwork::app::harness {

/// A folder that lasts as long as the object.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const {
        return folder_ / name;
    }
    /// Returns the file's path.
    std::filesystem::path write(std::string_view name, std::string_view contents);
    [[nodiscard]] std::string read(std::string_view name) const;

private:
    std::filesystem::path folder_;
};

/// A Tiled map of `rows`: '#' is solid, '^' a trap, '@' the spawn, 'o' an orb and 'D' the door.
[[nodiscard]] std::string tiled_map(const std::vector<std::string>& rows);

struct Finished {
    int exit_code = 0;
    std::string out;
    std::string errors;
};

/// Runs the built program in `scratch`, with no display and nothing else in its environment.
[[nodiscard]] Finished run_program(const Scratch& scratch, const std::string& arguments,
                                   std::string_view program = "footwork");

/// Writes `seconds` of a sine at 44.1 kHz whose loudness runs from `first` to `last`. The format
/// follows the extension.
void write_tone(const std::filesystem::path& file, double hertz, double seconds, double first = 0.5,
                double last = 0.5);

/// The amplitude at `hertz` in the left channel of stereo `samples` at the mixer's rate.
[[nodiscard]] double loudness_at(std::span<const float> samples, double hertz);

[[nodiscard]] float peak_of(std::span<const float> samples);

}  // namespace footwork::app::harness
