#include "session/doubts.hpp"

#include <fmt/format.h>
#include <algorithm>

#include <footwork/session/solved_level.hpp>

namespace footwork::session {
namespace {

/// An object or a value that nothing explained may be a spring or a key in its author's game.
bool is_unmodelled(const files::RoleGuess& guess) {
    using By = files::RoleRule::By;
    return guess.role == Role::none && guess.guessed &&
           (guess.by == By::object || guess.by == By::value);
}

std::string guess_text(const files::RoleGuess& guess) {
    if (guess.role == Role::none)
        return guess.part + (is_unmodelled(guess) ? " is not modelled" : " is taken as scenery");
    if (guess.role == Role::gate && !guess.guessed) return guess.part + " is taken to need a key";
    return fmt::format("{} is taken as {}{}", guess.part, name_of(guess.role),
                       guess.kind.empty() ? "" : " (" + guess.kind + ")");
}

std::string guessed_spawn_text(const Level& level, std::size_t spawn) {
    const Thing& thing = level.things[spawn];
    const std::string place = place_text(level, thing.box.feet());
    return level.room_of(thing) == 0 ? "no spawn is marked, so the hero starts at " + place
                                     : "a door leads to " + place + ", where no spawn is marked";
}

}  // namespace

std::vector<std::string> assumptions_of(const OpenPart& part) {
    const files::LoadedLevel& loaded = part.loaded();
    std::vector<std::string> assumed;
    if (part.is_out_of_its_world)
        assumed.emplace_back("the level is taken alone; --world plays it with the others");
    if (std::ranges::count(loaded.level.things, Role::spawn, &Thing::role) == 0)
        assumed.emplace_back("there is nowhere to stand, so the hero is dropped from the top");
    for (const std::size_t spawn : loaded.guessed_spawns)
        assumed.push_back(guessed_spawn_text(loaded.level, spawn));
    const auto is_door = [](const Thing& thing) { return thing.is_exit(); };
    if (std::ranges::none_of(loaded.level.things, is_door))
        assumed.emplace_back("there is no door, so the goal is to collect everything");
    for (const files::RoleGuess& guess : loaded.guesses) {
        if (guess.guessed || guess.doubtful) assumed.push_back(guess_text(guess));
    }
    return assumed;
}

bool Doubts::holds_without(const OpenPart& part, const Guesses& guesses) {
    constexpr std::size_t most_kept = 16;
    const Source& source = part.source;
    std::vector<std::string> doubted;
    for (const files::RoleGuess* guess : guesses) doubted.push_back(guess->part);
    std::ranges::sort(doubted);
    const std::tuple key{source.file, source.joining, doubted};
    if (!readings_.contains(key)) {
        if (readings_.size() == most_kept) readings_.clear();
        readings_.emplace(key, load_level_source(source, doubted));
    }
    const Result<LevelSource>& reading = readings_.at(key);
    if (!reading) return false;

    const files::LevelFile& file = reading->file;
    const files::LoadedLevel* loaded = file.parts.empty() ? &file.chosen_level() : nullptr;
    for (const files::GamePart& other : file.parts) {
        const files::LoadedLevel& first = file.levels[other.first];
        if (first.level.name == source.level) loaded = other.world ? &*other.world : &first;
    }
    const Game& game = part.simulation.game();
    return loaded != nullptr &&
           prove_impossible(Game{loaded->level, game.controller(), game.options()});
}

Doubts::Guesses Doubts::guesses_relied_on(const OpenPart& part) {
    const bool is_won_by_door = part.simulation.game().goal().kind == Goal::Kind::door;
    Guesses obstacles;
    Guesses all;
    for (const files::RoleGuess& guess : part.loaded().guesses) {
        if (!guess.doubtful || is_unmodelled(guess) ||
            (is_won_by_door && guess.role == Role::pickup))
            continue;
        all.push_back(&guess);
        if (!is_collectable(guess.role) && guess.role != Role::door) obstacles.push_back(&guess);
    }
    // A goal that is taken away may be the key that an obstacle's absence would lead to.
    if ((obstacles.empty() || holds_without(part, obstacles)) &&
        (all == obstacles || holds_without(part, all)))
        return {};
    constexpr std::size_t most_tried_alone = 12;
    Guesses enough_alone;
    for (const files::RoleGuess* guess : all) {
        if (all.size() <= most_tried_alone && !holds_without(part, {guess}))
            enough_alone.push_back(guess);
    }
    return enough_alone.empty() ? all : enough_alone;
}

std::vector<std::string> Doubts::of(const OpenPart& part) {
    if (part.is_out_of_its_world)
        return {"the level was taken alone, and another may lead on or hold a key (add --world)"};
    const files::LoadedLevel& loaded = part.loaded();
    const Level& level = loaded.level;
    const std::filesystem::path& named = part.simulation.file().settings.file;
    const std::string settings =
        (named.empty() ? files::settings_path(part.source.file) : named).filename().string();
    std::vector<std::string> doubts;
    const auto add = [&](const std::string& doubt, const std::string& line) {
        doubts.push_back(
            fmt::format("{} (to confirm that, write in {}: {})", doubt, settings, line));
    };
    for (const files::RoleGuess* guess : guesses_relied_on(part))
        add(guess_text(*guess) + ", which is a guess", confirming_line(*guess));
    for (const files::RoleGuess& guess : loaded.guesses) {
        if (is_unmodelled(guess))
            add(guess_text(guess) + ", and might help unless it is scenery",
                confirming_line(guess));
    }
    for (const std::size_t spawn : loaded.guessed_spawns) {
        const Vec2 feet = room_place(level, level.things[spawn].box.feet()).at;
        if (part.starts_play && level.room_of(level.things[spawn]) == 0) {
            add(guessed_spawn_text(level, spawn),
                fmt::format("spawn = [{:g}, {:g}]", feet.x.to_double() / loaded.scale,
                            feet.y.to_double() / loaded.scale));
        } else {
            doubts.push_back(guessed_spawn_text(level, spawn) + " (mark one in the level)");
        }
    }
    if (std::ranges::count(level.things, Role::spawn, &Thing::role) == 0)
        doubts.emplace_back("nothing in the level was taken as ground (see 'footwork info')");
    for (std::size_t index = 0; index < level.things.size(); ++index) {
        if (level.things[index].role == Role::teleport && level.things[index].path.empty())
            doubts.push_back(level.describe(index) + " might help, if it had a 'target'");
    }
    return doubts;
}

}  // namespace footwork::session
