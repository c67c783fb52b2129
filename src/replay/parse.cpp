#include <algorithm>
#include <charconv>
#include <cmath>
#include <locale>
#include <sstream>

#include <footwork/replay/replay.hpp>

#include "replay/words.hpp"

namespace footwork {
namespace {

using Words = std::vector<std::string>;
/// What is wrong with a line, if anything.
using Fault = std::optional<std::string>;

/// Far above what 64 players can hold, and what any tuning has.
constexpr std::size_t longest_line = 1 << 16;
constexpr std::size_t most_header_values = 10'000;

/// Splits a line at spaces, commas and equals signs, up to a `#`. A `|` is a word of its own. Only
/// what is in double quotes keeps its case.
Words words_in(std::string_view line) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    Words words;
    bool in_word = false;
    bool in_quotes = false;
    for (std::size_t at = 0; at < line.size() && (in_quotes || line[at] != '#'); ++at) {
        char letter = line[at];
        if (!in_quotes && line.substr(at).starts_with(no_break_space)) letter = ' ', ++at;
        if (!in_quotes && std::string_view{" \t\f\v,=|"}.find(letter) != std::string_view::npos) {
            if (letter == '|') words.emplace_back("|");
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) words.emplace_back();
        if (letter == '"') {
            in_quotes = !in_quotes;
        } else if (in_quotes && letter == '\\' && at + 1 < line.size()) {
            letter = line[++at];
            words.back() += letter == 'n' ? '\n' : letter == 'r' ? '\r' : letter;
        } else {
            const bool lowers = !in_quotes && letter >= 'A' && letter <= 'Z';
            words.back() += lowers ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
    }
    return words;
}

std::string named(std::string_view word) {
    constexpr std::size_t longest = 40;
    return "'" + std::string{word.substr(0, longest)} + (word.size() > longest ? "...'" : "'");
}

std::optional<std::uint64_t> digits_in(std::string_view word, int base) {
    std::uint64_t number = 0;
    const auto [stop, problem] =
        std::from_chars(word.data(), word.data() + word.size(), number, base);
    if (problem != std::errc{} || stop != word.data() + word.size()) return std::nullopt;
    return number;
}

std::optional<double> number_in(const std::string& word, double lowest, double highest) {
    double number = 0;
    if (const auto whole = digits_in(word, 10)) {
        number = static_cast<double>(*whole);
    } else if (word == "true" || word == "false") {
        number = word == "true" ? 1 : 0;
    } else {
        // Not every standard library has `from_chars` for decimals.
        std::istringstream stream{word};
        stream.imbue(std::locale::classic());
        if (!(stream >> number) || !stream.eof()) return std::nullopt;
    }
    if (number < lowest || number > highest) return std::nullopt;
    return number;
}

std::optional<int> whole_in(const std::string& word, int lowest, int highest = INT32_MAX) {
    const auto number = number_in(word, lowest, highest);
    if (!number || *number != std::floor(*number)) return std::nullopt;
    return static_cast<int>(*number);
}

Fault read_whole(const Words& words, int& value, int lowest, int highest) {
    const auto number = words.size() == 2 ? whole_in(words[1], lowest, highest) : std::nullopt;
    if (!number) {
        return named(words[0]) + " takes a whole number from " + std::to_string(lowest) + " to " +
               std::to_string(highest);
    }
    value = *number;
    return std::nullopt;
}

/// Reads the word at `at`, and moves on to the last number that it takes.
Fault read_word(const Words& words, std::size_t& at, Input& input) {
    const std::string& word = words[at];
    const bool has_two = at + 2 < words.size();
    if (word == "stick") {
        const auto x = has_two ? whole_in(words[++at], INT8_MIN, INT8_MAX) : std::nullopt;
        const auto y = has_two ? whole_in(words[++at], INT8_MIN, INT8_MAX) : std::nullopt;
        if (!x || !y) return "'stick' takes two whole numbers from -127 to 127, as in stick=127,0";
        input.stick_x = static_cast<std::int8_t>(*x);
        input.stick_y = static_cast<std::int8_t>(*y);
    } else if (word == "aim") {
        constexpr double farthest = 16000;
        const auto x = has_two ? number_in(words[++at], -farthest, farthest) : std::nullopt;
        const auto y = has_two ? number_in(words[++at], -farthest, farthest) : std::nullopt;
        if (!x || !y) return "'aim' takes two numbers from -16000 to 16000, as in aim=1.5,-2";
        input.aim = {*x, *y};
    } else {
        const auto found = std::ranges::find(button_names, word);
        if (found == button_names.end())
            return "unknown word " + named(word) + "; " + suggest(word, button_names);
        input.buttons.set(static_cast<Button>(found - button_names.begin()), true);
    }
    return std::nullopt;
}

}  // namespace

class Replay::Parser {
public:
    Result<Replay> run(std::string_view text) {
        if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
        for (; !text.empty(); ++line_) {
            const std::size_t length = std::min(text.find_first_of("\r\n"), text.size());
            if (length > longest_line) {
                return at_line("a replay's line may have at most " + std::to_string(longest_line) +
                               " characters");
            }
            const bool is_whole = length < text.size();
            const Words words = words_in(text.substr(0, length));
            text.remove_prefix(length);
            text.remove_prefix(text.starts_with("\r\n") ? 2 : is_whole ? 1 : 0);
            // A last line with no end may have lost a digit or a word.
            const bool is_torn = !is_whole && part_ != Part::title && part_ != Part::after_end &&
                                 words != Words{"end"};
            if (words.empty() || is_torn) continue;
            if (Fault fault = read_line(words)) return at_line(*std::move(fault));
        }
        if (part_ == Part::title) return Error{.message = "it is empty, and so not a replay"};
        if (part_ == Part::header)
            return Error{.message = "it is cut off before its 'inputs' line"};
        replay_.cut_off_ = part_ != Part::after_end;
        return std::move(replay_);
    }

    [[nodiscard]] bool saw_title() const { return saw_title_; }

private:
    enum class Part : std::uint8_t { title, header, inputs, after_end };

    [[nodiscard]] Error at_line(std::string fault) const {
        return {.place = "line " + std::to_string(line_), .message = std::move(fault)};
    }

    Fault read_line(const Words& words) {
        if (part_ == Part::title) return read_title(words);
        if (part_ == Part::header) return read_header(words);
        if (part_ == Part::after_end) return "nothing may follow 'end'; move this above it";
        if (words[0] == "check") return read_check(words);
        if (words[0] != "end") return read_span(words);
        part_ = Part::after_end;
        return std::nullopt;
    }

    Fault read_title(const Words& words) {
        saw_title_ = words.size() >= 3 && words[0] == "footwork" && words[1] == "replay";
        const auto version = saw_title_ ? whole_in(words[2], 1) : std::nullopt;
        if (!version) return "this is not a replay, which starts with 'footwork replay 1'";
        if (*version > format_version) {
            return "this replay has format version " + std::to_string(*version) +
                   ", and only version " + std::to_string(format_version) +
                   " can be read here; use a newer Footwork";
        }
        part_ = Part::header;
        return std::nullopt;
    }

    Fault read_header(const Words& words) {
        ReplayHeader& header = replay_.header_;
        const std::string& key = words[0];
        if (header.tuning.size() + header.notes.size() > most_header_values)
            return "a replay may hold at most " + std::to_string(most_header_values) +
                   " notes and tuning values";
        if (key == "simulation") return read_whole(words, header.simulation, 1, INT32_MAX);
        if (key == "players")
            return read_whole(words, header.players, 1, ReplayHeader::most_players);
        if (key == "start") return read_start(words);
        if (key == "inputs") {
            part_ = Part::inputs;
        } else if (key == "rate") {
            int hertz = 0;
            if (Fault fault = read_whole(words, hertz, TickRate::slowest, TickRate::fastest))
                return fault;
            header.rate = TickRate{hertz};
        } else if (key == "level_hash") {
            const auto hash = words.size() == 2 ? digits_in(words[1], 16) : std::nullopt;
            if (!hash) return "'level_hash' takes 16 hexadecimal digits";
            header.level_hash = *hash;
        } else if (key == "tuning") {
            const auto value =
                words.size() == 3 ? number_in(words[2], -1e300, 1e300) : std::nullopt;
            if (!value) return "'tuning' takes a key and a number, as in 'tuning jump.height 4.3'";
            header.tuning.emplace_back(words[1], *value);
        } else if (whole_in(key, 0)) {
            return "ticks must come after the line 'inputs'";
        } else if (words.size() == 2) {
            header.notes[key] = words[1];
        } else {
            return named(key) + " takes one value, in double quotes";
        }
        return std::nullopt;
    }

    Fault read_start(const Words& words) {
        constexpr const char* fault = "'start' takes pairs of hexadecimal digits";
        if (words.size() != 2 || words[1].size() % 2 != 0) return fault;
        for (std::size_t at = 0; at < words[1].size(); at += 2) {
            const auto byte = digits_in(std::string_view{words[1]}.substr(at, 2), 16);
            if (!byte) return fault;
            replay_.header_.start.push_back(static_cast<std::byte>(*byte));
        }
        return std::nullopt;
    }

    Fault read_span(const Words& words) {
        const auto count = whole_in(words[0], 0);
        if (!count) return named(words[0]) + " is not a count of ticks, as in '30 right'";
        std::vector<Input> inputs(replay_.players());
        std::size_t player = 0;
        for (std::size_t at = 1; at < words.size(); ++at) {
            if (words[at] != "|") {
                if (Fault fault = read_word(words, at, inputs[player])) return fault;
            } else if (++player == inputs.size()) {
                return "this line has more players than the " + std::to_string(player) +
                       " in 'players'";
            }
        }
        if (static_cast<std::size_t>(*count) >
            (most_inputs - replay_.inputs_.size()) / inputs.size())
            return "a replay may hold at most " + std::to_string(most_inputs) + " inputs";
        for (int left = *count; left > 0; --left)
            replay_.inputs_.insert(replay_.inputs_.end(), inputs.begin(), inputs.end());
        replay_.checks_.resize(replay_.inputs_.size() / inputs.size());
        return std::nullopt;
    }

    Fault read_check(const Words& words) {
        constexpr const char* fault =
            "'check' takes a tick, a hash and that second's marks; "
            "if it is damaged, delete the line";
        const bool fits = words.size() == 3 || words.size() == 4;
        const auto tick = fits ? whole_in(words[1], 1) : std::nullopt;
        const auto hash = fits ? digits_in(words[2], 16) : std::nullopt;
        const std::string_view marks = words.size() == 4 ? std::string_view{words[3]} : "";
        if (!tick || !hash || marks.size() % 2 != 0 ||
            marks.size() / 2 > static_cast<std::size_t>(*tick))
            return fault;
        // After an edit the inputs above may be too few, and the marks are then still worth having.
        const auto last = static_cast<std::size_t>(*tick);
        const auto misfits = [&](const std::string& how) {
            if (!replay_.misfit_check_) replay_.misfit_check_ = at_line(how + "; record it again");
        };
        if (last > replay_.ticks()) {
            misfits("it checks tick " + std::to_string(last) + ", but its inputs reach only tick " +
                    std::to_string(replay_.ticks()));
        }
        const auto note = [&](std::size_t index, Check check) {
            if (index >= replay_.ticks()) return;
            Check& known = replay_.checks_[index];
            if (((known.hash ^ check.hash) & known.mask & check.mask) != 0)
                misfits("it gives two hashes for tick " + std::to_string(index + 1));
            if (check.mask >= known.mask) known = check;
        };
        for (std::size_t at = 0; at < marks.size(); at += 2) {
            const auto mark = digits_in(marks.substr(at, 2), 32);
            if (!mark) return fault;
            note(last - (marks.size() - at) / 2, {*mark, replay::mark_mask});
        }
        note(last - 1, {*hash, replay::whole_mask});
        return std::nullopt;
    }

    Replay replay_;
    Part part_ = Part::title;
    int line_ = 1;
    bool saw_title_ = false;
};

Result<Replay> Replay::parse(std::string_view text) { return Parser{}.run(text); }

bool Replay::is_start_of_one(std::string_view text) {
    Parser parser;
    static_cast<void>(parser.run(text));
    return parser.saw_title();
}

}  // namespace footwork
