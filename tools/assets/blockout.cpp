// The tiles that the built-in levels show in Tiled. In play, terrain is dressed from its shapes.

#include "makers.hpp"
#include "output.hpp"
#include "painter.hpp"

namespace footwork::assets {

void make_blockout(const std::filesystem::path& assets) {
    constexpr int columns = 7;
    constexpr int side = 32;
    constexpr Color rock = rgb(0x40326c);
    constexpr Color wood = rgb(0xe8b070);
    const Form square = slab({0, 0}, {1, 1});
    const Form rungs =
        slab({0.2, -1}, {0.8, 2}) - slab({0.3, 0.06}, {0.7, 0.44}) - slab({0.3, 0.56}, {0.7, 0.94});
    // In the order of blockout.tsx.
    const std::pair<Form, Color> tiles[] = {
        {square, rock},
        {slab({0, 0.75}, {1, 1}), wood},
        {rungs, wood},
        {polygon({{0, 0}, {0.25, 0.6}, {0.5, 0.05}, {0.75, 0.6}, {1, 0}}), rgb(0xff4a5e)},
        {polygon({{0, 0}, {1, 0}, {1, 1}}), rock},
        {polygon({{0, 0}, {1, 0}, {1, 0.5}}), rock},
        {polygon({{0, 0}, {1, 0}, {1, 1}, {0, 0.5}}), rock},
        {slab({0, 0.625}, {1, 1}), rock},
        {slab({0, 0}, {1, 0.5}), rock},
        {slab({0, 0}, {1, 0.25}), rock},
        {square, rgb(0xd8f8ff)},
        {square - polygon({{0.3, 0.2}, {0.8, 0.5}, {0.3, 0.8}}), rgb(0xffd86a)},
        {square - polygon({{0.7, 0.2}, {0.2, 0.5}, {0.7, 0.8}}), rgb(0xffd86a)},
        {square, rgb(0x38a8e8, 0.6)},
    };
    Image image{columns * side, 2 * side};
    for (int index = 0; index < std::ssize(tiles); ++index) {
        Image tile{side, side};
        Painter{tile, {0, side}, side}.fill(tiles[index].first, tiles[index].second);
        image.paste(tile, index % columns * side, index / columns * side);
    }
    save_png(assets / "levels/blockout.png", image);
}

}  // namespace footwork::assets
