#include "games/role_report.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <optional>
#include <tuple>

namespace footwork::app {
namespace {

bool is_named_by_kind(const files::RoleGuess& guess) {
    return guess.role == Role::enemy || guess.role == Role::custom;
}

using files::RoleGuess;

/// Each kind of enemy counts as a role.
std::string_view role_name(const RoleGuess& guess) {
    return is_named_by_kind(guess) ? std::string_view{guess.kind} : name_of(guess.role);
}

/// Its heading in `info`. They come in this order.
enum class Section : std::uint8_t { doubtful, with_role, with_no_role };

Section section_of(const RoleGuess& guess) {
    if (guess.needs_checking) return Section::doubtful;
    return guess.role == Role::none ? Section::with_no_role : Section::with_role;
}

void add_members(TraceLine& json, const RoleGuess& guess) {
    using By = files::RoleRule::By;
    json.list("members");
    for (const RoleGuess::Member& member : guess.members) {
        const char* const noun =
            member.by == By::tile ? "tile" : (member.by == By::value ? "value" : "object");
        json.object({}).text(noun, member.match);
        if (!member.name.empty()) json.text("name", member.name);
        if (!member.type.empty()) json.text("class", member.type);
        json.number("count", member.count).close();
    }
    json.close();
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
    std::vector<std::reference_wrapper<const RoleGuess>> in_order{guesses.begin(), guesses.end()};
    std::ranges::stable_partition(in_order,
                                  [](const RoleGuess& guess) { return guess.needs_checking; });
    for (const RoleGuess& guess : in_order) {
        json.object({}).text("part", guess.part).text("role", role_name(guess));
        if (!guess.kind.empty()) json.text("kind", guess.kind);
        json.number("count", guess.count)
            .flag("guessed", guess.guessed)
            .flag("doubtful", guess.needs_checking)
            .text("reason", guess.reason);
        add_members(json, guess);
        json.close();
    }
    json.close();
}

std::string roles_text(std::vector<RoleGuess> guesses) {
    constexpr std::array headings{
        "Doubtful, so check these first:", "With a role:", "With no role:"};
    // The JSON has them all.
    constexpr std::array<std::size_t, 3> most_members{120, 0, 24};
    std::string text;
    std::optional<Section> section;
    std::ranges::stable_sort(guesses, {}, [](const RoleGuess& guess) {
        return std::tuple{section_of(guess), guess.role == Role::none, guess.role};
    });
    for (const RoleGuess& guess : guesses) {
        const auto index = static_cast<std::size_t>(section_of(guess));
        if (section != section_of(guess)) text += fmt::format("  {}\n", headings[index]);
        section = section_of(guess);
        const bool shows_kind = !guess.kind.empty() && !is_named_by_kind(guess);
        const std::string role =
            std::string{role_name(guess)} + (shows_kind ? " (" + guess.kind + ")" : "");
        text +=
            fmt::format("    {:<16}{:>6}  {}: {}\n", role, guess.count, guess.part, guess.reason);
        if (section == Section::with_role) continue;
        for (const std::string& line : files::member_lines(guess, most_members[index]))
            text += fmt::format("{:28}{}\n", "", line);
    }
    return text;
}

std::string settings_text(const files::LevelSettings& settings) {
    if (settings.file.empty())
        return "To correct a guess, run `footwork init` and edit the file that it writes.\n";
    return fmt::format("Settings: {}\n", settings.file.string());
}

}  // namespace footwork::app
