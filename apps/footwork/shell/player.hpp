#pragma once

#include <memory>

#include "games/screen.hpp"
#include "options.hpp"
#include "shell/hints.hpp"
#include "shell/menu.hpp"
#include "shell/overlay.hpp"
#include "shell/replay_bar.hpp"
#include "shell/session.hpp"
#include "shell/title.hpp"
#include "sound/device.hpp"

namespace footwork::app {

/// All that `play` shows and hears: the title, a level, its menus and the overlay. It reads no
/// clock: the caller passes in events and time.
class Player {
public:
    /// Opens on the title menu unless `options` say what to play.
    [[nodiscard]] static Result<std::unique_ptr<Player>> open(const Options& options,
                                                              Window::Kind kind);
    ~Player();

    void handle(const SDL_Event& event);
    /// Moves everything on by `seconds` of real time.
    void update(double seconds);
    void draw();
    /// Finishes the recording, and stores progress and preferences. The destructor does so too.
    void close();

    [[nodiscard]] bool has_quit() const { return quit_; }
    /// Whether nothing is moving that needs a high frame rate.
    [[nodiscard]] bool is_idle() const { return menu_.is_open(); }
    [[nodiscard]] const Window& window() const { return *screen_.window; }
    [[nodiscard]] const Menu& menu() const { return menu_; }
    [[nodiscard]] const Notices& notices() const { return notices_; }
    /// Null on the title screen.
    [[nodiscard]] Session* session() const { return session_.get(); }

private:
    Player(Screen screen, TitleScreen title, Bindings bindings, std::filesystem::path user_folder);

    enum class Progress : std::uint8_t { resume, afresh };

    [[nodiscard]] std::optional<Error> begin(OpenGame game, Progress progress);
    void play(Source source, Progress progress);
    void show_title();
    void act(Action action);
    void work_menu(const SDL_Event& event, const Press& press);
    void update_session(double seconds);
    void apply_preferences();
    void store_preferences();
    [[nodiscard]] bool is_playing() const { return session_ && !menu_.is_open(); }

    // The pages of the menu, in pages.cpp.
    [[nodiscard]] MenuPage title_page();
    [[nodiscard]] MenuPage levels_page(const GameKind& game);
    [[nodiscard]] MenuPage options_page();
    [[nodiscard]] MenuPage pause_page();
    [[nodiscard]] MenuPage continue_page();
    [[nodiscard]] MenuPage restart_page();
    [[nodiscard]] MenuPage results_page();

    // Those that hold GL objects come after the screen, so that they go before it.
    Screen screen_;
    SoundDevice sound_;
    TitleScreen title_;
    std::filesystem::path user_folder_;
    Preferences preferences_;
    /// The changes made in this run, by key.
    std::map<std::string_view, Field> changed_preferences_;
    Controls controls_;
    Notices notices_;
    Menu menu_;
    Overlay overlay_;
    std::unique_ptr<Session> session_;
    ReplayBar replay_bar_;
    /// Where to record, and how many recordings have been begun.
    std::filesystem::path record_file_;
    Extensions extensions_;
    int takes_ = 0;
    /// A run that is recorded or shown starts afresh, and must not overwrite saved progress.
    bool keeps_progress_ = true;
    std::vector<Hint> hints_;
    bool hints_on_pad_ = false;
    Frame frame_;
    double frame_seconds_ = 0;
    double seconds_since_win_ = 0;
    bool quit_ = false;
};

}  // namespace footwork::app
