#include <footwork/session/baseline.hpp>
#include <footwork/session/script.hpp>
#include <footwork/session/solved_level.hpp>
#include <footwork/session/trace_line.hpp>

namespace footwork::session {
namespace {

void add_texts(TraceLine& json, std::string_view key, const std::vector<std::string>& texts) {
    json.list(key);
    for (const std::string& text : texts) json.text({}, text);
    json.close();
}

void add_place(TraceLine& json, const RoomPlace& place) {
    if (!place.room.empty()) json.text("room", place.room);
    json.number("x", place.at.x).number("y", place.at.y);
}

/// Leaves the object open.
TraceLine& add_landmark(TraceLine& json, const Landmark& landmark) {
    json.object({}).text("kind", kind_of(landmark));
    if (landmark.role == Role::none) return json.text("room", landmark.room);
    if (landmark.role != Role::door)
        add_place(json.text("name", landmark.name), {landmark.room, landmark.at});
    return json;
}

void add_progress(TraceLine& json, const SolvedLevel& solved) {
    const Level& level = solved.game.level();
    for (const bool reached : {true, false}) {
        if (level.rooms.empty()) break;
        json.list(reached ? "rooms_reached" : "rooms_not_reached");
        for (const Landmark& landmark : solved.solution.landmarks) {
            if (landmark.role == Role::none && landmark.reached == reached)
                json.text({}, landmark.room);
        }
        json.close();
    }
    json.list("gained");
    for (const RouteGain& gain : solved.solution.gains) {
        const Thing& thing = level.things[gain.thing];
        json.object({})
            .text("name", gain.name)
            .number("tick", gain.tick + 1)
            .text("from", thing.name);
        add_place(json, room_place(level, thing.box.feet()));
        json.close();
    }
    json.close().list("not_reached");
    for (const std::size_t index : solved.solution.not_reached) {
        const Thing& thing = level.things[index];
        json.object({}).text("role", name_of(thing.role)).text("name", thing.name);
        add_place(json, room_place(level, thing.box.feet()));
        json.close();
    }
    json.close();
}

void add_replay(TraceLine& json, std::span<const std::filesystem::path> replays,
                std::size_t index) {
    if (index < replays.size() && !replays[index].empty())
        json.text("replay", replays[index].string());
}

void add_soft_lock(TraceLine& json, const SolvedLevel& solved, std::size_t index) {
    const Level& level = solved.game.level();
    const SoftLock& lock = solved.solution.soft_locks[index];
    add_place(json.object({}), room_place(level, lock.at));
    json.flag("can_die", lock.can_die).text("cut_off", level.describe(lock.cut_off));
    json.flag("proven", lock.proven).text("cause", name_of(lock.cause));
    add_replay(json, solved.lock_replays, index);
    json.close();
}

void add_changes(TraceLine& json, const SolvedLevel& level, const Comparison& changes) {
    const std::vector<Landmark>& landmarks = level.solution.landmarks;
    json.object("changes").list("lost");
    for (const std::size_t index : changes.lost) add_landmark(json, landmarks[index]).close();
    for (const Landmark& room : changes.gone(true)) add_landmark(json, room).close();
    for (const std::string& name : changes.expected.gone_levels)
        json.object({}).text("kind", "level").text("name", name).close();
    for (const std::string& name : changes.expected.gone_spawns)
        json.object({}).text("kind", "spawn").text("room", name).close();
    json.close().list("new_soft_locks");
    for (const std::size_t index : changes.new_soft_locks) add_soft_lock(json, level, index);
    json.close().list("shortcuts");
    if (changes.has_shortcut) {
        json.object({}).text("kind", "win").number("ticks", level.solution.route.size());
        json.number("ticks_before", changes.expected.solution.route.size());
        add_replay(json, {&level.shortcut_replay, 1}, 0);
        json.close();
    }
    json.close().list("sequence_breaks");
    for (std::size_t index = 0; index < changes.breaks.size(); ++index) {
        add_texts(add_landmark(json, landmarks[changes.breaks[index].landmark]), "without",
                  changes.breaks[index].without);
        add_replay(json, level.break_replays, index);
        json.close();
    }
    json.close().list("newly_reached");
    for (const std::size_t index : changes.opened) add_landmark(json, landmarks[index]).close();
    json.close().list("removed");
    for (const Landmark& landmark : changes.gone(false)) add_landmark(json, landmark).close();
    json.close().close();
}

void add_blocked(TraceLine& json, const SolvedLevel& solved, const Blocked& blocked) {
    const Level& level = solved.game.level();
    add_place(json.object("blocked"), room_place(level, blocked.at));
    json.text("by", name_of(blocked.by)).number("size", blocked.size);
    if (blocked.limit) json.number("limit", *blocked.limit);
    if (blocked.gate) json.text("gate", level.describe(*blocked.gate));
    if (blocked.goal) json.text("cut_off", level.describe(*blocked.goal));
    json.close().list("fixes");
    for (const Fix& fix : solved.fixes) {
        json.object({}).text("key", fix.key);
        if (fix.is_switch) {
            json.flag("from", false).flag("to", true);
        } else {
            json.number("from", fix.from).number("to", fix.to);
        }
        json.number("ticks", fix.ticks).close();
    }
    json.close();
}

void add_doubts(TraceLine& json, const SolvedLevel& solved) {
    const Level& level = solved.game.level();
    const Solution& solution = solved.solution;
    add_texts(json, "assumed", solved.assumed);
    json.text("soft_lock_search", name_of(solution.soft_lock_search)).list("soft_locks");
    for (std::size_t index = 0; index < solution.soft_locks.size(); ++index)
        add_soft_lock(json, solved, index);
    json.close().list("presses");
    for (const footwork::Press& press : solution.presses) {
        json.object({}).number("tick", press.tick + 1).text("button", name_of(press.button));
        add_place(json, room_place(level, press.at));
        json.number("early", press.early).number("late", press.late).close();
    }
    json.close();
}

/// What `read_baseline` reads.
void add_routes(TraceLine& json, const Solution& solution, const ScriptWords& words) {
    json.text("route", script_text(solution.route, words)).list("landmarks");
    for (const Landmark& landmark : solution.landmarks) {
        add_landmark(json, landmark).flag("reached", landmark.reached);
        if (landmark.reached) {
            add_texts(json, "held", landmark.held);
            json.number("after", landmark.route.after)
                .text("inputs", script_text(landmark.route.inputs, words));
        }
        json.close();
    }
    json.close();
}

}  // namespace

std::string report_json(std::span<const SolvedLevel> levels, const ScriptWords& words) {
    TraceLine json;
    json.list("levels");
    for (const SolvedLevel& level : levels) {
        const Solution& solution = level.solution;
        const bool solved = solution.verdict == Verdict::solved;
        json.object({})
            .text("name", level.game.level().name)
            .text("verdict", name_of(solution.verdict));
        if (!solved) json.text("reason", solution.reason);
        json.number("ticks", solved ? solution.route.size() : 0);
        json.number("ticks_simulated", solution.ticks_simulated);
        json.number("ticks_searched", solution.ticks_searched).flag("surveyed", solution.surveyed);
        add_texts(json.text("goal", name_of(solution.goal)), "marked_spawns", level.marked_spawns);
        add_texts(json.text("hero", level.hero), "moves_used", solution.moves_used);
        json.number("damage_taken", solution.damage_taken).flag("leaves_map", solution.leaves_map);
        if (!level.plan_map.empty()) json.flag("from_above", true);
        if (solution.blocked) add_blocked(json, level, *solution.blocked);
        if (level.changes) add_changes(json, level, *level.changes);
        add_progress(json, level);
        add_doubts(json, level);
        add_routes(json, solution, words);
        json.close();
    }
    return json.close().number("version", report_version).json();
}

}  // namespace footwork::session
