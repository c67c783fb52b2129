#include "c/boundary.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <new>

namespace footwork::c {
namespace {

// An array, so that running out of memory can be reported too.
thread_local std::array<char, 512> last_error{};
thread_local int callback_depth = 0;

FootworkStatus fail(FootworkStatus status, std::string_view message) {
    copy_text(message, last_error);
    return status;
}

}  // namespace

void refuse(FootworkStatus status, std::string message) {
    throw Refusal{status, std::move(message)};
}

void refuse_unknown(std::string_view what, std::string_view name,
                    std::span<const std::string_view> known) {
    std::string message = "there is no " + std::string{what} + " '" + std::string{name} + "'";
    if (!known.empty()) message += "; " + suggest(name, known);
    refuse(FOOTWORK_NOT_FOUND, std::move(message));
}

FootworkStatus report_exception() noexcept {
    try {
        throw;
    } catch (const Refusal& refusal) {
        return fail(refusal.status, refusal.message);
    } catch (const std::bad_alloc&) {
        return fail(FOOTWORK_OUT_OF_MEMORY, "out of memory");
    } catch (const std::exception& problem) {
        return fail(FOOTWORK_INTERNAL_ERROR, problem.what());
    } catch (...) {
        return fail(FOOTWORK_INTERNAL_ERROR, "unknown exception");
    }
}

void check_not_in_callback() {
    if (callback_depth > 0)
        refuse(FOOTWORK_BAD_ARGUMENT, "a callback may not change a handle; do it after the step");
}

InCallback::InCallback() { ++callback_depth; }

InCallback::~InCallback() { --callback_depth; }

int InCallback::depth() { return callback_depth; }

void check_range(double number, double lowest, double highest, const char* name) {
    if (number >= lowest && number <= highest) return;
    std::array<char, 160> message{};
    std::snprintf(message.data(), message.size(), "%s is %.10g, and must be from %.10g to %.10g",
                  name, number, lowest, highest);
    refuse(FOOTWORK_BAD_ARGUMENT, message.data());
}

void check_index(std::size_t index, std::size_t count, const char* what) {
    if (index < count) return;
    refuse(FOOTWORK_NOT_FOUND, "there is no " + std::string{what} + " " + std::to_string(index) +
                                   " among " + std::to_string(count) + "; they count from 0");
}

std::string given_name(const char* text, std::size_t room, const char* name) {
    const std::string_view word = given_text(text, name);
    check_range(static_cast<double>(word.size()), 1, static_cast<double>(room - 1),
                ("the length of " + std::string{name}).c_str());
    return std::string{word};
}

bool wants_list(const void* list, std::size_t capacity, std::size_t* count, std::size_t length) {
    given(count, "count") = length;
    if (list != nullptr && capacity < length) {
        refuse(FOOTWORK_NO_ROOM, "the list has " + std::to_string(length) +
                                     " items, and capacity is " + std::to_string(capacity));
    }
    return list != nullptr;
}

void fill_text(char* text, std::size_t capacity, std::size_t* count, std::string_view from) {
    if (wants_list(text, capacity, count, from.size() + 1)) copy_text(from, {text, capacity});
}

void copy_text(std::string_view text, std::span<char> to) {
    std::size_t length = std::min(text.size(), to.size() - 1);
    // Half a UTF-8 character would make the whole text unreadable in other languages.
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
    to[text.copy(to.data(), length)] = '\0';
}

}  // namespace footwork::c

const char* footwork_version() { return FOOTWORK_VERSION; }

const char* footwork_last_error() { return footwork::c::last_error.data(); }
