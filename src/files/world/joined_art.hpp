#pragma once

#include <map>
#include <utility>
#include <vector>

#include <footwork/core/geometry.hpp>
#include <footwork/files/level_art.hpp>

namespace footwork::files {

/// Gathers the art of a world's rooms. The first room decides what they must share.
class JoinedArt {
public:
    /// `bounds` is the room's before it is moved by `offset`. Its things count from `first_thing`.
    void add(const LevelArt& room, Point offset, const Box& bounds, std::size_t first_thing);
    [[nodiscard]] LevelArt finish() &&;

private:
    [[nodiscard]] std::uint32_t image_like(const ArtImage& image);
    void add_backdrop(Colour colour, const Rect& area);

    LevelArt art_;
    std::vector<ArtLayer> in_front_;
    /// By path and colour key.
    std::map<std::pair<std::filesystem::path, int>, std::uint32_t> images_;
    bool is_empty_ = true;
};

}  // namespace footwork::files
