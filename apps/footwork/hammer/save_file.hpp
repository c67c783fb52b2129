#pragma once

#include <filesystem>
#include <optional>

#include <footwork/hammer/climb.hpp>

namespace footwork::app::climbing {

/// One level's saved climb. A file that it could not read is never written over.
class SaveFile {
public:
    explicit SaveFile(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Nothing if there is no save yet. A damaged one is renamed, and the error says to what.
    [[nodiscard]] Result<std::optional<hammer::State>> read();
    /// Replaces the save in one step. Does nothing while an unread file is in the way.
    [[nodiscard]] std::optional<Error> write(const hammer::State& state);

private:
    std::filesystem::path path_;
    /// What the file is known to hold.
    std::optional<hammer::State> saved_;
    bool blocked_ = false;
};

}  // namespace footwork::app::climbing
