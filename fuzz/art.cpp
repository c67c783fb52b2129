#include <footwork/files/gltf.hpp>
#include <footwork/files/sprite_sheet.hpp>
#include <footwork/model/character.hpp>
#include <footwork/presentation/animator.hpp>

#include "fuzz.hpp"

namespace footwork::fuzz {

void sprite_sheet(std::string_view input) {
    const Result<files::SpriteSheet> sheet = files::read_sprite_sheet(unpack(input, "sheet.json"));
    if (!accepted(sheet)) return;
    const Result<ClipSet> clips = files::clips_for_states(*sheet);
    if (!accepted(clips)) return;
    Animator animator;
    for (const Clip& clip : clips->clips()) {
        animator.play(*clips, {name_id(clip.name)}, 0.3);
        require(animator.image() >= 0 && animator.image() < std::ssize(sheet->frames),
                "a clip shows frames that exist");
    }
}

void gltf(std::string_view input) {
    const Result<files::StageFile> file = files::load_stage(unpack(input, "level.map"));
    if (!accepted(file)) return;
    require(static_cast<bool>(files::parse_tuning(files::guessed_rules(file->guesses))),
            "guessed rules are TOML");
    const Result<Character> character = make_character(file->model);
    if (!accepted(character)) return;
    CharacterAnimator animator{*character};
    for (const char* state : {"run", "dead"}) animator.play({name_id(state)}, 0.3);
    static_cast<void>(posed_vertices(character->model, animator.posture(), animator.root()));
}

}  // namespace footwork::fuzz
