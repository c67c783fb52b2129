#include "files/roles/own_kinds.hpp"

#include <algorithm>

#include "files/text.hpp"

namespace footwork::files {

void find_own_kinds(std::span<LevelCast> casts, std::span<const std::string> kinds) {
    const auto is_a_kind = [kinds](const std::string& name) {
        return std::ranges::count(kinds, name) > 0;
    };
    const auto recast = [&](Part& part) {
        Verdict& verdict = part.verdict;
        if (part.written_at.contains("kind") && is_a_kind(verdict.kind)) {
            verdict.role = Role::custom;
            verdict.ruled = true;
            verdict.reason = "the settings say so";
        }
        if (verdict.ruled) return;
        const RoleRule::By own = part.object != nullptr ? RoleRule::By::object
                                 : part.tile->is_value  ? RoleRule::By::value
                                                        : RoleRule::By::tile;
        for (const Key& key : {Key{own, part.marks().type}, Key{own, part.marks().name},
                               Key{RoleRule::By::layer, part.layer->marks.name}}) {
            const std::string name = snake_case(key.match);
            if (!is_a_kind(name)) continue;
            verdict = {{Role::custom, Hint::plain, name, name},
                       Verdict::Source::exact_name,
                       key,
                       "the game has a kind of that name"};
            return;
        }
    };
    if (kinds.empty()) return;
    for (LevelCast& cast : casts) for_each_part(cast, recast);
}

}  // namespace footwork::files
