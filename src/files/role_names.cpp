#include "files/role_names.hpp"

#include <algorithm>

namespace footwork::files {
namespace {

struct Kind {
    std::string_view name;
    Role role;
};

constexpr std::array<Kind, 9> kinds{{{"boar", Role::enemy},
                                     {"snail", Role::enemy},
                                     {"bee", Role::enemy},
                                     {"hunter", Role::enemy},
                                     {"rock", Role::solid},
                                     {"wood", Role::solid},
                                     {"ice", Role::solid},
                                     {"conveyor", Role::solid},
                                     {"water", Role::zone}}};

}  // namespace

std::optional<Meaning> meaning_named(std::string_view name) {
    if (const auto role = role_named(name)) return Meaning{*role};
    const auto kind = std::ranges::find(kinds, name, &Kind::name);
    if (kind == kinds.end()) return std::nullopt;
    return Meaning{kind->role, std::string{name}};
}

std::vector<std::string_view> meaning_names() {
    std::vector<std::string_view> names{"exit"};
    for (int role = 0; role < static_cast<int>(Role::custom); ++role) {
        names.push_back(name_of(static_cast<Role>(role)));
    }
    for (const Kind& kind : kinds) names.push_back(kind.name);
    return names;
}

}  // namespace footwork::files
