#include <cstdlib>
#include <fstream>
#include <sstream>

#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

std::string reference_table() {
    std::vector<HeroTuning> presets;
    std::ostringstream table;
    table.precision(5);
    table << "| Key |";
    for (const std::string_view name : hero_preset_names) {
        presets.push_back(preset(name));
        table << " `" << name << "` |";
    }
    table << " Range | Meaning |\n|---|---|---|---|---|---|---|---|\n";
    for (const Field& field : fields(presets.front())) {
        const bool is_switch = std::holds_alternative<bool*>(field.value);
        table << "| `" << field.key << "` | ";
        for (HeroTuning& tuning : presets) {
            const double value = find_field(fields(tuning), field.key)->get();
            (is_switch ? table << (value != 0 ? "true" : "false") : table << value) << " | ";
        }
        if (!is_switch) {
            table << field.lowest << " to " << field.highest << (field.unit.empty() ? "" : " ")
                  << field.unit << ' ';
        }
        table << "| " << field.help << " |\n";
    }
    return table.str();
}

TEST(Tuning, TheManualListsEveryFieldAsItIs) {
    constexpr auto page = "docs/tuning.md";
    constexpr std::string_view heading = "## Every key\n\n";
    std::ostringstream contents;
    contents << std::ifstream{page}.rdbuf();
    const std::string text = contents.str();
    ASSERT_NE(text.find(heading), std::string::npos);
    const std::size_t start = text.find(heading) + heading.size();

    if (std::getenv("FOOTWORK_UPDATE_DOCS") != nullptr)
        std::ofstream{page} << text.substr(0, start) << reference_table();
    EXPECT_TRUE(text.substr(start) == reference_table())
        << page << " is out of date; FOOTWORK_UPDATE_DOCS=1 ./dev test -R TheManual rewrites it";
}

}  // namespace
}  // namespace footwork::test
