#include "graphics/window.hpp"

#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>
#include <algorithm>
#include <string_view>

#include "graphics/gl.hpp"

namespace footwork::app {
namespace {

/// SDL falls back on drivers that show nothing, which only someone who named one can want.
bool start_video() {
    if (SDL_GetHint(SDL_HINT_VIDEO_DRIVER) != nullptr) return SDL_InitSubSystem(SDL_INIT_VIDEO);
#ifdef SDL_PLATFORM_LINUX
    // Wayland cannot be running, and trying it would print an error.
    if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr) {
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11,kmsdrm");
    }
#endif
    if (!SDL_InitSubSystem(SDL_INIT_VIDEO)) return false;
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

bool renders_in_software() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(
        std::initializer_list<std::string_view>{"llvmpipe", "softpipe", "SwiftShader", "Software"},
        [&](std::string_view word) { return name.find(word) != std::string_view::npos; });
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(Kind kind) {
    const bool on_screen = kind == Kind::on_screen;
    if (!on_screen) SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
    // Ctrl+C must still end a long headless run.
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, on_screen ? "0" : "1", SDL_HINT_DEFAULT);
    std::unique_ptr<Window> window{new Window};
    if (!start_video()) {
        return Error{.message =
                         "there is no display to open a window on; 'footwork run --input FILE' "
                         "plays without one, and can take a --screenshot"};
    }

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    for (const SDL_GLAttr part : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(part, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    const float scale = std::max(SDL_GetDisplayContentScale(SDL_GetPrimaryDisplay()), 1.0F);
    window->handle_ =
        SDL_CreateWindow("Footwork", static_cast<int>(1280 * scale), static_cast<int>(720 * scale),
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
    if (window->handle_ != nullptr) window->context_ = SDL_GL_CreateContext(window->handle_);
    if (window->context_ == nullptr) {
        return Error{.message = std::string{"drawing needs OpenGL 3.3 (Mesa's software driver "
                                            "will do): "} +
                                SDL_GetError()};
    }
    SDL_SetWindowMinimumSize(window->handle_, 480, 300);
    window->software_ = renders_in_software();
    window->vsync_ = SDL_GL_SetSwapInterval(1) && !window->software_;
    return window;
}

Window::~Window() {
    if (context_ != nullptr) SDL_GL_DestroyContext(context_);
    if (handle_ != nullptr) SDL_DestroyWindow(handle_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

unsigned Window::begin_frame(int width, int height, bool multisampled) {
    const bool changed = width != width_ || height != height_ || multisampled != multisampled_;
    width_ = width;
    height_ = height;
    multisampled_ = multisampled;
    if (multisampled && changed) prepare_multisampling();

    const GLuint frame = multisampled ? sampled_frame_ : 0;
    glBindFramebuffer(GL_FRAMEBUFFER, frame);
    glViewport(0, 0, width, height);
    glDepthMask(GL_TRUE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    return frame;
}

void Window::prepare_multisampling() {
    if (sampled_frame_ == 0) {
        glGenFramebuffers(1, &sampled_frame_);
        glGenRenderbuffers(2, sampled_buffers_);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, sampled_frame_);
    const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, format, width_, height_);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(sampled_buffers_[0], GL_RGB8, GL_COLOR_ATTACHMENT0);
    attach(sampled_buffers_[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

void Window::resolve() {
    if (multisampled_) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, sampled_frame_);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        glBlitFramebuffer(0, 0, width_, height_, 0, 0, width_, height_, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Image Window::capture() const {
    Image image{width_, height_, std::vector<Colour>(static_cast<std::size_t>(width_) * height_)};
    for (int row = 0; row < height_; ++row) {
        glReadPixels(0, height_ - 1 - row, width_, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     &image.pixels[static_cast<std::size_t>(row) * width_]);
    }
    for (Colour& pixel : image.pixels) pixel.alpha = 255;
    return image;
}

}  // namespace footwork::app
