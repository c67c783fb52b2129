#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "files/document.hpp"
#include "files/read/node.hpp"

namespace footwork::files {

/// What the readers of all formats share while they fill a document.
class Reader {
public:
    doc::Document document;

    /// Parses a JSON or XML file, told apart by content. The node lasts as long as the reader.
    Node open(const std::filesystem::path& path);
    /// As `open`, but a file that is not there gives a warning and an absent node.
    Node open_linked(const std::filesystem::path& path, std::string_view consequence);
    /// Says each thing once.
    void warn(const std::filesystem::path& file, const std::string& message);

    /// Index in `document.images`.
    std::uint32_t add_image(const std::filesystem::path& path,
                            std::optional<Colour> colour_key = {});
    /// `stated`, or if that is zero the size in the image's own header, if it is a PNG.
    [[nodiscard]] Point image_size(std::uint32_t image, Point stated) const;
    /// Index in `document.tiles`.
    std::uint32_t add_tile(doc::Tile tile);

    /// Each refuses to go past its limit.
    void count_cells(double width, double height);
    void count_object();
    void count_layer();

private:
    bool look_for(const std::filesystem::path& path);

    std::map<std::filesystem::path, Tree> trees_;
    std::map<std::filesystem::path, bool> found_;
    std::map<std::pair<std::filesystem::path, int>, std::uint32_t> images_;
    std::set<std::string> warned_;
    double cells_ = 0;
    std::size_t objects_ = 0;
    std::size_t layers_ = 0;
};

/// Stores an author's value under its key in snake case. Dots in the key stay.
void set_property(Properties& properties, std::string_view key, Properties::Value value);
/// Adds an item to the list of texts under `key`.
void add_to_list(Properties& properties, std::string_view key, const std::string& item);

/// Refuses a layer whose data does not fill it exactly.
void check_cell_count(std::size_t found, std::size_t wanted);

void read_tiled(Reader& reader, Node map);
/// `root` is a project, or one level that was saved apart from its project.
void read_ldtk(Reader& reader, Node root);

}  // namespace footwork::files
