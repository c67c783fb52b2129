#pragma once

#include <footwork/session/simulation.hpp>
#include <footwork/session/source.hpp>
#include <footwork/session/text.hpp>

namespace footwork::app {

// The program is a shell round the session library, and uses its names throughout.
using namespace session;

}  // namespace footwork::app
