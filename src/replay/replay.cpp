#include <footwork/replay/replay.hpp>

#include <algorithm>
#include <array>
#include <charconv>

#include "replay/words.hpp"

namespace footwork {
namespace {

template <class... Format>
std::string decimal(double number, Format... format) {
    std::array<char, 32> letters{};
    return {letters.data(),
            std::to_chars(letters.data(), letters.data() + letters.size(), number, format...).ptr};
}

/// Five places tell every `Fixed` from its neighbours.
std::string short_decimal(Fixed number) {
    std::string text = decimal(number.to_double(), std::chars_format::fixed, 5);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

std::string hexadecimal(std::uint64_t number, int digits) {
    std::string text;
    while (digits-- > 0) text += replay::mark_digits[number >> 4 * digits & 15];
    return text;
}

std::string in_quotes(std::string_view text) {
    std::string written = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || letter == '\n' || letter == '\r') written += '\\';
        written += letter == '\n' ? 'n' : letter == '\r' ? 'r' : letter;
    }
    return written + '"';
}

std::string as_word(const std::string& key) {
    const bool is_plain =
        !key.empty() &&
        key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.-") == std::string::npos;
    return is_plain ? key : in_quotes(key);
}

std::string words_of(const Input& input) {
    std::string text;
    for (std::size_t bit = 0; bit < button_names.size(); ++bit) {
        if (input.buttons.has(static_cast<Button>(bit))) (text += ' ') += button_names[bit];
    }
    if (input.stick_x != 0 || input.stick_y != 0)
        text += " stick=" + std::to_string(input.stick_x) + ',' + std::to_string(input.stick_y);
    if (input.aim != Vec2{})
        text += " aim=" + short_decimal(input.aim.x) + ',' + short_decimal(input.aim.y);
    return text;
}

}  // namespace

void ReplayHeader::set_tuning(std::span<const Field> fields) {
    tuning.clear();
    for (const Field& field : fields) tuning.emplace_back(field.key, field.get());
}

std::optional<Error> ReplayHeader::apply_tuning(std::span<const Field> fields) const {
    for (const auto& [key, value] : tuning) {
        const Result<Field> field = find_field(fields, key);
        if (!field) return field.error();
        if (auto error = field->set(value)) return error;
    }
    return std::nullopt;
}

bool Replay::agrees(std::size_t tick, std::uint64_t hash) const {
    const Check& check = checks_[tick - 1];
    return ((check.hash ^ hash) & check.mask) == 0;
}

std::size_t Replay::checked_ticks() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(checks_, [](const Check& check) { return check.mask != 0; }));
}

std::optional<Error> Replay::damage() const {
    if (ticks() == 0) return Error{.message = "it has no ticks; record it again"};
    if (!cut_off_) return misfit_check_;
    return Error{.message = "it is cut off, and plays only as far as tick " +
                            std::to_string(ticks()) +
                            "; to keep that much, end it with a line 'end' after its last 'check'"};
}

bool Replay::add(std::span<const Input> inputs, std::uint64_t hash) {
    if (inputs_.size() + players() > most_inputs) return false;
    for (std::size_t player = 0; player < players(); ++player)
        inputs_.push_back(player < inputs.size() ? inputs[player] : Input{});
    checks_.push_back({hash, replay::whole_mask});
    return true;
}

void Replay::truncate(std::size_t ticks) {
    checks_.resize(std::min(ticks, checks_.size()));
    inputs_.resize(checks_.size() * players());
}

std::string Replay::opening_text() const {
    std::string text = "footwork replay " + std::to_string(format_version) + '\n';
    for (const auto& [key, value] : header_.notes)
        text += as_word(key) + ' ' + in_quotes(value) + '\n';
    if (header_.level_hash != 0) text += "level_hash " + hexadecimal(header_.level_hash, 16) + '\n';
    text += "simulation " + std::to_string(header_.simulation) + '\n';
    text += "rate " + std::to_string(header_.rate.hertz()) + '\n';
    text += "players " + std::to_string(header_.players) + '\n';
    for (const auto& [key, value] : header_.tuning)
        text += "tuning " + as_word(key) + ' ' + decimal(value) + '\n';
    constexpr std::size_t bytes_a_line = 40;
    for (std::size_t at = 0; at < header_.start.size(); ++at) {
        if (at % bytes_a_line == 0) text += "start ";
        text += hexadecimal(std::to_integer<unsigned>(header_.start[at]), 2);
        if ((at + 1) % bytes_a_line == 0 || at + 1 == header_.start.size()) text += '\n';
    }
    return text + "inputs\n";
}

std::string Replay::text_between(std::size_t from, std::size_t to) const {
    const auto second = static_cast<std::size_t>(header_.rate.hertz());
    std::string text;
    std::string marks;
    std::size_t held = 0;
    for (std::size_t tick = from + 1; tick <= to; ++tick) {
        const Check& check = checks_[tick - 1];
        if (check.mask == 0) {
            marks.clear();
        } else {
            marks +=
                {replay::mark_digits[check.hash >> 5 & 31], replay::mark_digits[check.hash & 31]};
        }
        const bool checks =
            check.mask == replay::whole_mask &&
            (tick == to || tick % second == 0 || checks_[tick].mask != replay::whole_mask);
        ++held;
        if (tick < to && !checks && std::ranges::equal(inputs(tick), inputs(tick + 1))) continue;

        text += std::to_string(std::exchange(held, 0));
        for (std::size_t player = 0; player < players(); ++player)
            text += (player > 0 ? " |" : "") + words_of(inputs(tick)[player]);
        text += '\n';
        if (!checks) continue;
        text += "check " + std::to_string(tick) + ' ' + hexadecimal(check.hash, 16) + ' ';
        text += std::exchange(marks, {}) + '\n';
    }
    return text;
}

std::string Replay::text() const {
    return (opening_text() + text_between(0, ticks())).append(closing_text);
}

}  // namespace footwork
