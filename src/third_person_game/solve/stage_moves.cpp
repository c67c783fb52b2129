#include <algorithm>

#include "third_person_game/solve/abilities.hpp"
#include "third_person_game/solve/stage_search.hpp"

// Which keys the search tries. At the coarsest grain it tries only those that the place invites.
namespace footwork::third_person {

std::vector<StageSearch::Direction> StageSearch::directions() const {
    using enum Button;
    const Tuning& tuning = game_.hero().tuning();
    const std::array<Buttons, 8> keys{Buttons{up}, {up, left},    {left},  {down, left},
                                      {down},      {down, right}, {right}, {up, right}};
    const bool presses_run = !tuning.run.toggle || !hero().running;
    std::vector<Direction> all;
    for (std::size_t way = 0; way < keys.size(); way += tuning.move.four_directions ? 2 : 1) {
        all.push_back({presses_run ? keys[way] | Buttons{run} : keys[way],
                       direction_of(hero().view_yaw + 45 * static_cast<float>(way))});
    }
    return all;
}

bool StageSearch::invites_jump(Vec3 along) const {
    const World& world = game_.hero().world();
    const BodyTuning& body = game_.hero().tuning().body;
    const auto step = static_cast<float>(body.step_height) + 0.05F;
    const Vec3 knee = hero().body.position + upward(step);
    const Vec3 ahead = along * (static_cast<float>(body.radius) + 0.9F);
    return world.ray(knee, ahead) || !world.ray(knee + ahead / 2, upward(-2 * step)) ||
           !world.ray(knee + ahead, upward(-2 * step));
}

void StageSearch::list_ground_moves(std::size_t grain, std::vector<Move>& moves) const {
    const auto is_overhead = [&](const Aim& goal) {
        const PropView prop = game_.prop(goal.prop);
        const Vec3 offset = prop.feet - hero().body.position;
        return !prop.done && length(horizontal(offset)) < 2 && offset.y > 1;
    };
    const bool jumps_anywhere = grain > 0 || is_near(facts_->traps, 1.5F) || has_enemy_near(2.5F) ||
                                std::ranges::any_of(facts_->goals, is_overhead);
    const bool can_jump = !hero().held.has(Button::jump);
    for (const auto& [keys, along] : directions()) {
        moves.push_back({keys});
        if (!can_jump || (!jumps_anywhere && !invites_jump(along))) continue;
        moves.push_back({keys | Buttons{Button::jump}, true});
        if (grain > 0) moves.push_back({keys | Buttons{Button::jump}});
    }
    if (can_jump && jumps_anywhere) moves.push_back({{Button::jump}, true});
    const bool has_things = !game_.options().thing_kinds.empty();
    if (has_things || has_enemy_near(2)) moves.push_back({{Button::attack}});
}

void StageSearch::list_air_moves(std::size_t grain, std::vector<Move>& moves) const {
    const bool can_jump = !hero().held.has(Button::jump) && hero().coyote_ticks > 1;
    const Vec3 heading = normalized(horizontal(hero().body.velocity));
    for (const auto& [keys, along] : directions()) {
        const bool is_ahead = dot(along, heading) > 0.9F;
        if (is_ahead || grain > 1) moves.push_back({keys});
        if (grain == 0 && dot(along, heading) < 0.5F) continue;
        moves.push_back({keys, true});
        if (can_jump) moves.push_back({keys | Buttons{Button::jump}, true});
    }
    moves.push_back({{}, true});
}

void StageSearch::list_moves(std::size_t grain, std::vector<Move>& moves) const {
    if (is_settled()) {
        moves.push_back({});
        list_ground_moves(grain, moves);
    } else {
        list_air_moves(grain, moves);
    }
    for (const StateId id : facts_->own_states) {
        const Buttons buttons = game_.hero().states().options(id).buttons;
        if (buttons.empty() || !hero().machine.is_enabled(id)) continue;
        for (const Direction& direction : directions())
            moves.push_back({direction.keys | buttons, !is_settled()});
    }
}

}  // namespace footwork::third_person
