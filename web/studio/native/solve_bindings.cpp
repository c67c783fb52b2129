#include <emscripten/bind.h>

#include <footwork/session/check.hpp>

#include "stage.hpp"
#include "values.hpp"

// `footwork solve`, for a worker.
namespace footwork::studio {
namespace {

/// One part's verdict as the page shows it.
class Findings {
public:
    Findings(OpenPart& part, const SolvedLevel& solved) : part_(part), solved_(solved) {}

    [[nodiscard]] val all() const {
        const Solution& solution = solved_.solution;
        const auto press = [this](const Press& one) { return press_of(one); };
        const auto fix = [this](const Fix& one) { return fix_of(one); };
        const auto lock = [this](const SoftLock& one) { return lock_of(one); };
        const auto thing = [this](std::size_t index) {
            return Object{}
                .with("at", to_js(level().things[index].box.centre()))
                .with("text", level().describe(index));
        };
        return Object{}
            .with("name", level().name)
            .with("hash", std::to_string(part_.simulation.loaded().level_hash))
            .with("verdict", name_of(solution.verdict))
            .with("reason", solution.reason)
            .with("seconds", solution.route.size() * solved_.game.rate().tick_seconds())
            .with("moves", array_of(solution.moves_used))
            .with("damage", solution.damage_taken)
            .with("leavesMap", solution.leaves_map)
            .with("path", array_of(solution.path))
            .with("presses", array_of(solution.presses, press))
            .with("blocked", solution.blocked ? blocked_of(*solution.blocked) : val::null())
            .with("fixes", array_of(solved_.fixes, fix))
            .with("softLocks", array_of(solution.soft_locks, lock))
            .with("softLockSearch", name_of(solution.soft_lock_search))
            .with("notReached", array_of(solution.not_reached, thing))
            .with("assumed", array_of(solved_.assumed))
            .with("text", report_text(solved_))
            .with("map", report_svg(solved_))
            .with("replay", replay_of(solution.route));
    }

private:
    [[nodiscard]] const Level& level() const { return part_.level(); }

    [[nodiscard]] std::string replay_of(std::span<const Input> route) const {
        Replay replay = app::new_replay(part_.source, part_.simulation, part_.source.file);
        Game game = part_.simulation.game();
        for (const Input& input : route) {
            game.step(input);
            replay.add({&input, 1}, game.state().hash());
        }
        return replay.text();
    }

    [[nodiscard]] Object place_of(Vec2 at) const {
        return Object{}.with("at", to_js(at)).with("place", place_text(level(), at));
    }

    [[nodiscard]] val press_of(const Press& press) const {
        return place_of(press.at)
            .with("tick", press.tick)
            .with("text", slack_text(press))
            .with("tight", is_tight(press, solved_.game.rate()));
    }

    [[nodiscard]] val blocked_of(const Blocked& blocked) const {
        return place_of(blocked.at)
            .with("by", name_of(blocked.by))
            .with("text", obstacle_text(level(), blocked));
    }

    [[nodiscard]] val lock_of(const SoftLock& lock) const {
        return place_of(lock.at)
            .with("area", to_js(lock.area))
            .with("cutOff", level().describe(lock.cut_off))
            .with("proven", lock.proven)
            .with("canDie", lock.can_die)
            .with("replay", replay_of(lock.route));
    }

    /// A report has it in the file's units, and the page takes it in tiles.
    [[nodiscard]] val fix_of(const Fix& fix) const {
        const Loaded& loaded = part_.simulation.loaded();
        const std::string_view unit = find_field(part_.simulation.tuning_fields(), fix.key)->unit;
        const double size = files::written_unit(unit, loaded.units, loaded.tiles_per_pixel).size;
        return Object{}
            .with("key", fix.key)
            .with("from", fix.from * size)
            .with("to", fix.to * size)
            .with("unit", unit)
            .with("isSwitch", fix.is_switch);
    }

    OpenPart& part_;
    const SolvedLevel& solved_;
};

val solve_file(const val& choice, const std::string& baseline, bool fastest, const val& tell) {
    const Source source = source_from(choice);
    Result<OpenParts> opened = open_parts({&source, 1});
    if (!opened) return to_js(opened.error());
    std::vector<val> parts;
    std::vector<std::string> warnings;
    const auto progress = [&](const Level& level, std::int64_t budget, const SearchProgress& now) {
        tell(to_js(Object{}
                       .with("name", level.name)
                       .with("part", parts.size())
                       .with("parts", opened->parts.size())
                       .with("ticks", static_cast<double>(now.ticks_simulated))
                       .with("budget", static_cast<double>(budget))));
        return true;
    };
    const auto take = [&](std::size_t index, SolvedLevel& level) {
        parts.push_back(Findings{opened->parts[index], level}.all());
        return std::optional<Error>{};
    };
    const Result<Report> report =
        check(*opened, {.threads = 1,
                        .fastest = fastest,
                        .baseline = baseline,
                        .progress = progress,
                        .warn = [&](const std::string& text) { warnings.push_back(text); },
                        .take = take});
    if (!report) return to_js(report.error());
    return Object{}
        .with("parts", val::array(parts))
        .with("warnings", array_of(warnings))
        .with("hasLosses", report->has_losses())
        .with("json", report->json() + '\n');
}

}  // namespace

EMSCRIPTEN_BINDINGS(solve) { emscripten::function("solve", solve_file); }

}  // namespace footwork::studio
