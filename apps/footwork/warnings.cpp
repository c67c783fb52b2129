#include "warnings.hpp"

#include <iostream>
#include <string>

#include <footwork/core/result.hpp>

namespace footwork::app {

void warn(std::string_view message) {
    // An error's text has no control characters, whatever it quotes.
    std::cerr << "warning: " << Error{.message = std::string{message}}.text() << '\n';
}

}  // namespace footwork::app
