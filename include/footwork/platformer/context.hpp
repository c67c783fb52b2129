#pragma once

#include <optional>

#include <footwork/platformer/deeds.hpp>
#include <footwork/platformer/hero.hpp>

namespace footwork {

class HeroController;

namespace states {
struct Hang;
}

/// How a body gains and loses sideways speed.
struct Steering {
    /// Top speed, in tiles a second.
    Fixed speed = 8;
    /// From rest to top speed, and back. Zero is at once.
    Fixed start_seconds;
    Fixed stop_seconds;
};

/// How a body falls, in tiles and seconds.
struct Falling {
    Fixed gravity = 50;
    Fixed top_speed = 25;
    /// With down held.
    Fixed fast_speed = 25;
    /// With jump held, `apex_gravity` acts until the fall is this fast.
    Fixed apex_speed;
    Fixed apex_gravity = 50;
};

/// The sizes of a hero's body, and how it moves through the world.
struct HeroBuild {
    Vec2 standing_size{0.8, 1.9};
    Fixed crouched_height = 0.95;
    MoveRules move;
};

/// What a state sees and does during one tick: the body, the input and the senses. States set
/// velocity or ask for things; only the mover, afterwards, changes position.
class HeroContext {
public:
    /// Keeps references to its arguments. `pressed` are the buttons newly held on this tick.
    HeroContext(const HeroController& controller, Hero& hero, const Input& input, Buttons pressed,
                const World& world, Events* events, const HeroExtras& extras);

    // The character.
    [[nodiscard]] const HeroController& controller() const { return controller_; }
    [[nodiscard]] const Hero& hero() const { return hero_; }
    [[nodiscard]] const Body& body() const { return hero_.body; }
    [[nodiscard]] Vec2 velocity() const { return hero_.body.velocity; }
    /// 1 for right, -1 for left.
    [[nodiscard]] int facing() const { return hero_.body.facing; }
    [[nodiscard]] bool crouched() const { return hero_.crouched != 0; }
    /// Dead, or stunned by a blow.
    [[nodiscard]] bool is_helpless() const {
        return !hero_.health.alive() || hero_.health.stunned();
    }
    [[nodiscard]] bool is_carrying() const { return extras_.is_carrying; }

    // Time.
    [[nodiscard]] TickRate rate() const { return build_.move.rate; }
    /// 0 on the tick that the current state is entered.
    [[nodiscard]] int ticks_in_state() const {
        return static_cast<int>(hero_.machine.ticks_in_state);
    }
    [[nodiscard]] Fixed seconds_in_state() const { return rate().seconds(ticks_in_state()); }
    /// `complete` if the current state will have run for `seconds` by the end of this tick.
    [[nodiscard]] Progress complete_after(Fixed seconds) const {
        return ticks_in_state() + 1 >= rate().ticks(seconds) ? Progress::complete
                                                             : Progress::running;
    }

    // Input.
    [[nodiscard]] const Input& input() const { return input_; }
    [[nodiscard]] bool held(Button button) const { return hero_.held.has(button); }
    [[nodiscard]] bool pressed(Button button) const { return pressed_.has(button); }
    /// For an action: the states that are asked after it will not see this tick's press.
    void use_up(Button button) { pressed_.set(button, false); }
    /// Whether a press of jump, now or within `seconds` (up to 1), is still unused.
    [[nodiscard]] bool jump_pressed_within(Fixed seconds) const {
        return hero_.ticks_since_jump_press <= rate().ticks(seconds);
    }

    // Senses.
    [[nodiscard]] bool on_ground() const { return hero_.body.grounded(); }
    /// On the ground, or left it within `seconds` (up to 1) other than by a jump or a throw.
    [[nodiscard]] bool on_ground_within(Fixed seconds) const {
        return hero_.ticks_since_ground <= rate().ticks(seconds);
    }
    /// Whether it is rising from a spring. No built-in state cuts that short.
    [[nodiscard]] bool thrown_by_spring() const { return hero_.sprung != 0 && velocity().y > 0; }
    /// Whether a wall, or a slope too steep to stand on, is within `reach` toward `direction`.
    [[nodiscard]] bool wall_at(int direction, Fixed reach = seam_tolerance) const;
    [[nodiscard]] bool wall_ahead() const { return wall_at(facing()); }
    /// Whether the body could stand upright with `spare` left over its whole head.
    [[nodiscard]] bool has_headroom(Fixed spare = 0) const;
    /// Whether nothing but one-way platforms holds the body up.
    [[nodiscard]] bool on_one_way() const;
    /// For senses of your own. It sees what the body collides with; `on` picks other layers.
    [[nodiscard]] const Probe& probe() const { return probe_; }

    // Acts.
    /// At once, ending any jump and dropping what a platform has lent.
    void set_velocity(Vec2 velocity);
    /// Changes the sideways speed toward `target`, by `acceleration` a second.
    void accelerate_x(Fixed target, Fixed acceleration);
    void accelerate_y(Fixed target, Fixed acceleration);
    /// Goes toward `axis` (-1 to 1) times top speed, as the ground's friction allows, facing that
    /// way.
    void steer(const Steering& steering, Fixed axis) {
        face(axis.raw());
        const Fixed target = steering.speed * axis;
        mean_velocity_.x = velocity().x;
        if (velocity().x != target) steer_toward(steering, target);
    }
    void steer(const Steering& steering) { steer(steering, input_.horizontal()); }
    /// One tick of a jump's rise or of gravity. Call it once, after any `jump`.
    void fall(const Falling& falling);
    /// One tick of whichever state is called "air", for a state that otherwise flies as that does.
    void fly();
    /// Launches along `arc`, uses up the press of jump, and reports `jump`.
    void jump(const JumpArc& arc);
    /// Uses up the press of jump, and ignores one-way platforms for `seconds` (up to 1).
    void drop_through(Fixed seconds);
    /// Zero leaves the facing as it is.
    void face(int direction) {
        // Arithmetic, since no CPU can predict which way each of a crowd is steered.
        const int way = (direction >> 31) | 1;
        const int keeps = -static_cast<int>(direction == 0);
        hero_.body.facing = static_cast<std::int16_t>(way ^ ((way ^ facing()) & keeps));
    }
    /// Crouches for this tick. Without it the body stands up by itself as soon as there is room.
    void crouch() { wants_crouch_ = true; }
    /// Asks the mover for `offset` on top of this tick's travel.
    void shift(Vec2 offset) { shift_ += offset; }
    /// Holds on to `solid` for this tick, so as to be carried if it moves.
    void hold_on_to(SolidId solid) { holds_ = solid; }
    /// Counts this tick as one on the ground, for coyote time, as on a ladder.
    void count_as_grounded() { counts_as_grounded_ = true; }
    /// Starts a swing, which can land once on each target, and reports `attack`.
    void begin_swing();
    /// Makes the swing hurt on this tick, up to `reach` ahead of the body.
    void strike(Fixed reach) { hero_.swing_reach = reach; }
    void report(EventKind kind, Fixed amount = 0, std::uint32_t whom = 0);

    // Deeds, which the game carries out after the step.
    /// Makes the swing hurt on this tick, as `blow` says.
    void strike(const Blow& blow) { ask(&Deeds::blow, blow); }
    void shoot(const Shot& shot) { ask(&Deeds::shot, shot); }
    /// `solid` must be on `layer::loose`.
    void lift(SolidId solid) { ask(&Deeds::lift, solid); }
    void release(Vec2 velocity) { ask(&Deeds::release, velocity); }
    /// From the next tick on. `Gravity::up` always turns it upside down.
    void fall_toward(Gravity gravity) { ask(&Deeds::gravity, gravity); }

private:
    friend class HeroController;
    friend struct states::Hang;

    void ask(auto Deeds::* deed, const auto& value) {
        if (extras_.deeds != nullptr) extras_.deeds->*deed = value;
    }
    void steer_toward(const Steering& steering, Fixed target);
    void rise_and_fall(const Falling& falling);

    const HeroController& controller_;
    Hero& hero_;
    const Input& input_;
    Buttons pressed_;
    const HeroBuild& build_;
    Probe probe_;
    Events* events_;
    const HeroExtras& extras_;
    /// The velocity averaged over this tick, which is what the body travels by.
    Vec2 mean_velocity_;
    Vec2 shift_;
    SolidId holds_ = 0;
    bool wants_crouch_ = false;
    bool counts_as_grounded_ = false;
    /// The last ledge that was found on this tick: the dearest of the senses.
    mutable struct {
        const states::Hang* finder = nullptr;
        int facing = 0;
        SolidId solid = 0;
        Vec2 offset;
    } ledge_;
};

}  // namespace footwork
