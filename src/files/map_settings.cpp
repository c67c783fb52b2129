#include "files/map_settings.hpp"

#include <algorithm>
#include <set>

#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

using Values = std::map<std::string, std::pair<decltype(TuningFile::Entry::value), Units>>;

Values values_of(const std::vector<TuningFile::Entry>& entries) {
    Values values;
    for (const TuningFile::Entry& entry : entries)
        values[lower_case(entry.key)] = {entry.value, entry.units};
    return values;
}

/// `own`, with what it leaves unsaid from `under`.
TuningFile laid_over(TuningFile under, const TuningFile& own) {
    std::set<std::string> said;
    for (const TuningFile::Entry& entry : own.entries) said.insert(lower_case(entry.key));
    // A jump is given one way or the other.
    if (said.contains("jump.speed")) said.insert({"jump.height", "jump.rise_seconds"});
    if (said.contains("jump.height") || said.contains("jump.rise_seconds"))
        said.insert("jump.speed");
    std::erase_if(under.entries, [&](const TuningFile::Entry& entry) {
        return said.contains(lower_case(entry.key));
    });
    for (TuningFile::Entry& entry : under.entries) {
        if (entry.file.empty()) entry.file = under.file;
    }
    TuningFile both = own;
    both.preset = under.preset;
    both.preset_line = under.file == own.file ? under.preset_line : 0;
    both.entries.insert(both.entries.begin(), under.entries.begin(), under.entries.end());
    both.inherits = true;
    return both;
}

}  // namespace

bool are_shared(const LevelSettings& settings, const doc::Document& document) {
    return settings.file != settings_path(document.file);
}

Error setting_error(const LevelSettings& settings, std::string_view key, std::string message) {
    const std::string table = settings.level.empty() ? "" : "levels." + settings.level + ".";
    return {settings.file.string(), table + std::string{key}, std::move(message)};
}

bool tunes_a_hero(const TuningFile& tuning) {
    return !tuning.preset.empty() || !tuning.entries.empty();
}

bool is_same_hero(const TuningFile& one, const TuningFile& other) {
    const auto preset_of = [](const TuningFile& tuning) {
        return tuning.preset.empty() ? "default" : tuning.preset;
    };
    const auto is_in_tiles = [](const TuningFile::Entry& entry) {
        return entry.units == Units::tiles;
    };
    return preset_of(one) == preset_of(other) &&
           values_of(one.entries) == values_of(other.entries) &&
           (one.tiles_per_pixel == other.tiles_per_pixel ||
            std::ranges::all_of(one.entries, is_in_tiles));
}

MapSettings::MapSettings(const doc::Document& document, const LevelSettings& whole,
                         std::vector<std::filesystem::path>& sources, Notes& notes)
    : whole_(whole), hero_(whole.tuning), own_(document.levels.size()) {
    hero_.enemies.clear();
    FileFinder finder;
    for (std::size_t level = 0; level < document.levels.size(); ++level) {
        const std::filesystem::path& file = document.levels[level].file;
        if (file.empty()) continue;
        Result<LevelSettings> own = settings_beside(file, finder);
        if (!own) throw Refusal{own.error()};
        sources.push_back(own->file.empty() ? written_settings_path(file) : own->file);
        std::error_code absent;
        if (own->file.empty() || std::filesystem::equivalent(own->file, whole.file, absent))
            continue;
        const LevelSettings& map = maps_.emplace(level, *std::move(own)).first->second;
        own_[level].push_back(&map);
        add_tables(document, map, level, level + 1, false, notes);
    }
    add_tables(document, whole, 0, own_.size(), are_shared(whole, document), notes);
    for (const std::vector<const LevelSettings*>& all : own_) {
        for (const LevelSettings* own : all) {
            if (own->tuning.file != own->file.string()) sources.emplace_back(own->tuning.file);
        }
    }
}

void MapSettings::add_tables(const doc::Document& document, const LevelSettings& holder,
                             std::size_t first, std::size_t end, bool is_shared, Notes& notes) {
    if (holder.levels.empty()) return;
    std::vector<std::string_view> names;
    std::multimap<std::string, std::size_t> by_name;
    for (std::size_t level = first; level < end; ++level)
        by_name.emplace(snake_case(names.emplace_back(document.levels[level].name)), level);
    for (const LevelSettings& table : holder.levels) {
        const auto [from, to] = by_name.equal_range(snake_case(table.level));
        const auto is_exact = [&](const auto& named) {
            return document.levels[named.second].name == table.level;
        };
        const bool has_exact = std::any_of(from, to, is_exact);
        for (auto named = from; named != to; ++named) {
            if (!has_exact || is_exact(*named)) own_[named->second].push_back(&table);
        }
        if (from != to || notes.is_full()) continue;
        Error error{holder.file.string(), "levels." + table.level,
                    "there is no such level; " + suggest(table.level, names)};
        if (is_shared) {
            notes.warn(std::move(error));
        } else {
            notes.fault(std::move(error));
        }
    }
}

std::map<std::string, std::string> MapSettings::fields_of(std::size_t level) const {
    std::map<std::string, std::string> fields = whole_.fields;
    for (const LevelSettings* own : of(level)) {
        for (const auto& [theirs, ours] : own->fields) fields[theirs] = ours;
    }
    return fields;
}

TuningFile MapSettings::hero_of(std::size_t level) const {
    TuningFile hero = hero_;
    for (const LevelSettings* own : of(level)) {
        if (!tunes_a_hero(own->tuning)) continue;
        // A preset or a tuning file is a whole hero.
        if (!own->tuning.preset.empty() || own->tuning.table.empty()) {
            hero = own->tuning;
        } else {
            hero = laid_over(std::move(hero), own->tuning);
        }
    }
    hero.enemies.clear();
    return hero;
}

std::vector<std::string> MapSettings::enemy_kinds() const {
    std::vector<std::string> kinds;
    for (const auto& [level, map] : maps_)
        std::ranges::move(map.tuning.enemy_kinds(), std::back_inserter(kinds));
    return kinds;
}

void MapSettings::share(LevelSettings& world, Notes& notes) const {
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
        join(world.art, map.art, "art.");
        join(world.sounds, map.sounds, "sounds.");
        join(world.clips, map.clips, "clips.");
        for (TuningFile::Entry value : map.tuning.enemies) {
            const std::pair written{value.value, value.units};
            const auto [known, is_new] = enemy_values.try_emplace(lower_case(value.key), written);
            agree(known->second == written, "enemy." + value.key);
            value.file = map.tuning.file;
            if (is_new) world.tuning.enemies.push_back(std::move(value));
        }
    }
}

}  // namespace footwork::files
