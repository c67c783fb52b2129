#include <map>
#include <set>
#include <tuple>

#include "files/roles/casting.hpp"
#include "files/roles/clues.hpp"
#include "files/roles/rules.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

using By = RoleRule::By;

/// How a part is listed: by what gave it its role, or if nothing did, by what it is called.
Key listed_key(const Part& part) {
    const bool is_called = part.object != nullptr
                               ? !part.marks().name.empty() || !part.marks().type.empty()
                               : part.tile->is_value;
    const Verdict& verdict = part.verdict;
    const bool layer_said_little = verdict.source <= Verdict::Source::default_ground ||
                                   verdict.role == Role::enemy ||
                                   (part.object == nullptr && verdict.role != Role::none);
    return is_called && verdict.is_from_layer() && !verdict.ruled && layer_said_little
               ? own_key(part)
               : verdict.key;
}

std::string describe(const Key& key, const Part& part) {
    constexpr std::array<std::string_view, 6> nouns{"layer", "tag",  "property",
                                                    "value", "tile", "object"};
    std::string text =
        std::string{nouns[static_cast<std::size_t>(key.by)]} + " " + in_quotes(key.match);
    return key.by == By::layer ? text : text + " in " + in_quotes(part.layer->marks.name);
}

bool is_plainly_collision(const Part& part) {
    const Verdict& verdict = part.verdict;
    const std::optional<Sense> of_layer = sense_of(part.layer->marks.name, false);
    if (means_collision(verdict.word) || (of_layer && of_layer->role == Role::solid && means_collision(of_layer->word)))
        return true;
    if (verdict.key.by == By::property && verdict.key.match.ends_with("=static")) return true;
    // An IntGrid value is logic, never mere art.
    return part.tile != nullptr &&
           (!part.tile->shapes.empty() || (part.tile->is_value && verdict.word == "wall"));
}

bool is_doubtful(const Part& part) {
    const Verdict& verdict = part.verdict;
    if (verdict.role == Role::gate && !part.has("needs")) return true;
    if (verdict.ruled || verdict.is_named()) return false;
    switch (verdict.role) {
        case Role::solid: return !is_plainly_collision(part);
        case Role::gate:
        case Role::orb:
        case Role::pickup: return true;
        case Role::door: return verdict.hint == Hint::maybe_exit;
        case Role::none:
            return !part.layer->is_automatic &&
                   (verdict.source == Verdict::Source::nothing || verdict.hint == Hint::front ||
                    verdict.hint == Hint::ground || verdict.hint == Hint::platform);
        default: return false;
    }
}

RoleGuess guess_of(const Part& part) {
    const Verdict& verdict = part.verdict;
    const Key key = listed_key(part);
    std::string reason = verdict.reason.empty() ? "nothing marks it" : verdict.reason;
    if (key != verdict.key && verdict.source > Verdict::Source::default_ground)
        reason = "as its layer: " + reason;
    return {.part = describe(key, part),
            .role = verdict.role,
            .kind = valid_utf8(verdict.kind),
            .reason = valid_utf8(reason),
            .guessed = !verdict.ruled && !verdict.is_named(),
            .by = key.by,
            .match = key.match};
}

std::vector<RoleGuess> list_level(const LevelCast& cast) {
    std::vector<RoleGuess> guesses;
    std::map<std::tuple<std::string, Role, std::string, std::string>, std::size_t> places;
    for_each_part(cast, [&](const Part& part) {
        // Automatic tiles only dress values that are listed already.
        if (part.layer->is_automatic && part.verdict.role == Role::none) return;
        RoleGuess guess = guess_of(part);
        const auto [entry, is_new] =
            places.try_emplace({guess.part, guess.role, guess.kind, guess.reason}, guesses.size());
        if (is_new) guesses.push_back(std::move(guess));
        guesses[entry->second].count += part.count;
        guesses[entry->second].doubtful |= is_doubtful(part);
    });
    return guesses;
}

}  // namespace

void give_benefit_of_doubt(std::vector<LevelCast>& casts, const std::vector<std::string>& doubted) {
    if (doubted.empty()) return;
    const std::set<std::string_view> names{doubted.begin(), doubted.end()};
    for (LevelCast& cast : casts) {
        for_each_part(cast, [&](Part& part) {
            if (!is_doubtful(part) || !names.contains(guess_of(part).part)) return;
            Role& role = part.verdict.role;
            // One-way ground holds a hero up as a solid would, and lets it by as scenery would.
            role = is_collectable(role) || role == Role::door ? Role::none : Role::one_way;
        });
    }
}

std::vector<std::vector<RoleGuess>> list_guesses(const std::vector<LevelCast>& casts) {
    std::vector<std::vector<RoleGuess>> lists;
    lists.reserve(casts.size());
    for (const LevelCast& cast : casts) lists.push_back(list_level(cast));

    // The rules that the guesses suggest, less those that would change some part.
    std::map<Key, std::set<std::pair<Role, std::string>>> harmless;
    for (const auto& list : lists) {
        for (const RoleGuess& guess : list)
            harmless[normal({guess.by, guess.match})].emplace(guess.role, guess.kind);
    }
    for (const LevelCast& cast : casts) {
        for_each_part(cast, [&](const Part& part) {
            const Verdict& verdict = part.verdict;
            for (const Key& key : keys_of(part)) {
                const auto found = harmless.find(key);
                if (found == harmless.end()) continue;
                std::erase_if(found->second, [&](const auto& meaning) {
                    const bool agrees = meaning.first == verdict.role &&
                                        (meaning.second.empty() || meaning.second == verdict.kind);
                    return !agrees && overrides(key.by, meaning.first, verdict);
                });
            }
        });
    }
    for (auto& list : lists) {
        for (RoleGuess& guess : list) {
            guess.match_is_exact =
                harmless[normal({guess.by, guess.match})].contains({guess.role, guess.kind});
        }
    }
    return lists;
}

}  // namespace footwork::files
