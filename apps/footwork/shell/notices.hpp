#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>

#include "graphics/canvas.hpp"

namespace footwork::app {

/// Messages shown over the game. Warnings and errors go to standard error as well.
class Notices {
public:
    /// Shown for a moment.
    void tell(std::string text);
    /// Shown for longer. One that has been given before is not repeated.
    void warn(const std::string& text);
    /// Shown until `clear_error`.
    void fail(const Error& error);
    /// As `fail`, for something of the user's that could not be written. The program will exit so.
    void lose(const Error& error);
    [[nodiscard]] bool has_lost_something() const { return lost_; }
    void clear_error() { error_.reset(); }
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }

    void advance(double seconds);
    /// They stand above the key hints, and above the replay bar if that is shown.
    void draw(Canvas& canvas, bool has_replay_bar) const;

private:
    struct Toast {
        std::string text;
        Colour colour;
        double seconds_left = 0;
    };

    void show(Toast toast);

    std::optional<Error> error_;
    std::deque<Toast> toasts_;
    std::set<std::string> warned_;
    bool lost_ = false;
};

}  // namespace footwork::app
