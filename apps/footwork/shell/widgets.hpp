#pragma once

#include <imgui.h>
#include <string_view>

#include "shell/theme.hpp"

/// Small helpers for the overlay's panels.
namespace footwork::app::widgets {

inline ImVec4 ink(Colour colour) {
    return ImColor{colour.red, colour.green, colour.blue, colour.alpha};
}

inline void write(std::string_view text, Colour colour = theme::text) {
    ImGui::PushStyleColor(ImGuiCol_Text, ink(colour));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

/// Wrapped to the panel.
inline void write_lines(std::string_view text, Colour colour = theme::text) {
    ImGui::PushTextWrapPos();
    write(text, colour);
    ImGui::PopTextWrapPos();
}

inline float letters(float count) { return ImGui::GetFontSize() * count; }

}  // namespace footwork::app::widgets
