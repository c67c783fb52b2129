#include "rpg/sparks.hpp"

namespace footwork::app::rpg {

void Sparks::burst(Vec3 at, const Burst& burst) {
    const auto between = [&](double low, double high) {
        return random_.fixed(low, high).to_float();
    };
    for (int count = 0; count < burst.count; ++count) {
        const Vec3 direction =
            normalized({between(-1, 1), burst.dust ? 0.1F : between(-0.5, 1), between(-1, 1)});
        sparks_.push_back({at + direction * 0.2F, direction * (burst.speed * between(0.4, 1)),
                           burst, between(0.6, 1)});
    }
}

void Sparks::update(float seconds) {
    for (Spark& spark : sparks_) {
        spark.velocity = spark.velocity * std::exp(-3 * seconds) +
                         upward((spark.look.dust ? 1.0F : -5.0F) * seconds);
        spark.position += spark.velocity * seconds;
        spark.life -= seconds * (spark.look.dust ? 2.2F : 1.4F);
    }
    std::erase_if(sparks_, [](const Spark& spark) { return spark.life <= 0; });
}

void Sparks::draw(Canvas& canvas, const Lens& lens) const {
    for (const Spark& spark : sparks_) {
        if (lens.depth(spark.position) < 0.5F) continue;
        const double radius = spark.look.radius * lens.pixels_a_metre(spark.position);
        const Point at = lens.to_screen(spark.position);
        if (spark.look.dust) {
            const Colour colour = faded(spark.look.colour, 0.7 * spark.life);
            canvas.glow(at, radius * (2 - spark.life), colour, faded(colour, 0));
        } else {
            canvas.circle(at, radius * spark.life, spark.look.colour);
        }
    }
}

}  // namespace footwork::app::rpg
