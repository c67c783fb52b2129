#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include <footwork/files/level_art.hpp>
#include <footwork/game/level.hpp>

namespace footwork::files {

/// A place in a parsed file, which may be absent. Reading a value gives `otherwise` if it is
/// absent or null, and throws `Refusal` if it is of the wrong kind. Numbers and switches may be
/// written as text, as they are in XML.
class Node {
public:
    Node() = default;
    /// `key` is for messages. Neither is owned.
    explicit Node(const nlohmann::json& value, std::string_view key = {});

    explicit operator bool() const { return value_ != nullptr; }
    [[nodiscard]] bool is_list() const;
    [[nodiscard]] bool is_table() const;

    [[nodiscard]] Node operator[](std::string_view key) const;
    [[nodiscard]] Node or_else(Node other) const { return *this ? *this : other; }
    [[nodiscard]] std::vector<Node> items() const;
    [[nodiscard]] std::vector<std::pair<std::string, Node>> members() const;

    /// Within `limits::magnitude`.
    [[nodiscard]] double number(double otherwise = 0) const;
    [[nodiscard]] int whole(int otherwise = 0) const;
    /// A whole number above zero, which must be there.
    [[nodiscard]] int size() const;
    [[nodiscard]] std::uint32_t bits() const;
    /// A list of `bits`.
    [[nodiscard]] std::vector<std::uint32_t> all_bits() const;
    [[nodiscard]] bool is_on(bool otherwise = false) const;
    [[nodiscard]] std::string text(std::string_view otherwise = {}) const;
    /// "#RRGGBB" or "#AARRGGBB". Anything else is none.
    [[nodiscard]] std::optional<Colour> colour() const;
    /// A fraction, as a byte. Absent is 255.
    [[nodiscard]] std::uint8_t alpha() const;
    /// Two members.
    [[nodiscard]] Point point(std::string_view x, std::string_view y, Point otherwise = {}) const;
    /// A list of two numbers.
    [[nodiscard]] Point pair() const;
    /// A switch, a number or a text, as it stands.
    [[nodiscard]] Properties::Value plain() const;

private:
    [[noreturn]] void expected(std::string_view what) const;
    [[nodiscard]] double any_number() const;

    const nlohmann::json* value_ = nullptr;
    std::string_view key_;
};

using Tree = std::shared_ptr<const nlohmann::json>;

/// How many of `limits::file_parts` a text has, counted without parsing it. JSON that would take
/// too much stack or memory to parse is refused.
std::size_t measure_json(std::string_view text);
[[nodiscard]] std::size_t measure_xml(std::string_view text);

/// Measure first. Both throw `Refusal`.
[[nodiscard]] Tree parse_json(std::string_view text);
/// Gives Tiled's XML the shape of its JSON, so that one reader serves both.
[[nodiscard]] Tree parse_tiled_xml(std::string_view text);

}  // namespace footwork::files
