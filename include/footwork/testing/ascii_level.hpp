#pragma once

#include <map>
#include <string_view>

#include <footwork/core/result.hpp>
#include <footwork/game/level.hpp>

namespace footwork::testing {

/// A level that was drawn in text, and its marked cells.
struct AsciiLevel {
    Level level;
    /// The cell of each lower-case letter and digit.
    std::map<char, Box> marks;
};

/// Reads a drawing, one character a tile, with the bottom row at y = 0. Blank lines before and
/// after it, and the indent that all rows share, are ignored.
///
///     .  empty, as is a space    #  solid            -  one-way platform
///     /  slope up to the right   \  up to the left   T  upper half solid: a crawlway
///     I  ice                     <  >  conveyors     H  ladder
///     ~  water                   ^  spikes           @  start
///     *  orb                     $  pickup           D  door
///     C  checkpoint              S  spring           X  crate
///     F  falling block           a-z, 0-9  an empty cell to refer to
///     B  boar    N  snail    E  bee    U  hunter
[[nodiscard]] Result<AsciiLevel> read_ascii_level(std::string_view drawing);

}  // namespace footwork::testing
