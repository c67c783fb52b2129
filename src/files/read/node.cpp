#include "files/read/node.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <nlohmann/json.hpp>

#include "files/limits.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

using nlohmann::json;

/// The library's message, less its own code and position.
std::string cause_of(const json::exception& error) {
    std::string_view cause = error.what();
    const std::size_t position_end = cause.find(": ");
    cause.remove_prefix((position_end != cause.npos ? position_end : cause.find("] ")) + 2);
    return "is not valid JSON: " +
           std::string{cause.substr(0, cause.find("; last read")).substr(0, 200)};
}

}  // namespace

Node::Node(const json& value, std::string_view key)
    : value_(value.is_null() ? nullptr : &value), key_(key) {}

bool Node::is_list() const { return *this && value_->is_array(); }
bool Node::is_table() const { return *this && value_->is_object(); }

void Node::expected(std::string_view what) const {
    std::string found = "missing";
    if (*this) found = is_list() ? "a list" : is_table() ? "a table" : in_quotes(text());
    refuse((key_.empty() ? "a value" : in_quotes(key_)) + " is " + found + "; it must be " +
           std::string{what});
}

Node Node::operator[](std::string_view key) const {
    static const json absent;
    if (!*this) return Node{absent, key};
    if (!is_table()) expected("a table");
    const auto found = value_->find(key);
    return Node{found != value_->end() ? *found : absent, key};
}

std::vector<Node> Node::items() const {
    if (!*this) return {};
    if (!is_list()) expected("a list");
    std::vector<Node> nodes;
    for (const json& item : *value_) nodes.emplace_back(item, key_);
    return nodes;
}

std::vector<std::pair<std::string, Node>> Node::members() const {
    if (!*this) return {};
    if (!is_table()) expected("a table");
    std::vector<std::pair<std::string, Node>> nodes;
    for (const auto& [key, value] : value_->get_ref<const json::object_t&>()) {
        nodes.emplace_back(key, Node{value, key});
    }
    return nodes;
}

double Node::any_number() const {
    if (value_->is_number()) return value_->get<double>();
    const auto number = value_->is_string() ? parse_number(text()) : std::nullopt;
    if (!number) expected("a finite number");
    return *number;
}

double Node::number(double otherwise) const {
    if (!*this) return otherwise;
    const double number = any_number();
    if (std::abs(number) > limits::magnitude) {
        expected("within " + number_text(limits::magnitude) + " of zero");
    }
    return number;
}

int Node::whole(int otherwise) const {
    const double value = number(otherwise);
    if (value != std::floor(value)) expected("a whole number");
    return static_cast<int>(value);
}

int Node::size() const {
    if (whole() <= 0) expected("a whole number above zero");
    return whole();
}

std::uint32_t Node::bits() const {
    if (!*this) return 0;
    const double value = any_number();
    // Some exporters write the same 32 bits as a signed number.
    if (value < INT32_MIN || value > UINT32_MAX || value != std::floor(value)) {
        expected("a whole number of at most 32 bits");
    }
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
}

std::vector<std::uint32_t> Node::all_bits() const {
    if (!is_list()) expected("a list");
    std::vector<std::uint32_t> numbers;
    numbers.reserve(value_->size());
    for (const json& item : *value_) numbers.push_back(Node{item, key_}.bits());
    return numbers;
}

bool Node::is_on(bool otherwise) const {
    if (!*this) return otherwise;
    const std::string word = lower_case(trimmed(text()));
    if (word == "true" || word == "false") return word == "true";
    const auto number = parse_number(word);
    if (!number) expected("true or false");
    return *number != 0;
}

std::string Node::text(std::string_view otherwise) const {
    if (!*this) return std::string{otherwise};
    if (value_->is_structured()) expected("a text");
    if (value_->is_number()) return number_text(value_->get<double>());
    return value_->is_string() ? value_->get<std::string>() : value_->dump();
}

std::optional<Colour> Node::colour() const {
    std::string digits{trimmed(text())};
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 6) digits.insert(0, "ff");
    std::uint32_t argb = 0;
    const char* const end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, argb, 16).ptr != end) {
        return std::nullopt;
    }
    const auto byte = [argb](int shift) { return static_cast<std::uint8_t>(argb >> shift); };
    return Colour{byte(16), byte(8), byte(0), byte(24)};
}

std::uint8_t Node::alpha() const {
    return static_cast<std::uint8_t>(std::lround(std::clamp(number(1), 0.0, 1.0) * 255));
}

Point Node::point(std::string_view x, std::string_view y, Point otherwise) const {
    return {(*this)[x].number(otherwise.x), (*this)[y].number(otherwise.y)};
}

Point Node::pair() const {
    const std::vector<Node> both = items();
    if (both.size() != 2) expected("a list of two numbers");
    return {both[0].number(), both[1].number()};
}

Properties::Value Node::plain() const {
    if (*this && value_->is_boolean()) return value_->get<bool>();
    if (*this && value_->is_number()) return value_->get<double>();
    return text();
}

std::size_t measure_json(std::string_view text) {
    std::size_t parts = 0;
    std::size_t commas = 0;
    std::size_t depth = 0;
    bool in_text = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char letter = text[index];
        if (letter == '"') in_text = !in_text;
        if (in_text && letter == '\\') ++index;
        if (in_text) continue;
        const bool opens = letter == '[' || letter == '{';
        if (opens) check_limit(++depth, limits::nesting, "nested parts");
        if ((letter == ']' || letter == '}') && depth > 0) --depth;
        if (opens || letter == '"') ++parts;
        if (letter == ',') ++commas;
    }
    parts += commas / 4;
    check_limit(parts, limits::file_parts, limits::parts_name);
    return parts;
}

Tree parse_json(std::string_view text) {
    try {
        return std::make_shared<json>(json::parse(text));
    } catch (const json::parse_error& error) {
        throw Refusal{{.place = line_at(text, error.byte - 1), .message = cause_of(error)}};
    } catch (const json::exception& error) {
        refuse(cause_of(error));
    }
}

}  // namespace footwork::files
