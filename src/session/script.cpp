#include <footwork/session/script.hpp>

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include <footwork/files/file.hpp>

#include <footwork/session/text.hpp>

namespace footwork::session {
namespace {

constexpr double farthest_aim = 1000;

/// The line in lower case, without its comment, and with no-break spaces as plain ones.
std::string plain_line(std::string_view line) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    std::string plain = lower_case(line.substr(0, line.find('#')));
    for (std::size_t at = 0; (at = plain.find(no_break_space, at)) != std::string::npos;) {
        plain.replace(at, no_break_space.size(), "  ");
    }
    return plain;
}

/// Reads the two numbers that `rest` starts with.
Result<Vec2> parse_aim(std::span<const std::string_view> rest, std::string_view name) {
    const auto part = [&](std::size_t index) {
        return index < rest.size() ? parse_number(rest[index]) : std::nullopt;
    };
    if (!part(0) || !part(1) || part(2)) {
        return Error{.message = fmt::format("'{0}' takes two numbers, as in {0}=1.5,-2", name)};
    }
    if (std::abs(*part(0)) > farthest_aim || std::abs(*part(1)) > farthest_aim) {
        return Error{.message = fmt::format("the numbers of '{0}' must be from -{1} to {1}", name,
                                            farthest_aim)};
    }
    return Vec2{*part(0), *part(1)};
}

Error unknown_word(std::string_view word, const ScriptWords& words) {
    std::vector<std::string_view> known(words.buttons.size());
    std::ranges::transform(words.buttons, known.begin(), &ScriptWords::Word::name);
    if (!words.aim.empty()) known.push_back(words.aim);
    return {.message = fmt::format("unknown word {}; {}", in_quotes(word), suggest(word, known))};
}

Result<Span> parse_span(std::span<const std::string_view> line, const ScriptWords& words,
                        Vec2 aim) {
    const std::optional<double> count = parse_number(line[0]);
    if (!count || *count < 0 || *count != std::floor(*count)) {
        return Error{.message = in_quotes(line[0]) +
                                " is not a count of ticks; a line starts with a whole number, as "
                                "in '30 right'"};
    }
    Span span{static_cast<std::int64_t>(std::min(*count, most_script_ticks + 1.0)), {.aim = aim}};
    for (std::size_t index = 1; index < line.size(); ++index) {
        if (line[index] == words.aim) {
            const Result<Vec2> numbers = parse_aim(line.subspan(index + 1), words.aim);
            if (!numbers) return numbers.error();
            span.input.aim = *numbers;
            index += 2;
            continue;
        }
        const auto word = std::ranges::find(words.buttons, line[index], &ScriptWords::Word::name);
        if (word == words.buttons.end()) return unknown_word(line[index], words);
        span.input.buttons.set(word->button, true);
    }
    return span;
}

}  // namespace

Result<std::vector<Span>> parse_script(std::string_view text, const ScriptWords& words) {
    std::vector<Span> spans;
    std::int64_t ticks = 0;
    Vec2 aim = words.first_aim;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t length = std::min(text.find_first_of("\r\n"), text.size());
        const std::string line = plain_line(text.substr(0, length));
        text.remove_prefix(length);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));

        const std::vector<std::string_view> parts = split(line, " \t\f\v,=");
        if (parts.empty()) continue;
        const auto at_line = [&](std::string message) {
            return Error{.place = fmt::format("line {}", number), .message = std::move(message)};
        };
        const Result<Span> span = parse_span(parts, words, aim);
        if (!span) return at_line(span.error().message);
        ticks += span->ticks;
        if (ticks > most_script_ticks) {
            return at_line(fmt::format("a script may last at most {} ticks", most_script_ticks));
        }
        if (words.aim_stays) aim = span->input.aim;
        spans.push_back(*span);
    }
    return spans;
}

Result<std::vector<Span>> read_script(const std::filesystem::path& file, const ScriptWords& words) {
    const Result<std::string> text =
        files::read_text(file == "-" ? "/dev/stdin" : file, 64 * files::megabyte);
    if (!text) return text.error();
    Result<std::vector<Span>> spans = parse_script(*text, words);
    if (!spans) return Error{file.string(), spans.error().place, spans.error().message};
    return spans;
}

std::string script_text(std::span<const Input> inputs, const ScriptWords& words) {
    std::string text;
    for (auto first = inputs.begin(); first != inputs.end();) {
        const Buttons held = first->buttons;
        const Vec2 aim = first->aim;
        const auto end = std::find_if(first, inputs.end(), [&](const Input& input) {
            return input.buttons != held || input.aim != aim;
        });
        text += std::to_string(end - first);
        for (const ScriptWords::Word& word : words.buttons) {
            if (held.has(word.button)) text.append(" ").append(word.name);
        }
        if (!words.aim.empty() && (words.aim_stays || aim != Vec2{}))
            text += fmt::format(" {}={},{}", words.aim, aim.x.to_double(), aim.y.to_double());
        text += '\n';
        first = end;
    }
    return text;
}

}  // namespace footwork::session
