#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <footwork/core/field.hpp>
#include <footwork/core/input.hpp>
#include <footwork/core/result.hpp>
#include <footwork/core/tick_rate.hpp>

namespace footwork {

/// Goes up with each release in which the same inputs can play out differently.
inline constexpr int simulation_version = 2;

/// All that a replay needs to be set up again.
struct ReplayHeader {
    static constexpr int most_players = 64;

    int simulation = simulation_version;
    TickRate rate;
    /// From 1 to `most_players`.
    int players = 1;
    /// 0 if it is not known.
    std::uint64_t level_hash = 0;
    /// Whatever names the game and the level. A key is one lower-case word, and not that of
    /// another field here.
    std::map<std::string, std::string, std::less<>> notes;
    /// Keys and values, as in `Field`.
    std::vector<std::pair<std::string, double>> tuning;
    /// A snapshot to start from. Empty for the start of the level.
    std::vector<std::byte> start;

    void set_tuning(std::span<const Field> fields);
    /// Sets each field that `tuning` names, and stops at an unknown key or a bad value.
    [[nodiscard]] std::optional<Error> apply_tuning(std::span<const Field> fields) const;
};

/// Every player's inputs to a game of any kind, and what they led to. Ticks count from 1.
class Replay {
public:
    /// Of the text. A later one is refused by name.
    static constexpr int format_version = 1;
    /// Over all players: 46 hours of one at 60 Hz.
    static constexpr std::size_t most_inputs = 10'000'000;

    explicit Replay(ReplayHeader header = {}) : header_(std::move(header)) {}
    /// An error has the line as its place, and no file.
    [[nodiscard]] static Result<Replay> parse(std::string_view text);
    /// Whether `text` starts as a replay of any version does, whatever follows.
    [[nodiscard]] static bool is_start_of_one(std::string_view text);

    [[nodiscard]] const ReplayHeader& header() const { return header_; }
    [[nodiscard]] std::size_t ticks() const { return checks_.size(); }
    /// Whether the text stopped short, as after a crash. What came before is all here.
    [[nodiscard]] bool is_cut_off() const { return cut_off_; }
    /// Why it proves nothing even if every tick agrees: it has no ticks, it is cut off, or a check
    /// does not fit the rest. An error has no file.
    [[nodiscard]] std::optional<Error> damage() const;
    /// One for each player.
    [[nodiscard]] std::span<const Input> inputs(std::size_t tick) const {
        return std::span{inputs_}.subspan((tick - 1) * players(), players());
    }
    /// False if the state after `tick` is known not to have had this hash.
    [[nodiscard]] bool agrees(std::size_t tick, std::uint64_t hash) const;
    /// How many ticks anything is known of. Taking a text's `check` lines out makes it 0.
    [[nodiscard]] std::size_t checked_ticks() const;

    /// Adds a tick and the hash of the state after it; players left out hold nothing. False,
    /// adding nothing, if it is full.
    bool add(std::span<const Input> inputs, std::uint64_t hash);
    /// Keeps only the first `ticks`.
    void truncate(std::size_t ticks);

    [[nodiscard]] std::string text() const;
    /// To write as you play: the opening, then the ticks after `from` up to `to` as often as you
    /// like, then the closing.
    [[nodiscard]] std::string opening_text() const;
    [[nodiscard]] std::string text_between(std::size_t from, std::size_t to) const;
    static constexpr std::string_view closing_text = "end\n";

private:
    class Parser;

    /// The bits of a hash that are known.
    struct Check {
        std::uint64_t hash = 0;
        std::uint64_t mask = 0;
    };

    [[nodiscard]] std::size_t players() const { return static_cast<std::size_t>(header_.players); }

    ReplayHeader header_;
    std::vector<Input> inputs_;
    std::vector<Check> checks_;
    bool cut_off_ = false;
    std::optional<Error> misfit_check_;
};

/// Plays all of `replay` through `step(inputs)`, which returns the hash of the new state, and
/// gives the first tick that differs, if any does. A replay is verified only if, besides, it has no
/// `damage` and all its ticks are checked.
template <class Step>
[[nodiscard]] std::optional<std::size_t> first_difference(const Replay& replay, const Step& step) {
    std::optional<std::size_t> first;
    for (std::size_t tick = 1; tick <= replay.ticks(); ++tick) {
        const bool agrees = replay.agrees(tick, step(replay.inputs(tick)));
        if (!agrees && !first) first = tick;
    }
    return first;
}

}  // namespace footwork
