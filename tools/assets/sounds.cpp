// The platformer's effects, footsteps and voices.

#include <initializer_list>
#include <string>

#include "makers.hpp"
#include "output.hpp"

namespace footwork::assets {
namespace {

/// Writes sounds/NAME.ogg. The peaks are low so that all five channels sum to under full scale.
struct Folder {
    std::filesystem::path path;

    void save(const std::string& name, double peak, const Sound& sound) const {
        save_ogg(path / (name + ".ogg"), normalized(sound, peak));
    }
};

Sound chimes(std::initializer_list<int> notes, double gap, double ring) {
    Sound sound;
    double start = 0;
    for (const int note : notes) {
        sound.add(bell(pitch(note), ring), start);
        start += gap;
    }
    return reverberated(sound, 0.6, 0.6);
}

/// The two resonances of the mouth that make a vowel, for a small throat.
struct Vowel {
    double low;
    double high;
};
constexpr Vowel ah{1000, 1650};
constexpr Vowel oo{480, 1100};
constexpr Vowel ee{480, 2900};

Sound syllable(Vowel from, Vowel to, double hertz, double end_hertz, double seconds) {
    const Sound throat = tone({Wave::saw, hertz, end_hertz, seconds, 0.02, 0.9, 0.015})
                             .add(tone({.wave = Wave::noise, .seconds = 0.04}), 0, 0.4);
    return filtered(throat, {Pass::band, from.low, to.low, 4})
        .add(filtered(throat, {Pass::band, from.high, to.high, 6}), 0, 0.6);
}

void make_body(const Folder& folder) {
    for (int take = 1; take <= 4; ++take) {
        const std::string number = std::to_string(take);
        folder.save("step_" + number, 0.08,
                    hiss(0.07, {Pass::band, 1100.0 + 260 * take, 600, 1.2}, take)
                        .add(thud(150 + 14 * take, 0.05), 0, 0.4));
        folder.save("crouch_step_" + number, 0.04,
                    hiss(0.12, {Pass::band, 2200.0 + 300 * take, 1500}, take, 0.04));
    }
    folder.save(
        "jump", 0.13,
        tone({Wave::triangle, 210, 520, 0.13}).add(hiss(0.12, {Pass::band, 700, 2400}), 0, 0.9));
    folder.save("land", 0.15, thud(150, 0.11).add(hiss(0.1, {Pass::low, 1800, 400})));
    folder.save("grab", 0.12, hiss(0.05, {Pass::band, 1700, 900, 2}).add(thud(320, 0.05), 0, 0.3));
    folder.save("bump", 0.1, thud(240, 0.08));
    folder.save("dash", 0.18, hiss(0.24, {Pass::band, 3600, 500, 1.6}, 1, 0.02));
    folder.save("attack", 0.15, hiss(0.16, {Pass::band, 900, 4800, 2.5}, 2, 0.06));
    folder.save("hurt", 0.2, thud(300, 0.14).add(hiss(0.09, {Pass::band, 2600, 700}), 0, 1.6));
    folder.save("stomp", 0.17, thud(260, 0.08).add(tone({Wave::sine, 260, 780, 0.15}), 0.04));
    folder.save("death", 0.2, thud(170, 0.35).add(hiss(0.3, {Pass::low, 2500, 150})));
}

void make_voice(const Folder& folder) {
    for (int take = 1; take <= 3; ++take) {
        const std::string number = std::to_string(take);
        const double hertz = 390 + 35 * take;
        folder.save("jump_voice_" + number, 0.07,
                    syllable(take == 2 ? oo : ah, oo, hertz, hertz * 1.3, 0.1));
        folder.save("hurt_voice_" + number, 0.14, syllable(ah, oo, hertz * 1.6, hertz, 0.2));
        folder.save("orb_voice_" + number, 0.08,
                    syllable(ee, ah, hertz, hertz * 1.1, 0.09)
                        .add(syllable(ah, ee, hertz * 1.3, hertz * 1.6, 0.16), 0.1));
    }
    folder.save("death_voice", 0.14, syllable(ah, oo, 720, 260, 0.55));
}

void make_effects(const Folder& folder) {
    folder.save("orb", 0.2, chimes({81, 86, 93}, 0.055, 0.5));
    folder.save("pickup", 0.15, chimes({88, 93}, 0.06, 0.25));
    folder.save("checkpoint", 0.18, chimes({69, 74, 81}, 0.1, 0.8));
    folder.save("door_open", 0.2, chimes({50, 57, 62, 69, 74, 76}, 0.11, 1.3));
    folder.save("win", 0.22, chimes({74, 77, 81, 84, 86, 89, 93}, 0.085, 1.1));
    folder.save("respawn", 0.1, chimes({62, 69, 74}, 0.04, 0.35));
    folder.save("burst", 0.18, chimes({93, 89, 86, 81, 74}, 0.04, 0.3));
    folder.save("block", 0.13, bell(1500, 0.12).add(bell(2130, 0.09)));
    folder.save("bounce", 0.18, tone({Wave::triangle, 140, 640, 0.32, 0.003, 1.5, 0.2}));
    folder.save("teleport", 0.15,
                reverberated(tone({Wave::sine, 300, 1900, 0.3, 0.05, 1, 0.1}), 0.5, 1));
    folder.save("alert", 0.11,
                syllable(oo, ah, 130, 170, 0.09).add(syllable(oo, ah, 150, 240, 0.13), 0.1));
    folder.save("defeat", 0.18,
                syllable(ah, oo, 260, 90, 0.3).add(hiss(0.3, {Pass::low, 3000, 300}), 0, 0.4));

    Sound splash = hiss(0.4, {Pass::band, 2600, 700}, 3, 0.015);
    Sound crumble;
    for (int i = 0; i < 8; ++i) {
        const double hertz = 400 + 700 * chance(1, i);
        splash.add(tone({Wave::sine, hertz, hertz * 1.8, 0.05}), 0.05 + 0.04 * i, 0.12);
        crumble.add(hiss(0.07, {Pass::band, hertz, hertz / 2, 2}, i), 0.045 * i);
    }
    folder.save("splash", 0.16, splash);
    folder.save("crumble", 0.16, crumble);
}

void make_mechanics(const Folder& folder) {
    const Sound click = hiss(0.04, {Pass::band, 2400, 1200, 3}).add(thud(420, 0.05), 0, 0.5);
    folder.save("switch_on", 0.17, Sound{click}.add(chimes({76, 83}, 0.07, 0.35), 0.03, 0.5));
    folder.save("switch_off", 0.13, Sound{click}.add(chimes({76, 69}, 0.07, 0.25), 0.03, 0.4));
    folder.save("pound", 0.22, thud(95, 0.32).add(hiss(0.28, {Pass::low, 1600, 120}), 0, 0.9));
    folder.save("glide", 0.11,
                hiss(0.3, {Pass::band, 500, 1500, 1.2}, 5, 0.05).add(thud(180, 0.07), 0.04, 0.3));
    folder.save(
        "shoot", 0.12,
        tone({Wave::triangle, 1300, 380, 0.13}).add(hiss(0.05, {Pass::high, 3000}), 0, 0.3));
    folder.save("impact", 0.08, hiss(0.08, {Pass::band, 3000, 900, 2}, 6));
    folder.save("lift", 0.12,
                thud(200, 0.07).add(tone({Wave::triangle, 180, 330, 0.1}), 0.02, 0.6));
    folder.save("release", 0.13, hiss(0.18, {Pass::band, 1800, 500, 1.5}, 7, 0.03));
    folder.save("gravity", 0.14,
                reverberated(tone({Wave::sine, 160, 620, 0.28, 0.06, 1, 0.04}), 0.4, 0.8));

    Sound shatter = thud(190, 0.12);
    for (int i = 0; i < 7; ++i) {
        const double hertz = 900 + 2200 * chance(2, i);
        shatter.add(hiss(0.06, {Pass::band, hertz, hertz / 2, 3}, i), 0.028 * i, 1.2);
    }
    folder.save("shatter", 0.19, shatter);
}

}  // namespace

void make_sounds(const std::filesystem::path& assets) {
    const Folder folder{assets / "sounds"};
    make_body(folder);
    make_voice(folder);
    make_effects(folder);
    make_mechanics(folder);
}

}  // namespace footwork::assets
