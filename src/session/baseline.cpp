#include <footwork/session/baseline.hpp>

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include <footwork/files/file.hpp>

#include <footwork/session/script.hpp>
#include <footwork/session/text.hpp>

#include "files/text.hpp"

namespace footwork::session {
namespace {

using Json = nlohmann::json;

constexpr std::size_t most_bytes = 64 * files::megabyte;
constexpr int most_nesting = 100;
constexpr std::size_t most_parts = 6'000'000;
/// Over all routes.
constexpr std::int64_t most_ticks = 20'000'000;

/// Keeps nothing. A parse that is watched and keeps what it reads takes quadratic time.
void check_size(const std::string& text) {
    // The parser does not show the numbers in a list that is not kept.
    const auto starts_part = [](char one) { return one == ',' || one == '[' || one == '{'; };
    if (std::cmp_greater(std::ranges::count_if(text, starts_part), most_parts))
        throw std::invalid_argument{
            fmt::format("goes past the limit of {} parts of JSON", most_parts)};
    std::ignore = Json::parse(text, [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > most_nesting)
            throw std::invalid_argument{
                fmt::format("goes past the limit of {} levels of nesting", most_nesting)};

        return false;
    });
}

class BaselineReader {
public:
    explicit BaselineReader(const ScriptWords& words) : words_(words) {}

    /// Throws what the JSON library does, and `std::invalid_argument`.
    std::vector<Baseline> read(const std::string& text) {
        check_size(text);
        const Json report = Json::parse(text);
        if (const double version = report.value("version", 1.0); version > report_version)
            throw std::invalid_argument{fmt::format(
                "has version {:g}, and only version {} can be read here", version, report_version)};
        std::vector<Baseline> levels;
        for (const Json& level : report.at("levels")) levels.push_back(read_level(level));
        return levels;
    }

    /// What was being read.
    [[nodiscard]] const std::string& place() const { return place_; }

private:
    Baseline read_level(const Json& level) {
        place_.clear();
        Baseline read{level.at("name").get<std::string>()};
        place_ = "level " + in_quotes(read.name);
        const bool solved = level.at("verdict") == "solved";
        read.solution = {
            .verdict = solved ? Verdict::solved : Verdict::not_found,
            .route = inputs_of(level.value("route", "")),
            .surveyed = level.value("surveyed", false),
            .ticks_searched = static_cast<std::int64_t>(number_of(level, "ticks_searched", 1e15)),
            .goal = goal_of(level)};
        for (const Json& lock : level.value("soft_locks", Json::array()))
            read.solution.soft_locks.push_back(read_soft_lock(lock));
        std::vector<Landmark>& landmarks = read.solution.landmarks;
        for (const Json& mark : level.value("landmarks", Json::array())) {
            place_ =
                fmt::format("level {}, landmark {}", in_quotes(read.name), landmarks.size() + 1);
            landmarks.push_back(read_landmark(mark));
            if (landmarks.back().role == Role::none) read.rooms.push_back(landmarks.back().room);
        }
        if (landmarks.empty()) landmarks.push_back({.role = Role::door, .reached = solved});
        place_ = "level " + in_quotes(read.name);
        // Reports of 0.1 do not say, and have the locks of a level but none of a world.
        const bool was_searched =
            level.value("soft_lock_search", read.rooms.empty() ? "part" : "none") != "none";
        read.solution.soft_lock_search = was_searched ? Coverage::part : Coverage::none;
        if (level.contains("marked_spawns")) {
            level["marked_spawns"].get_to(read.marked_spawns);
        } else if (!assumes(level, "no spawn is marked") && !assumes(level, "there is nowhere")) {
            read.marked_spawns = {read.rooms.empty() ? read.name : read.rooms.front()};
        }
        return read;
    }

    /// Reports of 0.1 tell of the goal and the spawn only in these sentences.
    static bool assumes(const Json& level, std::string_view start) {
        return std::ranges::any_of(
            level.value("assumed", std::vector<std::string>{}),
            [start](const std::string& text) { return text.starts_with(start); });
    }

    static Goal::Kind goal_of(const Json& level) {
        using enum Goal::Kind;
        if (!level.contains("goal")) return assumes(level, "there is no door") ? collect : door;
        for (const Goal::Kind kind : {none, door, collect, defeat}) {
            if (level["goal"] == name_of(kind)) return kind;
        }
        throw std::invalid_argument{"'goal' must be door, collect, defeat or none"};
    }

    /// What it cuts off is given as `describe` writes it.
    static SoftLock read_soft_lock(const Json& lock) {
        const std::string cut_off = lock.value("cut_off", "");
        const std::string place = cut_off.substr(cut_off.rfind('(') + 1);
        const Point feet = files::parse_pair(place.substr(0, place.find(')'))).value_or(Point{});
        const auto held = [](double tiles) {
            return std::clamp<double>(tiles, -coordinate_limit, coordinate_limit);
        };
        return {
            .at = {number_of(lock, "x", coordinate_limit), number_of(lock, "y", coordinate_limit)},
            .cut_off_role = role_named(cut_off.substr(0, cut_off.find(' '))).value_or(Role::door),
            .cut_off_at = {held(feet.x), held(feet.y)},
            .room = lock.value("room", "")};
    }

    Landmark read_landmark(const Json& mark) {
        const auto kind = mark.at("kind").get<std::string>();
        Landmark read{.room = mark.value("room", ""), .name = mark.value("name", "")};
        for (const Role role : {Role::none, Role::door, Role::orb, Role::pickup}) {
            read.role = role;
            if (kind_of(read) == kind) break;
        }
        if (kind_of(read) != kind)
            throw std::invalid_argument{"'kind' must be room, win, orb or pickup"};
        read.at = {number_of(mark, "x", coordinate_limit), number_of(mark, "y", coordinate_limit)};
        read.reached = mark.at("reached").get<bool>();
        read.held = mark.value("held", std::vector<std::string>{});
        read.route = {static_cast<std::size_t>(std::abs(number_of(mark, "after", most_ticks))),
                      inputs_of(mark.value("inputs", ""))};
        return read;
    }

    static double number_of(const Json& holder, const char* key, double farthest) {
        const double number = holder.value(key, 0.0);
        if (std::abs(number) <= farthest) return number;
        throw std::invalid_argument{
            fmt::format("'{}' must be within {:.0f} of zero", key, farthest)};
    }

    std::vector<Input> inputs_of(const std::string& script) {
        const Result<std::vector<Span>> spans = parse_script(script, words_);
        if (!spans) throw std::invalid_argument{"a route's " + spans.error().text()};
        std::vector<Input> inputs;
        for (const Span& span : *spans) {
            ticks_ += span.ticks;
            if (ticks_ > most_ticks)
                throw std::invalid_argument{
                    fmt::format("goes past the limit of {} ticks in all routes", most_ticks)};
            inputs.insert(inputs.end(), static_cast<std::size_t>(span.ticks), span.input);
        }
        return inputs;
    }

    const ScriptWords& words_;
    std::string place_;
    std::int64_t ticks_ = 0;
};

}  // namespace

std::string_view kind_of(const Landmark& landmark) {
    return landmark.role == Role::none   ? "room"
           : landmark.role == Role::door ? "win"
                                         : name_of(landmark.role);
}

Result<std::vector<Baseline>> read_baseline(const std::filesystem::path& file,
                                            const ScriptWords& words) {
    const Result<std::string> text = files::read_text(file, most_bytes);
    if (!text) return text.error();
    BaselineReader reader{words};
    try {
        return reader.read(*text);
    } catch (const Json::exception& problem) {
        // The library's text starts with its own code for the error.
        const std::string_view cause = problem.what();
        return Error{file.string(), reader.place(),
                     fmt::format("is not a report of 'footwork solve --json' ({}); write a new "
                                 "one, and to another file than this",
                                 cause.substr(cause.find(' ') + 1, 200))};
    } catch (const std::invalid_argument& problem) {
        return Error{file.string(), reader.place(), problem.what()};
    }
}

}  // namespace footwork::session
