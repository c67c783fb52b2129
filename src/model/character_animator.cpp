#include <footwork/model/character.hpp>

#include <algorithm>

#include <footwork/core/remap.hpp>

namespace footwork {
namespace {

bool is_gait(const Character::Use& use) {
    constexpr std::array<std::string_view, 6> gaits{"walk",   "run",   "crawl",
                                                    "strafe", "carry", "climb"};
    return std::ranges::count(gaits, use.state) > 0;
}

double fade_seconds(const Character::Use& use) { return use.loops ? 0.16 : 0.06; }

/// How far a body with no clip for its state tips forward, where 1 is flat on its face.
double lean_for(const Character::Use& use, double phase, double seconds) {
    if (!use.borrowed) return 0;
    if (use.state == "attack") return 0.35 * (1 - std::abs(2 * phase - 1));
    if (use.state == "hurt") return -0.2;
    return use.state == "dead" ? remap(seconds, {0, 0.3}, {0, -1}, Clamp::yes) : 0;
}

}  // namespace

CharacterAnimator::CharacterAnimator(const Character& character)
    : character_(&character), posture_(rest_posture(character.model)) {}

void CharacterAnimator::change_to(const Character::Use& use) {
    const bool carries_on = use_ != nullptr && ((is_gait(*use_) && is_gait(use)) ||
                                                (use_->clip == use.clip && use.borrowed));
    if (!carries_on) phase_ = 0;
    if (use_ != nullptr) faded_from_ = posture_;
    seconds_in_use_ = 0;
    use_ = &use;
    travel_.reset();
}

void CharacterAnimator::play(const Pose& pose, double seconds) {
    const Character::Use& use = character_->use(pose.clip);
    if (&use != use_) change_to(use);
    seconds_in_use_ += seconds;

    const Model& model = character_->model;
    const Model::Clip* const clip = use.clip < 0 ? nullptr : &model.clips[use.clip];
    const double duration = clip != nullptr && clip->seconds > 0 ? clip->seconds : 1;
    const double next = phase_ + seconds * pose.rate * use.rate / duration;
    const auto strides = [](double phase) { return static_cast<int>(std::floor(2 * phase - 0.5)); };
    footsteps_ = is_gait(use) ? std::abs(strides(next) - strides(phase_)) : 0;
    phase_ = use.loops ? next - std::floor(next) : std::clamp(next, 0.0, 1.0);
    if (pose.scrub >= 0 && !use.borrowed) phase_ = std::min(pose.scrub, 1.0);

    posture_ = clip == nullptr ? rest_posture(model)
                               : sample(model, *clip, static_cast<float>(phase_ * duration),
                                        is_gait(use) || use.state == "swim" || use.state == "dash");
    if (pose.scrub >= 0 && clip != nullptr && !is_gait(use) && use.state != "attack") {
        if (!travel_) travel_ = root_motion(model, *clip);
        for (std::size_t node = 0; node < posture_.size(); ++node) {
            if (model.nodes[node].parent < 0) posture_[node].position -= travel_->at(phase_);
        }
    }
    const double fade = std::min(seconds_in_use_ / fade_seconds(use), 1.0);
    const auto share = static_cast<float>(fade * fade * (3 - 2 * fade));
    lean_ += (static_cast<float>(lean_for(use, pose.scrub, seconds_in_use_)) - lean_) * share;
    if (fade == 1) faded_from_.clear();
    for (std::size_t node = 0; node < faded_from_.size(); ++node) {
        const Placement& from = faded_from_[node];
        Placement& to = posture_[node];
        to = {lerp(from.position, to.position, share), lerp(from.rotation, to.rotation, share),
              lerp(from.scale, to.scale, share)};
    }
}

Affine CharacterAnimator::root() const {
    constexpr float half_root = 0.70710678F;
    const Quaternion flat{lean_ > 0 ? -half_root : half_root, 0, 0, half_root};
    return Placement{.rotation = lerp(Quaternion{}, flat, std::abs(lean_))}.affine() *
           character_->fit;
}

}  // namespace footwork
