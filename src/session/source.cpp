#include <footwork/session/source.hpp>

#include <algorithm>

#include <footwork/session/text.hpp>

namespace footwork::session {

Result<HeroTuning> Extensions::take_tuning(files::TuningFile file) {
    HeroStates states = make_controller({}).states();
    const std::vector<Field> own = states.fields();
    const auto table_of = [](std::string_view key) {
        return lower_case(key.substr(0, key.find('.')));
    };
    // A built-in key that no state of the game's has stays with the tuning, as replays list them
    // all.
    HeroTuning usual;
    const std::vector<Field> built_in = fields(usual);
    const auto is_built_in = [&](const files::TuningFile::Entry& entry) {
        const std::string key = lower_case(entry.key);
        if (std::ranges::count(own, key, &Field::key) > 0) return false;
        return std::ranges::count(built_in, key, &Field::key) > 0 ||
               std::ranges::none_of(
                   own, [&](const Field& field) { return table_of(field.key) == table_of(key); });
    };
    files::TuningFile for_states = file;
    std::erase_if(for_states.entries, is_built_in);
    std::erase_if(file.entries, std::not_fn(is_built_in));
    if (auto error = for_states.apply(own)) return *error;
    keep_values(own);
    return files::make_tuning(file, hero_preset);
}

void Extensions::keep_values(std::span<const Field> state_fields) {
    state_values.clear();
    for (const Field& field : state_fields) state_values.emplace_back(field.key, field.get());
}

HeroController Extensions::make_controller(const HeroTuning& tuning) const {
    HeroController controller{tuning};
    if (add_states) add_states(controller);
    for (const Field& field : controller.states().fields()) {
        const auto value = std::ranges::find(
            state_values, field.key, [](const auto& one) -> std::string_view { return one.first; });
        if (value == state_values.end()) continue;
        if (auto error = field.set(value->second)) detail::stop(error->text());
    }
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
