#include <footwork/presentation/animator.hpp>

#include <algorithm>
#include <cmath>

#include <footwork/core/remap.hpp>

namespace footwork {
namespace {

constexpr double still_below = 0.1;

/// How many footstep frames begin after `from` and no later than `to`, over any number of passes.
int footsteps_between(const Clip& clip, double from, double to) {
    const double length = clip.seconds();
    double count = 0;
    double start = 0;
    for (const ClipFrame& frame : clip.frames) {
        if (frame.footstep && clip.loops) {
            count += std::floor((to - start) / length) - std::floor((from - start) / length);
        } else if (frame.footstep && from < start && start <= to) {
            ++count;
        }
        start += frame.seconds;
    }
    return static_cast<int>(std::min(count, 1e6));
}

}  // namespace

void Animator::set(NameId parameter, double value) {
    for (auto& [name, stored] : parameters_) {
        if (name != parameter) continue;
        stored = value;
        return;
    }
    parameters_.emplace_back(parameter, value);
}

double Animator::number(NameId parameter) const {
    for (const auto& [name, value] : parameters_) {
        if (name == parameter) return value;
    }
    return 0;
}

void Animator::play(const ClipSet& clips, const Pose& pose, double seconds) {
    footsteps_ = 0;
    const Clip* clip = clips.find(pose.clip);
    if (clip == nullptr) return;
    const bool starts = pose.clip != clip_;
    clip_ = pose.clip;
    if (starts) time_ = 0;

    const double length = clip->seconds();
    if (pose.scrub >= 0) {
        time_ = std::min(pose.scrub, 1.0) * length;
    } else if (const double later = time_ + std::abs(pose.rate * seconds); std::isfinite(later)) {
        footsteps_ = footsteps_between(*clip, time_, later);
        if (starts && clip->frames.front().footstep) ++footsteps_;
        time_ = clip->loops ? std::fmod(later, length) : std::min(later, length);
    }
    finished_ = !clip->loops && time_ >= length;
    image_ = clip->frames[clip->frame_at(time_)].image;
}

Pose hero_pose(const Animator& animator, const HeroAnimation& animation) {
    if (animator.is_on(parameter::hanging)) return {.clip = name_id("hang")};
    if (animator.is_on(parameter::jumping) || !animator.is_on(parameter::on_ground)) {
        const Range velocities{animation.air_first_velocity, animation.air_last_velocity};
        const double velocity = animator.number(parameter::vertical_velocity);
        return {.clip = name_id("air"), .scrub = remap(velocity, velocities, {0, 1}, Clamp::yes)};
    }
    const double speed = std::abs(animator.number(parameter::speed));
    if (animator.is_on(parameter::crouching)) {
        if (speed < still_below) return {.clip = name_id("kneel")};
        return {.clip = name_id("crawl"), .rate = speed / animation.crawl_speed};
    }
    if (speed < still_below) return {.clip = name_id("idle")};
    return {.clip = name_id("run"), .rate = speed / animation.run_speed};
}

Pose enemy_pose(const Animator& animator) {
    if (animator.is_on(parameter::dead)) return {.clip = name_id("dead")};
    if (animator.is_on(parameter::hit)) return {.clip = name_id("hurt")};
    if (animator.is_on(parameter::run)) return {.clip = name_id("run")};
    if (animator.is_on(parameter::walk)) return {.clip = name_id("walk")};
    return {.clip = name_id("idle")};
}

}  // namespace footwork
