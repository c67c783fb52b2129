#include <pugixml.hpp>

#include <footwork/files/enemy_file.hpp>
#include <footwork/files/level_file.hpp>
#include <footwork/files/level_map.hpp>
#include <footwork/testing/ascii_level.hpp>

#include "fuzz.hpp"

namespace footwork::fuzz {
namespace {

/// Beyond this a run is slow, and reaches no code that a small one does not.
bool is_small(const Level& level) {
    return level.bounds.right.to_double() * level.bounds.top.to_double() < 20'000;
}

void draw(const files::LoadedLevel& loaded) {
    const std::string svg = files::LevelMap{loaded.level}.svg();
    require(pugi::xml_document{}.load_buffer(svg.data(), svg.size()), "a level's map is XML");
    std::vector<files::ArtQuad> quads;
    for (const files::ArtLayer& layer : loaded.art.layers)
        loaded.art.add_quads(layer, {{4, 3}, {32, 18}, 1.5}, quads);
    for (const files::ArtQuad& quad : quads) {
        require(!quad.image || *quad.image < loaded.art.images.size(), "a quad's image exists");
        require(!quad.thing || *quad.thing < loaded.level.things.size(), "a quad's thing exists");
    }
}

void use(const Result<files::LevelFile>& file) {
    if (!accepted(file)) return;
    require(static_cast<bool>(files::parse_tuning(files::guessed_settings(*file))),
            "guessed settings are TOML");
    const files::LoadedLevel& loaded = file->chosen_level();
    const Result<HeroTuning> tuning = files::make_tuning(file->settings.tuning, hero_preset);
    const Result<EnemyKinds> kinds = files::make_enemy_kinds(file->settings.tuning);
    if (!is_small(loaded.level) || !accepted(tuning) || !accepted(kinds)) return;
    draw(loaded);
    Game game{loaded.level, HeroController{*tuning}, {.enemy_kinds = *kinds}};
    play(game, 20);
}

}  // namespace

void level(std::string_view input) {
    const auto joining = static_cast<files::Joining>(input.size() % 5);
    use(files::load_levels(unpack(input, "level.map"), {.joining = joining}));
}

void level_settings(std::string_view input) {
    use(files::load_levels("fuzz/seeds/settings.tmx", {.settings = unpack(input, "level.toml")}));
}

void ascii_level(std::string_view input) {
    const Result<testing::AsciiLevel> read = testing::read_ascii_level(input);
    if (!accepted(read) || !is_small(read->level)) return;
    Game game{read->level};
    play(game, 40);
}

}  // namespace footwork::fuzz
