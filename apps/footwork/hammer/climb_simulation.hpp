#pragma once

#include <memory>

#include <footwork/files/level_file.hpp>
#include <footwork/hammer/solve.hpp>

#include "hammer/save_file.hpp"
#include "library.hpp"

namespace footwork::app::climbing {

[[nodiscard]] std::filesystem::path mountain_file();

/// Such as "12.5 m".
[[nodiscard]] std::string height_text(double metres);

class ClimbSimulation final : public Simulation {
public:
    [[nodiscard]] static Result<std::unique_ptr<Simulation>> load(const Source& source);

    ClimbSimulation(files::LevelFile file, hammer::Climb climb, Loaded loaded,
                    std::string save_name);

    [[nodiscard]] const hammer::Climb& climb() const { return climb_; }
    [[nodiscard]] const files::LoadedLevel& level() const { return file_.chosen_level(); }
    [[nodiscard]] const files::LevelSettings& settings() const { return file_.settings; }
    /// Of this climb and any saved before it.
    [[nodiscard]] double best_height() const;

    [[nodiscard]] ScriptWords words() const override { return {.aim = "aim", .aim_stays = true}; }
    [[nodiscard]] const Loaded& loaded() const override { return loaded_; }
    [[nodiscard]] std::int64_t usual_budget() const override { return hammer::usual_budget; }
    [[nodiscard]] std::shared_ptr<SolvedLevel> solve(const SolveOptions& options) const override;
    void step(std::span<const Input> inputs) override;
    [[nodiscard]] const Events& events() const override { return events_; }
    [[nodiscard]] Outcome outcome() const override;
    [[nodiscard]] std::uint64_t hash() const override { return climb_.state().hash(); }
    void trace(TraceLine& line) const override;

    [[nodiscard]] std::any snapshot() const override { return climb_.state(); }
    void restore(const std::any& snapshot) override;
    void continue_from(const Simulation& earlier) override;

    [[nodiscard]] std::vector<Field> tuning_fields() override { return hammer::fields(tuning_); }
    [[nodiscard]] std::vector<std::string_view> presets() const override;
    void choose_preset(std::string_view name) override;
    [[nodiscard]] std::optional<Error> apply_tuning() override;

    [[nodiscard]] MachineView machine() const override;
    void draw_debug(DebugSink& sink, const DebugLayers& layers) const override;

    [[nodiscard]] std::optional<Error> load_progress(const std::filesystem::path& folder) override;
    [[nodiscard]] std::optional<Error> save_progress(const std::filesystem::path& folder) override;

private:
    /// Resumes at `state`, or with its clock and record at the start if there is no room there.
    void carry_on(hammer::State state);
    [[nodiscard]] std::string_view state_name() const;

    files::LevelFile file_;
    hammer::Climb climb_;
    hammer::Tuning tuning_;
    Loaded loaded_;
    Events events_;
    std::uint32_t ticks_in_state_ = 0;
    std::string save_name_;
    std::optional<SaveFile> save_;
    /// The best height of a save that was not resumed.
    double record_ = 0;
};

}  // namespace footwork::app::climbing
