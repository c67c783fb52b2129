#include <fmt/format.h>
#include <algorithm>

#include "shell/level_editor.hpp"
#include "shell/widgets.hpp"

namespace footwork::app {
using namespace widgets;
namespace {

/// Leaves the cursor in the column of values.
void row_label(const char* label) {
    ImGui::AlignTextToFramePadding();
    write(label, theme::quiet);
    ImGui::SameLine(letters(4));
}

/// A level's names are only text, whatever they hold; to ImGui, "##" would start an id.
bool pick(std::size_t id, const std::string& text, bool is_chosen) {
    ImGui::PushID(static_cast<int>(id));
    const bool is_clicked = ImGui::Selectable("##choice", is_chosen);
    ImGui::SameLine(0, 0);
    write(text);
    if (is_chosen) ImGui::SetItemDefaultFocus();
    ImGui::PopID();
    return is_clicked;
}

std::string role_text(const files::LevelPart& part) {
    const std::string role{name_of(part.role)};
    return part.kind.empty() || part.role == Role::none ? role : role + " (" + part.kind + ")";
}

void draw_draft_buttons(LevelEditor& editor, Notices& notices) {
    const std::string name = editor.session().settings_file().filename().string();
    ImGui::BeginDisabled(editor.session().draft().empty());
    const ImVec2 third{(ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3,
                       0};
    if (ImGui::Button("Save", third) && editor.save()) notices.tell("Saved " + name);
    ImGui::SameLine();
    if (ImGui::Button("Undo", third)) editor.undo();
    ImGui::SameLine();
    if (ImGui::Button("Revert", third)) editor.revert();
    ImGui::EndDisabled();
}

void draw_marker_buttons(LevelEditor& editor) {
    const ImVec2 half{(ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2, 0};
    for (const Role role : {Role::spawn, Role::door}) {
        const bool is_armed = editor.placing == role;
        if (role == Role::door) ImGui::SameLine();
        ImGui::PushID(static_cast<int>(role));
        ImGui::PushStyleColor(ImGuiCol_Text, ink(is_armed ? theme::accent : theme::text));
        const char* const label = role == Role::spawn ? "Place the spawn" : "Place the goal";
        if (ImGui::Button(is_armed ? "Click in the level" : label, half))
            editor.placing = is_armed ? std::nullopt : std::optional{role};
        ImGui::PopStyleColor();
        ImGui::PopID();
    }
}

void draw_part_name(LevelEditor& editor) {
    const files::LevelPart& part = *editor.part();
    const std::vector<files::LevelPart>& parts = editor.parts();
    const files::LevelFile& file = editor.file();
    std::string place = "in layer '" + part.layer + "'";
    if (file.levels.size() > 1) place += " of '" + file.levels[part.id.level].level.name + "'";
    write_lines(part.name, theme::accent);
    write_lines(place, theme::quiet);
    if (parts.size() < 2) return;
    ImGui::SetNextItemWidth(-1);
    if (!ImGui::BeginCombo(
            "##parts",
            fmt::format("{} of {} here", &part - parts.data() + 1, parts.size()).c_str()))
        return;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const files::LevelPart& other = parts[index];
        if (pick(index, fmt::format("{} in '{}': {}", other.name, other.layer, role_text(other)),
                 &other == &part))
            editor.choose(index);
    }
    ImGui::EndCombo();
}

void draw_part_role(LevelEditor& editor) {
    const files::LevelPart& part = *editor.part();
    std::optional<std::string> chosen;
    row_label("Role");
    ImGui::SetNextItemWidth(-1);
    if (ImGui::BeginCombo("##role", role_text(part).c_str(), ImGuiComboFlags_HeightLarge)) {
        const files::RoleRule* const rule = editor.stated_rule();
        if (rule != nullptr && rule->role && ImGui::Selectable("Back to the guess")) chosen = "";
        const std::vector<std::string> choices = files::role_choices(editor.file());
        const std::string_view current =
            std::ranges::count(choices, part.kind) > 0 ? part.kind : name_of(part.role);
        if (ImGui::BeginTable("roles", 2)) {
            for (const std::string& choice : choices) {
                ImGui::TableNextColumn();
                if (ImGui::Selectable(choice.c_str(), choice == current, 0, {letters(8.5F), 0}))
                    chosen = choice;
            }
            ImGui::EndTable();
        }
        ImGui::EndCombo();
    }
    row_label(part.guessed ? "Guess" : "Why");
    write_lines(part.reason);
    if (chosen) editor.set_role(*chosen);
}

void draw_part_box(LevelEditor& editor) {
    constexpr double least_side = 0.01;
    constexpr std::array<const char*, 4> sides{"Left", "Bottom", "Right", "Top"};
    if (!editor.part()->hitbox || editor.part()->role == Role::none) return;
    files::Hitbox box = editor.draft_hitbox.value_or(*editor.part()->hitbox);
    bool is_done = false;
    row_label("Box");
    for (std::size_t side = 0; side < box.size(); ++side) {
        const double low = side < 2 ? 0 : std::min(box[side - 2] + least_side, 1.0);
        const double high = side < 2 ? std::max(box[side + 2] - least_side, 0.0) : 1;
        ImGui::PushID(sides[side]);
        ImGui::SetNextItemWidth(letters(3.4F));
        if (ImGui::DragScalar("##share", ImGuiDataType_Double, &box[side], 0.005F, &low, &high,
                              "%.2f", ImGuiSliderFlags_AlwaysClamp))
            editor.draft_hitbox = box;
        is_done = is_done || ImGui::IsItemDeactivatedAfterEdit();
        ImGui::SetItemTooltip("%s, as a share of the part. Double-click to type.", sides[side]);
        ImGui::PopID();
        ImGui::SameLine(0, letters(0.3F));
    }
    const files::RoleRule* const rule = editor.stated_rule();
    ImGui::BeginDisabled(rule == nullptr || !rule->properties.values.contains("hitbox"));
    if (ImGui::Button("Reset", {-1, 0})) editor.set_hitbox(std::nullopt);
    ImGui::EndDisabled();
    if (is_done) editor.set_hitbox(box);
}

void draw_part_matches(LevelEditor& editor) {
    const std::vector<files::PartMatch>& matches = editor.part()->matches;
    const std::size_t chosen = editor.match() - matches.data();
    bool for_level = editor.is_for_level();
    ImGui::SeparatorText("A change is for");
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const files::PartMatch& match = matches[index];
        ImGui::PushID(static_cast<int>(index));
        bool is_clicked = ImGui::RadioButton("##match", index == chosen);
        ImGui::SameLine();
        write(match.label);
        is_clicked = is_clicked || ImGui::IsItemClicked();
        if (!match.is_for_one_level) {
            ImGui::SameLine();
            write(fmt::format("x{}", for_level ? match.in_level : match.in_file), theme::quiet);
        }
        ImGui::PopID();
        if (is_clicked) editor.choose_match(index, for_level);
    }
    if (editor.file().levels.size() > 1 && !matches[chosen].is_for_one_level &&
        ImGui::Checkbox("Only in this level", &for_level))
        editor.choose_match(chosen, for_level);
}

}  // namespace

void draw_level_panel(LevelEditor& editor, Notices& notices) {
    draw_draft_buttons(editor, notices);
    draw_marker_buttons(editor);
    ImGui::Separator();
    if (editor.part() == nullptr) {
        write_lines(
            "Click a tile or an object to see how it was read. Drag the spawn or the goal to move "
            "it. "
            "Drag anywhere else to look around, and turn the wheel to zoom.",
            theme::quiet);
    } else {
        draw_part_name(editor);
        ImGui::BeginDisabled(editor.match() == nullptr);
        // Each change reloads the level, after which the part may be gone.
        draw_part_role(editor);
        if (editor.part() != nullptr) draw_part_box(editor);
        if (editor.match() != nullptr) draw_part_matches(editor);
        ImGui::EndDisabled();
    }
    if (editor.problem()) write_lines(editor.problem()->text(), theme::bad);
    if (!editor.remark().empty()) write_lines(editor.remark());
    if (editor.session().draft().empty()) return;
    ImGui::SeparatorText("Not saved yet");
    write_lines(editor.session().settings_file().filename().string(), theme::quiet);
    for (const std::string& line : editor.session().draft().summary())
        write_lines(line, theme::accent);
}

}  // namespace footwork::app
