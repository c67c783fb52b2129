#include <footwork/session/file_watcher.hpp>

#include <utility>

namespace footwork::session {

FileWatcher::Stamp FileWatcher::stamp_of(const std::filesystem::path& file) {
    // For a missing file both calls give a fixed value, which serves as its stamp.
    std::error_code ignored;
    return {std::filesystem::last_write_time(file, ignored),
            std::filesystem::file_size(file, ignored)};
}

void FileWatcher::watch(const std::filesystem::path& file) {
    if (!file.empty()) files_.try_emplace(file, stamp_of(file));
}

bool FileWatcher::advance(double seconds) {
    constexpr double seconds_between_looks = 0.1;
    since_look_ += seconds;
    if (since_look_ < seconds_between_looks) return false;
    since_look_ = 0;

    bool still = true;
    for (auto& [file, stamp] : files_) {
        const Stamp now = stamp_of(file);
        if (std::exchange(stamp, now) != now) still = false;
    }
    return std::exchange(changed_, !still) && still;
}

}  // namespace footwork::session
