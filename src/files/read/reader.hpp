#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "files/document.hpp"
#include "files/limits.hpp"
#include "files/links.hpp"
#include "files/read/node.hpp"
#include "files/read/tiled_project.hpp"
#include "files/refusal.hpp"

namespace footwork::files {

/// What the readers of all formats share while they fill a document.
class Reader {
public:
    doc::Document document;

    /// Parses a JSON or XML file, told apart by content. The node lasts as long as the reader.
    Node open(const std::filesystem::path& path);
    /// As `open`, but a file that is not there gives a fault and an absent node.
    Node open_linked(const std::filesystem::path& path, std::string_view consequence);
    /// Frees a file whose nodes are no longer needed.
    void close(const std::filesystem::path& path);
    void warn(const std::filesystem::path& file, std::string message) {
        document.notes.warn({.file = file.string(), .message = std::move(message)});
    }
    /// The project that the map `file` belongs to. It is empty if there is none.
    const tiled::Project& project_of(const std::filesystem::path& file);

    /// Index in `document.images`.
    std::uint32_t add_image(const std::filesystem::path& path,
                            std::optional<Colour> colour_key = {});
    /// `stated`, or if that is zero the image's own size. Zero if neither is known.
    [[nodiscard]] Point image_size(std::uint32_t image, Point stated);
    /// Index in `document.tiles`.
    std::uint32_t add_tile(doc::Tile tile);

    /// Each refuses to go past its limit.
    void count_cells(double width, double height);
    void count_object() { objects_.spend(); }
    void count_layer() { layers_.spend(); }
    /// For what is copied or read again, and so is not bounded by the size of the files.
    void count_detail(std::size_t bytes) { detail_.spend(bytes); }
    /// Counts what each part of the finished document inherits from its layer and its tile.
    void count_inherited_detail();

private:
    struct Sought : FileFinder::Found {
        bool exists = false;

        [[nodiscard]] std::string absence() const;
    };

    const Sought& look_for(const std::filesystem::path& path);

    struct OpenFile {
        Tree tree;
        std::size_t bytes = 0;
        std::size_t parts = 0;
    };

    std::map<std::filesystem::path, OpenFile> files_;
    FileFinder finder_;
    std::map<std::filesystem::path, Sought> found_;
    /// By the folder of a map.
    std::map<std::filesystem::path, tiled::Project> projects_;
    std::map<std::pair<std::filesystem::path, int>, std::uint32_t> images_;
    std::map<std::filesystem::path, Point> image_sizes_;
    double cells_ = 0;
    Allowance objects_{limits::objects, "objects"};
    Allowance layers_{limits::layers, "layers"};
    Allowance bytes_{limits::file_bytes, "bytes in a level's files together"};
    Allowance parts_{limits::file_parts, limits::parts_name};
    Allowance detail_{limits::detail_bytes, limits::detail_name};
};

/// Stores an author's value under its key in snake case. Dots in the key stay.
void set_property(Properties& properties, std::string_view key, Properties::Value value);
/// Adds an item to the list of texts under `key`.
void add_to_list(Properties& properties, std::string_view key, const std::string& item);

/// Refuses a layer whose data does not fill it exactly.
void check_cell_count(std::size_t found, std::size_t wanted);

[[nodiscard]] bool is_tiled_map(Node root);
void read_tiled(Reader& reader, Node map, const std::filesystem::path& file);
void read_tiled_world(Reader& reader, Node world);
/// `root` is a project, or one level that was saved apart from its project.
void read_ldtk(Reader& reader, Node root);

}  // namespace footwork::files
