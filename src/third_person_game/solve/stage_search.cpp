#include "third_person_game/solve/stage_search.hpp"

#include <algorithm>

#include <footwork/third_person/solve.hpp>

#include "third_person_game/load.hpp"
#include "third_person_game/route.hpp"
#include "third_person_game/solve/abilities.hpp"

namespace footwork::third_person {
namespace {

/// A timed switch over a drop is left out: most who touch it fall on, and have gained nothing.
bool is_worth_seeking(const Prop& prop, const Hero& hero) {
    if (prop.properties.words("grants").empty()) return false;
    const bool is_timed = prop.role == Role::switch_ && prop.properties.number("seconds", 0) > 0;
    const float reach = highest_rise(hero) + hero.height();
    return !is_timed || prop.is_set_off_by("lock_on") || prop.is_set_off_by("strike") ||
           hero.world().ray(prop.box().feet() + upward(0.1F), upward(-reach));
}

bool wants_crate(const Prop& prop) { return prop.is_plate() || prop.is_set_off_by("throw"); }

void add_rounded(Hasher& hasher, Vec3 vector, float step) {
    for (const float part : {vector.x, vector.y, vector.z})
        hasher.add(static_cast<std::int32_t>(std::floor(part / step + 0.37F)));
}

}  // namespace

StageSearch::StageSearch(const Game& game, std::optional<std::size_t> target) : game_(game) {
    Facts facts{.target = target, .own_states = own_states(game.hero())};
    const std::vector<Prop>& props = game.stage().props;
    for (std::size_t index = 0; index < props.size(); ++index) {
        const Prop& prop = props[index];
        const bool is_needed = prop.role == Role::orb && !target;
        if (prop.role == Role::breakable || prop.role == Role::custom ||
            prop.is_set_off_by("strike"))
            facts.targets.push_back(prop.box());
        if (prop.is_plate()) facts.plates.push_back(prop.box());
        if (prop.is_set_off_by("lock_on")) facts.beacons.push_back(prop.box());
        if (is_needed || index == target || is_worth_seeking(prop, game.hero()) ||
            prop.role == Role::breakable)
            facts.goals.push_back({index});
        if (prop.role == Role::crate) facts.crates.push_back(index);
        if (prop.role == Role::hazard) facts.traps.push_back(range_of(prop));
        const PropNumbers numbers = *numbers_of(prop);
        if (const Route route{prop, numbers}; route.top_speed() > 0) {
            const double seconds =
                route.period() > 0 ? route.period() : 360 / std::abs(numbers.spin);
            const double ticks = std::clamp(seconds * rate().hertz(), 1.0, 1e6);
            facts.movers.push_back(
                {index, prop.box(), range_of(prop), static_cast<std::uint32_t>(std::lround(ticks)),
                 rate().hertz() / double{route.top_speed()} * (route.period() > 0 ? 1 : 4)});
        }
    }
    for (const std::size_t crate : facts.crates) add_errand(facts, crate);
    facts_ = std::make_shared<Facts>(std::move(facts));
}

void StageSearch::add_errand(Facts& facts, std::size_t crate) const {
    const Vec3 feet = game_.prop(crate).feet;
    Aim* nearest = nullptr;
    float least = 12;
    for (Aim& goal : facts.goals) {
        const Vec3 offset = game_.prop(goal.prop).feet - feet;
        const bool is_high = offset.y > highest_rise(game_.hero()) + 0.5F && offset.y < 5;
        // What only a crate sets off has the first call on one.
        const bool calls = wants_crate(game_.stage().props[goal.prop]);
        const float remoteness = length(horizontal(offset)) / (calls ? 4.0F : 1.0F);
        if (goal.crate || goal.awaits_crate || !(is_high || calls) || remoteness >= least) continue;
        least = remoteness;
        nearest = &goal;
    }
    if (nearest == nullptr) return;
    const std::size_t prop = nearest->prop;
    const Prop& own = game_.stage().props[prop];
    nearest->awaits_crate = wants_crate(own);
    const Prop& load = game_.stage().props[crate];
    const bool is_carried =
        wants_crate(own) &&
        is_liftable(load.box().size(), numbers_of(load)->mass, game_.hero().tuning());
    if (is_carried) facts.goals.push_back({prop, crate, Box3::endless, true});
    if (own.is_set_off_by("throw")) return;
    const float way = length(horizontal(game_.prop(prop).feet - feet));
    constexpr float step = 0.7F;
    for (int steps = 1; step * static_cast<float>(steps) < way; ++steps)
        facts.goals.push_back({prop, crate, way - step * static_cast<float>(steps), is_carried});
}

bool StageSearch::is_gained(const Aim& goal) const {
    const PropView prop = game_.prop(goal.prop);
    // The hero's own weight gains nothing, since it cannot stay; nor does a crate that is sliding
    // off.
    const Prop& own = game_.stage().props[goal.prop];
    const auto lies_on_it = [&](std::size_t crate) {
        const Vec3 feet = game_.prop(crate).feet;
        return length(own.box().nearest(feet) - feet) < 0.03F;
    };
    const bool is_done = prop.done && (!own.is_plate() || facts_->crates.empty() ||
                                       std::ranges::any_of(facts_->crates, lies_on_it));
    if (is_done || !goal.crate) return is_done;
    const Vec3 crate = game_.prop(*goal.crate).feet;
    if (goal.is_carried && has_move(game_.hero(), "carry")) {
        // It comes down about this far ahead, so nothing is gained by taking it nearer.
        constexpr float drop = 1.5F;
        if (goal.within < drop || !carries(*goal.crate)) return false;
    } else if (goal.within == Box3::endless) {
        return false;
    }
    const Vec3 offset = crate - prop.feet;
    return length(horizontal(offset)) < goal.within && offset.y > -5;
}

bool StageSearch::carries(std::size_t crate) const {
    return hero().moves.carrying &&
           length(horizontal(game_.prop(crate).feet - hero().body.position)) < 1.5F;
}

Vec3 StageSearch::place_for(const Aim& goal) const {
    const Vec3 place = game_.stage().props[goal.prop].box().feet();
    if (!goal.crate || hero().moves.carrying) return place;
    const Vec3 crate = game_.prop(*goal.crate).feet;
    return crate + normalized(horizontal(crate - place));
}

std::unique_ptr<Searchable> StageSearch::copy() const {
    auto made = std::make_unique<StageSearch>(*this);
    made->guides_.clear();
    made->guide_.reset();
    return made;
}

bool StageSearch::is_settled() const { return hero().body.grounded() || hero().moves.holds_on; }

bool StageSearch::is_near(const std::vector<Box3>& boxes, float reach) const {
    const Box3 around = game_.hero().capsule().box(reach);
    return std::ranges::any_of(boxes, [&](const Box3& box) { return box.touches(around); });
}

bool StageSearch::has_enemy_near(float reach) const {
    return std::ranges::any_of(game_.enemies(), [&](const Enemy& enemy) {
        return enemy.brain.health.alive() &&
               length(enemy.body.position - hero().body.position) < reach;
    });
}

StageSearch::Wait StageSearch::wait() const {
    if (!hero().held.empty() || !hero().body.grounded()) return Wait::none;
    const Capsule capsule = game_.hero().capsule();
    Wait found = Wait::none;
    for (const Mover& mover : facts_->movers) {
        const Prop& prop = game_.stage().props[mover.prop];
        if (prop.role != Role::moving_platform || prop.path.empty() ||
            !mover.range.touches(capsule.box(mover_reach)))
            continue;
        const Box3 box = mover.box.moved(game_.prop(mover.prop).feet - prop.feet);
        const auto stride = static_cast<float>(1 / mover.ticks_a_metre);
        if (box.touches(capsule.box(mover_reach - stride))) continue;
        if (box.touches(capsule.box(mover_reach))) return Wait::over;
        found = Wait::goes_on;
    }
    return found;
}

Searchable::Tick StageSearch::tick() const {
    const BodyState& body = hero().body;
    const bool won = facts_->target ? game_.prop(*facts_->target).done : game_.score().won != 0;
    // A long fall with nothing below is not followed to its end.
    constexpr float hopeless_speed = 16;
    const bool is_lost = body.velocity.y < -hopeless_speed && game_.options().rules.falls_kill &&
                         !game_.hero().world().ray(body.position, upward(-Stage3::reach));
    // That move lasts for as long as any may, so that the crate comes to rest within it.
    const bool is_putting_down = hero().held == Buttons{carry_button};
    const bool has_ended = !hero().health.alive() || game_.score().won != 0 || is_lost;
    const Wait waiting = wait();
    return {.outcome = won         ? Outcome::won
                       : has_ended ? Outcome::lost
                                   : Outcome::playing,
            .settled = is_settled() && !is_putting_down && waiting != Wait::goes_on,
            .moment = (is_settled() ? 1U : 0U) | (body.velocity.y > 0 ? 2U : 0U),
            .last_chance = (!body.grounded() && hero().coyote_ticks == 2) || waiting == Wait::over};
}

Searchable::Summary StageSearch::summary() const {
    const HeroState& state = hero();
    const BodyState& body = state.body;
    Summary summary{.place = on_plan(body.position),
                    .toll = (game_.hero().tuning().health.points - state.health.points) / 10,
                    .height = double{body.position.y}};
    for (const Aim& goal : facts_->goals) summary.gains += is_gained(goal) ? 1 : 0;

    Hasher whole;
    whole.add(is_settled()).add(state.held.has(Button::jump)).add(tick().last_chance);
    const MoveState& moves = state.moves;
    whole.add(moves.air_jumps).add(moves.has_dashed).add(moves.carrying).add(moves.holds_on);
    if (moves.has_wall_jumped) whole.add(std::lround(moves.wall_yaw / 45));
    // A move that cannot be cut short goes on for a while with little to show for it.
    const std::string_view name = game_.hero().state_name();
    if (name == "pull_up" || name == "hang" || name == "attack")
        whole.add(state.machine.current).add(std::min(state.machine.ticks_in_state / 12, 2U));
    for (const std::string& flag : game_.flag_names()) whole.add(game_.flag(flag));
    whole.add(game_.user<std::array<std::byte, 32>>());
    if (std::ranges::count(facts_->own_states, state.machine.current) > 0)
        whole.add(state.machine.current);
    const Box3 around = game_.hero().capsule().box(mover_reach);

    constexpr std::array<float, grains> metres{0.8F, 0.4F, 0.15F, 0.03F};
    for (std::size_t grain = 0; grain < grains; ++grain) {
        Hasher hasher = whole;
        const Vec3 stretched = body.position + upward(body.position.y);
        add_rounded(hasher, stretched, metres[grain]);
        if (grain > 0 || !is_settled()) add_rounded(hasher, body.velocity, 6 * metres[grain]);
        for (const std::size_t crate : facts_->crates)
            add_rounded(hasher, game_.prop(crate).feet, 2 * metres[grain]);
        for (const Mover& mover : facts_->movers) {
            if (!mover.range.touches(around)) continue;
            // No step of time may be longer than the search waits.
            const double step =
                std::min(1.5 * metres[grain] * mover.ticks_a_metre, 0.55 * rate().hertz());
            hasher.add(static_cast<std::int64_t>(game_.score().tick % mover.period / step));
        }
        summary.keys[grain] = hasher.value();
    }
    return summary;
}

Bits StageSearch::gained() const {
    Bits bits{goal_count()};
    for (std::size_t goal = 0; goal < goal_count(); ++goal)
        bits.set(goal, is_gained(facts_->goals[goal]));
    return bits;
}

void StageSearch::aim(const Bits& wanted) {
    std::vector<Vec3> places;
    for (std::size_t goal = 0; goal < goal_count(); ++goal) {
        const Aim& own = facts_->goals[goal];
        if (wanted.has(goal) && (!own.awaits_crate || hero().moves.carrying))
            places.push_back(place_for(own));
    }
    for (std::size_t index = 0; index < game_.stage().props.size() && !facts_->target; ++index) {
        if (game_.stage().props[index].role == Role::door && game_.prop(index).done)
            places.push_back(place_for({index}));
    }
    Hasher hasher;
    hasher.add_bytes(std::as_bytes(std::span{places}));
    for (const std::string& flag : game_.flag_names()) hasher.add(game_.flag(flag));
    constexpr std::size_t most_guides = 8;
    if (guides_.size() >= most_guides && !guides_.contains(hasher.value())) guides_.clear();
    std::shared_ptr<Guide>& guide = guides_[hasher.value()];
    if (!guide) guide = std::make_shared<Guide>(game_, places);
    guide_ = guide;
}

Fixed StageSearch::distance_in_space(Vec2 place, Fixed height) {
    if (!guide_) return 0;
    return double{guide_->distance({place.x.to_float(), height.to_float(), place.y.to_float()})};
}

}  // namespace footwork::third_person
