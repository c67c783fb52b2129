#include "commands/role_report.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <map>

namespace footwork::app {
namespace {

using files::RoleGuess;

/// Each kind of enemy counts as a role.
std::string_view role_name(const RoleGuess& guess) {
    return guess.role == Role::enemy ? std::string_view{guess.kind} : name_of(guess.role);
}

}  // namespace

void add_roles(TraceLine& json, std::span<const RoleGuess> guesses) {
    std::map<std::string_view, std::size_t> counts;
    for (const RoleGuess& guess : guesses) {
        if (guess.role != Role::none) counts[role_name(guess)] += guess.count;
    }
    json.object("roles");
    for (const auto& [role, count] : counts) json.number(role, count);
    json.close().list("parts");
    for (const RoleGuess& guess : guesses) {
        json.object({}).text("part", guess.part).text("role", role_name(guess));
        if (!guess.kind.empty()) json.text("kind", guess.kind);
        json.number("count", guess.count)
            .flag("guessed", guess.guessed)
            .text("reason", guess.reason)
            .close();
    }
    json.close();
}

std::string roles_text(std::vector<RoleGuess> guesses) {
    std::string text;
    std::ranges::stable_sort(guesses, {}, [](const RoleGuess& guess) {
        return std::pair{guess.role == Role::none, guess.role};
    });
    for (const RoleGuess& guess : guesses) {
        const bool shows_kind = !guess.kind.empty() && guess.role != Role::enemy;
        const std::string role =
            std::string{role_name(guess)} + (shows_kind ? " (" + guess.kind + ")" : "");
        text += fmt::format("  {:<16}{:>6}  {}: {}\n", role, guess.count, guess.part, guess.reason);
    }
    return text;
}

std::string settings_text(const files::LevelSettings& settings) {
    if (settings.file.empty())
        return "To correct a guess, run `footwork init` and edit the file that it writes.\n";
    return fmt::format("Settings: {}\n", settings.file.string());
}

}  // namespace footwork::app
