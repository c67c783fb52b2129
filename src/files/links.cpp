#include "files/links.hpp"

#include <algorithm>

#include "files/text.hpp"

namespace footwork::files {
namespace {

namespace fs = std::filesystem;

/// For the Latin, Greek and Cyrillic alphabets. The C library's answer depends on the locale.
char32_t small_letter(char32_t letter) {
    const auto is_in = [letter](char32_t first, char32_t last) {
        return letter >= first && letter <= last;
    };
    if (is_in(U'A', U'Z') || is_in(0xC0, 0xDE) || is_in(0x391, 0x3AB) || is_in(0x410, 0x42F))
        return letter + 32;
    if (is_in(0x400, 0x40F)) return letter + 80;
    if (is_in(0x100, 0x137) || is_in(0x14A, 0x177)) return letter | 1U;
    if (is_in(0x139, 0x148) || is_in(0x179, 0x17E)) return letter + letter % 2;
    return letter;
}

std::u32string folded(const fs::path& name) {
    std::u32string letters = fs::path{valid_utf8(name.string())}.u32string();
    std::ranges::transform(letters, letters.begin(), small_letter);
    return letters;
}

}  // namespace

fs::path written_path(const fs::path& holder, std::string link) {
    std::ranges::replace(link, '\\', '/');
    return (holder.parent_path() / link).lexically_normal();
}

fs::path linked_path(const fs::path& holder, std::string link) {
    return FileFinder{}.find(written_path(holder, std::move(link))).path;
}

const FileFinder::Listing& FileFinder::list(const fs::path& folder) {
    const auto [entry, is_new] = listings_.try_emplace(folder);
    if (!is_new) return entry->second;
    std::error_code problem;
    for (fs::directory_iterator next{folder.empty() ? "." : folder, problem}, end;
         !problem && next != end; next.increment(problem))
        entry->second.emplace(folded(next->path().filename()), next->path().filename());
    return entry->second;
}

FileFinder::Found FileFinder::find(const fs::path& written) {
    std::error_code absent;
    if (fs::exists(written, absent)) return {written};
    fs::path found;
    for (const fs::path& name : written) {
        if (fs::exists(found / name, absent)) {
            found /= name;
            continue;
        }
        const auto [first, last] = list(found).equal_range(folded(name));
        if (std::distance(first, last) != 1) return {written, first != last};
        found /= first->second;
    }
    return {found};
}

}  // namespace footwork::files
