#include <footwork/enemy/tuning.hpp>

namespace footwork {
namespace {

std::vector<Field> brain_fields(BrainTuning& tuning) {
    auto& [states, patrol, wait, chase, hide, sting, dead, health] = tuning;
    return {
        {"patrol.speed", &patrol.speed, 0, 500, "tiles/s", "Walking speed."},
        {"wait.seconds", &wait.seconds, 0, 240, "s", "The pause at each end of a patrol."},
        {"chase.speed", &chase.speed, 0, 500, "tiles/s", "Running speed."},
        {"chase.forget_seconds", &chase.forget_seconds, 0, 240, "s",
         "How long a chase outlasts the last sighting."},
        {"chase.steers", &chase.steers, 0, 1, "",
         "Goes toward the target, instead of charging the way it faces."},
        {"chase.stop_distance", &chase.stop_distance, 0, 64, "tiles",
         "The gap at which one that steers stops coming closer."},
        {"hide.seconds", &hide.seconds, 0, 240, "s", "How long hiding outlasts the last sighting."},
        {"sting.damage", &sting.damage, 0, 10000, "", "Health that a sting takes."},
        {"sting.reach", &sting.reach, 0.01, 64, "tiles", "The widest gap that a sting crosses."},
        {"sting.period_seconds", &sting.period_seconds, 0, 240, "s",
         "From the start of one sting to the next."},
        {"sting.wind_up_seconds", &sting.wind_up_seconds, 0, 10, "s",
         "The warning before a sting hurts."},
        {"dead.seconds", &dead.seconds, 0, 240, "s", "How long a corpse takes to fade."},
        {"health.points", &health.points, 1, 10000, "", "Health at the start."},
        {"health.invulnerable_seconds", &health.invulnerable_seconds, 0, 10, "s",
         "After a blow, others do nothing for this long."},
        {"health.stun_seconds", &health.stun_seconds, 0, 10, "s",
         "After a blow, it is helpless and harmless for this long."},
        {"health.knock_back_speed", &health.knock_back_speed, 0, 500, "tiles/s",
         "How fast a blow throws it. It slows to a stop over the stun."},
    };
}

std::vector<Field> sense_fields(EnemyTuning::Senses& senses, EnemyTuning::Sight& sight) {
    return {
        {"senses.ground_ahead", &senses.ground_ahead, -8, 16, "tiles",
         "How far past its front it feels for ground."},
        {"senses.ground_depth", &senses.ground_depth, 0, 64, "tiles",
         "The deepest drop that is not a cliff."},
        {"senses.wall_reach", &senses.wall_reach, 0, 16, "tiles",
         "How far from its sides it feels walls."},
        {"senses.wall_height", &senses.wall_height, 0, 16, "tiles",
         "How far above its feet the wall senses begin."},
        {"sight.offset_x", &sight.offset_x, -64, 64, "tiles",
         "How far ahead of the body's centre sight starts."},
        {"sight.offset_y", &sight.offset_y, -64, 64, "tiles",
         "How far above the body's centre sight starts."},
        {"sight.width", &sight.width, 0, 256, "tiles", "Of the box that is swept forward."},
        {"sight.height", &sight.height, 0, 256, "tiles", "Of the box that is swept forward."},
        {"sight.distance", &sight.distance, 0, 256, "tiles", "How far the box is swept."},
        {"sight.radius", &sight.radius, 0, 256, "tiles",
         "Above zero, sight is a circle instead of a box."},
        {"sight.through_walls", &sight.through_walls, 0, 1, "", "Walls do not block sight."},
        {"sight.always", &sight.always, 0, 1, "", "Always knows where the nearest target is."},
    };
}

std::vector<Field> body_fields(EnemyTuning& tuning) {
    EnemyTuning::Body& body = tuning.body;
    return {
        {"body.width", &body.width, 0.1, 16, "tiles", "Width of the body."},
        {"body.height", &body.height, 0.1, 16, "tiles", "Height of the body."},
        {"body.flies", &body.flies, 0, 1, "", "Flies, and passes through one-way platforms."},
        {"body.gravity", &body.gravity, 1, 500, "tiles/s^2", "How fast a fall speeds up."},
        {"body.fall_speed", &body.fall_speed, 1, 500, "tiles/s", "The fastest fall."},
        {"body.step_height", &body.step_height, 0, 4, "tiles",
         "The highest step that it walks up."},
        {"body.slope_limit", &body.slope_limit, 0, 80, "degrees",
         "The steepest ground that it stands on."},
        {"touch.damage", &tuning.touch.damage, 0, 10000, "", "Health that touching it takes."},
        {"route.loop", &tuning.route.loop, 0, 1, "",
         "Goes from its last patrol point straight home, instead of back along them."},
        {"route.wander_radius", &tuning.route.wander_radius, 0, 64, "tiles",
         "How far from home a flier with no patrol points goes."},
        {"navigation.enabled", &tuning.navigation.enabled, 0, 1, "",
         "Finds its way by walking, jumping and dropping."},
        {"navigation.jump_height", &tuning.navigation.jump_height, 0, 16, "tiles",
         "The highest ledge that it jumps onto."},
    };
}

std::vector<Field> skill_fields(EnemyTuning::Shoot& shoot, EnemyTuning::Leap& leap,
                                EnemyTuning::Phases& phases) {
    return {
        {"shoot.damage", &shoot.damage, 0, 10000, "", "Health that a shot takes."},
        {"shoot.speed", &shoot.speed, 1, 200, "tiles/s", "Speed of a shot."},
        {"shoot.range", &shoot.range, 1, 60, "tiles", "It shoots at a target this near."},
        {"shoot.wind_up_seconds", &shoot.wind_up_seconds, 0, 10, "s", "The warning before a shot."},
        {"shoot.rest_seconds", &shoot.rest_seconds, 0, 240, "s",
         "From a shot to the next warning."},
        {"leap.height", &leap.height, 0.1, 64, "tiles", "Height of a leap."},
        {"leap.speed", &leap.speed, 0, 100, "tiles/s", "Sideways speed of a leap."},
        {"leap.range", &leap.range, 0, 60, "tiles", "It leaps at a target this near."},
        {"leap.wind_up_seconds", &leap.wind_up_seconds, 0, 10, "s", "The warning before a leap."},
        {"leap.rest_seconds", &leap.rest_seconds, 0, 240, "s",
         "From a landing to the next warning."},
        {"phases.second", &phases.second, 0, 1, "", "The share of health at which phase 2 begins."},
        {"phases.third", &phases.third, 0, 1, "", "The same for phase 3."},
        {"phases.haste", &phases.haste, 1, 3, "",
         "How many times quicker each phase's warnings and rests are than the last's."},
    };
}

}  // namespace

std::vector<Field> fields(EnemyTuning& tuning) {
    std::vector<Field> all = brain_fields(tuning);
    for (const auto& more : {body_fields(tuning), sense_fields(tuning.senses, tuning.sight),
                             skill_fields(tuning.shoot, tuning.leap, tuning.phases)}) {
        all.insert(all.end(), more.begin(), more.end());
    }
    return all;
}

std::optional<Error> validate(const EnemyTuning& tuning) {
    EnemyTuning copy = tuning;
    return validate(fields(copy));
}

}  // namespace footwork
