#pragma once

#include <cstdint>
#include <vector>

#include "files/document.hpp"
#include "files/read/node.hpp"
#include "files/read/tiled_project.hpp"

// The parts of Tiled's format that maps, tilesets and templates share. All throw `Refusal`.
namespace footwork::files::tiled {

/// The tile's number, without the four bits that flip and turn it.
constexpr std::uint32_t number_of(std::uint32_t gid) { return gid & 0x0FFF'FFFFU; }

constexpr Flips flips_of(std::uint32_t gid) {
    return {(gid >> 31 & 1) != 0, (gid >> 30 & 1) != 0, (gid >> 29 & 1) != 0};
}

/// Exactly `count` gids from the data of `layer` or of one of its chunks.
[[nodiscard]] std::vector<std::uint32_t> decode_cells(Node layer, Node data, std::size_t count);

/// Adds a list of properties, or a table of them as old files have. References go to `links`.
void read_properties(const Project& project, Node properties, Properties& values,
                     std::vector<doc::Link>* links = nullptr);

/// An object's or a tile's class, under either of the names that it has had.
[[nodiscard]] Node class_of(Node node);

/// An object, with its template behind it.
struct ObjectView {
    Node own;
    Node inherited;

    [[nodiscard]] Node operator[](std::string_view key) const {
        return own[key].or_else(inherited[key]);
    }
    /// A point relative to the object's anchor, turned and put in its place.
    [[nodiscard]] Point place(Point local) const;
    /// Its shape, if it is not a tile object.
    [[nodiscard]] doc::Outline outline() const;
};

}  // namespace footwork::files::tiled
