#include <footwork/files/draft.hpp>

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>
#include <vector>

namespace footwork::files {
namespace {

namespace fs = std::filesystem;

Error cannot_write(const fs::path& path, std::error_code cause = {errno, std::generic_category()}) {
    return {.file = path.string(), .message = "cannot write it: " + cause.message()};
}

fs::path spare_name_beside(const fs::path& file) {
    return file.parent_path() / (".footwork-" + std::to_string(std::random_device{}()) + ".tmp");
}

/// Renaming asks only the folder's permission, so the file's own must be asked for.
bool may_replace(const fs::path& file, fs::perms permissions) {
    constexpr auto write =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (permissions & write) != fs::perms::none &&
           std::ofstream{file, std::ios::in | std::ios::out}.is_open();
}

/// A file that has been replaced, and where its old contents are, if it had any.
struct Replaced {
    fs::path file;
    fs::path backup;
};

Replaced back_up(const fs::path& file, std::error_code& cause) {
    if (!fs::exists(file, cause)) return {file};
    const fs::path backup = spare_name_beside(file);
    fs::create_hard_link(file, backup, cause);
    if (cause) fs::copy_file(file, backup, cause);
    return {file, backup};
}

}  // namespace

fs::path destination_of(const fs::path& path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    fs::path place = fs::absolute(path, ignored);
    for (int links = 0; links < most_links && fs::is_symlink(place, ignored); ++links)
        place = place.parent_path() / fs::read_symlink(place, ignored);
    const fs::path folder = fs::canonical(place.parent_path(), ignored);
    return folder.empty() ? place : folder / place.filename();
}

Result<Draft> Draft::open(const fs::path& path) {
    std::error_code cause;
    const fs::file_status old = fs::status(path, cause);
    if (!fs::status_known(old)) return cannot_write(path, cause);
    if (fs::is_directory(old))
        return cannot_write(path, std::make_error_code(std::errc::is_a_directory));
    if (fs::is_regular_file(old) && !may_replace(path, old.permissions()))
        return cannot_write(path, std::make_error_code(std::errc::permission_denied));

    Draft draft{path};
    if (!fs::is_other(old)) {
        draft.destination_ = destination_of(path);
        draft.temporary_ = spare_name_beside(draft.destination_);
    }
    draft.stream_.open(fs::is_other(old) ? path : draft.temporary_, std::ios::binary);
    if (!draft.stream_) return cannot_write(path);
    if (fs::is_regular_file(old)) fs::permissions(draft.temporary_, old.permissions(), cause);
    return draft;
}

Draft::Draft(Draft&& other) noexcept
    : path_(std::move(other.path_)),
      destination_(std::move(other.destination_)),
      temporary_(std::exchange(other.temporary_, {})),
      stream_(std::move(other.stream_)) {}

Draft::~Draft() {
    // Windows deletes no file that is open.
    stream_.close();
    discard();
}

std::optional<Error> Draft::close() {
    if (stream_) stream_.close();
    if (stream_) return std::nullopt;
    return cannot_write(path_);
}

void Draft::discard() const {
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

std::optional<Error> Draft::commit(std::span<Draft> drafts) {
    std::vector<Replaced> replaced;
    std::optional<Error> error;
    std::error_code ignored;
    for (Draft& draft : drafts) {
        if (draft.temporary_.empty()) continue;
        std::error_code cause;
        // Nothing can fail after the last, which so needs no way back.
        const Replaced old =
            &draft == &drafts.back() ? Replaced{} : back_up(draft.destination_, cause);
        if (!cause) fs::rename(draft.temporary_, draft.destination_, cause);
        if (cause) {
            fs::remove(old.backup, ignored);
            error = cannot_write(draft.path_, cause);
            break;
        }
        draft.temporary_.clear();
        replaced.push_back(old);
    }
    for (const auto& [file, backup] : replaced) {
        if (error && !backup.empty()) {
            fs::rename(backup, file, ignored);
        } else {
            fs::remove(error ? file : backup, ignored);
        }
    }
    return error;
}

}  // namespace footwork::files
