#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <footwork/files/level_parts.hpp>

#include "shell/session.hpp"

namespace footwork::app {

/// What the overlay has chosen in a platformer's level, and the changes that it makes to its
/// settings. `LevelPointer` works it with the mouse, and `draw_level_panel` with buttons.
class LevelEditor {
public:
    /// Only a platformer's level can be, and not in a replay.
    [[nodiscard]] static bool can_edit(const Session& session);

    /// Call before the others in each frame. It follows a reload.
    void attach(Session& session);
    [[nodiscard]] Session& session() const { return *session_; }
    [[nodiscard]] const files::LevelFile& file() const;

    /// Chooses the first part there, or the next if it is the same place again.
    void choose_at(Point place, double reach);
    void choose(std::size_t index);
    /// All that lies where the user clicked.
    [[nodiscard]] const std::vector<files::LevelPart>& parts() const { return parts_; }
    /// Null if there is nothing.
    [[nodiscard]] const files::LevelPart* part() const {
        return parts_.empty() ? nullptr : &parts_[chosen_];
    }

    /// Which of the part's matches a change is for, and whether only in its level.
    void choose_match(std::size_t index, bool for_level);
    /// Null if no rule can pick the part out.
    [[nodiscard]] const files::PartMatch* match() const;
    [[nodiscard]] bool is_for_level() const { return for_level_; }
    /// The frames of what that matches in the part's level.
    [[nodiscard]] const std::vector<files::Corners>& matched() const { return matched_; }
    [[nodiscard]] const files::RoleRule* stated_rule() const;

    /// Empty goes back to the guess.
    void set_role(const std::string& choice);
    void set_hitbox(const std::optional<files::Hitbox>& hitbox);
    [[nodiscard]] const std::vector<files::Marker>& markers() const { return markers_; }
    /// `was` is where it is moved from, if it is not new.
    void place(const files::Marker& marker, const std::optional<files::Marker>& was = {});
    void undo();
    void revert();
    /// True if it was saved.
    bool save();
    /// Why the last change was not made.
    [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }
    /// What may surprise about the last one that was.
    [[nodiscard]] const std::string& remark() const { return remark_; }

    /// The hitbox as it is being dragged or typed.
    std::optional<files::Hitbox> draft_hitbox;
    /// The next click in the level puts this marker there.
    std::optional<Role> placing;

private:
    void refresh();
    [[nodiscard]] std::optional<std::size_t> rule_level() const;
    void change(SettingsDraft::Edit edit, const Session::Trial& trial);

    Session* session_ = nullptr;
    /// That of the file which the rest was taken from.
    std::shared_ptr<const files::Reading> reading_;
    std::vector<files::LevelPart> parts_;
    std::size_t chosen_ = 0;
    std::size_t match_ = 0;
    bool for_level_ = false;
    std::vector<files::Corners> matched_;
    std::vector<files::Marker> markers_;
    std::optional<Error> problem_;
    std::string remark_;
};

/// Its part of the overlay's panel.
void draw_level_panel(LevelEditor& editor, Notices& notices);

}  // namespace footwork::app
