#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace footwork {

/// What is wrong with some data, and where.
struct Error {
    /// Empty when the data came from no file.
    std::string file;
    /// Such as "line 12" or "layer 'Ground'". May be empty.
    std::string place;
    /// The cause, and the fix where one is known.
    std::string message;

    /// "file: place: message", leaving out the empty parts.
    [[nodiscard]] std::string text() const;
};

/// A value, or the error that prevented it. Reading the side that is absent is a programmer error.
template <class Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : content_(std::move(value)) {}
    Result(Error error) : content_(std::move(error)) {}

    explicit operator bool() const { return content_.index() == 0; }
    Value& operator*() & { return std::get<0>(content_); }
    const Value& operator*() const& { return std::get<0>(content_); }
    Value operator*() && { return std::get<0>(std::move(content_)); }
    Value* operator->() { return &std::get<0>(content_); }
    const Value* operator->() const { return &std::get<0>(content_); }
    [[nodiscard]] const Error& error() const { return std::get<1>(content_); }

private:
    std::variant<Value, Error> content_;
};

/// The end of a message about an unknown `word`: "did you mean 'x'?" if one of `known` is close
/// to it, or else a list of them.
[[nodiscard]] std::string suggest(std::string_view word, std::span<const std::string_view> known);

}  // namespace footwork
