#include "makers.hpp"
#include "theme.hpp"

namespace footwork::assets {
namespace {

constexpr Theme themes[] = {
    {.name = "dusk",
     .zenith = rgb(0x2e2a66),
     .sky = rgb(0xa8568c),
     .horizon = rgb(0xffb87c),
     .sun = rgb(0xfff0c8),
     .mountains = rgb(0xa05c90),
     .hills = rgb(0x6c4484),
     .trees = rgb(0x40326c),
     .rock = rgb(0x7c6498),
     .grass_light = rgb(0xc8f58c),
     .grass = rgb(0x58c890),
     .grass_shade = rgb(0x2a8880),
     .blossom = rgb(0xffb0d0),
     .growth = Growth::oak,
     .night = 0.4},
    {.name = "night",
     .zenith = rgb(0x080e2c),
     .sky = rgb(0x14386c),
     .horizon = rgb(0x38a0ac),
     .sun = rgb(0xe0fcff),
     .mountains = rgb(0x246090),
     .hills = rgb(0x1c4478),
     .trees = rgb(0x162c5c),
     .rock = rgb(0x5474a8),
     .grass_light = rgb(0xe8c8ff),
     .grass = rgb(0x9c7cf0),
     .grass_shade = rgb(0x5c48b8),
     .blossom = rgb(0x7cf8e8),
     .growth = Growth::mushroom,
     .night = 1},
    {.name = "dawn",
     .zenith = rgb(0x3c68b0),
     .sky = rgb(0x90b8e0),
     .horizon = rgb(0xffe0c4),
     .sun = rgb(0xfffcec),
     .mountains = rgb(0x8c9cd0),
     .hills = rgb(0x6080b4),
     .trees = rgb(0x3c5c8c),
     .rock = rgb(0x9080a0),
     .grass_light = rgb(0xfff4a0),
     .grass = rgb(0xb8d060),
     .grass_shade = rgb(0x5c9860),
     .blossom = rgb(0xffffff),
     .growth = Growth::pine,
     .night = 0},
};

}  // namespace

void make_themes(const std::filesystem::path& assets) {
    for (const Theme& theme : themes) {
        const std::filesystem::path folder = assets / "art" / theme.name;
        make_backdrop(folder, theme);
        make_ground(folder, theme);
        make_plants(folder, theme);
    }
}

}  // namespace footwork::assets
