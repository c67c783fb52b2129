#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <footwork/session/simulation.hpp>

namespace footwork::session {

/// A simulation's tuning as the overlay changes it, beside what its files last said.
class LiveTuning {
public:
    /// `simulation` must be freshly loaded, and outlive this.
    explicit LiveTuning(Simulation& simulation);

    [[nodiscard]] const std::string& preset() const { return preset_; }
    /// The value of each of `Simulation::tuning_fields` as loaded or last saved.
    [[nodiscard]] const std::vector<double>& stored() const { return stored_; }
    /// The value of each now.
    [[nodiscard]] std::vector<double> values() const;

    [[nodiscard]] std::optional<Error> choose_preset(std::string_view name);
    /// Goes back to what is stored.
    [[nodiscard]] std::optional<Error> revert();
    /// After a reload or a restart: keeps each unsaved change whose stored value is the same.
    void continue_from(const LiveTuning& earlier);

    /// Makes `file` give this tuning, changing as little of it as will do. A level's settings file
    /// takes it in its [tuning] table, or in this level's own if that has one, and in its own
    /// units.
    [[nodiscard]] std::optional<Error> save(const std::filesystem::path& file, bool is_settings);

private:
    void set(const std::string& preset, const std::vector<double>& values);

    Simulation* simulation_;
    std::string stored_preset_;
    std::string preset_;
    std::vector<double> stored_;
};

}  // namespace footwork::session
