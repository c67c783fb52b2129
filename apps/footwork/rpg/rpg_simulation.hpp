#pragma once

#include <memory>

#include <footwork/files/gltf.hpp>
#include <footwork/third_person/camera.hpp>
#include <footwork/third_person/solve.hpp>

#include "games/games.hpp"
#include "rpg/art.hpp"

namespace footwork::app::rpg {

class RpgSimulation final : public Simulation {
public:
    /// What is loaded before the game is made.
    struct Parts {
        /// Its stage has moved into the game.
        files::StageFile file;
        std::vector<Image> images;
        Costume hero;
        Loaded loaded;
        /// The working copy.
        third_person::Tuning tuning;
    };

    [[nodiscard]] static Result<std::unique_ptr<Simulation>> load(const Source& source);
    RpgSimulation(Parts parts, third_person::Game game);

    [[nodiscard]] const Parts& parts() const { return parts_; }
    [[nodiscard]] const third_person::Game& game() const { return game_; }

    [[nodiscard]] ScriptWords words() const override;
    [[nodiscard]] const Loaded& loaded() const override { return parts_.loaded; }
    [[nodiscard]] TickRate rate() const override { return game_.rate(); }
    [[nodiscard]] std::int64_t usual_budget() const override { return third_person::usual_budget; }
    [[nodiscard]] std::shared_ptr<SolvedLevel> solve(const SolveOptions& options) const override;
    void step(std::span<const Input> inputs) override;
    [[nodiscard]] const Events& events() const override { return game_.events(); }
    [[nodiscard]] Outcome outcome() const override;
    [[nodiscard]] std::uint64_t hash() const override { return game_.hash(); }
    void trace(TraceLine& line) const override;

    [[nodiscard]] std::any snapshot() const override { return game_.snapshot(); }
    void restore(const std::any& snapshot) override;
    void continue_from(const Simulation& earlier) override;

    [[nodiscard]] std::vector<Field> tuning_fields() override { return fields(parts_.tuning); }
    [[nodiscard]] std::vector<std::string_view> presets() const override;
    void choose_preset(std::string_view name) override;
    [[nodiscard]] std::optional<Error> apply_tuning() override {
        return game_.set_tuning(parts_.tuning);
    }
    [[nodiscard]] MachineView machine() const override;

private:
    Parts parts_;
    third_person::Game game_;
    /// For traces, which have no view. It follows once a line.
    mutable third_person::Camera traced_camera_{game_.hero().tuning()};
};

/// Whether the last step put the hero somewhere that it did not travel to.
[[nodiscard]] bool hero_was_moved(const third_person::Game& game);

}  // namespace footwork::app::rpg
