#include "files/make/flags.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include "files/text.hpp"

namespace footwork::files {
namespace {

/// From the letters and digits of a name to how it is spelled.
using Spellings = std::map<std::string, std::string>;

std::string letters_of(std::string_view word) {
    std::string letters = snake_case(word);
    std::erase(letters, '_');
    return letters.empty() ? std::string{word} : letters;
}

/// Spaces part the names of a list, unless the words together make a name that is known.
void add_names(const std::string& item, const Spellings& spellings, std::string& list) {
    constexpr std::size_t most_words = 4;
    const std::vector<std::string> words = Properties{{{"item", item}}}.words("item");
    for (std::size_t first = 0; first < words.size();) {
        std::string letters;
        std::pair<std::string_view, std::size_t> longest;
        for (std::size_t last = first; last < std::min(words.size(), first + most_words); ++last) {
            const auto known = spellings.find(letters += letters_of(words[last]));
            if (known != spellings.end()) longest = {known->second, last + 1};
        }
        list.append(list.empty() ? "" : ", ").append(longest.first);
        first = longest.second;
    }
}

template <class Visit>
void for_each_list(std::span<LoadedLevel> levels, const Visit& visit) {
    for (LoadedLevel& loaded : levels) {
        for (Thing& thing : loaded.level.things) {
            for (const char* key : {"grants", "needs", "until"}) {
                if (!thing.properties.words(key).empty()) visit(thing.properties, key);
            }
        }
    }
}

}  // namespace

void spell_flags_alike(std::span<LoadedLevel> levels) {
    Spellings spellings{{"doublejump", "air_jump"},  {"airjump", "air_jump"},
                        {"walljump", "wall_jump"},   {"wallslide", "wall_slide"},
                        {"wallclimb", "wall_climb"}, {"groundpound", "pound"}};
    for_each_list(levels, [&](const Properties& properties, const char* key) {
        for (const std::string& word : properties.words(key))
            spellings.try_emplace(letters_of(word), valid_utf8(lower_case(word)));
    });
    for_each_list(levels, [&](Properties& properties, const char* key) {
        std::istringstream items{std::string{properties.text(key)}};
        std::string list;
        for (std::string item; std::getline(items, item, ',');) add_names(item, spellings, list);
        properties.values[key] = list;
    });
}

}  // namespace footwork::files
