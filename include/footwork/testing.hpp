#pragma once

/// Levels drawn in text and scripted input, for testing your own tunings, states and worlds.

#include <footwork/testing/ascii_level.hpp>
#include <footwork/testing/conformance.hpp>
#include <footwork/testing/scene.hpp>
