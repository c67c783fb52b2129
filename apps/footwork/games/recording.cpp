#include "games/recording.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>

#include <footwork/files/file.hpp>

#include "folders.hpp"
#include "library.hpp"
#include "outputs.hpp"

namespace footwork::app {
namespace {

namespace fs = std::filesystem;

/// Starts the path of a file that comes with the program, wherever that is installed.
constexpr std::string_view built_in_mark = "built-in:";

constexpr std::array<std::pair<std::string_view, fs::path Source::*>, 3> path_notes{
    {{"level_file", &Source::file},
     {"settings", &Source::settings},
     {"character", &Source::character}}};

fs::path real(const fs::path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

std::string note_of(const fs::path& path, const fs::path& replay) {
    const fs::path in_assets = real(path).lexically_relative(real(asset("")));
    if (!in_assets.empty() && *in_assets.begin() != "..")
        return std::string{built_in_mark} + in_assets.generic_string();
    return real(path).lexically_proximate(real(replay).parent_path()).generic_string();
}

fs::path path_of(const std::string& note, const fs::path& replay) {
    if (note.starts_with(built_in_mark)) return asset(note.substr(built_in_mark.size()));
    return files::linked_path(real(replay), note);
}

std::uint64_t level_hash_of(const Source& source, const Simulation& simulation) {
    if (const std::uint64_t hash = simulation.loaded().level_hash) return hash;
    const Result<std::string> bytes = files::read_file(source.file);
    return bytes ? Hasher{}.add_text(*bytes).value() : 0;
}

Result<Source> source_of(const ReplayHeader& header, const fs::path& file, Source source) {
    constexpr std::array<std::string_view, 7> known{
        "game", "level", "joining", "level_file", "settings", "character", "tuning_file"};
    for (const auto& [key, value] : header.notes) {
        if (std::ranges::find(known, key) == known.end())
            return Error{.message = "unknown key " + in_quotes(key) + "; " + suggest(key, known)};
    }
    const auto note = [&](std::string_view key) {
        const auto found = header.notes.find(key);
        return found == header.notes.end() ? std::string{} : found->second;
    };
    if (source.game.empty()) source.game = note("game");
    if (source.level.empty()) source.level = note("level");
    source.joining = note("joining").empty() ? "none" : lower_case(note("joining"));
    for (const auto& [key, member] : path_notes) {
        if ((source.*member).empty() && !note(key).empty())
            source.*member = path_of(note(key), file);
    }
    if (!source.tuning.empty()) return source;
    source.tuning_values = header.tuning;
    // The hero's tuning is all in the replay; only kinds of enemy are left to this file.
    std::error_code ignored;
    const fs::path tuning = path_of(note("tuning_file"), file);
    if (fs::is_regular_file(tuning, ignored)) source.tuning = tuning.string();
    return source;
}

Result<OpenReplay> set_up(Replay replay, const fs::path& file, const Source& instead) {
    const ReplayHeader& header = replay.header();
    const Result<Source> source = source_of(header, file, instead);
    if (!source) return source.error();
    Result<OpenGame> game = open_game(*source);
    if (!game) return Error{.message = "it cannot be set up: " + game.error().text()};
    Simulation& simulation = *game->simulation;
    if (header.players != 1 || header.rate != simulation.rate() || !header.start.empty()) {
        return Error{.message = fmt::format(
                         "this program plays one player at {} Hz from the start of a level; "
                         "play this replay in the game that made it",
                         simulation.rate().hertz())};
    }

    std::vector<std::string> changes;
    if (header.level_hash != 0 && header.level_hash != level_hash_of(game->source, simulation))
        changes.emplace_back("the level has changed since it was recorded");
    if (header.simulation > simulation_version)
        changes.emplace_back("it was recorded by a newer Footwork, whose rules differ");
    if (!instead.tuning.empty() &&
        new_replay(game->source, simulation, file).header().tuning != header.tuning)
        changes.emplace_back("the tuning is not the recorded one");
    std::vector<std::string> warnings = simulation.loaded().warnings;
    return OpenReplay{std::move(replay), *std::move(game), std::move(changes), std::move(warnings)};
}

}  // namespace

Replay new_replay(const Source& source, Simulation& simulation, const fs::path& file) {
    const Loaded& loaded = simulation.loaded();
    ReplayHeader header{.rate = simulation.rate(), .level_hash = level_hash_of(source, simulation)};
    header.notes["game"] = source.game;
    // A file with one level names it after itself, and must be free to be renamed.
    if (loaded.is_one_of_many || loaded.level != source.file.stem())
        header.notes["level"] = loaded.level;
    if (!loaded.joining.empty()) header.notes["joining"] = loaded.joining;
    for (const auto& [key, member] : path_notes) {
        if (!(source.*member).empty())
            header.notes[std::string{key}] = note_of(source.*member, file);
    }
    if (!source.tuning.empty() && !loaded.tuning_file.empty())
        header.notes["tuning_file"] = note_of(loaded.tuning_file, file);
    header.set_tuning(simulation.tuning_fields());
    return Replay{std::move(header)};
}

std::optional<std::string> corrections_since(const Replay& replay) {
    if (replay.header().simulation >= simulation_version) return std::nullopt;
    return fmt::format(
        "the game's rules were corrected since it was recorded (simulation {}, now {}), as "
        "CHANGELOG.md lists",
        replay.header().simulation, simulation_version);
}

std::optional<Error> check_recording(const fs::path& file, const std::vector<fs::path>& inputs) {
    Outputs outputs;
    if (auto error = outputs.spare(inputs)) return error;
    return outputs.claim(file, FileKind::replay);
}

fs::path tagged(const fs::path& file, std::string_view tag) {
    std::string name = file.stem().string() + "-";
    for (const char letter : tag) {
        const bool is_unsafe =
            std::string_view{"/\\:*?\"<>|"}.find(letter) != std::string_view::npos ||
            static_cast<unsigned char>(letter) < ' ';
        name += is_unsafe ? '_' : letter;
    }
    return file.parent_path() / (name + file.extension().string());
}

std::optional<Error> ReplayFile::append(std::string_view text) {
    if (stream_ << text << std::flush) return std::nullopt;
    return Error{.file = path_.string(),
                 .message = "cannot write it: " + std::generic_category().message(errno)};
}

std::optional<Error> ReplayFile::update(const Replay& replay) {
    const auto second = static_cast<std::size_t>(replay.header().rate.hertz());
    const std::size_t due = replay.ticks() - replay.ticks() % second;
    if (stream_.is_open()) {
        if (due == written_ticks_) return std::nullopt;
        return append(replay.text_between(std::exchange(written_ticks_, due), due));
    }
    if (due == 0) return std::nullopt;
    written_ticks_ = due;
    if (auto error = files::write_file(path_, replay.opening_text() + replay.text_between(0, due)))
        return error;
    stream_.open(path_, std::ios::binary | std::ios::app);
    return append({});
}

void ReplayFile::rewound_to(std::size_t ticks) {
    if (ticks < written_ticks_) stream_.close();
}

std::optional<Error> ReplayFile::finish(const Replay& replay) {
    if (!stream_.is_open())
        return replay.ticks() == 0 ? std::nullopt : files::write_file(path_, replay.text());
    return append(replay.text_between(written_ticks_, replay.ticks()).append(Replay::closing_text));
}

Result<OpenReplay> open_replay(const fs::path& file, const Source& instead) {
    const Result<std::string> text = files::read_text(file);
    if (!text) return text.error();
    Result<Replay> replay = Replay::parse(*text);
    Result<OpenReplay> opened = replay ? set_up(*std::move(replay), file, instead) : replay.error();
    if (!opened) return Error{file.string(), opened.error().place, opened.error().message};
    return opened;
}

}  // namespace footwork::app
