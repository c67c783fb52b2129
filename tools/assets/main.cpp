#include <algorithm>
#include <cstdio>
#include <exception>
#include <string_view>
#include <vector>

#include "makers.hpp"

namespace {

using namespace footwork::assets;

struct Maker {
    const char* name;
    void (*make)(const std::filesystem::path& assets);
};

constexpr Maker makers[] = {
    {"font", make_font},
    {"hero", make_hero},
    {"creatures", make_creatures},
    {"props", make_props},
    {"themes", make_themes},
    {"blockout", make_blockout},
    {"sounds", make_sounds},
    {"music", make_music},
    {"hero_model", make_hero_model},
    {"prop_models", make_prop_models},
    {"isles", make_isles},
    {"citadel", make_citadel},
    {"hammer_props", make_hammer_props},
    {"hammer_land", make_hammer_land},
    {"hammer_sounds", make_hammer_sounds},
};

bool is_maker(std::string_view name) {
    return std::ranges::any_of(makers, [&](const Maker& maker) { return maker.name == name; });
}

}  // namespace

int main(int count, char** words) {
    const std::vector<std::string_view> chosen(words + std::min(count, 2), words + count);
    if (count < 2 || words[1][0] == '-' || !std::ranges::all_of(chosen, is_maker)) {
        std::fputs("usage: make_assets FOLDER [GROUP...]\ngroups:", stderr);
        for (const Maker& maker : makers) std::fprintf(stderr, " %s", maker.name);
        std::fputs("\n", stderr);
        return 2;
    }
    try {
        for (const Maker& maker : makers) {
            if (chosen.empty() || std::ranges::count(chosen, maker.name) > 0) maker.make(words[1]);
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "make_assets: %s\n", error.what());
        return 1;
    }
}
