#include <footwork/session/live_tuning.hpp>

#include <fmt/format.h>
#include <cmath>

#include <footwork/files/level_settings.hpp>

#include <footwork/session/toml_edit.hpp>

namespace footwork::session {
namespace {

std::string or_default(const std::string& preset) { return preset.empty() ? "default" : preset; }

/// In a settings file, it is the one in `table` if there is such a table.
Result<files::TuningFile> tuning_in(const std::filesystem::path& file, bool is_settings,
                                    const std::vector<std::string>& table) {
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return files::TuningFile{};
    if (!is_settings) return files::read_tuning(std::filesystem::absolute(file).string());
    Result<files::LevelSettings> settings = files::read_settings(file);
    if (!settings) return settings.error();
    for (const files::LevelSettings& own : settings->levels) {
        if (!table.empty() && own.tuning.table == table) return own.tuning;
    }
    return settings->tuning;
}

/// A value that has been in other units and back may differ in its last digits.
bool is_same_value(double one, double other) {
    return std::abs(one - other) <= 1e-9 * std::abs(one);
}

/// The change that stores what `field` now holds in the file of `tuning`.
TomlChange change_in(const files::TuningFile& tuning, const Field& field) {
    TomlChange change = change_for(field);
    change.tables = tuning.table;
    const files::WrittenUnit unit =
        files::written_unit(field.unit, tuning.units, tuning.tiles_per_pixel);
    if (unit.name != field.unit) change.value = fmt::format("{:.11g}", field.get() / unit.size);
    return change;
}

/// `tuning = "classic"` cannot take more keys. These put a table with `preset` in its place.
std::vector<TomlChange> spelling_out(const std::filesystem::path& file, const TomlChange& preset) {
    if (preset.tables.empty() || edited_toml_file(file, {&preset, 1})) return {};
    return {{preset.tables.back(), "", {preset.tables.begin(), preset.tables.end() - 1}}, preset};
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
    const Loaded& loaded = simulation_->loaded();
    Result<files::TuningFile> existing = tuning_in(file, is_settings, loaded.tuning_table);
    if (!existing) return existing.error();
    existing->tiles_per_pixel = loaded.tiles_per_pixel;
    if (existing->units != files::Units::tiles && loaded.tiles_per_pixel == 0)
        return Error{file.string(), "units",
                     "this game has no pixels; save its tuning in another file"};
    if (is_settings && existing->table.empty()) existing->table = {"tuning"};

    // What the file would give if only its preset were changed.
    const std::vector<double> wanted = values();
    simulation_->choose_preset(preset_);
    std::optional<Error> error = existing->apply(simulation_->tuning_fields());
    std::vector<double> given = values();
    set(preset_, wanted);
    if (error) return error;

    // One level's tuning lies on top of that of every level, unless it names a preset.
    std::error_code ignored;
    const bool inherits = loaded.tuning_inherits && existing->preset.empty() &&
                          std::filesystem::equivalent(file, loaded.tuning_file, ignored);
    const bool may_inherit = inherits || (existing->table.size() > 1 && existing->preset.empty());
    const bool keeps_preset = may_inherit ? inherits && preset_ == stored_preset_
                                          : or_default(existing->preset) == preset_;
    if (inherits && keeps_preset) given = stored_;

    std::vector<TomlChange> changes;
    const TomlChange preset{"preset", '"' + preset_ + '"', existing->table};
    if (!keeps_preset) changes.push_back(preset);
    const std::vector<Field> fields = simulation_->tuning_fields();
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (!is_same_value(given[index], wanted[index]))
            changes.push_back(change_in(*existing, fields[index]));
    }
    if (!changes.empty() && !existing->preset.empty()) {
        const std::vector<TomlChange> first = spelling_out(file, preset);
        changes.insert(changes.begin(), first.begin(), first.end());
    }
    error = edit_toml_file(file, changes);
    if (error) return error;
    stored_ = wanted;
    stored_preset_ = preset_;
    return std::nullopt;
}

}  // namespace footwork::session
