// For a module that draws nothing.

#include "platformer/platformer_view.hpp"

namespace footwork::app {

Result<std::unique_ptr<View>> show_platformer(const Simulation& /*simulation*/, Mixer& /*mixer*/) {
    return Error{.message = "only the native program can draw a game"};
}

}  // namespace footwork::app
