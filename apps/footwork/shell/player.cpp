#include "shell/player.hpp"

#include <footwork/session/toml_edit.hpp>
#include "folders.hpp"
#include "library.hpp"
#include "shell/debug_canvas.hpp"
#include "shell/theme.hpp"
#include "warnings.hpp"

namespace footwork::app {
namespace {

constexpr std::string_view preferences_name = "preferences.toml";

bool names_a_level(const Source& source) {
    return !(source.game.empty() && source.file.empty() && source.level.empty() &&
             source.tuning.empty() && source.settings.empty() && source.character.empty());
}

Result<Bindings> find_bindings(const std::filesystem::path& chosen,
                               const std::filesystem::path& user_folder) {
    if (!chosen.empty()) return read_bindings(chosen);
    const std::filesystem::path usual = user_folder / "bindings.toml";
    std::error_code ignored;
    if (user_folder.empty() || !std::filesystem::exists(usual, ignored)) return default_bindings();
    return read_bindings(usual);
}

}  // namespace

Result<std::unique_ptr<Player>> Player::open(const Options& options, Window::Kind kind) {
    if (options.volume && !(*options.volume >= 0 && *options.volume <= 1)) {
        return Error{.message = "--volume must be from 0 to 1"};
    }
    // Before the window, so that a bad file is reported even where there is no display.
    std::optional<OpenGame> game;
    std::optional<Replay> replay;
    std::vector<std::string> warnings;
    if (!options.replay.empty()) {
        if (!options.record.empty())
            return Error{.message = "--record and --replay cannot be used together"};
        Result<OpenReplay> opened = open_replay(options.replay, options.source);
        if (!opened) return opened.error();
        warnings = std::move(opened->warnings);
        for (const std::string& change : opened->changes)
            warnings.push_back(options.replay.string() + ": " + change);
        if (const auto corrections = corrections_since(opened->replay))
            warnings.push_back(options.replay.string() + ": " + *corrections);
        if (const auto damage = opened->replay.damage())
            warnings.push_back(
                Error{options.replay.string(), damage->place, damage->message}.text());
        game = std::move(opened->game);
        replay = std::move(opened->replay);
    } else if (names_a_level(options.source)) {
        Result<OpenGame> opened = open_game(options.source);
        if (!opened) return opened.error();
        game = *std::move(opened);
    }
    if (auto error = check_recording(
            options.record, game ? game->simulation->loaded().files : decltype(Loaded::files){}))
        return *error;
    Result<Screen> screen = Screen::open(kind);
    if (!screen) return screen.error();
    Result<TitleScreen> title = TitleScreen::load();
    if (!title) return title.error();
    const Result<std::filesystem::path> found = user_folder();
    if (!found) warn("options and progress will not be kept: " + found.error().text());
    const std::filesystem::path folder = found ? *found : "";
    Result<Bindings> bindings = find_bindings(options.bindings, folder);
    if (!bindings) return bindings.error();

    std::unique_ptr<Player> player{
        new Player{*std::move(screen), *std::move(title), *std::move(bindings), folder}};
    if (options.volume) player->preferences_.volume = *options.volume;
    if (options.full_screen) player->preferences_.full_screen = true;
    player->apply_preferences();
    player->record_file_ = options.record;
    player->extensions_ = options.source.extensions;
    player->keeps_progress_ = options.record.empty() && !replay;
    if (!game) {
        player->show_title();
    } else if (auto error = player->begin(*std::move(game), Progress::resume)) {
        return *error;
    }
    if (replay) player->session_->show(*std::move(replay));
    for (const std::string& warning : warnings) player->notices_.warn(warning);
    return player;
}

Player::Player(Screen screen, TitleScreen title, Bindings bindings,
               std::filesystem::path user_folder)
    : screen_(std::move(screen)),
      title_(std::move(title)),
      user_folder_(std::move(user_folder)),
      controls_(std::move(bindings), preferences_),
      overlay_(screen_.window->handle(), notices_) {
    if (user_folder_.empty()) return;
    const Result<Preferences> stored = read_preferences(user_folder_ / preferences_name);
    if (stored) {
        preferences_ = *stored;
    } else {
        notices_.warn(stored.error().text());
    }
}

Player::~Player() { close(); }

void Player::close() {
    if (session_) session_->save_progress();
    session_.reset();
    store_preferences();
}

void Player::apply_preferences() {
    preferences_.apply_to(sound_.mixer());
    SDL_SetWindowFullscreen(window().handle(), preferences_.full_screen);
}

void Player::store_preferences() {
    if (user_folder_.empty() || changed_preferences_.empty()) return;
    std::vector<TomlChange> changes;
    changes.reserve(changed_preferences_.size());
    for (const auto& [key, field] : changed_preferences_) changes.push_back(change_for(field));
    if (auto error = edit_toml_file(user_folder_ / preferences_name, changes))
        notices_.lose(*error);
    changed_preferences_.clear();
}

std::optional<Error> Player::begin(OpenGame game, Progress progress) {
    if (session_) session_->save_progress();
    Result<std::unique_ptr<Session>> next = Session::start(
        std::move(game), {sound_.mixer(), notices_, keeps_progress_ ? user_folder_ : ""});
    if (!next) return next.error();
    if (session_) (*next)->tuning().continue_from(session_->tuning());
    if (!record_file_.empty()) {
        const std::filesystem::path file =
            takes_ == 0 ? record_file_ : tagged(record_file_, std::to_string(takes_ + 1));
        if (auto error = (*next)->record(file)) return error;
        ++takes_;
        notices_.tell("Recording to " + file.filename().string());
    }
    if (session_) (*next)->keep_draft_of(*session_);
    session_ = *std::move(next);
    overlay_.forget_level();
    const bool asks = progress == Progress::resume && session_->offers_progress();
    if (progress == Progress::resume && !asks) session_->load_progress();

    SDL_SetWindowTitle(window().handle(), (session_->title() + " - Footwork").c_str());
    menu_.close();
    if (asks) menu_.push(continue_page());
    controls_.forget_presses();
    hints_.clear();
    seconds_since_win_ = 0;
    return std::nullopt;
}

void Player::play(Source source, Progress progress) {
    source.extensions = extensions_;
    Result<OpenGame> game = open_game(std::move(source));
    const std::optional<Error> error = game ? begin(*std::move(game), progress) : game.error();
    if (error) notices_.fail(*error);
}

void Player::show_title() {
    if (session_) session_->save_progress();
    session_.reset();
    if (overlay_.is_open()) overlay_.toggle();
    notices_.clear_error();
    TitleScreen::play_sounds(sound_.mixer());
    SDL_SetWindowTitle(window().handle(), "Footwork");
    menu_.close();
    menu_.push(title_page());
}

void Player::handle(const SDL_Event& event) {
    if (event.type == SDL_EVENT_QUIT) quit_ = true;
    if (overlay_.handle(event)) return;
    if (is_playing() && session_->is_showing())
        replay_bar_.handle(event, SDL_GetWindowPixelDensity(window().handle()), *session_);
    const bool was_in_hand = controls_.on_pad();
    const Press press = controls_.handle(event);
    if (press.action && press.action != Action::pause) {
        act(*press.action);
    } else if (menu_.is_open()) {
        work_menu(event, press);
    } else if (press.action || (was_in_hand && event.type == SDL_EVENT_GAMEPAD_REMOVED)) {
        act(Action::pause);
    }
}

void Player::act(Action action) {
    if (action == Action::full_screen) {
        preferences_.full_screen = !preferences_.full_screen;
        apply_preferences();
    }
    if (!session_) return;
    if (action == Action::pause) menu_.push(pause_page());
    if (action == Action::overlay) overlay_.toggle();
    if (action == Action::freeze) session_->pace().frozen = !session_->pace().frozen;
    if (action == Action::step) session_->pace().step();
    if (action == Action::solve && RouteFinder::can_solve(session_->simulation())) {
        if (!overlay_.is_open()) overlay_.toggle();
        session_->route_finder().start(session_->simulation());
    }
}

void Player::work_menu(const SDL_Event& event, const Press& press) {
    const double density = SDL_GetWindowPixelDensity(window().handle());
    bool worked = false;
    if (press.move) {
        worked = menu_.move(*press.move);
    } else if (event.type == SDL_EVENT_MOUSE_MOTION) {
        worked = menu_.point({event.motion.x * density, event.motion.y * density},
                             (event.motion.state & SDL_BUTTON_LMASK) != 0);
    } else if (event.type == SDL_EVENT_MOUSE_BUTTON_DOWN &&
               event.button.button == SDL_BUTTON_LEFT) {
        worked = menu_.click({event.button.x * density, event.button.y * density});
    }
    if (worked) TitleScreen::click(sound_.mixer());
    controls_.forget_presses();
}

void Player::update(double seconds) {
    frame_seconds_ = seconds;
    SDL_GetWindowSizeInPixels(window().handle(), &frame_.width, &frame_.height);
    notices_.advance(seconds);
    if (session_) update_session(seconds);

    const bool captured = is_playing() && !overlay_.is_open() && !session_->is_showing() &&
                          session_->view().captures_mouse();
    if (captured != SDL_GetWindowRelativeMouseMode(window().handle())) {
        SDL_SetWindowRelativeMouseMode(window().handle(), captured);
    }
}

void Player::update_session(double seconds) {
    constexpr double seconds_before_results = 1.1;
    session_->tend_files(seconds);
    const bool won = !session_->is_showing() && session_->simulation().outcome().won;
    Pointer pointer = controls_.take_pointer(seconds);
    // With the overlay open, the mouse is on its way to a slider unless it is dragging.
    if (overlay_.is_open() && !pointer.right_button) pointer.motion = {};
    if (is_playing() && !session_->is_showing()) session_->view().point(pointer);

    // The scene stays alive behind the results.
    const bool running = is_playing() || won;
    frame_.seconds = running ? session_->play(seconds, is_playing() ? &controls_ : nullptr) : 0;
    frame_.blend = session_->blend();
    frame_.debug = overlay_.layers();
    frame_.look = overlay_.look();
    session_->view().update(frame_);

    seconds_since_win_ = won ? seconds_since_win_ + frame_.seconds : 0;
    if (seconds_since_win_ > seconds_before_results && is_playing()) menu_.push(results_page());
}

void Player::draw() {
    Canvas& canvas = screen_.canvas;
    const bool multisampled =
        session_ && session_->game().kind.multisampled && !window().is_software();
    screen_.show(session_ ? &session_->view() : nullptr, frame_, multisampled);

    double menu_top = 0;
    if (!session_) {
        title_.draw_backdrop(canvas, frame_seconds_);
        if (menu_.page().heading.empty()) menu_top = TitleScreen::draw_name(canvas);
    } else if (const auto transform = session_->view().world_to_screen()) {
        DebugCanvas sink{canvas, *transform};
        session_->simulation().draw_debug(sink, frame_.debug);
        session_->route_finder().draw(sink);
    }

    if (menu_.is_open()) {
        const Rect all{0, 0, canvas.size().x, canvas.size().y};
        if (session_) canvas.rectangle(all, faded(theme::panel, 0.5));
        menu_.draw(canvas, menu_top, frame_seconds_);
        draw_hints(canvas, menu_hints(controls_, menu_.page().dismissable));
    } else if (session_->is_showing()) {
        replay_bar_.draw(canvas, *session_, controls_);
    } else if (session_->pace().frozen) {
        draw_hints(canvas, frozen_hints(controls_));
    } else if (preferences_.show_controls) {
        if (hints_.empty() || hints_on_pad_ != controls_.on_pad()) {
            hints_ = game_hints(session_->game(), controls_);
            hints_on_pad_ = controls_.on_pad();
        }
        draw_hints(canvas, hints_);
    }
    canvas.flush();
    if (session_) overlay_.draw(*session_, frame_seconds_, is_playing());
    notices_.draw(canvas, is_playing() && session_->is_showing());
    canvas.flush();
}

}  // namespace footwork::app
