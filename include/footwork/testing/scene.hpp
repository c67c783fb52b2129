#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/game/game.hpp>
#include <footwork/testing/ascii_level.hpp>

namespace footwork::testing {

/// A game played by scripted input, which remembers what happened. It works with any test
/// framework; stream it into a failure message to see the level with the hero's path on it.
class Scene {
public:
    /// See `read_ascii_level`. A bad drawing is a programmer error: it is printed, and aborts.
    explicit Scene(std::string_view drawing, HeroController controller = HeroController{},
                   GameOptions options = {});
    explicit Scene(AsciiLevel drawn, HeroController controller = HeroController{},
                   GameOptions options = {});

    void step(const Input& input);
    void hold_ticks(Buttons buttons, int ticks);
    void hold(Buttons buttons, double seconds) { hold_ticks(buttons, game_.rate().ticks(seconds)); }
    /// Holds `buttons` for one tick.
    void tap(Buttons buttons) { hold_ticks(buttons, 1); }

    /// Holds `buttons` until `done()` is true. False if that takes more than `seconds`.
    template <class Done>
    bool hold_until(const Done& done, Buttons buttons, double seconds) {
        for (int left = game_.rate().ticks(seconds); !done(); --left) {
            if (left == 0) return false;
            tap(buttons);
        }
        return true;
    }
    bool hold_until_at(char mark, Buttons buttons, double seconds);
    bool hold_until_state(std::string_view name, Buttons buttons, double seconds);
    /// Until an event of this kind happens, not counting earlier ones.
    bool hold_until_event(EventKind kind, Buttons buttons, double seconds);

    [[nodiscard]] Game& game() { return game_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Body& body() const { return game_.hero().body; }
    [[nodiscard]] double x() const { return body().position.x.to_double(); }
    [[nodiscard]] double y() const { return body().position.y.to_double(); }
    [[nodiscard]] std::string_view state_name() const {
        return game_.controller().state_name(game_.hero());
    }
    /// Whether the middle of the feet is in a marked cell.
    [[nodiscard]] bool is_at(char mark) const;

    /// Every input, every event, and the feet after every tick, since the start.
    [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }
    [[nodiscard]] const std::vector<Vec2>& path() const { return path_; }
    [[nodiscard]] int count(EventKind kind) const;
    /// The highest that the feet have been.
    [[nodiscard]] double highest() const;
    [[nodiscard]] bool ever_overlapped_solid() const { return ever_overlapped_; }

    /// The level in text, with `+` on the hero's path and `@` where it is now.
    [[nodiscard]] std::string picture() const;

private:
    std::map<char, Box> marks_;
    Game game_;
    std::vector<Input> inputs_;
    std::vector<Event> events_;
    std::vector<Vec2> path_;
    bool ever_overlapped_ = false;
};

std::ostream& operator<<(std::ostream& stream, const Scene& scene);

}  // namespace footwork::testing
