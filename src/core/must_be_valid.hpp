#pragma once

#include <footwork/core/result.hpp>
#include <footwork/core/stop.hpp>

namespace footwork {

/// For a constructor, which cannot return the error.
template <class Tuning>
Tuning must_be_valid(const Tuning& tuning) {
    if (const auto error = validate(tuning))
        detail::stop("bad tuning: " + error->text() + " (call validate first to handle this)");
    return tuning;
}

}  // namespace footwork
