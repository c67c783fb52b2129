#include "commands/photographer.hpp"

#include "games/screen.hpp"

namespace footwork::app {
namespace {

class OffscreenPhotographer final : public Photographer {
public:
    explicit OffscreenPhotographer(Screen screen) : screen_(std::move(screen)) {}

    [[nodiscard]] std::optional<Error> follow(const OpenGame& game) {
        Result<std::unique_ptr<View>> view = game.kind.show(*game.simulation, mixer_);
        if (!view) return view.error();
        view_ = *std::move(view);
        view_->update(frame_);
        frame_.seconds = game.simulation->rate().tick_seconds();
        multisampled_ = game.kind.multisampled;
        return std::nullopt;
    }

    void after_tick() override {
        view_->after_tick();
        view_->update(frame_);
    }

    [[nodiscard]] Result<std::string> png() override {
        screen_.show(view_.get(), frame_, multisampled_);
        return encode_png(screen_.window->capture());
    }

private:
    Screen screen_;
    Mixer mixer_{false};
    std::unique_ptr<View> view_;
    Frame frame_;
    bool multisampled_ = false;
};

}  // namespace

Result<std::unique_ptr<Photographer>> Photographer::start(const OpenGame& game) {
    Result<Screen> screen = Screen::open(Window::Kind::offscreen);
    if (!screen) return screen.error();
    auto photographer = std::make_unique<OffscreenPhotographer>(*std::move(screen));
    if (auto error = photographer->follow(game)) return *error;
    return std::unique_ptr<Photographer>{std::move(photographer)};
}

}  // namespace footwork::app
