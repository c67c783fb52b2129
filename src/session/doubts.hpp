#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include <footwork/session/parts.hpp>

namespace footwork::session {

/// Each guess that a verdict on `part` rests on, and each thing that was left out.
[[nodiscard]] std::vector<std::string> assumptions_of(const OpenPart& part);

/// Finds why a proof that a level cannot be won may not hold in its author's game.
class Doubts {
public:
    /// Each with what would settle it. Empty if the proof stands.
    [[nodiscard]] std::vector<std::string> of(const OpenPart& part);

private:
    using Guesses = std::vector<const files::RoleGuess*>;

    [[nodiscard]] Guesses guesses_relied_on(const OpenPart& part);
    /// Whether there is still a proof when `guesses` are read in the hero's favour.
    [[nodiscard]] bool holds_without(const OpenPart& part, const Guesses& guesses);

    /// By file, joining and doubted guesses, since a file's levels mostly have the same guesses.
    std::map<std::tuple<std::filesystem::path, std::string, std::vector<std::string>>,
             Result<LevelSource>>
        readings_;
};

}  // namespace footwork::session
