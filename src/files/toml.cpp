#include "files/toml.hpp"

#include <algorithm>
#include <sstream>

// toml++ asserts, or with NDEBUG assumes, what only a correct file makes true. Without either it
// goes on to report the fault. Every file that includes it must agree on this.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

#include "files/limits.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

// The parser recurses once for each part of a dotted key, and sets no limit on those itself.
constexpr int most_dots_in_a_line = 500;

bool is_beyond_ascii(std::string_view text, std::size_t at) {
    return at < text.size() && static_cast<unsigned char>(text[at]) >= 0x80;
}

/// Where the string that starts at `at` ends, or where it has something that the parser cannot
/// take.
std::size_t end_of_string(std::string_view text, std::size_t at) {
    const char quote = text[at];
    const bool is_long = text.substr(at, 3) == std::string(3, quote);
    const std::string_view closing = text.substr(at, is_long ? 3 : 1);
    for (at += closing.size(); at < text.size() && (is_long || text[at] != '\n'); ++at) {
        if (text.substr(at).starts_with(closing))
            return is_long ? text.find_first_not_of(quote, at) : at + 1;
        if (quote != '"' || text[at] != '\\') continue;
        const std::size_t next = text.find_first_not_of(" \t\r\n", ++at);
        if (is_long && is_beyond_ascii(text, next)) return next;
    }
    return at;
}

/// Follows the letters outside strings and comments, to tell where a quote starts a string. In a
/// value such as a number it does not, and the parser reads on through it.
class Context {
public:
    [[nodiscard]] bool is_in_bare_value() const { return place_ == Place::in_bare_value; }

    void pass(char letter) {
        const bool ends_value =
            std::string_view{" \t\r\n#,]}"}.find(letter) != std::string_view::npos;
        if (is_in_bare_value() && !ends_value) return;
        if (is_in_bare_value()) place_ = Place::elsewhere;
        if (letter == '=' || (letter == ',' && open_.ends_with('['))) {
            place_ = Place::before_value;
        } else if (letter == ']' || letter == '}') {
            if (!open_.empty()) open_.pop_back();
            place_ = Place::elsewhere;
        } else if (place_ == Place::before_value && !ends_value) {
            if (letter == '[' || letter == '{') open_ += letter;
            const bool is_bare = letter != '{' && letter != '"' && letter != '\'';
            if (letter != '[') place_ = is_bare ? Place::in_bare_value : Place::elsewhere;
        }
    }

private:
    enum class Place : std::uint8_t { elsewhere, before_value, in_bare_value };
    Place place_ = Place::elsewhere;
    /// The brackets of the lists and inline tables that it is in.
    std::string open_;
};

/// The text with plain spaces and line ends, or the first thing in it that would harm the parser.
/// Its behaviour is undefined for most letters beyond ASCII that stand outside quotes.
Result<std::string> made_safe(std::string_view written, const std::string& file) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    std::string safe{written.substr(written.starts_with("\xEF\xBB\xBF") ? 3 : 0)};
    if (safe.find('\n') == safe.npos) std::ranges::replace(safe, '\r', '\n');
    const std::string_view text = safe;
    int dots = 0;
    Context context;
    for (std::size_t at = 0; at < text.size();) {
        const char letter = text[at];
        dots = letter == '\n' ? 0 : dots + (letter == '.' ? 1 : 0);
        if (dots > most_dots_in_a_line)
            return Error{file, line_at(text, at), "is nested too deeply"};
        if (text.substr(at).starts_with(no_break_space)) {
            safe[at] = safe[at + 1] = ' ';
        } else if (is_beyond_ascii(text, at)) {
            const std::string_view word = text.substr(at, text.find_first_of(" =]\r\n", at) - at);
            return Error{file, line_at(text, at),
                         "has " + in_quotes(word) +
                             " outside quotes; put a name with such characters in straight "
                             "quotes, as in \"Böden\" = \"solid\""};
        }
        context.pass(text[at]);
        const bool starts_string = (letter == '"' || letter == '\'') && !context.is_in_bare_value();
        at = letter == '#' ? text.find('\n', at) : starts_string ? end_of_string(text, at) : at + 1;
    }
    return safe;
}

std::string text_of(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* list = node.as_array()) {
        std::string joined;
        for (const toml::node& item : *list) joined += (joined.empty() ? "" : ", ") + text_of(item);
        return joined;
    }
    // The library's own layout of a list is undefined if that holds an infinity.
    if (const auto* table = node.as_table()) {
        std::string joined;
        for (const auto& [key, item] : *table)
            joined += (joined.empty() ? "" : ", ") + std::string{key.str()} + " = " + text_of(item);
        return "{" + joined + "}";
    }
    std::ostringstream printed;
    printed << toml::toml_formatter{node};
    return printed.str();
}

void flatten(const toml::table& table, std::vector<std::string>& path,
             std::vector<TomlValue>& values, Allowance& key_bytes) {
    for (const auto& [key, node] : table) {
        path.emplace_back(key.str());
        for (const std::string& part : path) key_bytes.spend(sizeof(std::string) + part.size());
        const int line = static_cast<int>(key.source().begin.line);
        if (const auto* inner = node.as_table()) {
            flatten(*inner, path, values, key_bytes);
            if (inner->empty() && path.size() == 2 && path[0] == "enemy") {
                values.push_back({path, true, line});
            }
        } else if (const auto* flag = node.as_boolean()) {
            values.push_back({path, flag->get(), line});
        } else if (const auto* whole = node.as_integer()) {
            values.push_back({path, static_cast<double>(whole->get()), line});
        } else if (const auto* decimal = node.as_floating_point()) {
            values.push_back({path, decimal->get(), line});
        } else {
            values.push_back({path, text_of(node), line});
        }
        path.pop_back();
    }
}

}  // namespace

TuningFile::Entry TomlValue::entry(std::size_t first) const {
    std::string key;
    for (std::size_t part = first; part < path.size(); ++part) {
        key += (part == first ? "" : ".") + path[part];
    }
    return {key, value, line};
}

Result<std::vector<TomlValue>> parse_toml(std::string_view text, const std::string& file) {
    const Result<std::string> safe = made_safe(text, file);
    if (!safe) return safe.error();
    toml::table root;
    try {
        root = toml::parse(*safe);
    } catch (const toml::parse_error& error) {
        return Error{file, line_text(error.source().begin.line), std::string{error.description()}};
    }
    if (const toml::node* version = root.get("version")) {
        if (version->value<double>() != 1.0) {
            return Error{file, line_text(version->source().begin.line) + ": version",
                         "is " + in_quotes(text_of(*version)) +
                             "; this Footwork reads version = 1" +
                             (version->is_string() ? ", with no quotes" : "")};
        }
        root.erase("version");
    }
    std::vector<std::string> path;
    std::vector<TomlValue> values;
    Allowance key_bytes{limits::key_bytes, "bytes of keys, each with the names of its tables"};
    try {
        flatten(root, path, values, key_bytes);
    } catch (const Refusal& refusal) {
        return Error{.file = file, .message = refusal.error.message};
    }
    std::ranges::stable_sort(values, {}, &TomlValue::line);
    return values;
}

std::string toml_string(std::string_view text) {
    std::ostringstream printed;
    const toml::value<std::string> value{std::string{text}};
    printed << toml::toml_formatter{value, toml::format_flags::allow_unicode_strings};
    return printed.str();
}

}  // namespace footwork::files
