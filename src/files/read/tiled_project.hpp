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
    /// The values that a new one of the class `type` has. Null if there is no such class.
    [[nodiscard]] const Properties* defaults_of(const std::string& type) const;
    /// The class or enum of a class's member, which a map in JSON does not repeat. Empty if none.
    [[nodiscard]] std::string type_of(const std::string& type, const std::string& member) const;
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
    /// By class and member.
    std::map<std::pair<std::string, std::string>, std::string> member_types_;
};

}  // namespace footwork::files::tiled
