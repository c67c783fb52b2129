#include "shell/level_editor.hpp"

#include <algorithm>

#include "view/plane.hpp"

namespace footwork::app {
namespace {

const files::LevelFile& file_in(const Simulation& simulation) {
    return *simulation.platformer_file();
}

}  // namespace

bool LevelEditor::can_edit(const Session& session) {
    return !session.is_showing() && session.simulation().platformer() != nullptr;
}

const files::LevelFile& LevelEditor::file() const { return file_in(session_->simulation()); }

void LevelEditor::attach(Session& session) {
    session_ = &session;
    if (reading_ != file().reading) refresh();
}

void LevelEditor::refresh() {
    reading_ = file().reading;
    markers_ = files::markers_of(file());
    draft_hitbox.reset();
    remark_.clear();
    if (parts_.empty()) return;
    const std::string label = match() != nullptr ? match()->label : "";
    for (files::LevelPart& part : parts_) {
        std::optional<files::LevelPart> now = files::describe_part(file(), part.id);
        // The map itself has been edited.
        if (!now || now->name != part.name) {
            parts_.clear();
            return matched_.clear();
        }
        part = *std::move(now);
    }
    const std::vector<files::PartMatch>& matches = part()->matches;
    const auto same = std::ranges::find(matches, label, &files::PartMatch::label);
    choose_match(same != matches.end() ? same - matches.begin() : part()->usual_match, for_level_);
}

void LevelEditor::choose_at(Point place, double reach) {
    constexpr std::size_t most_listed = 8;
    std::vector<files::PartId> ids = files::parts_at(file(), place, reach);
    ids.resize(std::min(ids.size(), most_listed));
    if (!ids.empty() && std::ranges::is_permutation(ids, parts_, {}, {}, &files::LevelPart::id))
        return choose((chosen_ + 1) % parts_.size());
    parts_.clear();
    for (const files::PartId id : ids) parts_.push_back(*files::describe_part(file(), id));
    choose(0);
}

void LevelEditor::choose(std::size_t index) {
    chosen_ = index;
    problem_.reset();
    draft_hitbox.reset();
    matched_.clear();
    if (part() != nullptr) choose_match(part()->usual_match, part()->is_ruled_for_level);
}

void LevelEditor::choose_match(std::size_t index, bool for_level) {
    match_ = index;
    for_level_ = for_level;
    matched_.clear();
    if (match() == nullptr) return;
    for (const files::PartId id : files::parts_matched(file(), part()->id.level, *match()))
        matched_.push_back(*files::frame_of(file(), id));
}

const files::PartMatch* LevelEditor::match() const {
    return part() != nullptr && match_ < part()->matches.size() ? &part()->matches[match_]
                                                                : nullptr;
}

std::optional<std::size_t> LevelEditor::rule_level() const {
    const bool is_own = for_level_ || (match()->is_for_one_level && file().levels.size() > 1);
    return is_own ? std::optional{part()->id.level} : std::nullopt;
}

const files::RoleRule* LevelEditor::stated_rule() const {
    return match() != nullptr ? files::stated_rule(file(), *match(), rule_level()) : nullptr;
}

void LevelEditor::set_role(const std::string& choice) {
    const files::LevelPart before = *part();
    const auto has_effect = [&](const Simulation& fresh) {
        return files::check_role(file_in(fresh), before, choice);
    };
    change(files::change_role(files::rule_for(file(), *match(), rule_level()), choice),
           {.check = has_effect});
}

void LevelEditor::set_hitbox(const std::optional<files::Hitbox>& hitbox) {
    const files::PartId id = part()->id;
    const auto has_effect = [&](const Simulation& fresh) {
        return files::check_hitbox(file_in(fresh), id, hitbox);
    };
    change({files::change_hitbox(files::rule_for(file(), *match(), rule_level()), hitbox)},
           {.check = has_effect});
}

void LevelEditor::place(const files::Marker& marker, const std::optional<files::Marker>& was) {
    const auto level_of = [&](const files::Marker& one) {
        return files::level_at(file(), plane::centre_of(one.area));
    };
    const std::size_t faults = file().faults.size();
    Session::Trial trial{.check = [faults](const Simulation& fresh) {
        const bool is_usable = file_in(fresh).faults.size() <= faults;
        return is_usable ? std::nullopt : std::optional{Error{.place = "goal"}};
    }};
    if (marker.role == Role::spawn) trial.restart_in = file().levels[level_of(marker)].level.name;
    change(files::place_marker(file(), marker, was ? std::optional{level_of(*was)} : std::nullopt),
           trial);
    // The reader's own message is about how to write the numbers.
    if (problem_ && (problem_->place.ends_with("spawn") || problem_->place.ends_with("goal")))
        problem_ = {.message = "That place is in the ground or outside the level."};
    const std::string& start = session_->simulation().loaded().level;
    remark_ = problem_ || trial.restart_in.empty() || trial.restart_in == start
                  ? ""
                  : "That is the spawn of '" + trial.restart_in + "'. Play starts in '" + start +
                        "', unless --level names another.";
}

void LevelEditor::change(SettingsDraft::Edit edit, const Session::Trial& trial) {
    SettingsDraft draft = session_->draft();
    draft.add(std::move(edit));
    problem_ = session_->try_draft(std::move(draft), trial);
    refresh();
}

void LevelEditor::undo() {
    SettingsDraft draft = session_->draft();
    draft.undo();
    problem_ = session_->try_draft(std::move(draft), {});
    refresh();
}

void LevelEditor::revert() {
    problem_ = session_->try_draft({}, {});
    refresh();
}

bool LevelEditor::save() {
    problem_ = session_->save_draft();
    return !problem_;
}

}  // namespace footwork::app
