#include <footwork/files/level_file.hpp>

#include <algorithm>
#include <cmath>
#include <set>

#include "files/limits.hpp"
#include "files/make/making.hpp"
#include "files/make/start.hpp"
#include "files/make/terrain_builder.hpp"
#include "files/refusal.hpp"
#include "files/roles/casting.hpp"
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

std::size_t choose_level(const std::vector<LevelCast>& casts, const std::string& name) {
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
        bool is_marked = false;
        for_each_part(casts[index],
                      [&](const Part& part) { is_marked |= part.verdict.role == Role::spawn; });
        if (is_marked) return index;
    }
    return 0;
}

class Loader {
public:
    Loader(const doc::Document& document, LevelFile& file) : document_(document), file_(file) {}

    void add(const LevelCast& cast, double scale, std::vector<RoleGuess> guesses) {
        const doc::Level& source = *cast.level;
        const Making making{document_,
                            cast,
                            file_.settings,
                            {source.area.at({0, 1}), scale / source.figures.tile_width},
                            allowed_};
        LoadedLevel& loaded = file_.levels.emplace_back();
        loaded.figures = source.figures;
        loaded.scale = scale;
        loaded.guesses = std::move(guesses);
        within("level " + in_quotes(source.name), [&] {
            loaded.level = empty_level(source, making.placement);
            TileWorld& terrain = loaded.level.terrain;
            TerrainBuilder builder{terrain, allowed_};
            add_terrain(making, builder, {0, 0, terrain.tiles().width(), terrain.tiles().height()});
            builder.finish();
            made_.push_back({making, make_things(making, loaded.level)});
            loaded.art = make_art(making, made_.back().things);
            settle_start(loaded);
        });
    }

    /// Once every level is added.
    void finish(Joining joining) {
        const std::vector<Passage> passages = find_passages(made_, file_);
        const WorldPlan plan = plan_world(made_, file_, passages, joining);
        if (!plan.rooms.empty()) file_.world = join_rooms(made_, file_, plan);
        for (Error& warning : find_loose_ends(file_, document_.file, passages))
            file_.warnings.push_back(std::move(warning));

        // A room may have no floor, and its key may lie in another.
        std::set<std::size_t> rooms;
        for (const WorldPlan::Room& room : plan.rooms) rooms.insert(room.level);
        for (std::size_t index = 0; index < file_.levels.size(); ++index) {
            Level& level = file_.levels[index].level;
            const std::string doubt = check_start(level);
            if (!doubt.empty() && !rooms.contains(index)) warn(level, doubt);
        }
        const std::string doubt = file_.world ? check_start(file_.world->level) : "";
        if (!doubt.empty()) file_.warnings.push_back({document_.file.string(), "", doubt});
    }

private:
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
        const auto& stated = file_.settings.spawn;
        const bool is_stated = stated && file_.levels.size() == file_.chosen + 1;
        std::optional<Vec2> start;
        // Things keep their indices, which the art holds, so a spawn that is dropped stays as
        // scenery.
        for (Thing& thing : level.things) {
            if (thing.role != Role::spawn) continue;
            const auto room = is_stated ? std::nullopt : nearest_room(level, thing.box.feet());
            if (room) thing.box = thing.box.moved(*room - thing.box.feet());
            if (room && !start) start = room;
            if (!room) thing.role = Role::none;
            if (!room && !is_stated)
                warn(level,
                     "a spawn is deep in the ground or outside the level, so it is not used");
        }
        if (start) return;
        if (is_stated) start = stated_start(level, *stated * loaded.scale);
        loaded.spawn_guessed = !start;
        if (!start) start = choose_start(level);
        if (start)
            level.things.push_back({.role = Role::spawn, .box = Box::around(*start, *start)});
    }

    /// Fits the level's locks to its keys, and says what is wrong with playing from its start.
    static std::string check_start(Level& level) {
        const auto spawn = std::ranges::find(level.things, Role::spawn, &Thing::role);
        if (spawn == level.things.end())
            return "has nothing to stand on; call a layer 'solid', or give roles in a settings "
                   "file";
        const std::size_t open = fit_locks(level, spawn->box.feet());
        if (open == 0) return {};
        return "no key can be reached, so " +
               (open == 1 ? "a locked gate is" : std::to_string(open) + " locked gates are") +
               " left open";
    }

    std::optional<Vec2> stated_start(const Level& level, Point feet) {
        const bool is_in_range =
            std::abs(feet.x) <= coordinate_limit && std::abs(feet.y) <= coordinate_limit;
        const auto room = is_in_range ? nearest_room(level, {feet.x, feet.y}) : std::nullopt;
        if (room) return room;
        throw Refusal{{file_.settings.file.string(), "spawn",
                       "is deep in the ground or outside the level; count cells from the "
                       "bottom-left corner"}};
    }

    void warn(const Level& level, std::string message) {
        const std::string place =
            document_.levels.size() > 1 ? "level " + in_quotes(level.name) : "";
        file_.warnings.push_back({document_.file.string(), place, std::move(message)});
    }

    const doc::Document& document_;
    LevelFile& file_;
    std::vector<MadeLevel> made_;
    std::size_t area_ = 0;
    Allowances allowed_;
};

void load(const fs::path& path, const LoadOptions& options, LevelFile& file) {
    const doc::Document document = doc::read_document(path);
    file.warnings = document.warnings;
    file.sources = document.sources;
    file.sources.push_back(options.settings.empty() ? settings_path(path) : options.settings);
    const fs::path tuning = file.settings.tuning.file;
    if (!tuning.empty() && tuning != file.settings.file) file.sources.push_back(tuning);

    std::vector<std::string> kinds = file.settings.tuning.enemy_kinds();
    kinds.insert(kinds.end(), options.enemy_kinds.begin(), options.enemy_kinds.end());
    const std::vector<LevelCast> casts = cast_roles(document, file.settings, kinds, file.warnings);
    file.chosen = choose_level(casts, options.level);
    const double scale = file.settings.scale ? *file.settings.scale : guess_scale(casts);
    std::vector<std::vector<RoleGuess>> guesses = list_guesses(casts);
    Loader loader{document, file};
    for (std::size_t index = 0; index < casts.size(); ++index)
        loader.add(casts[index], scale, std::move(guesses[index]));
    loader.finish(options.joining);
}

}  // namespace

Result<LevelFile> load_levels(const fs::path& path, const LoadOptions& options) {
    Result<LevelSettings> settings = find_settings(path, options.settings);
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
