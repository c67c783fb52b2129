#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace footwork::files {

/// What `link` spells from inside the file `holder`. Either kind of slash will do.
[[nodiscard]] std::filesystem::path written_path(const std::filesystem::path& holder,
                                                 std::string link);

/// Finds files as Windows and macOS do, where letter case does not matter. It lists a folder once.
class FileFinder {
public:
    struct Found {
        /// As written, unless that does not exist and exactly one file differs only in case.
        std::filesystem::path path;
        /// Several do.
        bool is_ambiguous = false;
    };

    [[nodiscard]] Found find(const std::filesystem::path& written);

    /// Its entries, by their names in lower case.
    using Listing = std::multimap<std::u32string, std::filesystem::path>;
    [[nodiscard]] const Listing& list(const std::filesystem::path& folder);

private:
    std::map<std::filesystem::path, Listing> listings_;
};

}  // namespace footwork::files
