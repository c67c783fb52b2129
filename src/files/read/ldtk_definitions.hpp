#pragma once

#include <array>
#include <filesystem>
#include <map>

#include "files/read/reader.hpp"

namespace footwork::files::ldtk {

/// A project's definitions. Tiles and values join the document as they are first used.
class Definitions {
public:
    /// `defs` is absent for a level with no project.
    Definitions(Reader& reader, Node defs, std::filesystem::path project);

    /// The layer, entity or tileset definition with this uid, which may be absent.
    [[nodiscard]] Node find(Node uid) const;

    /// Each gives an index in `Document::tiles`.
    std::uint32_t value(Node layer, std::uint32_t number);
    /// `offset` is from a cell's bottom-left corner to the tile's. `fallback_path` is the image
    /// of a tileset that has no definition.
    std::uint32_t tile(Node tileset_uid, const doc::Rect& source, Point offset = {},
                       Node fallback_path = {});

private:
    void add_marks(doc::Tile& tile, Node tileset) const;

    Reader& reader_;
    std::filesystem::path project_;
    std::map<int, Node> by_uid_;
    /// By tileset and tile.
    std::map<std::pair<int, int>, std::vector<std::string>> tags_;
    std::map<std::pair<int, std::uint32_t>, std::uint32_t> values_;
    std::map<std::array<double, 7>, std::uint32_t> tiles_;
};

}  // namespace footwork::files::ldtk
