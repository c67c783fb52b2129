// The hammer climb's blows, scraping and wind.

#include <initializer_list>
#include <string>

#include "makers.hpp"
#include "output.hpp"
#include "painter.hpp"

namespace footwork::assets {
namespace {

/// A struck body whose overtones are these multiples of `hertz`. The higher ones die sooner.
Sound ringing(double hertz, std::initializer_list<double> overtones, double seconds) {
    Sound sound;
    for (const double overtone : overtones) {
        const double share = 1 / std::sqrt(overtone);
        sound.add(tone({Wave::sine, hertz * overtone, 0, seconds * share, 0.0005, 5}), 0, share);
    }
    return sound;
}

Sound steel_ring(double seconds) { return ringing(1240, {1, 1.59, 2.31, 3.12, 4.4}, seconds); }
Sound timber_knock(double seconds) { return ringing(230, {1, 1.8, 2.76, 4.1}, seconds); }
Sound copper(double seconds) { return ringing(146, {1, 1.51, 2.14, 2.93, 4.07, 5.4}, seconds); }

Sound splinters() {
    Sound sound;
    for (int piece = 0; piece < 9; ++piece) {
        sound.add(ringing(2600 + 2600 * chance(8, piece), {1, 1.7}, 0.1),
                  0.022 * piece + 0.02 * chance(9, piece), 1.0 / (2 + piece));
    }
    return sound;
}

/// Noise through `filter` that repeats every `seconds`, as loud as `level` of the share gone.
Sound rushing(double seconds, const Filter& filter, const std::function<double(double)>& level) {
    int count = 0;
    Sound sound = generate(seconds, [&](double time) {
        return (2 * chance(11, ++count) - 1) * level(time / seconds);
    });
    // Room for the filter to ring on into the next round.
    sound.samples.resize(sound.samples.size() + sample_rate / 10);
    return looped(filtered(sound, filter), seconds);
}

Sound wind() {
    Sound sound;
    for (int gust = 0; gust < 4; ++gust) {
        const auto swell = [gust](double share) { return 0.1 + noise(12 + gust, share * 5, 0, 5); };
        sound.add(rushing(12, {Pass::band, 170.0 + 190 * gust, 0, 2.0 + 3 * gust}, swell));
    }
    return sound;
}

}  // namespace

void make_hammer_sounds(const std::filesystem::path& assets) {
    const auto save = [&](const std::string& name, double peak, const Sound& sound) {
        save_ogg(assets / "hammer" / (name + ".ogg"), normalized(sound, peak));
    };
    const Sound grit = hiss(0.06, {Pass::band, 3200, 1200});
    save("rock_tap", 0.2, steel_ring(0.09).add(grit, 0, 2).add(thud(260, 0.05)));
    save("rock_hit", 0.3,
         reverberated(steel_ring(0.45).add(grit, 0, 4).add(thud(170, 0.14), 0, 1.6), 0.9, 0.5));
    save("wood_tap", 0.2, timber_knock(0.12).add(grit, 0, 0.3));
    save("wood_hit", 0.3,
         reverberated(timber_knock(0.26).add(thud(130, 0.14)).add(grit), 0.6, 0.3));
    save("ice_tap", 0.16, ringing(2900, {1, 1.43, 2.2}, 0.12).add(hiss(0.04, {Pass::high, 5000})));
    save("ice_hit", 0.26,
         reverberated(splinters().add(hiss(0.14, {Pass::high, 3000})).add(thud(320, 0.06), 0, 0.6),
                      0.8, 0.5));
    save("pot_knock", 0.2, copper(0.25).add(thud(110, 0.1), 0, 1.5));
    save("pot_crash", 0.32,
         reverberated(copper(1.3).add(thud(95, 0.25), 0, 2.5).add(grit, 0, 2), 1, 0.4));
    save("scrape", 0.14, rushing(1.5, {Pass::band, 1500, 0, 1.4}, [](double share) {
             return 0.25 + std::pow(noise(20, share * 160, 0, 160), 3);
         }));
    save("wind", 0.2, wind());
}

}  // namespace footwork::assets
