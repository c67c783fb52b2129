#include <set>

#include "files/text.hpp"
#include "files/world/world.hpp"

namespace footwork::files {

std::vector<Error> find_loose_ends(const LevelFile& file, const std::filesystem::path& path,
                                   std::span<const Passage> passages) {
    std::set<std::string> granted;
    for (const LoadedLevel& loaded : file.levels) {
        for (const Thing& thing : loaded.level.things) {
            if (thing.role != Role::orb && thing.role != Role::pickup) continue;
            for (std::string& gift : thing.properties.words("grants"))
                granted.insert(std::move(gift));
        }
    }
    const std::vector<std::string_view> gifts{granted.begin(), granted.end()};
    std::set<std::pair<std::size_t, std::size_t>> lead_elsewhere;
    for (const Passage& passage : passages) lead_elsewhere.emplace(passage.from, passage.thing);

    constexpr std::size_t most = 100;
    std::vector<Error> warnings;
    for (std::size_t number = 0; number < file.levels.size(); ++number) {
        const Level& level = file.levels[number].level;
        for (std::size_t index = 0; index < level.things.size(); ++index) {
            const Thing& thing = level.things[index];
            const auto warn = [&](std::string message) {
                warnings.push_back({path.string(),
                                    "level " + in_quotes(level.name) + ", " + describe(thing),
                                    std::move(message)});
            };
            if (thing.role == Role::teleport && thing.path.empty() &&
                !lead_elsewhere.contains({number, index}))
                warn(
                    "leads nowhere; give it a reference to another object, or that object's name "
                    "in 'target'");
            if (thing.role == Role::gate) {
                for (const std::string& need : thing.properties.words("needs")) {
                    if (granted.contains(need) || warnings.size() >= most) continue;
                    warn("needs " + in_quotes(need) +
                         ", which nothing grants, so it never opens; " +
                         (gifts.empty() ? "give a pickup a 'grants' property"
                                        : suggest(need, gifts)));
                }
            }
            if (warnings.size() >= most) return warnings;
        }
    }
    return warnings;
}

}  // namespace footwork::files
