#pragma once

#include <memory>
#include <string>

#include "games/games.hpp"

namespace footwork::app {

/// Follows a game with no display, so that its last tick looks as it would in a window.
class Photographer {
public:
    /// `game` must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<Photographer>> start(const OpenGame& game);
    virtual ~Photographer() = default;

    virtual void after_tick() = 0;
    [[nodiscard]] virtual Result<std::string> png() = 0;
};

}  // namespace footwork::app
