#include "level.hpp"

#include <footwork/files/file.hpp>
#include <footwork/session/check.hpp>

namespace footwork::js {
namespace {

struct RoomValue {
    std::string name;
    Rect bounds;
};

EMSCRIPTEN_DECLARE_VAL_TYPE(RoomList);
EMSCRIPTEN_DECLARE_VAL_TYPE(OnProgress);

struct LevelSummary {
    Failure failure;
    Texts warnings{emscripten::val::array()};
    Texts levels{emscripten::val::array()};
    RoomList rooms{emscripten::val::array()};
    std::string name;
    Rect bounds;
    double pixels_per_tile = 0;
};

void fill_summary(LevelSummary& summary, const session::PlatformerSimulation& simulation) {
    const session::Loaded& loaded = simulation.loaded();
    const Level& level = simulation.game().level();
    const Space space = space_of(simulation.file().chosen_level());
    std::vector<std::string> names;
    for (const files::LoadedLevel& each : simulation.file().levels)
        names.push_back(each.level.name);
    std::vector<RoomValue> rooms;
    for (const Room& room : level.rooms)
        rooms.push_back({room.name, space.box_to_pixels(room.bounds)});

    summary.warnings = list_of<Texts>(loaded.warnings);
    summary.levels = list_of<Texts>(names);
    summary.rooms = list_of<RoomList>(rooms);
    summary.name = loaded.name();
    summary.bounds = space.box_to_pixels(level.bounds);
    summary.pixels_per_tile = space.pixels_per_tile;
}

LevelSummary summarise(const LevelChoice& choice) {
    LevelSummary summary;
    summary.failure = attempt([&] {
        fill_summary(summary, value_of(session::PlatformerSimulation::open(choice.source())));
    });
    return summary;
}

struct SolveChoice {
    /// 0 for the usual.
    double budget = 0;
    double mebibytes = 0;
    bool fastest = false;
    std::string baseline;
};

struct Solved {
    Failure failure;
    std::string verdict;
    std::string text;
    std::string json;
    bool has_losses = false;
};

Solved solve_file(const LevelChoice& choice, const SolveChoice& limits,
                  const OnProgress& progress) {
    Solved solved;
    solved.failure = attempt([&] {
        session::CheckOptions options{.fastest = limits.fastest, .baseline = limits.baseline};
        if (limits.budget != 0)
            options.budget = static_cast<std::int64_t>(in_range(limits.budget, 1, 1e15, "budget"));
        if (limits.mebibytes != 0)
            options.memory = whole_in_range(limits.mebibytes, 16, 2048, "memory") * files::megabyte;
        options.progress = [&](const Level& level, std::int64_t budget, const SearchProgress& now) {
            const double spent = static_cast<double>(now.ticks_simulated) / budget;
            return progress(level.name, spent).as<bool>();
        };
        const session::Report report = value_of(session::check(choice.source(), options));
        solved.verdict = name_of(report.verdict());
        solved.text = report.text();
        solved.json = report.json();
        solved.has_losses = report.has_losses();
    });
    return solved;
}

}  // namespace

Space space_of(const files::LoadedLevel& loaded) {
    Space space{.pixels_per_tile = 1 / loaded.tiles_per_pixel(), .origin = loaded.corner_pixels};
    // Joining moves the rooms, so a world is measured from its own top-left corner.
    if (!loaded.level.rooms.empty())
        space.origin = {0, loaded.level.bounds.top.to_double() * space.pixels_per_tile};
    return space;
}

EMSCRIPTEN_BINDINGS(level) {
    using namespace emscripten;
    value_object<LevelChoice>("LevelChoice")
        .field("file", &LevelChoice::file)
        .field("level", &LevelChoice::level)
        .field("tuning", &LevelChoice::tuning)
        .field("settings", &LevelChoice::settings)
        .field("world", &LevelChoice::world);
    value_object<RoomValue>("Room")
        .field("name", &RoomValue::name)
        .field("bounds", &RoomValue::bounds);
    register_type<RoomList>("Room[]");
    register_type<OnProgress>("(level: string, spent: number) => boolean");
    value_object<LevelSummary>("LevelSummary")
        .field("failure", &LevelSummary::failure)
        .field("warnings", &LevelSummary::warnings)
        .field("levels", &LevelSummary::levels)
        .field("rooms", &LevelSummary::rooms)
        .field("name", &LevelSummary::name)
        .field("bounds", &LevelSummary::bounds)
        .field("pixelsPerTile", &LevelSummary::pixels_per_tile);
    value_object<SolveChoice>("SolveChoice")
        .field("budget", &SolveChoice::budget)
        .field("mebibytes", &SolveChoice::mebibytes)
        .field("fastest", &SolveChoice::fastest)
        .field("baseline", &SolveChoice::baseline);
    value_object<Solved>("Solved")
        .field("failure", &Solved::failure)
        .field("verdict", &Solved::verdict)
        .field("text", &Solved::text)
        .field("json", &Solved::json)
        .field("hasLosses", &Solved::has_losses);
    function("summarise", &summarise);
    function("solve", &solve_file);
}

}  // namespace footwork::js
