#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include <footwork/core/field.hpp>
#include <footwork/game/thing_context.hpp>

namespace footwork {

/// What a kind of thing does. Each thing of a level gets a copy, which its properties are read into
/// and which never changes afterward. What changes in play goes in the thing's memory, so that it
/// is saved, hashed and rewound with the game.
class ThingKind {
public:
    virtual ~ThingKind() = default;

    /// The values that a thing's properties of the same names set, before `set_up`.
    [[nodiscard]] virtual std::vector<Field> fields() { return {}; }
    /// Called once, when the game is made.
    [[nodiscard]] virtual ThingSetup set_up(const Thing& thing, const Level& level) = 0;

    /// It must stay within `ThingSetup::envelope`.
    [[nodiscard]] virtual ThingState state(const ThingView& thing) const {
        return {thing.setup().box};
    }
    /// Before the heroes move, on each tick on which its memory is not all zero, or always if
    /// `ThingSetup::always_steps`.
    virtual void step(ThingContext& /*thing*/) const {}
    /// On each tick that a hero stands on this solid or runs into it. `side` is that of the hero's
    /// body, and `speed` is how fast it was going that way.
    virtual void press(ThingContext& /*thing*/, Hero& /*hero*/, Side /*side*/,
                       Fixed /*speed*/) const {}
    /// If `ThingSetup::is_struck`, on each tick that a hero's swing, shot or throw reaches it.
    virtual void strike(ThingContext& /*thing*/, const Hero& /*hero*/, const Hit& /*hit*/) const {}
    /// If `ThingSetup::is_touched`, at least once on each tick that a hero overlaps its envelope.
    virtual void touch(ThingContext& /*thing*/, const Hero& /*hero*/) const {}
    /// If `ThingSetup::pulls`, on each tick for each hero, enemy and crate whose middle is in it.
    virtual void pull(const ThingView& /*thing*/, Forces& /*forces*/) const {}
    /// When the level restarts or a save is loaded, once its memory is zero again.
    virtual void restart(ThingContext& /*thing*/) const {}

    /// The solver takes two states of a thing as one if their keys are equal. The default is its
    /// whole memory, so override it to round or leave out a timer.
    [[nodiscard]] virtual std::uint64_t key(const ThingView& thing) const {
        return Hasher{}.add_bytes(std::as_bytes(thing.memory_words())).value();
    }
};

/// A game's own kinds, by name. A `Thing` of `Role::custom` names one in its `kind`.
class ThingKinds {
public:
    /// `name` is in lower_snake_case. It replaces any kind of that name.
    template <std::derived_from<ThingKind> Kind>
    void add(std::string name, const Kind& defaults) {
        makers_[std::move(name)] = [defaults] { return std::make_unique<Kind>(defaults); };
    }

    /// Sorted.
    [[nodiscard]] std::vector<std::string> names() const;
    /// The kind of `thing`, built-in or not, with its properties read. Null if there is none. A
    /// value that its field cannot take is passed over, and added to `refused`.
    [[nodiscard]] std::unique_ptr<ThingKind> make(const Thing& thing,
                                                  std::vector<Error>* refused = nullptr) const;

private:
    std::map<std::string, std::function<std::unique_ptr<ThingKind>()>> makers_;
};

}  // namespace footwork
