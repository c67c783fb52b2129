#include <fmt/format.h>
#include <algorithm>
#include <iostream>
#include <map>

#include <footwork/files/file.hpp>
#include <footwork/files/level_map.hpp>

#include "commands/command.hpp"
#include "commands/link_drawing.hpp"
#include "games/level_source.hpp"

namespace footwork::app {
namespace {

using files::LoadedLevel;
using files::RoleGuess;
using Levels = std::span<const LoadedLevel>;

/// Each kind of enemy counts as a role.
std::string_view role_name(const RoleGuess& guess) {
    return guess.role == Role::enemy ? std::string_view{guess.kind} : name_of(guess.role);
}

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
    std::map<std::string_view, std::size_t> counts;
    for (const RoleGuess& guess : loaded.guesses) {
        if (guess.role != Role::none) counts[role_name(guess)] += guess.count;
    }
    json.object("roles");
    for (const auto& [role, count] : counts) json.number(role, count);
    json.close().number("scale", loaded.scale).list("parts");
    for (const RoleGuess& guess : loaded.guesses) {
        json.object({}).text("part", guess.part).text("role", role_name(guess));
        if (!guess.kind.empty()) json.text("kind", guess.kind);
        json.number("count", guess.count)
            .flag("guessed", guess.guessed)
            .text("reason", guess.reason)
            .close();
    }
    json.close().close();
}

std::string as_json(Levels levels, const std::vector<std::string>& warnings) {
    TraceLine json;
    json.list("levels");
    for (const LoadedLevel& level : levels) add_level(json, level);
    json.close().list("warnings");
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
    std::vector<RoleGuess> guesses = loaded.guesses;
    std::ranges::stable_sort(guesses, {}, [](const RoleGuess& guess) {
        return std::pair{guess.role == Role::none, guess.role};
    });
    for (const RoleGuess& guess : guesses) {
        const bool shows_kind = !guess.kind.empty() && guess.role != Role::enemy;
        const std::string role =
            std::string{role_name(guess)} + (shows_kind ? " (" + guess.kind + ")" : "");
        text += fmt::format("  {:<16}{:>6}  {}: {}\n", role, guess.count, guess.part, guess.reason);
    }
    return text;
}

std::string as_text(Levels levels, const files::LevelFile& file) {
    std::string text;
    for (const LoadedLevel& level : levels) text += as_text(level) + '\n';
    if (levels.size() > 1) {
        text += fmt::format("Play starts in {}; --level chooses another.\n",
                            file.chosen_level().level.name);
    }
    if (file.settings.file.empty())
        return text + "To correct a guess, run `footwork init` and edit the file that it writes.\n";
    return text + fmt::format("Settings: {}\n", file.settings.file.string());
}

/// In rows, from the top down. Those past the range of coordinates are left out.
std::string as_map(Levels levels, const EnemyKinds& kinds, bool every_link) {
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

Result<ExitCode> info(const Options& options) {
    const Result<LevelSource> source = load_level_source(options.source);
    if (!source) return source.error();
    const files::LevelFile& file = source->file;
    const Levels levels =
        options.source.level.empty() ? Levels{file.levels} : Levels{&file.chosen_level(), 1};
    if (auto error = check_outputs({options.map}, source->loaded.files)) return *error;
    for (const std::string& warning : source->loaded.warnings) warn(warning);
    if (!options.map.empty()) {
        const std::string map = as_map(levels, source->enemy_kinds, options.links);
        if (auto error = files::write_file(options.map, map)) return *error;
    }
    std::cout << (options.json ? as_json(levels, source->loaded.warnings) : as_text(levels, file));
    return ExitCode::yes;
}

}  // namespace

Command info_command() {
    return {"info",
            "Say what is in a level, which role each part was given, and why",
            {Flag::required_file, Flag::json, Flag::map, Flag::links, Flag::game, Flag::level,
             Flag::tuning, Flag::settings},
            info};
}

}  // namespace footwork::app
