#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "files/document.hpp"
#include "files/read/node.hpp"

namespace footwork::files::tiled {

/// The classes and enums of a `.tiled-project` file. Tiled saves only the values that differ from a
/// class's own, so a map cannot be read rightly without them.
class Project {
public:
    Project() = default;
    /// Throws `Refusal`.
    explicit Project(Node root);

    /// Whether `folder`, which is absolute, is in one of the folders of the project `file`.
    [[nodiscard]] static bool holds(Node root, const std::filesystem::path& file,
                                    const std::filesystem::path& folder);

    [[nodiscard]] bool exists() const { return exists_; }
    /// Adds each value of its class that `marks` does not have.
    void add_defaults(doc::Marks& marks) const;
    /// What a number of the enum `type` stands for, with ", " between flags.
    [[nodiscard]] std::optional<std::string> names_of(const std::string& type, Node value) const;

private:
    struct Enum {
        std::vector<std::string> names;
        bool are_flags = false;
    };

    bool exists_ = false;
    /// Those that are stored as numbers.
    std::map<std::string, Enum> enums_;
    std::map<std::string, Properties> defaults_;
};

}  // namespace footwork::files::tiled
