#pragma once

#include <SDL3/SDL_video.h>
#include <memory>

#include "graphics/image.hpp"

namespace footwork::app {

/// An SDL window with a current OpenGL 3.3 context.
class Window {
public:
    enum class Kind : std::uint8_t { on_screen, offscreen };

    [[nodiscard]] static Result<std::unique_ptr<Window>> open(Kind kind);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] SDL_Window* handle() const { return handle_; }
    /// Whether the CPU is doing a GPU's work.
    [[nodiscard]] bool is_software() const { return software_; }
    /// Whether showing a frame waits for the display.
    [[nodiscard]] bool has_vsync() const { return vsync_; }

    /// Binds and clears the framebuffer to draw a frame in, and returns it.
    unsigned begin_frame(int width, int height, bool multisampled);
    /// Leaves the frame in the window's own framebuffer, where more may be drawn on it.
    void resolve();
    /// The resolved frame.
    [[nodiscard]] Image capture() const;

private:
    Window() = default;

    void prepare_multisampling();

    SDL_Window* handle_ = nullptr;
    SDL_GLContext context_ = nullptr;
    bool software_ = false;
    bool vsync_ = false;
    int width_ = 0;
    int height_ = 0;
    bool multisampled_ = false;
    // The context owns these, and deletes them as it goes.
    unsigned sampled_frame_ = 0;
    unsigned sampled_buffers_[2]{};
};

}  // namespace footwork::app
