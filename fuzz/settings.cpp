#include <footwork/files/enemy_file.hpp>
#include <footwork/files/save_file.hpp>

#include <footwork/session/toml_edit.hpp>
#include "fuzz.hpp"
#include "hammer/save_file.hpp"
#include "shell/bindings.hpp"
#include "shell/preferences.hpp"

namespace footwork::fuzz {

void tuning(std::string_view input) {
    const Result<files::TuningFile> file = files::parse_tuning(input);
    if (!accepted(file)) return;
    const Result<HeroTuning> tuning = files::make_tuning(*file, hero_preset);
    if (!accepted(tuning)) return;
    const Result<std::string> edited =
        session::edit_toml(std::string{input}, {"jump.height", "3.5"});
    require(!accepted(edited) || files::parse_tuning(*edited), "an edited tuning is still TOML");
    Game game{yard(), HeroController{*tuning}};
    play(game, 60);
}

void enemy_kinds(std::string_view input) {
    const Result<files::TuningFile> file = files::parse_tuning(input);
    if (!accepted(file)) return;
    const Result<EnemyKinds> kinds = files::make_enemy_kinds(*file);
    if (!accepted(kinds)) return;
    Level level = yard();
    std::vector<std::string> names = file->enemy_kinds();
    for (Thing& thing : level.things) {
        if (thing.role != Role::enemy || names.empty()) continue;
        thing.kind = names.back();
        names.pop_back();
    }
    Game game{level, HeroController{}, {.enemy_kinds = *kinds}};
    play(game, 60);
}

void bindings(std::string_view input) {
    const Result<app::Bindings> read = app::parse_bindings(input);
    if (!accepted(read)) return;
    for (const app::Binding& binding : *read)
        require(!binding.control.label().empty(), "a control has a name");
}

void preferences(std::string_view input) {
    accepted(app::read_preferences(unpack(input, "preferences.toml")));
}

void hammer_save(std::string_view input) {
    const auto state = app::climbing::SaveFile{unpack(input, "save.json")}.read();
    if (!accepted(state)) return;
    app::climbing::SaveFile copy{unpack({}, "copy.json")};
    require(!copy.write(**state) && *copy.read() == *state, "a save reads back as written");
}

void save(std::string_view input) {
    const Result<Save> stored = files::parse_save(input);
    if (!accepted(stored)) return;
    Game game{yard()};
    game.load(*stored);
    play(game, 10);
    require(static_cast<bool>(files::parse_save(files::save_text(game.save()))),
            "a save reads back");
}

}  // namespace footwork::fuzz
