#include <fmt/format.h>

#include "library.hpp"
#include "shell/player.hpp"

namespace footwork::app {

MenuPage Player::title_page() {
    MenuPage page{.dismissable = false};
    for (const GameKind& game : games()) {
        const auto choose = [this, game] {
            if (game.levels.size() > 1) return menu_.push(levels_page(game));
            play({.game = std::string{game.name}}, Progress::resume);
        };
        page.items.push_back({std::string{game.title}, choose, std::string{game.blurb}});
    }
    page.items.push_back({"Options", [this] { menu_.push(options_page()); }});
    page.items.push_back({"Quit", [this] { quit_ = true; }});
    return page;
}

MenuPage Player::levels_page(const GameKind& game) {
    MenuPage page{.subheading = std::string{game.title}};
    for (const BuiltInLevel& level : game.levels) {
        const Source source{.game = std::string{game.name}, .file = level.file};
        page.items.push_back({fmt::format("{}. {}", page.items.size() + 1, level.title),
                              [this, source] { play(source, Progress::resume); }});
    }
    page.items.push_back({"Back", [this] { menu_.pop(); }});
    return page;
}

MenuPage Player::options_page() {
    MenuPage page{.heading = "Options"};
    for (const Field& field : fields(preferences_)) {
        const auto apply = [this, field] {
            changed_preferences_.emplace(field.key, field);
            apply_preferences();
        };
        page.items.push_back({.label = std::string{field.help}, .act = apply, .setting = field});
    }
    page.items.push_back({"Back", [this] { menu_.pop(); }});
    return page;
}

MenuPage Player::pause_page() {
    return {.heading = "Paused",
            .subheading = session_->title(),
            .items = {{"Resume", [this] { menu_.close(); }},
                      {"Start again", [this] { menu_.push(restart_page()); }},
                      {"Options", [this] { menu_.push(options_page()); }},
                      {"Title menu", [this] { show_title(); }},
                      {"Quit", [this] { quit_ = true; }}}};
}

MenuPage Player::continue_page() {
    const auto go_on = [this] {
        session_->load_progress();
        menu_.close();
    };
    return {.heading = "Welcome back",
            .subheading = session_->title(),
            .items = {{"Continue", go_on, "From your last checkpoint"},
                      {"Start again", [this] { menu_.close(); },
                       "Your next checkpoint replaces the save"}},
            .dismissable = false};
}

MenuPage Player::restart_page() {
    return {.heading = "Start again?",
            .subheading = "Your progress in this level will be lost",
            .items = {{"No", [this] { menu_.pop(); }},
                      {"Yes", [this] { play(session_->game().source, Progress::afresh); }}}};
}

MenuPage Player::results_page() {
    const Outcome outcome = session_->simulation().outcome();
    const std::optional<Source> next = session_->next_level();
    MenuPage page{.heading = next ? "Level clear!" : "You made it!",
                  .subheading = session_->title(),
                  .figures = outcome.figures,
                  .dismissable = false};
    page.figures.insert(page.figures.begin(), {"Time", clock_text(outcome.seconds)});
    if (next) page.items.push_back({"Next level", [this, next] { play(*next, Progress::resume); }});
    page.items.push_back(
        {"Play again", [this] { play(session_->game().source, Progress::afresh); }});
    page.items.push_back({"Title menu", [this] { show_title(); }});
    return page;
}

}  // namespace footwork::app
