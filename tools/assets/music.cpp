// The platformer's two loops: a tune in D minor, and a wood at dusk.

#include <array>

#include "makers.hpp"
#include "output.hpp"

namespace footwork::assets {
namespace {

constexpr double eighth = 60.0 / 100 / 2;
constexpr double bar_seconds = 8 * eighth;

/// MIDI notes. The melody has one for each eighth of the bar, or 0 to let the last ring on.
struct Bar {
    std::array<int, 4> chord;
    std::array<int, 8> melody;
};

constexpr std::array d_minor{50, 57, 62, 65};
constexpr std::array b_flat{46, 53, 62, 65};
constexpr std::array f_major{53, 57, 60, 65};
constexpr std::array c_major{48, 55, 60, 64};
constexpr std::array g_minor{43, 55, 58, 62};
constexpr std::array a_minor{45, 57, 60, 64};

constexpr Bar score[] = {
    {d_minor, {74, 0, 0, 77, 81, 0, 79, 77}}, {b_flat, {74, 0, 0, 0, 0, 0, 72, 74}},
    {f_major, {77, 0, 0, 72, 69, 0, 72, 77}}, {c_major, {76, 0, 0, 0, 0, 0, 0, 0}},
    {d_minor, {74, 0, 0, 77, 81, 0, 84, 81}}, {b_flat, {82, 0, 81, 0, 77, 0, 74, 77}},
    {g_minor, {79, 0, 0, 77, 74, 0, 70, 0}},  {a_minor, {72, 0, 0, 0, 76, 0, 0, 0}},
    {b_flat, {86, 0, 0, 84, 82, 0, 77, 0}},   {f_major, {81, 0, 0, 79, 77, 0, 81, 0}},
    {c_major, {79, 0, 76, 0, 72, 0, 76, 79}}, {d_minor, {81, 0, 0, 0, 0, 0, 77, 81}},
    {b_flat, {86, 0, 0, 84, 82, 0, 81, 0}},   {g_minor, {79, 0, 0, 82, 79, 0, 74, 0}},
    {a_minor, {76, 0, 0, 0, 72, 0, 76, 0}},   {d_minor, {74, 0, 0, 0, 0, 0, 0, 0}},
};

Sound pluck(int note) {
    return filtered(tone({.wave = Wave::saw, .hertz = pitch(note), .seconds = 0.7, .decay = 4}),
                    {Pass::low, 1800, 200});
}

Sound pad(int note) {
    Sound voices;
    for (const double detune : {-0.06, 0.06}) {
        voices.add(tone({Wave::triangle, pitch(note + detune), 0, bar_seconds * 1.4, 0.8, 1}));
    }
    return filtered(voices, {Pass::low, 900});
}

Sound play(const Bar& bar) {
    Sound sound;
    for (const int note : bar.chord) sound.add(pad(note), 0, 0.07);
    constexpr std::array arpeggio{0, 1, 2, 3, 1, 2, 3, 2};
    for (int beat = 0; beat < 8; ++beat) {
        const double start = beat * eighth;
        sound.add(pluck(bar.chord[arpeggio[beat]]), start, beat % 2 == 0 ? 0.26 : 0.18);
        if (bar.melody[beat] != 0) sound.add(bell(pitch(bar.melody[beat]), 1.8), start, 0.36);
        if (beat == 0 || beat == 3 || beat == 6) {
            sound.add(tone({Wave::triangle, pitch(bar.chord[0] - 12), 0, 0.8, 0.01}), start, 0.34);
        }
        const Sound shaker = tone({Wave::noise, 0, 0, 0.07, 0.01, 3, 0, beat});
        sound.add(filtered(shaker, {Pass::high, 6000}), start, beat % 4 == 2 ? 0.1 : 0.035);
    }
    return sound;
}

Sound music() {
    Sound sound;
    double start = 0;
    for (const Bar& bar : score) {
        sound.add(play(bar), start);
        start += bar_seconds;
    }
    return looped(reverberated(sound, 2, 0.7), start);
}

Sound ambience() {
    constexpr double seconds = 16;
    Sound sound;
    for (int gust = 0; gust < 6; ++gust) {
        const Sound air = tone({Wave::noise, 0, 0, 8, 4, 1.2, 0, gust});
        const Filter trees{Pass::band, 250 + 300 * chance(1, gust), 250 + 400 * chance(2, gust), 2};
        sound.add(filtered(air, trees), gust * seconds / 6, 3);
    }
    for (int cricket = 0; cricket < 22; ++cricket) {
        const Sound chirp = tone({Wave::sine, 3900.0 + 350 * (cricket % 3), 0, 0.03, 0.01, 1});
        for (int pulse = 0; pulse < 4; ++pulse) {
            sound.add(chirp, seconds * chance(3, cricket) + 0.045 * pulse,
                      0.04 + 0.07 * chance(4, cricket));
        }
    }
    const Sound hoot = tone({Wave::sine, 400, 360, 0.4, 0.08, 1});
    sound.add(hoot, 9, 0.16).add(hoot, 9.6, 0.12);
    return looped(reverberated(sound, 1.2, 0.6), seconds);
}

}  // namespace

void make_music(const std::filesystem::path& assets) {
    save_ogg(assets / "sounds/music.ogg", normalized(music(), 0.22));
    save_ogg(assets / "sounds/ambient.ogg", normalized(ambience(), 0.06));
}

}  // namespace footwork::assets
