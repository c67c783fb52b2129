#pragma once

#include <utility>
#include <vector>

#include <footwork/machine/machine_state.hpp>
#include <footwork/presentation/clip.hpp>

namespace footwork {

/// The parameters that `hero_pose` and `enemy_pose` read. Any other name is yours.
namespace parameter {
/// Horizontal, in tiles a second.
inline constexpr NameId speed = name_id("speed");
/// In tiles a second, up positive.
inline constexpr NameId vertical_velocity = name_id("vertical_velocity");
inline constexpr NameId on_ground = name_id("on_ground");
inline constexpr NameId jumping = name_id("jumping");
inline constexpr NameId crouching = name_id("crouching");
inline constexpr NameId hanging = name_id("hanging");
inline constexpr NameId walk = name_id("walk");
inline constexpr NameId run = name_id("run");
inline constexpr NameId hit = name_id("hit");
inline constexpr NameId dead = name_id("dead");
}  // namespace parameter

/// Plays one character's clips. It is for show only, so it runs by the frame and is never part of
/// a snapshot. Give it the pose that the current state asks for, or one chosen from parameters:
///
///     animator.set(parameter::speed, 4.5);
///     animator.play(clips, hero_pose(animator), frame_seconds);
///     draw(sheet[animator.image()]);
class Animator {
public:
    void set(NameId parameter, double value);
    /// Zero if it was never set.
    [[nodiscard]] double number(NameId parameter) const;
    [[nodiscard]] bool is_on(NameId parameter) const { return number(parameter) != 0; }

    /// Shows `pose` for `seconds` more. A change of clip starts it from its first frame. A clip
    /// that is not in `clips` leaves the picture as it was.
    void play(const ClipSet& clips, const Pose& pose, double seconds);
    /// Makes the next `play` start its clip afresh, as for a second swing straight after a first.
    void restart() { clip_ = {}; }

    [[nodiscard]] NameId clip() const { return clip_; }
    [[nodiscard]] int image() const { return image_; }
    /// How many footstep frames began during the last `play`.
    [[nodiscard]] int footsteps() const { return footsteps_; }
    /// Whether a clip that does not loop has been played to its end.
    [[nodiscard]] bool finished() const { return finished_; }

private:
    std::vector<std::pair<NameId, double>> parameters_;
    NameId clip_{};
    double time_ = 0;
    int image_ = 0;
    int footsteps_ = 0;
    bool finished_ = false;
};

/// In tiles a second.
struct HeroAnimation {
    /// The speeds at which the `run` and `crawl` clips play as drawn. Above zero.
    double run_speed = 9;
    double crawl_speed = 3.5;
    /// The vertical velocities at which `air` shows its first and its last frame. Swap them for a
    /// clip that was drawn from falling to rising.
    double air_first_velocity = 20;
    double air_last_velocity = -20;
};

/// `hang`, `air`, `crawl`, `kneel`, `run` or `idle`, from the hero's parameters.
[[nodiscard]] Pose hero_pose(const Animator& animator, const HeroAnimation& animation = {});
/// `dead`, `hurt`, `run`, `walk` or `idle`, from an enemy's parameters.
[[nodiscard]] Pose enemy_pose(const Animator& animator);

}  // namespace footwork
