#pragma once

#include <string_view>

namespace footwork::detail {

/// For a programmer's error that would otherwise give wrong results: prints `message` on standard
/// error and aborts, in every kind of build.
[[noreturn]] void stop(std::string_view message);

}  // namespace footwork::detail
