#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <footwork/c/footwork.h>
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

void check_not_in_callback();

/// Marks the time that this thread spends in the caller's code.
class InCallback {
public:
    InCallback();
    InCallback(const InCallback&) = delete;
    InCallback& operator=(const InCallback&) = delete;
    ~InCallback();

    [[nodiscard]] static int depth();
};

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

/// For a handle that the call will change, which a step that is under way may be using.
template <class Handle>
Handle& to_change(Handle* handle, const char* name) {
    check_not_in_callback();
    return given(handle, name);
}

/// How many bytes of a struct that starts with `size` both the caller and the library know of.
template <class Sized>
std::size_t shared_size(const Sized* pointer, const char* name) {
    const std::size_t size = given(pointer, name).size;
    if (size <= sizeof pointer->size || size % alignof(Sized) != 0)
        refuse(FOOTWORK_BAD_ARGUMENT, "set the size of " + std::string{name} + " to its sizeof");
    return std::min(size, sizeof(Sized));
}

/// What a caller built with an older header leaves out is zero.
template <class Sized>
Sized given_sized(const Sized* pointer, const char* name) {
    const std::size_t size = shared_size(pointer, name);
    Sized whole{};
    std::memcpy(&whole, pointer, size);
    return whole;
}

template <class Sized>
void fill_sized(Sized* pointer, const char* name, Sized whole) {
    const std::size_t size = shared_size(pointer, name);
    whole.size = pointer->size;
    std::memcpy(pointer, &whole, size);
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
/// From 1 byte to what fits in an array of `room`.
std::string given_name(const char* text, std::size_t room, const char* name);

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

template <class Item, class Range, class Convert>
void fill_list(Item* list, std::size_t capacity, std::size_t* count, const Range& from,
               const Convert& convert) {
    if (wants_list(list, capacity, count, std::size(from)))
        std::transform(std::begin(from), std::end(from), list, convert);
}

void fill_text(char* text, std::size_t capacity, std::size_t* count, std::string_view from);

/// Cut short if it does not fit.
void copy_text(std::string_view text, std::span<char> to);

}  // namespace footwork::c
