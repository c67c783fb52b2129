#include <footwork/files/level_file.hpp>

#include <algorithm>
#include <cmath>
#include <set>

#include "files/edit/reading.hpp"
#include "files/limits.hpp"
#include "files/make/ending.hpp"
#include "files/make/flags.hpp"
#include "files/make/making.hpp"
#include "files/make/property_check.hpp"
#include "files/make/start.hpp"
#include "files/make/terrain_builder.hpp"
#include "files/refusal.hpp"
#include "files/roles/casting.hpp"
#include "files/roles/own_kinds.hpp"
#include "files/text.hpp"
#include "files/world/world.hpp"

namespace footwork::files {
namespace {

namespace fs = std::filesystem;

/// The height in cells of the author's own hero, if a marker shows it.
std::optional<double> hero_height(const Part& part, const doc::Level& level) {
    if (part.verdict.role != Role::spawn || part.object == nullptr) return std::nullopt;
    const Point size = bounds_of(shapes_of(part)).size;
    const bool is_upright = size.x > 0 && size.x <= 1.5 * size.y && size.y <= 4 * size.x;
    const double height = size.y / level.figures.tile_width;
    // A bare rectangle may be an area to start in, or a token of any size.
    const bool is_to_scale =
        part.tile != nullptr || (part.verdict.hint == Hint::hero && height > 1);
    return is_upright && is_to_scale ? std::optional{height} : std::nullopt;
}

/// A power of two, so that cells stay on the grid, that makes the author's hero from a half to
/// two and a quarter tiles tall.
double guess_scale(const std::vector<LevelCast>& casts) {
    constexpr double smallest_tile_pixels = 8;
    std::optional<double> height;
    bool is_made_for_us = false;
    for (const LevelCast& cast : casts) {
        for_each_part(cast, [&](const Part& part) {
            if (part.verdict.role == Role::spawn &&
                part.verdict.source == Verdict::Source::exact_name)
                is_made_for_us = true;
            if (!height) height = hero_height(part, *cast.level);
        });
    }
    double scale = 1;
    if (is_made_for_us) return scale;
    while (height && *height * scale > 2.25 && scale > 1.0 / 64) scale /= 2;
    while (height && *height * scale < 0.5 && scale < 8) scale *= 2;
    while (!height && casts[0].level->figures.tile_width / scale < smallest_tile_pixels) scale /= 2;
    return scale;
}

std::size_t choose_level(const std::vector<LevelCast>& casts, const MapSettings& maps,
                         const std::string& name) {
    std::vector<std::string_view> names;
    names.reserve(casts.size());
    for (const LevelCast& cast : casts) names.push_back(cast.level->name);
    if (!name.empty()) {
        auto found = std::ranges::find(names, name);
        if (found == names.end()) found = std::ranges::find(names, snake_case(name), snake_case);
        if (found == names.end())
            refuse("has no level called " + in_quotes(name) + "; " + suggest(name, names));
        return found - names.begin();
    }
    for (std::size_t index = 0; index < casts.size(); ++index) {
        bool is_marked = std::ranges::any_of(
            maps.of(index), [](const LevelSettings* own) { return own->spawn.has_value(); });
        for_each_part(casts[index],
                      [&](const Part& part) { is_marked |= part.verdict.role == Role::spawn; });
        if (is_marked) return index;
    }
    return 0;
}

class Loader {
public:
    Loader(const doc::Document& document, const MapSettings& maps, LevelFile& file, Notes& notes)
        : document_(document), maps_(maps), file_(file), notes_(notes) {}

    void make_levels(std::vector<LevelCast>& casts, const std::vector<std::string>& kinds,
                     const ThingKinds& thing_kinds) {
        bool has_key = false;
        for (const LevelCast& cast : casts)
            for_each_part(cast, [&](const Part& part) { has_key = has_key || grants_a_key(part); });
        const double scale = file_.settings.scale ? *file_.settings.scale : guess_scale(casts);
        std::vector<std::vector<RoleGuess>> guesses = list_guesses(casts);
        PropertyCheck check{kinds, thing_kinds, notes_};
        check.check_fields(file_.settings);
        for (std::size_t index = 0; index < casts.size(); ++index) {
            convert_ruled_lengths(casts[index], scale / casts[index].level->figures.tile_width);
            add(casts[index], scale, has_key, std::move(guesses[index]));
            check.check_level(made_.back().making);
            for (const LevelSettings* own : maps_.of(index)) check.check_fields(*own);
        }
        check.finish();
        spell_flags_alike(file_.levels);
        passages_ = find_passages(made_, file_, notes_);
        find_loose_ends(file_, document_.file, passages_, notes_);
        add_endings();
    }

    void join(Joining joining) {
        const WorldPlan plan = plan_world(made_, file_, passages_, joining);
        if (!plan.rooms.empty()) file_.world = join_world(plan);
    }

    /// Chooses the part that holds the level `wanted`.
    void cut_into_parts(std::size_t wanted) {
        for (const auto& [first, game, plan] : plan_parts(made_, file_, passages_)) {
            GamePart& part = file_.parts.emplace_back(GamePart{first, game});
            if (!plan.rooms.empty()) part.world = join_world(plan);
            if (part.world && game > 0)
                part.world->level.name += "/" + file_.levels[first].level.name;
            if (first != wanted &&
                std::ranges::count(plan.rooms, wanted, &WorldPlan::Room::level) == 0)
                continue;
            file_.chosen = first;
            file_.world = part.world;
        }
    }

    /// Once the levels are joined, since a room may have no floor.
    void check_starts() {
        const std::string doubt =
            "has nothing to stand on; call a layer 'solid', or give roles in a settings file";
        for (std::size_t index = 0; index < file_.levels.size(); ++index) {
            const Level& level = file_.levels[index].level;
            const bool is_started_in = !rooms_.contains(index) || index == file_.chosen;
            if (is_started_in && std::ranges::count(level.things, Role::spawn, &Thing::role) == 0)
                warn(level, doubt);
        }
    }

private:
    void add(const LevelCast& cast, double scale, bool has_key, std::vector<RoleGuess> guesses) {
        const doc::Level& source = *cast.level;
        const Making making{document_,
                            cast,
                            {source.area.at({0, 1}), scale / source.figures.tile_width},
                            allowed_,
                            has_key};
        LoadedLevel& loaded = file_.levels.emplace_back();
        loaded.figures = source.figures;
        loaded.scale = scale;
        loaded.guesses = std::move(guesses);
        loaded.corner_pixels = making.placement.origin;
        const std::size_t index = file_.levels.size() - 1;
        loaded.units =
            maps_.stating(index, [](const LevelSettings& /*any*/) { return true; }).units;
        loaded.tuning = maps_.hero_of(index);
        loaded.tuning.tiles_per_pixel = loaded.tiles_per_pixel();
        allowed_.detail.spend(loaded.tuning.entries.size() * sizeof(TuningFile::Entry));
        for (const Error& warning : loaded.tuning.overruled()) notes_.warn(warning);
        within("level " + in_quotes(source.name), [&] {
            loaded.level = empty_level(source, making.placement);
            loaded.level.edges = edges_of(maps_, index);
            TileWorld& terrain = loaded.level.terrain;
            TerrainBuilder builder{terrain, allowed_};
            add_terrain(making, builder, {0, 0, terrain.tiles().width(), terrain.tiles().height()});
            builder.finish();
            made_.push_back({making, make_things(making, loaded.level)});
            loaded.art = make_art(making, made_.back().things);
            settle_start(loaded);
        });
    }

    void add_endings() {
        std::vector<std::set<std::size_t>> leading_on(made_.size());
        for (const Passage& passage : passages_) leading_on[passage.from].insert(passage.thing);
        EndingMaker maker{maps_, notes_};
        for (std::size_t index = 0; index < made_.size(); ++index) {
            MadeLevel& made = made_[index];
            made.ending =
                maker.add(index, made.making, made.things, leading_on[index], file_.levels[index]);
        }
        maker.finish();
    }

    LoadedLevel join_world(const WorldPlan& plan) {
        for (const WorldPlan::Room& room : plan.rooms) rooms_.insert(room.level);
        check_one_game(made_, file_, maps_, plan, notes_);
        return join_rooms(made_, file_, plan);
    }

    Level empty_level(const doc::Level& source, const Placement& placement) {
        const Point size = placement.size(source.area.size);
        check_limit(static_cast<std::size_t>(
                        std::ceil(std::min(std::max(size.x, size.y), limits::magnitude))),
                    coordinate_limit, "tiles a side");
        const Box bounds = placement.box(source.area);
        area_ += std::size_t{1} * bounds.right.ceil() * bounds.top.ceil();
        check_limit(area_, limits::area, "tiles of area in all levels");
        return {source.name, bounds, TileWorld{bounds.right.ceil(), bounds.top.ceil()}, {}};
    }

    void settle_start(LoadedLevel& loaded) {
        Level& level = loaded.level;
        const std::size_t index = file_.levels.size() - 1;
        const LevelSettings& own = maps_.stating(
            index, [](const LevelSettings& settings) { return settings.spawn.has_value(); });
        // The whole file's is only for the level that play starts in, where it beats a map's own.
        const bool is_wholes = file_.settings.spawn && index == file_.chosen && own.level.empty();
        const LevelSettings* const stating = is_wholes ? &file_.settings : &own;
        const bool is_stated = is_wholes || &own != &file_.settings;
        std::optional<Vec2> start;
        // Things keep their indices, which the art holds, so a spawn that is dropped stays as
        // scenery.
        for (Thing& thing : level.things) {
            if (thing.role != Role::spawn) continue;
            const auto room = is_stated ? std::nullopt : nearest_room(level, thing.box.feet());
            if (room) note_move(loaded, thing.box.feet(), *room);
            if (room) thing.box = thing.box.moved(*room - thing.box.feet());
            if (room && !start) start = room;
            if (!room) thing.role = Role::none;
            if (!room && !is_stated)
                warn(level,
                     "a spawn is deep in the ground or outside the level, so it is not used");
        }
        if (start) return;
        if (is_stated) start = stated_start(loaded, *stating);
        loaded.spawn_guessed = !start;
        if (!start) start = choose_start(level);
        if (start && loaded.spawn_guessed) loaded.guessed_spawns.push_back(level.things.size());
        if (start)
            level.things.push_back({.role = Role::spawn, .box = Box::around(*start, *start)});
    }

    void note_move(const LoadedLevel& loaded, Vec2 marked, Vec2 start) {
        if (abs(start.x - marked.x) + abs(start.y - marked.y) < 1) return;
        const Point place = loaded.as_written(start);
        const auto rounded = [](double value) {
            return number_text(std::round(value * 100) / 100);
        };
        warn(loaded.level, "the spawn is in the ground or outside the level, so it is moved to " +
                               rounded(place.x) + ", " + rounded(place.y));
    }

    Vec2 stated_start(const LoadedLevel& loaded, const LevelSettings& settings) {
        const Level& level = loaded.level;
        const Point feet = stated_place(settings, *settings.spawn, loaded);
        const bool is_in_range =
            std::abs(feet.x) <= coordinate_limit && std::abs(feet.y) <= coordinate_limit;
        const auto room = is_in_range ? nearest_room(level, {feet.x, feet.y}) : std::nullopt;
        if (room) note_move(loaded, {feet.x, feet.y}, *room);
        if (room) return *room;
        throw Refusal{
            setting_error(settings, "spawn",
                          "is deep in the ground or outside the level; " + how_to_count(settings))};
    }

    void warn(const Level& level, std::string message) {
        const std::string place =
            document_.levels.size() > 1 ? "level " + in_quotes(level.name) : "";
        notes_.warn({document_.file.string(), place, std::move(message)});
    }

    const doc::Document& document_;
    const MapSettings& maps_;
    LevelFile& file_;
    Notes& notes_;
    std::vector<MadeLevel> made_;
    std::vector<Passage> passages_;
    /// The levels that are in some world.
    std::set<std::size_t> rooms_;
    std::size_t area_ = 0;
    Allowances allowed_;
};

/// Keeps the kinds of enemy, and the file that each was written in.
void choose_hero(LevelFile& file) {
    TuningFile& tuning = file.settings.tuning;
    TuningFile chosen = file.chosen_level().tuning;
    chosen.enemies = std::move(tuning.enemies);
    for (TuningFile::Entry& entry : chosen.enemies) {
        if (entry.file.empty()) entry.file = tuning.file;
    }
    tuning = std::move(chosen);
}

fs::path settings_file_of(const fs::path& level, const LoadOptions& options) {
    return options.settings.empty() ? settings_path(level) : options.settings;
}

void load(const fs::path& path, const LoadOptions& options, LevelFile& file) {
    const auto reading = std::make_shared<Reading>(Reading{doc::read_document(path)});
    const doc::Document& document = reading->document;
    file.reading = reading;
    Notes notes = document.notes;
    file.sources = document.sources;
    file.sources.push_back(settings_file_of(path, options));
    const fs::path tuning = file.settings.tuning.file;
    if (!tuning.empty() && tuning != file.settings.file) file.sources.push_back(tuning);
    const MapSettings maps{document, file.settings, file.sources, notes};

    std::vector<std::string> kinds = options.enemy_kinds;
    for (const auto& more : {file.settings.tuning.enemy_kinds(), maps.enemy_kinds()})
        kinds.insert(kinds.end(), more.begin(), more.end());
    std::vector<LevelCast>& casts = reading->casts;
    casts = cast_roles(document, file.settings, maps, kinds, notes);
    find_own_kinds(casts, options.thing_kinds.names());
    give_benefit_of_doubt(casts, options.doubted);
    const std::size_t wanted = choose_level(casts, maps, options.level);
    const bool is_cut = options.joining == Joining::part;
    file.chosen = is_cut ? choose_level(casts, maps, {}) : wanted;
    maps.share(file.settings, notes);

    Loader loader{document, maps, file, notes};
    loader.make_levels(casts, kinds, options.thing_kinds);
    if (is_cut) {
        loader.cut_into_parts(wanted);
    } else {
        loader.join(options.joining);
    }
    loader.check_starts();
    choose_hero(file);
    file.warnings = std::move(notes.warnings);
    file.faults = std::move(notes.faults);
}

}  // namespace

Point LoadedLevel::as_written(Vec2 place) const {
    const Point tiles{place.x.to_double(), place.y.to_double()};
    if (units == Units::tiles) return tiles * (1 / scale);
    return corner_pixels + Point{tiles.x, -tiles.y} * (1 / tiles_per_pixel());
}

Result<LevelFile> load_levels(const fs::path& path, const LoadOptions& options) {
    Result<LevelSettings> settings =
        options.settings_text
            ? parse_settings(*options.settings_text, settings_file_of(path, options))
            : find_settings(path, options.settings);
    if (!settings) return settings.error();
    LevelFile file;
    file.settings = *std::move(settings);
    try {
        within_file(path.string(), [&] { load(path, options, file); });
    } catch (const Refusal& refusal) {
        return refusal.error;
    }
    return file;
}

}  // namespace footwork::files
