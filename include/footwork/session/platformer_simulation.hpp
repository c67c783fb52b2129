#pragma once

#include <footwork/files/level_file.hpp>
#include <footwork/game/game.hpp>

#include <footwork/session/level_source.hpp>

namespace footwork::session {

/// A Tiled or LDtk level with its settings, as the program plays it.
class PlatformerSimulation final : public Simulation {
public:
    [[nodiscard]] static Result<PlatformerSimulation> open(const Source& source);
    [[nodiscard]] static Result<PlatformerSimulation> open(LevelSource level);

    /// A change of tuning gives it a new controller and a new copy of the same level, so keep no
    /// reference into it from one frame to the next.
    [[nodiscard]] const Game& game() const { return game_; }
    /// The art is in `file().chosen_level()`.
    [[nodiscard]] const files::LevelFile& file() const { return file_; }
    [[nodiscard]] const Extensions& extensions() const { return extensions_; }

    [[nodiscard]] ScriptWords words() const override;
    [[nodiscard]] const Game* platformer() const override { return &game_; }
    [[nodiscard]] const files::LevelFile* platformer_file() const override { return &file_; }
    [[nodiscard]] const Loaded& loaded() const override { return loaded_; }
    [[nodiscard]] TickRate rate() const override { return game_.rate(); }
    void step(std::span<const Input> inputs) override { game_.step(inputs); }
    [[nodiscard]] const Events& events() const override { return game_.events(); }
    [[nodiscard]] Outcome outcome() const override;
    [[nodiscard]] std::uint64_t hash() const override { return game_.state().hash(); }
    void trace(TraceLine& line) const override;

    [[nodiscard]] std::any snapshot() const override { return game_.state(); }
    void restore(const std::any& snapshot) override;
    void continue_from(const Simulation& earlier) override;

    [[nodiscard]] std::vector<Field> tuning_fields() override;
    [[nodiscard]] std::vector<std::string_view> presets() const override;
    void choose_preset(std::string_view name) override { tuning_ = *hero_preset(name); }
    [[nodiscard]] std::optional<Error> apply_tuning() override;

    [[nodiscard]] MachineView machine() const override;
    void draw_debug(DebugSink& sink, const DebugLayers& layers) const override;

    [[nodiscard]] bool offers_progress(const std::filesystem::path& folder) const override;
    [[nodiscard]] std::optional<Error> load_progress(const std::filesystem::path& folder) override;
    [[nodiscard]] std::optional<Error> save_progress(const std::filesystem::path& folder) override;

private:
    PlatformerSimulation(files::LevelFile file, Loaded loaded, const HeroTuning& tuning,
                         Extensions extensions);

    [[nodiscard]] Game new_game() const;
    [[nodiscard]] std::filesystem::path save_path(const std::filesystem::path& folder) const;

    files::LevelFile file_;
    Loaded loaded_;
    HeroTuning tuning_;
    Extensions extensions_;
    /// The working copy of the fields of the game's own states.
    HeroStates own_states_;
    Game game_;
    /// What was last read or written.
    std::optional<Save> saved_;
};

}  // namespace footwork::session
