#pragma once

#include <string_view>

namespace footwork::app {

/// Prints one line on standard error.
void warn(std::string_view message);

}  // namespace footwork::app
