#include <gtest/gtest.h>
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <random>

#include <footwork/core/random.hpp>
#include <footwork/files/file.hpp>
#include <footwork/files/level_file.hpp>
#include <footwork/solve/solve.hpp>

#include "support/drawn_files.hpp"

// Play, the search and the proof agree on what the game is, in files of every layout.
namespace footwork::testing {
namespace {

using drawn_files::Map;
using files::Joining;

enum class Layout : std::uint8_t {
    one_map,
    line,
    side_by_side,
    touching,
    tiled_touching,
    tiled_doors
};
constexpr std::uint32_t layout_count = 6;

class RandomGame {
public:
    explicit RandomGame(std::uint32_t seed)
        : random_(seed),
          layout_(static_cast<Layout>(seed % layout_count)),
          count_(layout_ == Layout::one_map ? 1 : random_.between(2, 3)) {
        std::filesystem::create_directories(folder_);
        std::vector<Map> maps;
        maps.reserve(count_);
        for (int index = 0; index < count_; ++index) maps.push_back(room(index));
        if (layout_ == Layout::line || layout_ == Layout::side_by_side ||
            layout_ == Layout::touching) {
            if (random_.one_in(4)) maps.back().name = maps.front().name;
            write("game.ldtk",
                  drawn_files::ldtk(maps, layout_ == Layout::line ? "LinearVertical" : "Free"));
            return;
        }
        for (const Map& map : maps) write(map.name + ".tmx", drawn_files::tmx(map));
        if (layout_ != Layout::one_map) write("game.world", drawn_files::tiled_world(maps));
    }
    RandomGame(const RandomGame&) = delete;
    RandomGame& operator=(const RandomGame&) = delete;
    ~RandomGame() { std::filesystem::remove_all(folder_); }

    [[nodiscard]] files::LevelFile open(Joining joining, const std::string& level = "") const {
        return *files::load_levels(file_, {.level = level, .joining = joining});
    }
    [[nodiscard]] const std::string& drawing() const { return drawing_; }

    /// The furthest room that some script comes to, or the number of rooms if one wins.
    std::size_t furthest_by_script(const Level& level) {
        const Game fresh{level};
        std::size_t furthest = 0;
        for (int script = 0; script < 6; ++script) {
            Game game = fresh;
            Buttons buttons;
            for (int tick = 0; tick < 1500 && !game.won(); ++tick) {
                if (random_.one_in(12)) {
                    buttons = {random_.one_in(3) ? Button::left : Button::right};
                    buttons.set(Button::jump, random_.one_in(2));
                    buttons.set(Button::dash, random_.one_in(6));
                }
                game.step(Input{buttons});
                furthest = std::max(furthest, game.room());
            }
            if (game.won()) return std::max<std::size_t>(level.rooms.size(), 1);
        }
        return furthest;
    }

private:
    static constexpr int width = 9;
    static constexpr int height = 8;

    Map room(int index) {
        const bool touches = layout_ == Layout::touching || layout_ == Layout::tiled_touching;
        Map map{"room" + std::to_string(index), std::vector(height, std::string(width, '.'))};
        map.x = index * (layout_ == Layout::tiled_doors ? 40 : width);
        map.rows.front() = map.rows.back() = std::string(width, '#');
        const std::string other =
            "room" + std::to_string((index + random_.between(1, std::max(count_ - 1, 1))) % count_);
        map.legend = {{'x', {"door", {{"level", other}}}},
                      {'t', {"teleport", {{"level", other}}}},
                      {'m', {"pickup", {{"grants", random_.one_in(2) ? "Double Jump" : "dash"}}}}};
        std::string& ground = map.rows[height - 2];
        if (index == 0 || !touches || random_.one_in(3)) ground.front() = '@';
        if (touches ? index + 1 == count_ || random_.one_in(4) : !random_.one_in(6))
            ground.back() = 'D';
        for (int column = 1; column + 1 < width; ++column) {
            if (random_.one_in(2)) continue;
            const std::string_view things = count_ > 1 ? "oo$kkmCG#W^_xt" : "oo$kkmCG#W^_";
            const char thing = things[random_.between(0, static_cast<int>(things.size()) - 1)];
            const int top = thing == 'G' ? 1 : thing == 'W' ? random_.between(1, 3) : height - 2;
            if (thing == '_') map.rows.back()[column] = '.';
            for (int row = top; row < height - 1 && thing != '_'; ++row)
                map.rows[row][column] = thing == 'W' ? '#' : thing;
        }
        for (const std::string& row : map.rows) drawing_ += row + '\n';
        drawing_ += '\n';
        return map;
    }

    void write(const std::string& name, const std::string& text) {
        file_ = folder_ / name;
        ASSERT_FALSE(files::write_file(file_, text));
    }

    Random random_;
    Layout layout_;
    int count_;
    std::filesystem::path folder_ = std::filesystem::temp_directory_path() /
                                    ("footwork-test-" + std::to_string(std::random_device{}()));
    std::filesystem::path file_;
    std::string drawing_;
};

/// The firm verdict, if a small budget or a larger one gives any. `again` is the same game, opened
/// as a replay would open it.
Verdict verdict_on(const Level& level, const Level& again) {
    const Game game{level};
    Verdict firm = Verdict::not_found;
    for (const std::int64_t budget : {1'000, 40'000}) {
        const Solution solution = solve(game, {.limits = {.budget = budget, .threads = 1}});
        if (solution.verdict == Verdict::not_found) continue;
        EXPECT_TRUE(firm == Verdict::not_found || firm == solution.verdict);
        EXPECT_EQ(wins(Game{again}, solution.route), solution.verdict == Verdict::solved);
        firm = solution.verdict;
    }
    EXPECT_EQ(firm == Verdict::impossible, prove_impossible(game).has_value());
    return firm;
}

TEST(Agreement, WhatAScriptWinsIsNeverImpossibleAndWhatIsSolvedIsWon) {
    const std::uint32_t seeds = std::getenv("FOOTWORK_FULL") != nullptr ? 2000 : 30;
    std::map<Verdict, int> verdicts;
    int won_by_script = 0;
    for (std::uint32_t seed = 0; seed < seeds; ++seed) {
        RandomGame made{seed};
        SCOPED_TRACE("seed " + std::to_string(seed) + '\n' + made.drawing());
        const Level played =
            made.open(seed / layout_count % 4 == 0 ? Joining::all : Joining::linear)
                .chosen_level()
                .level;
        const std::size_t furthest = made.furthest_by_script(played);
        const bool is_won = furthest == std::max<std::size_t>(played.rooms.size(), 1);
        const Verdict whole = verdict_on(played, played);
        EXPECT_FALSE(is_won && whole == Verdict::impossible);
        won_by_script += is_won ? 1 : 0;
        ++verdicts[whole];
        if (seed / layout_count % 4 == 0) continue;

        const files::LevelFile cut = made.open(Joining::part);
        std::vector<Verdict> parts;
        for (const files::GamePart& part : cut.parts) {
            const files::LoadedLevel& first = cut.levels[part.first];
            const Verdict verdict =
                verdict_on((part.world ? *part.world : first).level,
                           made.open(Joining::part, first.level.name).chosen_level().level);
            if (part.game != 0) continue;
            const bool is_passed = is_won || (!part.world && parts.size() < furthest);
            EXPECT_FALSE(verdict == Verdict::impossible && (is_passed || whole == Verdict::solved));
            parts.push_back(verdict);
        }
        const bool are_all_solved = std::ranges::count(parts, Verdict::solved) == std::ssize(parts);
        EXPECT_FALSE(are_all_solved && whole == Verdict::impossible);
    }
    EXPECT_GT(won_by_script, 3);
    EXPECT_GT(verdicts[Verdict::impossible], 3);
    std::cout << won_by_script << " of " << seeds << " won by a script\n";
    for (const auto& [verdict, count] : verdicts)
        std::cout << name_of(verdict) << ": " << count << '\n';
}

}  // namespace
}  // namespace footwork::testing
