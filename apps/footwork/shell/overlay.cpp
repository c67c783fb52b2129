#include "shell/overlay.hpp"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>
#include <algorithm>
#include <cmath>

#include "library.hpp"
#include "shell/widgets.hpp"

namespace footwork::app {
using namespace widgets;
namespace {

void draw_pace(Pace& pace) {
    ImGui::Checkbox("Pause", &pace.frozen);
    ImGui::SameLine();
    ImGui::PushItemFlag(ImGuiItemFlags_ButtonRepeat, true);
    if (ImGui::Button("Step")) pace.step();
    ImGui::PopItemFlag();
    ImGui::SameLine();
    write(fmt::format("{:.0f} fps", ImGui::GetIO().Framerate), theme::quiet);
    constexpr double slowest = 0.05;
    constexpr double fastest = 1;
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderScalar("##speed", ImGuiDataType_Double, &pace.speed, &slowest, &fastest,
                        "Speed %.2f", ImGuiSliderFlags_AlwaysClamp);
}

void draw_solver(Session& session) {
    if (!RouteFinder::can_solve(session.simulation())) return;
    RouteFinder& finder = session.route_finder();
    ImGui::SeparatorText("Solver");
    if (ImGui::Button("Solve from here")) finder.start(session.simulation());
    const std::string status = finder.status();
    if (status.empty()) return;
    ImGui::SameLine();
    if (ImGui::Button(finder.is_searching() ? "Stop" : "Clear")) finder.clear();
    ImGui::PushTextWrapPos(letters(15));
    write(status, theme::accent);
    ImGui::PopTextWrapPos();
}

void draw_layers(DebugLayers& layers) {
    ImGui::Checkbox("Colliders", &layers.colliders);
    ImGui::SameLine(letters(8));
    ImGui::Checkbox("Roles", &layers.roles);
    ImGui::Checkbox("Senses", &layers.senses);
    ImGui::SameLine(letters(8));
    ImGui::Checkbox("Sight", &layers.sight);
    ImGui::Checkbox("Jump arc", &layers.jump_arc);
}

void draw_machine(const Session& session) {
    const MachineView machine = session.simulation().machine();
    const auto duration = [&](std::uint32_t ticks) {
        return fmt::format("{:.2f} s", ticks * session.simulation().rate().tick_seconds());
    };
    write((machine.path.empty() ? machine.current : machine.path) +
              (machine.action.empty() ? "" : " + " + machine.action),
          theme::accent);
    write(fmt::format("{}, tick {}", duration(machine.ticks_in_state), machine.ticks_in_state));
    if (ImGui::BeginTable("states", 3, ImGuiTableFlags_SizingStretchSame)) {
        for (const MachineView::State& state : machine.states) {
            ImGui::TableNextColumn();
            if (state.name == machine.current) {
                ImGui::TableSetBgColor(ImGuiTableBgTarget_CellBg, ImColor{ink(theme::edge)});
            }
            write(state.name, state.enabled ? theme::text : faded(theme::quiet, 0.5));
            ImGui::SetItemTooltip("Priority %d%s", state.priority, state.enabled ? "" : ", off");
        }
        ImGui::EndTable();
    }
    ImGui::SeparatorText("Transitions");
    for (const Transition& transition : session.transitions()) {
        write(transition.from + " > " + transition.to);
        ImGui::SameLine(letters(13));
        write(duration(transition.ticks_stayed), theme::quiet);
    }
}

bool draw_slider(const Field&, bool* value, const std::string& /*unit*/) {
    return ImGui::Checkbox("##value", value);
}

bool draw_slider(const Field& field, int* value, const std::string& unit) {
    return ImGui::SliderInt("##value", value, static_cast<int>(field.lowest),
                            static_cast<int>(field.highest), ("%d " + unit).c_str(),
                            ImGuiSliderFlags_AlwaysClamp);
}

bool draw_slider(const Field& field, double* value, const std::string& unit) {
    // Ranges are generous, so an even scale would crowd the useful values into a few pixels.
    const ImGuiSliderFlags scale = field.lowest >= 0 ? ImGuiSliderFlags_Logarithmic : 0;
    const std::string format = (field.highest > 10 ? "%.2f " : "%.3f ") + unit;
    return ImGui::SliderScalar("##value", ImGuiDataType_Double, value, &field.lowest,
                               &field.highest, format.c_str(),
                               ImGuiSliderFlags_AlwaysClamp | scale);
}

/// Returns whether the value was changed.
bool draw_field(const Field& field, double stored) {
    ImGui::PushID(field.key.data(), field.key.data() + field.key.size());
    ImGui::BeginGroup();
    ImGui::AlignTextToFramePadding();
    write(field.key.substr(field.key.find('.') + 1),
          field.get() == stored ? theme::text : theme::accent);
    ImGui::SameLine(letters(11));
    ImGui::SetNextItemWidth(-1);
    std::string unit;
    for (const char letter : field.unit) unit.append(letter == '%' ? 2 : 1, letter);
    bool changed =
        std::visit([&](auto* value) { return draw_slider(field, value, unit); }, field.value);
    ImGui::EndGroup();
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) changed = !field.set(stored);
    if (ImGui::BeginItemTooltip()) {
        ImGui::PushTextWrapPos(letters(24));
        write(field.key, theme::accent);
        write(field.help);
        if (!std::holds_alternative<bool*>(field.value)) {
            write(fmt::format("From {} to {}. Ctrl+click to type; right click for {}.",
                              field.lowest, field.highest, stored),
                  theme::quiet);
        }
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
    ImGui::PopID();
    return changed;
}

}  // namespace

void Overlay::toggle() {
    open_ = !open_;
    gui_.leave();
    forget_level();
}

void Overlay::forget_level() {
    editor_ = {};
    pointer_ = {};
}

bool Overlay::handle(const SDL_Event& event) {
    return open_ &&
           (gui_.handle(event) || (has_mouse_ && event.type == SDL_EVENT_MOUSE_BUTTON_DOWN));
}

void Overlay::draw(Session& session, double seconds, bool is_playing) {
    if (!open_) return;
    gui_.begin_frame(seconds);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float margin = letters(0.6F);
    const float top = screen.y / 7;  // Below the games' own displays.
    const float tallest = screen.y - top - letters(3);

    ImGui::SetNextWindowPos({margin, top}, ImGuiCond_Appearing);
    ImGui::SetNextWindowSizeConstraints({letters(19), 0}, {letters(19), tallest});
    ImGui::SetNextWindowBgAlpha(0.7F);  // The hero often starts behind it.
    if (ImGui::Begin("Inspect", nullptr, ImGuiWindowFlags_AlwaysAutoResize))
        draw_inspector(session);
    ImGui::End();

    const bool has_level = LevelEditor::can_edit(session);
    if (has_level) editor_.attach(session);
    has_mouse_ = has_level && is_playing;
    const bool is_worked = has_mouse_ && pointer_.work(editor_);
    if (has_mouse_) pointer_.draw(editor_);

    ImGui::SetNextWindowPos({screen.x - margin, top}, ImGuiCond_Always, {1, 0});
    // The level's tab is only as tall as it needs to be.
    const bool is_fitted = has_level && is_on_level_tab_;
    ImGui::SetNextWindowSizeConstraints({letters(24), is_fitted ? 0 : tallest},
                                        {letters(24), tallest});
    if (ImGui::Begin(has_level ? "Edit" : "Tuning", nullptr, ImGuiWindowFlags_AlwaysAutoResize))
        has_level ? draw_tabs(session, is_worked) : draw_tuning(session);
    ImGui::End();
    gui_.end_frame();
}

void Overlay::draw_tabs(Session& session, bool shows_level) {
    if (!ImGui::BeginTabBar("tabs")) return;
    if (ImGui::BeginTabItem("Tuning")) {
        draw_tuning(session);
        ImGui::EndTabItem();
    }
    const ImGuiTabItemFlags flags =
        (shows_level ? ImGuiTabItemFlags_SetSelected : 0) |
        (session.draft().empty() ? 0 : ImGuiTabItemFlags_UnsavedDocument);
    is_on_level_tab_ = ImGui::BeginTabItem("Level", nullptr, flags);
    if (is_on_level_tab_) {
        draw_level_panel(editor_, notices_);
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
}

void Overlay::draw_inspector(Session& session) {
    draw_pace(session.pace());
    draw_solver(session);
    ImGui::SeparatorText("Show");
    draw_layers(layers_);
    ImGui::SeparatorText("State");
    draw_machine(session);
}

void Overlay::draw_tuning(Session& session) {
    LiveTuning& tuning = session.tuning();
    ImGui::SetNextItemWidth(-letters(4.5F));
    if (ImGui::BeginCombo("##preset", ("Preset: " + tuning.preset()).c_str())) {
        for (const std::string_view name : session.simulation().presets()) {
            if (ImGui::Selectable(std::string{name}.c_str(), name == tuning.preset())) {
                problem_ = tuning.choose_preset(name);
            }
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    if (ImGui::Button("Revert", {-1, 0})) problem_ = tuning.revert();
    draw_saving(session);
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##search", "Search", &search_);

    if (ImGui::BeginChild("fields", {0, problem_ ? -letters(4.5F) : 0})) draw_fields(session);
    ImGui::EndChild();
    if (problem_) {
        ImGui::PushTextWrapPos();
        write(problem_->text(), theme::bad);
        ImGui::PopTextWrapPos();
    }
}

void Overlay::draw_saving(Session& session) {
    const std::filesystem::path& loaded_from = session.simulation().loaded().tuning_file;
    const std::string suggested =
        loaded_from.empty() ? session.game().source.game + "-tuning.toml" : loaded_from.string();
    if (suggested != suggested_file_) file_ = suggested_file_ = suggested;

    ImGui::SetNextItemWidth(-letters(4.5F));
    ImGui::InputText("##file", &file_, ImGuiInputTextFlags_ElideLeft);
    ImGui::SameLine();
    if (!ImGui::Button("Save", {-1, 0}) || file_.empty()) return;
    problem_ = session.save_tuning(file_);
    if (!problem_) notices_.tell("Saved " + std::filesystem::path{file_}.filename().string());
}

void Overlay::draw_fields(Session& session) {
    const std::vector<Field> fields = session.simulation().tuning_fields();
    const std::string wanted = lower_case(search_);
    std::optional<std::string_view> group;
    bool unfolded = false;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        if (field.key.find(wanted) == std::string_view::npos) continue;
        const std::string_view table = field.key.substr(0, field.key.find('.'));
        if (table != group) {
            group = table;
            unfolded =
                table == field.key ||
                ImGui::CollapsingHeader(std::string{table}.c_str(), ImGuiTreeNodeFlags_DefaultOpen);
        }
        if (unfolded && draw_field(field, session.tuning().stored()[index])) {
            problem_ = session.simulation().apply_tuning();
        }
    }
}

}  // namespace footwork::app
