#include <footwork/session/source.hpp>

#include <footwork/session/text.hpp>

namespace footwork::session {

HeroController Extensions::make_controller(const HeroTuning& tuning) const {
    HeroController controller{tuning};
    if (add_states) add_states(controller);
    return controller;
}

Game Extensions::make_game(Level level, const HeroTuning& tuning) const {
    GameOptions alone = options;
    alone.players = 1;
    return Game{std::move(level), make_controller(tuning), std::move(alone)};
}

std::string game_name(const Source& source) {
    if (!source.game.empty()) return lower_case(source.game);
    const std::string extension = lower_case(source.file.extension().string());
    return extension == ".glb" || extension == ".gltf" ? "rpg" : "platformer";
}

}  // namespace footwork::session
