#include <fmt/format.h>
#include <algorithm>

#include <footwork/third_person/feel.hpp>

#include "games/report.hpp"
#include "games/role_report.hpp"
#include "rpg/plan_map.hpp"
#include "rpg/rpg_simulation.hpp"

namespace footwork::app::rpg {
namespace {

using third_person::Game;

std::size_t triangle_count(const Stage3& stage) {
    std::size_t count = stage.terrain.size();
    for (const Prop& prop : stage.props) count += prop.triangles.size();
    return count;
}

/// Each of the hero's states with its clip, or an empty name for none.
std::vector<std::pair<std::string, std::string>> hero_clips(const RpgSimulation& simulation) {
    const Character& character = simulation.parts().hero.character;
    std::vector<std::pair<std::string, std::string>> clips;
    for (const MachineView::State& state : simulation.machine().states) {
        const int clip = character.use(name_id(state.name)).clip;
        clips.emplace_back(state.name, clip < 0 ? "" : character.model.clips[clip].name);
    }
    return clips;
}

std::string as_json(const RpgSimulation& simulation) {
    const Game& game = simulation.game();
    const Vec3 size = game.stage().box().size();
    TraceLine json;
    json.list("levels").object({}).text("name", game.stage().name);
    json.number("width", size.x).number("height", size.y).number("depth", size.z);
    json.number("triangles", triangle_count(game.stage()))
        .number("objects", game.stage().props.size());
    if (const auto& spawn = game.spawn()) {
        json.object("spawn").number("x", spawn->feet.x).number("y", spawn->feet.y);
        json.number("z", spawn->feet.z)
            .number("yaw", spawn->yaw)
            .flag("guessed", spawn->guessed)
            .close();
    } else {
        json.null("spawn");
    }
    add_roles(json, simulation.parts().file.guesses);
    json.close().close().object("clips");
    for (const auto& [state, clip] : hero_clips(simulation)) json.text(state, clip);
    json.close().list("warnings");
    for (const std::string& warning : simulation.loaded().warnings) json.text({}, warning);
    return json.json() + '\n';
}

std::string as_text(const RpgSimulation& simulation) {
    const Game& game = simulation.game();
    const Vec3 size = game.stage().box().size();
    std::string text = fmt::format("{}: {:.1f} x {:.1f} x {:.1f} m, {} triangles, {} objects\n",
                                   game.stage().name, size.x, size.y, size.z,
                                   triangle_count(game.stage()), game.stage().props.size());
    if (const auto& spawn = game.spawn()) {
        text += fmt::format("  The hero starts at {:.2f}, {:.2f}, {:.2f}{}.\n", spawn->feet.x,
                            spawn->feet.y, spawn->feet.z,
                            spawn->guessed ? ", on open ground, since no spawn is marked" : "");
    }
    text += roles_text(simulation.parts().file.guesses) + "\nThe hero's clips:";
    for (const auto& [state, clip] : hero_clips(simulation))
        text += fmt::format(" {}='{}'", state, clip);
    return text + '\n' + settings_text(simulation.parts().file.settings);
}

}  // namespace

Result<Feel> measure_hero(const Simulation& simulation) {
    const Game& game = static_cast<const RpgSimulation&>(simulation).game();
    return third_person::measure_feel(game.hero().tuning(), game.rate());
}

std::string describe_stage(const Simulation& simulation, InfoForm form) {
    const auto& rpg = static_cast<const RpgSimulation&>(simulation);
    if (form == InfoForm::map) return plan_map(rpg.game());
    return form == InfoForm::json ? as_json(rpg) : as_text(rpg);
}

}  // namespace footwork::app::rpg
