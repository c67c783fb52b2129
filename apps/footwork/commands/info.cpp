#include <fmt/format.h>
#include <algorithm>
#include <functional>
#include <iostream>

#include <footwork/files/level_map.hpp>

#include <footwork/session/level_source.hpp>
#include "commands/command.hpp"
#include "commands/link_drawing.hpp"
#include "games/games.hpp"
#include "games/report.hpp"
#include "games/role_report.hpp"
#include "library.hpp"
#include "outputs.hpp"

namespace footwork::app {
namespace {

using files::LoadedLevel;
using Levels = std::span<const LoadedLevel>;

std::optional<Vec2> spawn_of(const Level& level) {
    const auto spawn = std::ranges::find(level.things, Role::spawn, &Thing::role);
    return spawn != level.things.end() ? std::optional{spawn->box.feet()} : std::nullopt;
}

void add_level(TraceLine& json, const LoadedLevel& loaded) {
    const files::LevelFigures& figures = loaded.figures;
    json.object({}).text("name", loaded.level.name);
    json.number("width", figures.width).number("height", figures.height);
    json.number("tile_width", figures.tile_width).number("tile_height", figures.tile_height);
    json.number("tiles", figures.tiles).number("objects", figures.objects);
    if (const auto feet = spawn_of(loaded.level)) {
        json.object("spawn")
            .number("x", feet->x)
            .number("y", feet->y)
            .flag("guessed", loaded.spawn_guessed)
            .close();
    } else {
        json.null("spawn");
    }
    add_roles(json.number("scale", loaded.scale), loaded.guesses);
    json.close();
}

std::string as_json(Levels levels, const files::LevelFile& file,
                    const std::vector<std::string>& warnings) {
    TraceLine json;
    json.list("levels");
    for (const LoadedLevel& level : levels) add_level(json, level);
    json.close();
    if (file.world) {
        json.list("rooms");
        for (const Room& room : file.world->level.rooms)
            json.object({})
                .text("name", room.name)
                .number("x", room.place.x)
                .number("y", room.place.y)
                .close();
        json.close();
    }
    json.list("warnings");
    for (const std::string& warning : warnings) json.text({}, warning);
    return json.json() + '\n';
}

std::string as_text(const LoadedLevel& loaded) {
    const files::LevelFigures& figures = loaded.figures;
    std::string text = fmt::format(
        "{}: {} x {} cells of {} x {} px, {} tiles, {} objects\n", loaded.level.name, figures.width,
        figures.height, figures.tile_width, figures.tile_height, figures.tiles, figures.objects);
    if (loaded.scale != 1)
        text += fmt::format("  Scale: a cell is {:g} tiles wide.\n", loaded.scale);
    if (const auto feet = spawn_of(loaded.level)) {
        text += fmt::format("  The hero starts at {:g}, {:g}{}.\n", feet->x.to_double(),
                            feet->y.to_double(),
                            loaded.spawn_guessed ? ", a guess: no spawn is marked" : "");
    } else {
        text += "  There is nowhere to start.\n";
    }
    return text + roles_text(loaded.guesses);
}

/// Empty if the level has an exit.
std::string goal_advice(const Level& level) {
    if (std::ranges::count(level.things, Role::door, &Thing::role) > 0) return {};
    const auto count = std::ranges::count_if(level.things, is_collectable, &Thing::role);
    return (count > 0
                ? fmt::format("Nothing is marked as the goal, so it is to collect everything ({}).",
                              count)
                : "There is no goal.") +
           R"( To give one, write one of these in the settings:
  goal = [x, y]                        a place, or [x, y, width, height]
  goal = "all coins"                   all of one kind of pickup, or "all enemies"
  edges.right = "exit"                 leaving the map on that side
  objects.NAME = "door"                a part that is listed above; or tiles.NUMBER, layers.NAME
)";
}

std::string as_text(Levels levels, const files::LevelFile& file) {
    std::string text;
    for (const LoadedLevel& level : levels) text += as_text(level) + '\n';
    if (file.world)
        text += fmt::format("{} levels are played as the rooms of one world.\n",
                            file.world->level.rooms.size());
    if (levels.size() > 1) {
        text += fmt::format("Play starts in {}; --level chooses another.\n",
                            file.levels[file.chosen].level.name);
    }
    return text + goal_advice(file.chosen_level().level) + settings_text(file.settings);
}

/// In rows, from the top down. Those past the range of coordinates are left out.
std::string as_map(Levels levels, const GameOptions& kinds, bool every_link) {
    constexpr int gap = 2;
    constexpr int row_width = 140;
    files::LevelMap map;
    int left = 0;
    int top = 0;
    int row_height = 0;
    for (const LoadedLevel& loaded : levels) {
        const int width = loaded.level.bounds.right.ceil();
        const int height = loaded.level.bounds.top.ceil();
        if (left > 0 && left + width > row_width) {
            top -= row_height + gap;
            left = row_height = 0;
        }
        if (top - height < -coordinate_limit) {
            warn("the map is full from " + loaded.level.name + " on; draw those with --level");
            break;
        }
        map.add_level(loaded.level, {left, top - height});
        add_links(map, loaded.level, {left, top - height}, kinds, every_link);
        left += width + gap;
        row_height = std::max(row_height, height);
    }
    return map.svg();
}

Result<ExitCode> print(const Options& options, const Loaded& loaded,
                       const std::function<std::string(InfoForm)>& describe) {
    Outputs outputs;
    if (auto error = outputs.spare(loaded.files)) return *error;
    if (auto error = outputs.claim(options.map, FileKind::svg)) return *error;
    for (const std::string& warning : loaded.warnings) warn(warning);
    if (!options.map.empty()) {
        if (auto error = outputs.write(options.map, describe(InfoForm::map))) return *error;
    }
    std::cout << describe(options.json ? InfoForm::json : InfoForm::text);
    if (auto error = outputs.commit()) return *error;
    return ExitCode::yes;
}

Result<ExitCode> info(const Options& options) {
    if (game_name(options.source) == "rpg") {
        const Result<OpenGame> game = open_game(options.source);
        if (!game) return game.error();

        return print(options, game->simulation->loaded(),
                     [&](InfoForm form) { return describe_scene(*game->simulation, form); });
    }
    const Result<LevelSource> source = load_level_source(options.source);
    if (!source) return source.error();
    const files::LevelFile& file = source->file;
    const Levels levels =
        options.source.level.empty() ? Levels{file.levels} : Levels{&file.levels[file.chosen], 1};
    return print(options, source->loaded, [&](InfoForm form) {
        const bool is_all_joined = file.world && file.world->level.rooms.size() == levels.size();
        if (form == InfoForm::map)
            return as_map(is_all_joined ? Levels{&*file.world, 1} : levels,
                          source->extensions.options, options.links);
        return form == InfoForm::json ? as_json(levels, file, source->loaded.warnings)
                                      : as_text(levels, file);
    });
}

}  // namespace

Command info_command() {
    return {"info",
            "Say what is in a level, which role each part was given, and why",
            {Flag::required_file, Flag::json, Flag::map, Flag::links, Flag::game, Flag::level,
             Flag::world, Flag::tuning, Flag::settings, Flag::character},
            info};
}

}  // namespace footwork::app
