#include "files/gltf/casting.hpp"

#include <algorithm>
#include <set>

#include "files/role_names.hpp"
#include "files/roles/vocabulary.hpp"
#include "files/text.hpp"

namespace footwork::files::gltf {
namespace {

/// A mesh longer than this, in metres, is part of the building, whatever its name suggests.
constexpr float longest_thing = 4;
constexpr std::string_view building_words =
    "wall floor ground frame arch platform roof ceiling room house stair ramp bridge";

/// "orb" for "Orb.001": editors number their copies.
std::string stem_of(std::string_view name) {
    std::string stem = snake_case(name);
    stem.erase(stem.find_last_not_of("_0123456789") + 1);
    return stem;
}

class Caster {
public:
    Caster(const Model& model, const std::vector<Box3>& boxes, const LevelSettings& settings,
           std::vector<std::string> kinds)
        : model_(model), boxes_(boxes), settings_(settings), kinds_(std::move(kinds)) {
        for (const RoleRule& rule : settings.rules) rules_.emplace(snake_case(rule.match), &rule);
    }

    void cast(int index) {
        const Model::Node& node = model_.nodes[index];
        Casting own{.head = index, .properties = node.properties};
        for (const auto& [first, second] : settings_.fields) alias(own.properties, first, second);
        std::optional<RoleGuess> found = ruled(node, own.properties);
        if (!found) found = named(node);

        const Casting* const parent = node.parent < 0 ? nullptr : &castings[node.parent];
        const bool inherits = parent != nullptr && parent->guess.role != Role::solid;
        if (inherits && (!found || found->role == parent->guess.role)) {
            own.guess = found.value_or(parent->guess);
            if (!is_group(node.parent)) own.head = parent->head;
            own.properties.values.insert(parent->properties.values.begin(),
                                         parent->properties.values.end());
        } else {
            if (!found && (parent == nullptr || parent->guess.guessed)) found = guessed(index);
            own.guess = found.value_or(
                RoleGuess{.role = Role::solid,
                          .reason = node.visible ? "it is a mesh with no other role"
                                                 : "it is a mesh with no other role, though hidden",
                          .guessed = parent == nullptr || parent->guess.guessed});
        }
        if (own.guess.role == Role::enemy && own.guess.kind.empty()) own.guess.kind = "boar";
        own.guess.by = RoleRule::By::object;
        own.guess.match = stem_of(node.name);
        // Plain meshes often share a name with the parts of things.
        own.guess.match_is_exact = found && is_prop(own.guess.role) && !own.guess.match.empty();
        own.guess.part = "node " + in_quotes(own.guess.match);
        castings.push_back(std::move(own));
    }

    /// A node such as "Orbs" only gathers others, each of which is a thing of its own.
    [[nodiscard]] bool is_group(int index) const {
        const Model::Node& node = model_.nodes[index];
        return parents.contains(index) && node.meshes.empty() && castings[index].head == index &&
               stem_of(node.name).ends_with('s');
    }

    void report_unused(std::vector<Error>& warnings) const {
        for (const RoleRule& rule : settings_.rules) {
            if (used_.contains(&rule)) continue;
            warnings.push_back({settings_.file.string(), line_text(rule.line),
                                in_quotes(rule.match) + " is not the name of a node in the scene"});
        }
    }

    std::vector<Casting> castings;
    std::set<int> parents;

private:
    static void alias(Properties& properties, const std::string& own, const std::string& ours) {
        auto found = properties.values.extract(snake_case(own));
        if (found) properties.values.emplace(ours, std::move(found.mapped()));
    }

    std::optional<RoleGuess> ruled(const Model::Node& node, Properties& properties) {
        std::optional<RoleGuess> found;
        for (const std::string& name : {stem_of(node.name), snake_case(node.name)}) {
            const auto [first, last] = rules_.equal_range(name);
            for (auto entry = first; entry != last; ++entry) {
                const RoleRule& rule = *entry->second;
                used_.insert(&rule);
                for (const auto& [key, value] : rule.properties.values)
                    properties.values[key] = value;
                if (!rule.role) continue;
                found = {.role = *rule.role,
                         .kind = rule.kind,
                         .reason = "the settings file says so on " + line_text(rule.line),
                         .guessed = false};
            }
        }
        return found;
    }

    [[nodiscard]] std::optional<RoleGuess> named(const Model::Node& node) const {
        const Properties& own = node.properties;
        for (const std::string_view text :
             {own.text("role"), own.text("class"), std::string_view{node.name}}) {
            const std::string name = stem_of(text);
            std::optional<Meaning> meaning = meaning_named(name);
            if (name == "scenery") meaning = Meaning{};
            if (std::ranges::count(kinds_, name) > 0) meaning = {Role::enemy, name};
            if (!meaning) continue;
            return RoleGuess{.role = meaning->role,
                             .kind = meaning->kind,
                             .reason = "it is called " + in_quotes(name),
                             .guessed = false};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<RoleGuess> guessed(int index) const {
        const std::string& name = model_.nodes[index].name;
        const auto sense = sense_of(name, false);
        if (!sense) return std::nullopt;
        const Role role = sense->role;
        const Box3& box = boxes_[index];
        const Vec3 size = box.size();
        const bool gathers = model_.nodes[index].meshes.empty() && stem_of(name).ends_with('s');
        const bool small =
            box.empty() || gathers || std::max({size.x, size.y, size.z}) <= longest_thing;
        const bool thing = small && !mentions(name, building_words);

        bool fits = thing && is_prop(role);
        if (role == Role::none) fits = sense->hint == Hint::not_solid;
        if (role == Role::hazard || role == Role::moving_platform) fits = true;
        if (role == Role::ladder) fits = !sense->has_strange_words;
        if (role == Role::zone) fits = !sense->has_strange_words;
        if (role == Role::pickup && mentions(name, "crate box")) fits = false;
        // Taking one of these wrongly costs the most, so the whole name must be understood.
        if (role == Role::door || role == Role::enemy || (role == Role::spawn && !box.empty())) {
            fits = fits && !sense->has_strange_words;
        }
        if (!fits) return std::nullopt;
        return RoleGuess{.role = role,
                         .kind = sense->kind,
                         .reason = "its name has the word '" + sense->word + "'"};
    }

    const Model& model_;
    const std::vector<Box3>& boxes_;
    const LevelSettings& settings_;
    std::vector<std::string> kinds_;
    std::multimap<std::string, const RoleRule*> rules_;
    std::set<const RoleRule*> used_;
};

}  // namespace

bool is_prop(Role role) {
    using enum Role;
    constexpr std::array props{hazard, zone,   spawn,    checkpoint,      orb,   pickup,
                               door,   gate,   teleport, moving_platform, crate, enemy,
                               ladder, spring, switch_,  breakable};
    return std::ranges::find(props, role) != props.end();
}

std::vector<Casting> cast_nodes(const Model& model, const std::vector<Box3>& boxes,
                                const LevelSettings& settings, std::vector<std::string> enemy_kinds,
                                std::vector<Error>& warnings) {
    for (const std::string& kind : settings.tuning.enemy_kinds()) enemy_kinds.push_back(kind);
    Caster caster(model, boxes, settings, std::move(enemy_kinds));
    for (const Model::Node& node : model.nodes) caster.parents.insert(node.parent);
    const int count = static_cast<int>(model.nodes.size());
    for (int index = 0; index < count; ++index) caster.cast(index);
    for (int index = 0; index < count; ++index) {
        if (caster.is_group(index)) caster.castings[index].guess.role = Role::none;
    }
    caster.report_unused(warnings);
    return std::move(caster.castings);
}

}  // namespace footwork::files::gltf
