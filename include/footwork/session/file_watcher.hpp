#pragma once

#include <cstdint>
#include <filesystem>
#include <map>

namespace footwork::session {

/// Notices files that change, appear or go, by looking at them a few times a second.
class FileWatcher {
public:
    /// A file that is already watched keeps any change that has not been reported.
    void watch(const std::filesystem::path& file);

    /// True once after a change, when the files have been still from one look to the next.
    [[nodiscard]] bool advance(double seconds);

private:
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    static Stamp stamp_of(const std::filesystem::path& file);

    std::map<std::filesystem::path, Stamp> files_;
    double since_look_ = 0;
    bool changed_ = false;
};

}  // namespace footwork::session
