#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <footwork/core/result.hpp>
#include <footwork/machine/machine_state.hpp>
#include <footwork/model/root_motion.hpp>

namespace footwork {

struct CharacterOptions {
    /// The model is scaled to stand this high, or less if it is much longer than it is tall.
    float height = 1.8F;
    /// The speeds at which the states `walk` and `run` ask for a rate of 1.
    float walk_speed = 1.5F;
    float run_speed = 3;
    /// The model's own name for a state's clip, where the usual names do not find it.
    std::map<std::string, std::string> clips;
};

/// A model fitted to a body, with a clip chosen for each state.
struct Character {
    struct Use {
        /// idle, walk, run, jump, fall, attack, hurt, dead, or the name of another clip or state.
        std::string state;
        /// -1 for the rest posture.
        int clip = -1;
        /// True if the state has no clip of its own, so that another stands in.
        bool borrowed = false;
        bool loops = true;
        /// The playback speed at which its feet keep pace with the ground.
        float rate = 1;
    };

    Model model;
    /// Scales the model, stands it on the origin and turns it to face -Z.
    Affine fit;
    std::vector<Use> uses;
    /// Clips that were missing, and what stands in.
    std::vector<std::string> warnings;

    /// The use of that name, or else idle's.
    [[nodiscard]] const Use& use(NameId state) const;
};

/// Fails only if the model has nothing to show.
[[nodiscard]] Result<Character> make_character(Model model, const CharacterOptions& options = {});

/// Plays a character's clips and fades from one to the next. It is for show only.
class CharacterAnimator {
public:
    /// `character` must outlive it.
    explicit CharacterAnimator(const Character& character);

    /// Shows `pose` for `seconds` more. A gait stays on the spot, and so does a scrubbed clip other
    /// than the attack.
    void play(const Pose& pose, double seconds);

    [[nodiscard]] const Posture& posture() const { return posture_; }
    /// The character's `fit`, tipped over to act out a blow or a death that has no clip.
    [[nodiscard]] Affine root() const;
    /// How many feet came down during the last `play`.
    [[nodiscard]] int footsteps() const { return footsteps_; }

private:
    void change_to(const Character::Use& use);

    const Character* character_;
    const Character::Use* use_ = nullptr;
    /// How far through the clip it is, from 0 to 1.
    double phase_ = 0;
    double seconds_in_use_ = 0;
    int footsteps_ = 0;
    float lean_ = 0;
    /// Of the present clip, in the model's own space, once it has been asked for.
    std::optional<RootMotion> travel_;
    Posture faded_from_;
    Posture posture_;
};

}  // namespace footwork
