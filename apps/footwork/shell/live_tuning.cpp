#include "shell/live_tuning.hpp"

#include <footwork/files/level_settings.hpp>

#include "shell/toml_edit.hpp"

namespace footwork::app {
namespace {

std::string or_default(const std::string& preset) { return preset.empty() ? "default" : preset; }

Result<files::TuningFile> tuning_in(const std::filesystem::path& file, bool is_settings) {
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return files::TuningFile{};
    if (!is_settings) return files::read_tuning(std::filesystem::absolute(file).string());
    Result<files::LevelSettings> settings = files::read_settings(file);
    if (!settings) return settings.error();
    return settings->tuning;
}

}  // namespace

LiveTuning::LiveTuning(Simulation& simulation)
    : simulation_(&simulation),
      stored_preset_(or_default(simulation.loaded().preset)),
      preset_(stored_preset_),
      stored_(values()) {}

std::vector<double> LiveTuning::values() const {
    std::vector<double> all;
    for (const Field& field : simulation_->tuning_fields()) all.push_back(field.get());
    return all;
}

void LiveTuning::set(const std::string& preset, const std::vector<double>& values) {
    preset_ = preset;
    simulation_->choose_preset(preset);
    auto value = values.begin();
    // Each value came from this same field, so it is in range.
    for (const Field& field : simulation_->tuning_fields()) std::ignore = field.set(*value++);
}

std::optional<Error> LiveTuning::choose_preset(std::string_view name) {
    preset_ = name;
    simulation_->choose_preset(name);
    return simulation_->apply_tuning();
}

std::optional<Error> LiveTuning::revert() {
    set(stored_preset_, stored_);
    return simulation_->apply_tuning();
}

void LiveTuning::continue_from(const LiveTuning& earlier) {
    if (stored_preset_ != earlier.stored_preset_) return;
    std::vector<double> merged = earlier.values();
    for (std::size_t index = 0; index < merged.size(); ++index) {
        if (stored_[index] != earlier.stored_[index]) merged[index] = stored_[index];
    }
    if (merged == stored_ && earlier.preset_ == preset_) return;
    set(earlier.preset_, merged);
    if (simulation_->apply_tuning()) std::ignore = revert();
}

std::optional<Error> LiveTuning::save(const std::filesystem::path& file, bool is_settings) {
    if (auto error = simulation_->apply_tuning()) return error;
    const Result<files::TuningFile> existing = tuning_in(file, is_settings);
    if (!existing) return existing.error();

    // What the file would give if only its preset were changed.
    const std::vector<double> wanted = values();
    simulation_->choose_preset(preset_);
    std::optional<Error> error = existing->apply(simulation_->tuning_fields());
    const std::vector<double> given = values();
    set(preset_, wanted);
    if (error) return error;

    const std::string prefix = is_settings ? "tuning." : "";
    std::vector<TomlChange> changes;
    if (or_default(existing->preset) != preset_) {
        changes.push_back({prefix + "preset", '"' + preset_ + '"'});
    }
    const std::vector<Field> fields = simulation_->tuning_fields();
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (given[index] != wanted[index]) changes.push_back(change_for(fields[index], prefix));
    }
    error = edit_toml_file(file, changes);
    if (error) return error;
    stored_ = wanted;
    stored_preset_ = preset_;
    return std::nullopt;
}

}  // namespace footwork::app
