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

void check_range(double number, double lowest, double highest, const char* name) {
    if (number >= lowest && number <= highest) return;
    std::array<char, 128> message{};
    std::snprintf(message.data(), message.size(), "%s is %g, and must be from %g to %g", name,
                  number, lowest, highest);
    refuse(FOOTWORK_BAD_ARGUMENT, message.data());
}

void check_index(std::size_t index, std::size_t count, const char* what) {
    if (index < count) return;
    refuse(FOOTWORK_NOT_FOUND, "there is no " + std::string{what} + " " + std::to_string(index) +
                                   " among " + std::to_string(count) + "; they count from 0");
}

Vec2 given_point(double x, double y, int limit) {
    check_range(x, -limit, limit, "x");
    check_range(y, -limit, limit, "y");
    return {x, y};
}

bool wants_list(const void* list, std::size_t capacity, std::size_t* count, std::size_t length) {
    given(count, "count") = length;
    if (list != nullptr && capacity < length) {
        refuse(FOOTWORK_NO_ROOM, "the list has " + std::to_string(length) +
                                     " items, and capacity is " + std::to_string(capacity));
    }
    return list != nullptr;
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
