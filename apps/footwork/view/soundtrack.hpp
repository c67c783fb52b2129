#pragma once

#include <filesystem>
#include <vector>

#include <footwork/files/level_settings.hpp>
#include <footwork/presentation/sound_board.hpp>

#include "sound/mixer.hpp"

namespace footwork::app {

/// A `SoundBoard` that holds our recordings, or the user's in their place, and feeds the mixer.
class Soundtrack {
public:
    /// Starts the music and the ambience, unless they are already playing.
    [[nodiscard]] static Result<Soundtrack> load(const files::LevelSettings& settings,
                                                 Mixer& mixer);

    [[nodiscard]] SoundBoard& board() { return board_; }
    /// Plays what the board has been asked for.
    void flush();

private:
    explicit Soundtrack(Mixer& mixer) : mixer_(&mixer) {}

    Mixer* mixer_;
    SoundBoard board_;
    std::vector<std::filesystem::path> recordings_;
};

}  // namespace footwork::app
