#pragma once

#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <footwork/c/footwork.h>
#include <footwork/core/geometry.hpp>
#include <footwork/core/result.hpp>

/// Checks on what comes in from C. A failed one throws a `Refusal`, which `guarded` turns into a
/// status, so that each function can read as its checks and then its work.
namespace footwork::c {

struct Refusal {
    FootworkStatus status;
    std::string message;
};

[[noreturn]] void refuse(FootworkStatus status, std::string message);
[[noreturn]] void refuse_unknown(std::string_view what, std::string_view name,
                                 std::span<const std::string_view> known);

/// The status for the exception being handled, whose message becomes the last error.
FootworkStatus report_exception() noexcept;

template <class Work>
FootworkStatus guarded(const Work& work) noexcept {
    try {
        work();
        return FOOTWORK_OK;
    } catch (...) {
        return report_exception();
    }
}

template <class Value>
Value& given(Value* pointer, const char* name) {
    if (pointer == nullptr) refuse(FOOTWORK_BAD_ARGUMENT, std::string{name} + " is null");
    return *pointer;
}

template <class Value>
std::span<Value> given_list(Value* first, std::size_t count, const char* name) {
    return {count == 0 ? first : &given(first, name), count};
}

inline std::string_view given_text(const char* text, const char* name) {
    return &given(text, name);
}

void check_range(double number, double lowest, double highest, const char* name);
void check_index(std::size_t index, std::size_t count, const char* what);
/// Each axis within `limit` of zero.
Vec2 given_point(double x, double y, int limit = coordinate_limit);

template <class Value>
Value value_of(Result<Value> result, FootworkStatus otherwise) {
    if (!result) refuse(otherwise, result.error().text());
    return *std::move(result);
}

template <class Handle>
void hand_over(Handle handle, Handle** made) {
    Handle*& place = given(made, "made");
    place = new Handle{std::move(handle)};
}

/// Tells the caller the `length` of a list. False if that is all it asked for.
bool wants_list(const void* list, std::size_t capacity, std::size_t* count, std::size_t length);

/// Cut short if it does not fit.
void copy_text(std::string_view text, std::span<char> to);

}  // namespace footwork::c
