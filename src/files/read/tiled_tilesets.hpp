#pragma once

#include <filesystem>
#include <map>
#include <unordered_map>

#include "files/read/reader.hpp"

namespace footwork::files::tiled {

/// One tileset. Its tiles join the document as they are first used.
class Tileset {
public:
    /// `node` is absent if the tileset's file is missing.
    Tileset(Reader& reader, const Project& project, Node node, std::filesystem::path file,
            Point cell_size);

    /// Index in `Document::tiles`.
    std::uint32_t tile(int id);
    /// The point of a tile object that its position gives, as a fraction of its size.
    [[nodiscard]] Point anchor() const;
    /// Where a tile is drawn that is to fill `room`, by the tileset's fill mode and offset.
    [[nodiscard]] doc::Rect drawn_in(const doc::Rect& room, Point source_size) const;

    /// Where the map starts numbering it.
    int first_gid = 0;

private:
    [[nodiscard]] Node entry(int id) const;
    [[nodiscard]] ArtTile art_of(int id);
    void cut_from_sheet(ArtTile& art, int id);
    [[nodiscard]] doc::Tile describe(int id);

    Reader& reader_;
    const Project& project_;
    Node node_;
    std::filesystem::path file_;
    Point cell_size_;
    std::map<int, Node> entries_;
    std::unordered_map<int, std::uint32_t> made_;
};

}  // namespace footwork::files::tiled
