#include "shell/gui.hpp"

#include <SDL3/SDL_clipboard.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <algorithm>
#include <string>

#include "shell/theme.hpp"

namespace footwork::app {
namespace {

/// The keys that editing a number or a file name needs.
ImGuiKey key_of(SDL_Keycode key) {
    if (key >= SDLK_A && key <= SDLK_Z) return static_cast<ImGuiKey>(ImGuiKey_A + (key - SDLK_A));
    switch (key) {
        case SDLK_LEFT: return ImGuiKey_LeftArrow;
        case SDLK_RIGHT: return ImGuiKey_RightArrow;
        case SDLK_HOME: return ImGuiKey_Home;
        case SDLK_END: return ImGuiKey_End;
        case SDLK_TAB: return ImGuiKey_Tab;
        case SDLK_DELETE: return ImGuiKey_Delete;
        case SDLK_BACKSPACE: return ImGuiKey_Backspace;
        case SDLK_RETURN: return ImGuiKey_Enter;
        case SDLK_KP_ENTER: return ImGuiKey_KeypadEnter;
        case SDLK_ESCAPE: return ImGuiKey_Escape;
        default: return ImGuiKey_None;
    }
}

void pass_key(ImGuiIO& io, const SDL_KeyboardEvent& key) {
    io.AddKeyEvent(ImGuiMod_Ctrl, (key.mod & SDL_KMOD_CTRL) != 0);
    io.AddKeyEvent(ImGuiMod_Shift, (key.mod & SDL_KMOD_SHIFT) != 0);
    io.AddKeyEvent(ImGuiMod_Alt, (key.mod & SDL_KMOD_ALT) != 0);
    io.AddKeyEvent(ImGuiMod_Super, (key.mod & SDL_KMOD_GUI) != 0);
    io.AddKeyEvent(key_of(key.key), key.down);
}

ImGuiStyle styled(float scale) {
    ImGuiStyle style;
    const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImColor{colour.red, colour.green, colour.blue, colour.alpha};
        }
    };
    paint(theme::panel, {ImGuiCol_WindowBg, ImGuiCol_TitleBg});
    paint({theme::panel.red, theme::panel.green, theme::panel.blue}, {ImGuiCol_PopupBg});
    paint(theme::text, {ImGuiCol_Text});
    paint(theme::quiet, {ImGuiCol_TextDisabled});
    paint(faded(theme::highlight, 0.6), {ImGuiCol_FrameBg, ImGuiCol_CheckboxSelectedBg});
    paint(theme::highlight, {ImGuiCol_TitleBgActive, ImGuiCol_Button, ImGuiCol_Header,
                             ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    paint(theme::edge, {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered,
                        ImGuiCol_HeaderActive, ImGuiCol_Border, ImGuiCol_ResizeGrip});
    paint(theme::accent, {ImGuiCol_CheckMark, ImGuiCol_UnsavedMarker});
    paint(faded(theme::highlight, 0.5), {ImGuiCol_Tab, ImGuiCol_TabDimmed});
    paint(theme::edge, {ImGuiCol_TabHovered, ImGuiCol_TabSelected, ImGuiCol_TabDimmedSelected});
    paint(faded(theme::accent, 0.35), {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    style.WindowRounding = 5;
    style.FrameRounding = style.GrabRounding = 3;
    style.FontSizeBase = 14;
    style.ScaleAllSizes(scale);
    style.FontScaleDpi = scale;
    return style;
}

}  // namespace

Gui::Gui(SDL_Window* window) : window_(window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().Fonts->AddFontDefaultVector();
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        SDL_SetClipboardText(text);
    };
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        static std::string kept;  // ImGui does not take ownership.
        char* const text = SDL_GetClipboardText();
        kept = text;
        SDL_free(text);
        return kept.c_str();
    };
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

bool Gui::handle(const SDL_Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    switch (event.type) {
        case SDL_EVENT_MOUSE_MOTION:
            io.AddMousePosEvent(event.motion.x, event.motion.y);
            return io.WantCaptureMouse;
        case SDL_EVENT_MOUSE_BUTTON_DOWN:
        case SDL_EVENT_MOUSE_BUTTON_UP:
            io.AddMousePosEvent(event.button.x, event.button.y);
            if (event.button.button == SDL_BUTTON_LEFT)
                io.AddMouseButtonEvent(0, event.button.down);
            if (event.button.button == SDL_BUTTON_RIGHT)
                io.AddMouseButtonEvent(1, event.button.down);
            return io.WantCaptureMouse && event.button.down;
        case SDL_EVENT_MOUSE_WHEEL:
            io.AddMouseWheelEvent(-event.wheel.x, event.wheel.y);
            return io.WantCaptureMouse;
        case SDL_EVENT_KEY_DOWN:
        case SDL_EVENT_KEY_UP: pass_key(io, event.key); return io.WantTextInput && event.key.down;
        case SDL_EVENT_TEXT_INPUT: io.AddInputCharactersUTF8(event.text.text); return true;
        case SDL_EVENT_WINDOW_FOCUS_GAINED: io.AddFocusEvent(true); return false;
        case SDL_EVENT_WINDOW_FOCUS_LOST: io.AddFocusEvent(false); return false;
        default: return false;
    }
}

void Gui::begin_frame(double seconds) {
    // Some systems give a dense screen more pixels a point, and others more points.
    const float density = SDL_GetWindowPixelDensity(window_);
    const float scale = SDL_GetWindowDisplayScale(window_) / density;
    if (scale != scale_) ImGui::GetStyle() = styled(scale_ = scale);

    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_, &width, &height);
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
    io.DisplayFramebufferScale = {density, density};
    io.DeltaTime = std::max(static_cast<float>(seconds), 1e-4F);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    const bool typing = ImGui::GetIO().WantTextInput;
    if (typing == SDL_TextInputActive(window_)) return;
    typing ? SDL_StartTextInput(window_) : SDL_StopTextInput(window_);
}

void Gui::leave() {
    ImGuiIO& io = ImGui::GetIO();
    io.ClearEventsQueue();
    io.ClearInputKeys();
    io.ClearInputMouse();
    SDL_StopTextInput(window_);
}

}  // namespace footwork::app
