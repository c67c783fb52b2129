#pragma once

#include <footwork/core/random.hpp>

#include "hammer/art.hpp"
#include "hammer/climb_simulation.hpp"
#include "sound/mixer.hpp"

namespace footwork::app::climbing {

/// The sparks, chips, dust and sounds of a climb.
class Effects {
public:
    /// Both outlive it.
    Effects(const ClimbSimulation& simulation, Mixer& mixer);
    Effects(const Effects&) = delete;
    Effects& operator=(const Effects&) = delete;
    ~Effects();

    void after_tick();
    void update(double seconds);
    void draw(Canvas& canvas) const;

private:
    enum class Kind : std::uint8_t { spark, chip, dust };

    struct Particle {
        Kind kind;
        Point position;
        Point velocity;
        Colour colour;
        double lifetime;
        double age = 0;
    };

    /// `speed` is that of the fastest particle.
    void spray(Kind kind, int count, Point at, Point direction, double speed, Colour colour);
    void strike(const Event& event);
    void land(const Event& event);
    void scrape();
    /// The level's own sound for `kind` if it has one, or else the one called `name`.
    void play(EventKind kind, Channel channel, const std::string& name, double volume);
    [[nodiscard]] double chance(double low, double high);

    const ClimbSimulation& simulation_;
    Mixer& mixer_;
    std::vector<Particle> particles_;
    Random random_{1};
    double scrape_volume_ = 0;
    double scrape_pitch_ = 1;
};

}  // namespace footwork::app::climbing
