#include <footwork/session/toml_edit.hpp>

#include <fmt/format.h>
#include <algorithm>
#include <sstream>

// As in the library's files/toml.cpp, whose copy of the parser the linker may swap for this one.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

#include <footwork/files/file.hpp>
#include <footwork/files/tuning_file.hpp>

#include <footwork/session/text.hpp>

namespace footwork::session {
namespace {

using Path = std::span<const std::string_view>;

toml::table::const_iterator entry_of(const toml::table& table, std::string_view name) {
    if (const auto exact = table.find(name); exact != table.end()) return exact;
    return std::find_if(table.begin(), table.end(), [name](const auto& entry) {
        return lower_case(entry.first.str()) == lower_case(name);
    });
}

const toml::node* child_of(const toml::table& table, std::string_view name) {
    const auto entry = entry_of(table, name);
    return entry != table.end() ? &entry->second : nullptr;
}

const toml::node* node_at(const toml::table& root, Path path) {
    const toml::node* node = &root;
    for (const std::string_view name : path)
        node = node != nullptr && node->is_table() ? child_of(*node->as_table(), name) : nullptr;
    return node;
}

std::vector<std::string_view> path_of(const TomlChange& change) {
    std::vector<std::string_view> path{change.tables.begin(), change.tables.end()};
    std::ranges::copy(split(change.key, "."), std::back_inserter(path));
    return path;
}

std::string dotted(Path path) {
    constexpr std::string_view bare =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    std::ostringstream text;
    for (const std::string_view& name : path) {
        if (&name != path.data()) text << '.';
        if (!name.empty() && name.find_first_not_of(bare) == name.npos) {
            text << name;
        } else {
            const toml::value<std::string> quoted{std::string{name}};
            text << toml::toml_formatter{quoted, toml::format_flags::allow_unicode_strings};
        }
    }
    return text.str();
}

std::string assignment(Path path, std::string_view value) {
    return fmt::format("{} = {}", dotted(path), value);
}

/// The text of a TOML file, edited at the places that its parser reported.
class Document {
public:
    explicit Document(std::string text) : text_(std::move(text)) {}

    [[nodiscard]] const std::string& text() const { return text_; }

    void replace(const toml::node& node, std::string_view value) {
        const std::size_t start = offset_of(node.source().begin);
        text_.replace(start, offset_of(node.source().end) - start, value);
    }

    [[nodiscard]] std::string source_of(const toml::node& node) const {
        const std::size_t start = offset_of(node.source().begin);
        return text_.substr(start, offset_of(node.source().end) - start);
    }

    /// A comment after it stays.
    void remove_line(const toml::node& node) {
        const std::size_t start = offset_of({node.source().begin.line, 1});
        const std::size_t next = text_.find_first_of("#\n", offset_of(node.source().end));
        text_.erase(start,
                    next == std::string::npos ? next : next - start + (text_[next] == '#' ? 0 : 1));
    }

    /// Takes one of the commas beside it along.
    void remove_inline(const toml::key& key, const toml::node& node) {
        std::size_t start = text_.find_last_of("{,", offset_of(key.source().begin));
        std::size_t end = offset_of(node.source().end);
        if (text_[start] == '{') {
            ++start;
            const std::size_t next = text_.find_first_of(",}", end);
            if (text_[next] == ',') end = next + 1;
        }
        text_.erase(start, end - start);
    }

    void add_inline(const toml::table& table, const std::string& assignment) {
        text_.insert(offset_of(table.source().begin) + 1,
                     " " + assignment + (table.empty() ? " " : ","));
    }

    /// Line 0 is before the first.
    void add_after_line(toml::source_index line, std::string_view addition) {
        const std::string_view newline = text_.find("\r\n") != std::string::npos ? "\r\n" : "\n";
        if (!text_.empty() && !text_.ends_with('\n')) text_ += newline;
        text_.insert(offset_of({line + 1, 1}), std::string{addition}.append(newline));
    }

    void add_at_end(std::string_view addition) { add_after_line(UINT32_MAX - 1, addition); }

    /// Whether `table` has a [header] of its own, as against being implied by longer names.
    [[nodiscard]] bool has_header(const toml::table& table) const {
        const auto same_start = [&](const auto& entry) {
            return entry.second.source().begin == table.source().begin;
        };
        return text_[offset_of(table.source().begin)] == '[' &&
               std::none_of(table.begin(), table.end(), same_start);
    }

    /// The last line of the `key = value` lines that belong to `table`, or 0.
    [[nodiscard]] toml::source_index last_value_line(const toml::table& table) const {
        toml::source_index last = 0;
        for (const auto& [key, node] : table) {
            const toml::table* const inner = node.as_table();
            if (inner == nullptr || inner->is_inline()) {
                last = std::max(last, node.source().end.line);
            } else if (!has_header(*inner)) {
                last = std::max(last, last_value_line(*inner));
            }
        }
        return last;
    }

private:
    /// The parser counts columns in code points, from after any byte order mark.
    [[nodiscard]] std::size_t offset_of(toml::source_position position) const {
        std::size_t offset = text_.starts_with("\xEF\xBB\xBF") ? 3 : 0;
        for (toml::source_index line = 1; line < position.line; ++line) {
            offset = text_.find('\n', offset);
            if (offset++ == std::string::npos) return text_.size();
        }
        for (toml::source_index column = 1; column < position.column; ++column) {
            do {
                ++offset;
            } while (offset < text_.size() && (text_[offset] & 0xC0) == 0x80);
        }
        return std::min(offset, text_.size());
    }

    std::string text_;
};

bool has_dotted_keys(const Document& document, const toml::table& table) {
    return std::any_of(table.begin(), table.end(), [&](const auto& entry) {
        const toml::table* const inner = entry.second.as_table();
        return inner != nullptr && !inner->is_inline() && !document.has_header(*inner) &&
               document.last_value_line(*inner) > 0;
    });
}

void make_change(Document& document, const toml::table& root, Path path, std::string_view value) {
    // `section` is the innermost table that has a header or braces; keys are written from there.
    const toml::table* table = &root;
    const toml::table* section = &root;
    std::size_t depth = 0;
    std::size_t section_depth = 0;
    while (const toml::node* const child = child_of(*table, path[depth])) {
        const bool is_last = ++depth == path.size();
        if (child->is_table() == is_last) {
            throw std::invalid_argument{in_quotes(path[depth - 1]) +
                                        " already means something else"};
        }
        if (is_last) return document.replace(*child, value);
        table = child->as_table();
        if (table->is_inline() || document.has_header(*table)) {
            section = table;
            section_depth = depth;
        }
    }

    const std::string line = assignment(path.subspan(section_depth), value);
    const toml::source_index last_line = document.last_value_line(*table);
    if (section->is_inline()) {
        document.add_inline(*section, line);
    } else if (table == section &&
               (depth + 1 == path.size() || (depth > 0 && has_dotted_keys(document, *table)))) {
        document.add_after_line(std::max(last_line, depth > 0 ? table->source().begin.line : 0),
                                line);
    } else if (table != section && last_line > 0) {
        document.add_after_line(last_line, line);
    } else {
        document.add_at_end("");
        document.add_at_end(fmt::format("[{}]", dotted(path.first(path.size() - 1))));
        document.add_at_end(assignment(path.last(1), value));
    }
}

void remove_key(Document& document, const toml::table& root, Path path) {
    const toml::node* const node = node_at(root, path);
    if (node == nullptr) return;
    for (std::size_t depth = 1; depth < path.size(); ++depth) {
        if (!node_at(root, path.first(depth))->as_table()->is_inline()) continue;
        const toml::table& holder = *node_at(root, path.first(path.size() - 1))->as_table();
        return document.remove_inline(entry_of(holder, path.back())->first, *node);
    }
    document.remove_line(*node);
}

void apply_change(Document& document, const toml::table& root, const TomlChange& change) {
    const std::vector<std::string_view> path = path_of(change);
    const Path outer = Path{path}.first(path.size() - 1);
    const toml::node* const holder = node_at(root, outer);
    const toml::table* const table = holder != nullptr ? holder->as_table() : nullptr;
    const bool is_short = !change.sole_key.empty() && table == nullptr;
    const bool is_whole = is_short && change.key == change.sole_key;
    if (change.value.empty()) {
        const bool is_last = table != nullptr && table->is_inline() && table->size() == 1 &&
                             child_of(*table, path.back()) != nullptr;
        return remove_key(document, root, is_whole || is_last ? outer : path);
    }
    if (is_whole || !is_short)
        return make_change(document, root, is_whole ? outer : path, change.value);
    const std::string kept =
        holder != nullptr ? change.sole_key + " = " + document.source_of(*holder) + ", " : "";
    make_change(document, root, outer,
                "{ " + kept + assignment(Path{path}.last(1), change.value) + " }");
}

}  // namespace

std::string dotted_key(const TomlChange& change) { return dotted(path_of(change)); }

TomlChange change_for(const Field& field) {
    const auto text = [](const auto* value) { return fmt::format("{}", *value); };
    return {std::string{field.key}, std::visit(text, field.value)};
}

Result<std::string> edit_toml(std::string toml, const TomlChange& change) {
    // The library's reader has the limits on depth and version, and the better messages.
    const Result<files::TuningFile> readable = files::parse_tuning(toml);
    if (!readable) return readable.error();
    try {
        const toml::table root = toml::parse(toml);
        Document document{std::move(toml)};
        apply_change(document, root, change);
        std::ignore = toml::parse(document.text());
        return document.text();
    } catch (const std::exception& problem) {
        return Error{.place = change.key,
                     .message = std::string{"cannot be stored in this file: "} + problem.what()};
    }
}

Result<std::string> edited_toml_file(const std::filesystem::path& file,
                                     std::span<const TomlChange> changes) {
    std::error_code ignored;
    Result<std::string> text = std::filesystem::exists(file, ignored)
                                   ? files::read_file(file, 4 * files::megabyte)
                                   : std::string{"version = 1\n"};
    for (const TomlChange& change : changes) {
        if (text) text = edit_toml(*std::move(text), change);
    }
    if (!text) return Error{file.string(), text.error().place, text.error().message};
    return text;
}

std::optional<Error> edit_toml_file(const std::filesystem::path& file,
                                    std::span<const TomlChange> changes) {
    const Result<std::string> text = edited_toml_file(file, changes);
    return text ? files::write_file(file, *text) : text.error();
}

}  // namespace footwork::session
