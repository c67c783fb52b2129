#include "files/map_settings.hpp"

#include <algorithm>

#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

using Values = std::map<std::string, decltype(TuningFile::Entry::value)>;

Values values_of(const std::vector<TuningFile::Entry>& entries) {
    Values values;
    for (const TuningFile::Entry& entry : entries) values[lower_case(entry.key)] = entry.value;
    return values;
}

bool tunes_a_hero(const TuningFile& tuning) {
    return !tuning.preset.empty() || !tuning.entries.empty();
}

bool is_same_hero(const TuningFile& one, const TuningFile& other) {
    const auto preset_of = [](const TuningFile& tuning) {
        return tuning.preset.empty() ? "default" : tuning.preset;
    };
    return preset_of(one) == preset_of(other) && values_of(one.entries) == values_of(other.entries);
}

/// Keeps the kinds of enemy that `world` has, and the file that each was written in.
void take_hero(TuningFile& world, const TuningFile& map) {
    std::vector<TuningFile::Entry> enemies = std::move(world.enemies);
    for (TuningFile::Entry& entry : enemies) entry.file = world.file;
    world = map;
    world.enemies = std::move(enemies);
}

}  // namespace

MapSettings::MapSettings(const doc::Document& document, const LevelSettings& world,
                         std::vector<std::filesystem::path>& sources) {
    FileFinder finder;
    for (std::size_t level = 0; level < document.levels.size(); ++level) {
        const std::filesystem::path& file = document.levels[level].file;
        if (file.empty()) continue;
        Result<LevelSettings> own = settings_beside(file, finder);
        if (!own) throw Refusal{own.error()};
        sources.push_back(own->file.empty() ? written_settings_path(file) : own->file);
        std::error_code absent;
        if (own->file.empty() || std::filesystem::equivalent(own->file, world.file, absent))
            continue;
        if (own->tuning.file != own->file.string()) sources.emplace_back(own->tuning.file);
        maps_.emplace(level, *std::move(own));
    }
}

const LevelSettings* MapSettings::of(std::size_t level) const {
    const auto found = maps_.find(level);
    return found != maps_.end() ? &found->second : nullptr;
}

std::vector<std::string> MapSettings::enemy_kinds() const {
    std::vector<std::string> kinds;
    for (const auto& [level, map] : maps_)
        std::ranges::move(map.tuning.enemy_kinds(), std::back_inserter(kinds));
    return kinds;
}

void MapSettings::share(LevelSettings& world, std::size_t start, Notes& notes) const {
    const LevelSettings* const first = of(start);
    if (first != nullptr && tunes_a_hero(first->tuning) && !tunes_a_hero(world.tuning))
        take_hero(world.tuning, first->tuning);

    Values enemy_values = values_of(world.tuning.enemies);
    for (const auto& entry : maps_) {
        const LevelSettings& map = entry.second;
        const auto agree = [&](bool agrees, const std::string& key) {
            if (agrees) return;
            notes.fault({map.file.string(), key,
                         "differs from the rest of the world, which has only one; state it once, "
                         "in the settings beside the world's file"});
        };
        const auto join = [&](auto& shared, const auto& own, const std::string& table) {
            for (const auto& [key, value] : own)
                agree(shared.try_emplace(key, value).first->second == value, table + key);
        };
        if (!world.scale) world.scale = map.scale;
        agree(!map.scale || map.scale == world.scale, "scale");
        agree(!tunes_a_hero(map.tuning) || is_same_hero(map.tuning, world.tuning), "tuning");
        join(world.art, map.art, "art.");
        join(world.sounds, map.sounds, "sounds.");
        join(world.clips, map.clips, "clips.");
        for (TuningFile::Entry value : map.tuning.enemies) {
            const auto [known, is_new] = enemy_values.try_emplace(lower_case(value.key), value.value);
            agree(known->second == value.value, "enemy." + value.key);
            value.file = map.tuning.file;
            if (is_new) world.tuning.enemies.push_back(std::move(value));
        }
    }
}

}  // namespace footwork::files
