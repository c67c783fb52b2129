#include "files/toml.hpp"

#include <algorithm>
#include <sstream>

#include <toml++/toml.h>

#include "files/text.hpp"

namespace footwork::files {
namespace {

// The parser recurses once for each part of a dotted key, and sets no limit on those itself.
constexpr std::ptrdiff_t most_dots_in_a_line = 500;

std::optional<Error> check_depth(std::string_view text, const std::string& file) {
    std::ptrdiff_t dots = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        dots = text[index] == '\n' ? 0 : dots + (text[index] == '.' ? 1 : 0);
        if (dots > most_dots_in_a_line) {
            return Error{file, line_at(text, index), "is nested too deeply"};
        }
    }
    return std::nullopt;
}

std::string text_of(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* list = node.as_array()) {
        std::string joined;
        for (const toml::node& item : *list) joined += (joined.empty() ? "" : ", ") + text_of(item);
        return joined;
    }
    std::ostringstream printed;
    printed << toml::toml_formatter{node};
    return printed.str();
}

void flatten(const toml::table& table, std::vector<std::string>& path,
             std::vector<TomlValue>& values) {
    for (const auto& [key, node] : table) {
        path.emplace_back(key.str());
        const int line = static_cast<int>(key.source().begin.line);
        if (const auto* inner = node.as_table()) {
            flatten(*inner, path, values);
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
    if (auto error = check_depth(text, file)) return *error;
    toml::table root;
    try {
        root = toml::parse(text);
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
    flatten(root, path, values);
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
