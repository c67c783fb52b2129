#include <fmt/format.h>
#include <fmt/ranges.h>

#include <footwork/files/file.hpp>
#include <footwork/files/save_file.hpp>
#include <footwork/session/platformer_simulation.hpp>

// How a platformer's progress is kept in the user's folder.
namespace footwork::session {

std::filesystem::path PlatformerSimulation::save_path(const std::filesystem::path& folder) const {
    std::error_code ignored;
    const std::filesystem::path file = loaded_.files.empty() ? "" : loaded_.files.front();
    const std::string place = std::filesystem::weakly_canonical(file, ignored).string();
    // By the room that play starts in, so that trying out a later one spoils no save.
    return folder / fmt::format("platformer-{:016x}.json",
                                Hasher{}.add_text(place).add_text(loaded_.level).value());
}

bool PlatformerSimulation::offers_progress(const std::filesystem::path& folder) const {
    std::error_code ignored;
    return std::filesystem::exists(save_path(folder), ignored);
}

std::optional<Error> PlatformerSimulation::load_progress(const std::filesystem::path& folder) {
    if (!offers_progress(folder)) return std::nullopt;
    const Result<Save> save = files::read_save(save_path(folder));
    if (!save) return files::set_aside(save_path(folder), save.error().message);
    saved_ = *save;
    std::vector<std::string> lost = game_.load(*save);
    if (lost.empty()) return std::nullopt;
    constexpr std::size_t most = 4;
    if (const std::size_t count = lost.size(); count > most) {
        lost.resize(most);
        lost.push_back(fmt::format("and {} more", count - most));
    }
    return Error{.message = fmt::format("the level has changed since it was saved: {}",
                                        fmt::join(lost, "; "))};
}

std::optional<Error> PlatformerSimulation::save_progress(const std::filesystem::path& folder) {
    const std::filesystem::path path = save_path(folder);
    Save save = game_.save();
    // Until there is something to go on from, an earlier save is worth more.
    if (!save.checkpoint && save.flags.empty() && save.moves.empty()) return std::nullopt;
    if (!saved_ && offers_progress(folder)) {
        if (const Result<Save> earlier = files::read_save(path); !earlier)
            return files::set_aside(path, earlier.error().message);
    }
    if (saved_) save.values = saved_->values;
    saved_ = save;
    std::error_code ignored;
    if (!game_.won()) return files::write_save(path, save);
    std::filesystem::remove(path, ignored);
    return std::nullopt;
}

}  // namespace footwork::session
