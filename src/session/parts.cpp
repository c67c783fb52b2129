#include <footwork/session/parts.hpp>

#include <algorithm>
#include <set>

#include <footwork/session/settings_names.hpp>

namespace footwork::session {
namespace {

std::optional<Error> add_part(Source source, LevelSource level, std::size_t game,
                              OpenParts& opened) {
    source.level = level.loaded.level;
    Result<PlatformerSimulation> simulation = PlatformerSimulation::open(std::move(level));
    if (!simulation) return simulation.error();
    opened.parts.push_back({std::move(source), *std::move(simulation), game});
    return std::nullopt;
}

void take_notes(LevelSource& whole, OpenParts& opened) {
    check_settings_names(whole);
    std::ranges::copy(whole.loaded.files, std::back_inserter(opened.files));
    std::ranges::copy(whole.file.faults, std::back_inserter(opened.faults));
    for (const std::string& warning : whole.loaded.warnings) {
        if (std::ranges::count(whole.file.faults, warning, &Error::text) == 0)
            opened.warnings.push_back(warning);
    }
}

std::optional<Error> add_parts(const Source& source, OpenParts& opened) {
    Source cut = source;
    cut.joining = "part";
    Result<LevelSource> whole = load_level_source(cut);
    if (!whole) return whole.error();
    const std::size_t first_game = opened.parts.size();
    std::set<std::string> taken;
    if (!source.joining.empty() || !source.level.empty()) {
        Source asked = source;
        if (asked.joining.empty()) asked.joining = "none";
        Result<LevelSource> level = load_level_source(asked);
        if (!level) return level.error();
        take_notes(*level, opened);
        if (auto error = add_part(asked, *std::move(level), first_game, opened)) return error;
        opened.parts.back().is_out_of_its_world = source.joining.empty() && whole->file.world;
        if (!source.level.empty()) return std::nullopt;
        for (std::string& name : opened.parts.back().level_names()) taken.insert(std::move(name));
    } else {
        take_notes(*whole, opened);
    }
    for (const files::GamePart& part : whole->file.parts) {
        if (taken.contains(whole->file.levels[part.first].level.name)) continue;
        if (auto error = add_part(cut, part_of(*whole, part), first_game + part.game, opened))
            return error;
        opened.parts.back().starts_play = part.first == whole->file.chosen;
    }
    return std::nullopt;
}

}  // namespace

std::vector<std::string> OpenPart::level_names() const {
    if (level().rooms.empty()) return {level().name};
    std::vector<std::string> names;
    for (const Room& room : level().rooms) names.push_back(room.name);
    return names;
}

std::vector<std::string> OpenPart::marked_spawns() const {
    const std::vector<std::string> names = level_names();
    std::set<std::string> marked;
    for (std::size_t index = 0; index < level().things.size(); ++index) {
        const Thing& thing = level().things[index];
        if (thing.role == Role::spawn &&
            !std::ranges::binary_search(loaded().guessed_spawns, index))
            marked.insert(names[level().room_of(thing)]);
    }
    return {marked.begin(), marked.end()};
}

Result<OpenParts> open_parts(std::span<const Source> sources) {
    OpenParts opened;
    for (Source source : sources) {
        source.game = game_name(source);
        if (source.game != "platformer")
            return Error{.message =
                             "only the platformer has parts; check the Simulation of another game"};
        opened.is_whole_file = opened.is_whole_file && source.level.empty();
        if (auto error = add_parts(source, opened)) return *error;
    }
    return opened;
}

}  // namespace footwork::session
