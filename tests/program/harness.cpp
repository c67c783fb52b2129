#include "program/harness.hpp"

#include <SDL3/SDL_filesystem.h>
#include <fmt/format.h>
#include <sys/wait.h>
#include <cmath>
#include <complex>
#include <cstdlib>
#include <map>
#include <numbers>
#include <sndfile.hh>
#include <stdexcept>

#include <footwork/files/file.hpp>

#include "folders.hpp"
#include "sound/mixer.hpp"

namespace footwork::app::harness {

Scratch::Scratch() {
    std::string pattern = std::filesystem::temp_directory_path() / "footwork-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error{"no temporary folder"};
    folder_ = pattern;
}

Scratch::~Scratch() { std::filesystem::remove_all(folder_); }

std::filesystem::path Scratch::write(std::string_view name, std::string_view contents) {
    if (auto error = files::write_file(folder_ / name, contents)) {
        throw std::runtime_error{error->text()};
    }
    return folder_ / name;
}

std::string Scratch::read(std::string_view name) const { return *files::read_file(folder_ / name); }

std::string tiled_map(const std::vector<std::string>& rows) {
    const std::map<char, std::string_view> roles{{'@', "spawn"}, {'o', "orb"}, {'D', "door"}};
    std::string cells;
    std::string objects;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const char mark = rows[y][x];
            cells += mark == '#' ? "1," : mark == '^' ? "4," : "0,";
            if (!roles.contains(mark)) continue;
            objects += fmt::format(R"(<object type="{}" x="{}" y="{}"><point/></object>)",
                                   roles.at(mark), x * 32 + 16, y * 32 + 32);
        }
    }
    cells.pop_back();
    return fmt::format(
        R"(<map orientation="orthogonal" width="{0}" height="{1}" tilewidth="32" tileheight="32">
<tileset firstgid="1" source="{2}"/>
<layer name="terrain" width="{0}" height="{1}"><data encoding="csv">{3}</data></layer>
<objectgroup name="things">{4}</objectgroup>
</map>)",
        rows[0].size(), rows.size(), asset("levels/blockout.tsx").string(), cells, objects);
}

Finished run_program(const Scratch& scratch, const std::string& arguments,
                     std::string_view program) {
    // Graphics drivers leave memory behind at exit.
    const std::string command =
        fmt::format("cd '{}' && env -i ASAN_OPTIONS=detect_leaks=0 '{}{}' {} >out.txt 2>errors.txt",
                    (scratch / "").string(), SDL_GetBasePath(), program, arguments);
    // NOLINTNEXTLINE(bugprone-command-processor): the test is of the program as a shell runs it.
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), scratch.read("out.txt"), scratch.read("errors.txt")};
}

void write_tone(const std::filesystem::path& file, double hertz, double seconds, double first,
                double last) {
    const std::map<std::string, int> formats{{".wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16},
                                             {".flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_24},
                                             {".ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
                                             {".mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}};
    constexpr int rate = 44100;
    std::vector<double> samples(std::lround(seconds * rate));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double time = static_cast<double>(index) / rate;
        samples[index] =
            std::lerp(first, last, time / seconds) * std::sin(2 * std::numbers::pi * hertz * time);
    }
    SndfileHandle{file.c_str(), SFM_WRITE, formats.at(file.extension()), 1, rate}.write(
        samples.data(), std::ssize(samples));
}

double loudness_at(std::span<const float> samples, double hertz) {
    std::complex<double> sum;
    double frame = 0;
    for (std::size_t index = 0; index < samples.size(); index += 2, ++frame) {
        const double angle = 2 * std::numbers::pi * hertz * frame / Mixer::sample_rate;
        sum += std::polar(1.0, angle) * double{samples[index]};
    }
    return 2 * std::abs(sum) / frame;
}

float peak_of(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

}  // namespace footwork::app::harness
