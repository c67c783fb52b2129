// The enemies. Each is one drawing, facing right, that a few numbers bring to life.

#include "makers.hpp"
#include "sheet.hpp"

namespace footwork::assets {
namespace {

constexpr Color rage = rgb(0xff4a5e);

enum class Mood { calm, angry, dazed };

struct Act {
    double phase = 0;
    /// 0 standing, 1 at a full run.
    double pace = 0;
    Mood mood = Mood::calm;
    /// From 0 to 1: how far into its own trick it is.
    double skill = 0;
};

void draw_eye(const Painter& painter, double radius, Mood mood) {
    const Painter eye = painter.at({}, 0, {radius, radius});
    painter.inked(disc({}, radius), mood == Mood::angry ? rgb(0xffe27a) : cream);
    if (mood == Mood::dazed) {
        eye.fill(
            limb({-0.5, -0.5}, {0.5, 0.5}, 0.2, 0.2) | limb({-0.5, 0.5}, {0.5, -0.5}, 0.2, 0.2),
            ink);
        return;
    }
    eye.fill(disc({0.3, -0.05}, 0.52), mood == Mood::angry ? rgb(0xb01838) : ink);
    if (mood == Mood::angry) eye.fill(limb({-1.2, 1.25}, {1.3, 0.45}, 0.35, 0.3), ink);
}

/// Where a foot is, from where it stands.
Spot tread(const Act& act, double offset, double reach) {
    const double phase = act.phase + offset;
    return Spot{reach * wave(phase + 0.25), 0.6 * reach * std::max(0.0, -wave(phase))} * act.pace;
}

void draw_boar(const Painter& painter, const Act& act) {
    constexpr Color hide = rgb(0xa8605a);
    constexpr Color shade = rgb(0x70384c);
    const auto leg = [&](double x, double offset, Color color) {
        const Spot hoof = Spot{x, 0.07} + tread(act, offset, 0.17);
        const Form form = limb({x, 0.3}, hoof, 0.095, 0.055);
        painter.inked(form, color);
        painter.fill(form & disc(hoof, 0.075), rgb(0x3a2440));
    };
    leg(-0.26, 0.5, shade);
    leg(0.28, 0.1, shade);
    leg(-0.38, 0, hide);
    leg(0.14, 0.6, hide);
    const Painter body = painter.at({0, 0.48 + (0.01 + 0.02 * act.pace) * wave(2 * act.phase)},
                                    act.mood == Mood::angry ? -6 + 3 * wave(act.phase) : 0);
    body.inked(
        curve({-0.52, 0.05}, {-0.7, 0.04}, {-0.66, 0.2 + 0.03 * wave(act.phase)}, 0.02, 0.03),
        shade);
    for (int tuft = 0; tuft < 7; ++tuft) {
        const Spot root = turned({0.26, 0}, 140 - 13 * tuft);
        body.at({root.x * 1.9 - 0.02, root.y}, 58 - 7 * tuft)
            .inked(polygon({{-0.09, 0}, {0.09, 0}, {0, 0.17 + 0.014 * tuft}}), rgb(0x4a2850));
    }
    const Form trunk = oval({-0.1, -0.02}, 0.46, 0.28) | disc({0.12, 0.02}, 0.31) |
                       limb({0.26, -0.03}, {0.54, -0.12}, 0.23, 0.12);
    body.solid(trunk, hide, shade, 0.1);
    for (const double x : {-0.34, -0.22, -0.1}) {
        body.fill(curve({x, 0.17}, {x - 0.05, 0.08}, {x - 0.02, 0}, 0.022, 0.006), rgb(0xd08c70));
    }
    body.solid(oval({0.61, -0.11}, 0.07, 0.115), rgb(0xffa8a0), rgb(0xd87080), 0.04);
    body.fill(oval({0.63, -0.1}, 0.018, 0.035), ink);
    body.inked(curve({0.4, -0.21}, {0.53, -0.2}, {0.51, 0.02}, 0.04, 0.008), cream);
    body.inked(polygon({{0.1, 0.16}, {0.24, 0.22}, {0.06, 0.38}}).grown(0.015), rgb(0xd87080));
    draw_eye(body.at({0.32, 0.06}), 0.055, act.mood);
}

void draw_snail(const Painter& painter, const Act& act) {
    constexpr Color skin = rgb(0xe8e88a);
    const double out = 1 - act.skill;
    const double reach = 0.035 * act.pace * wave(act.phase);
    if (out > 0.05) {
        const Painter body = painter.at({}, 0, {0.3 + 0.7 * out, 0.3 + 0.7 * out});
        const Spot head{0.32 + reach, 0.3};
        const auto stalk = [&](Spot lean) {
            const Spot tip = head + lean + Spot{0.02 * wave(act.phase + 4 * lean.x), 0};
            body.inked(limb(head, tip, 0.026, 0.018), skin);
            draw_eye(body.at(tip), 0.055, act.mood);
        };
        stalk({0.12, 0.24});
        stalk({-0.03, 0.28});
        body.solid(limb({-0.46 - reach, 0.05}, {0.22, 0.11}, 0.025, 0.09) |
                       curve({0.15, 0.12}, {0.32, 0.1}, head, 0.1, 0.105),
                   skin, rgb(0x98b860));
        body.fill(curve(head + Spot{0.01, -0.02}, head + Spot{0.05, -0.07}, head + Spot{0.1, -0.03},
                        0.01, 0.01),
                  ink);
    }
    const Painter shell = painter.at({-0.08 * out, 0.31 + 0.08 * out}, 70 * reach + 25 * act.skill);
    shell.solid(disc({}, 0.29), rgb(0xf0709c), rgb(0xa83c80), 0.08);
    Spot last{};
    for (int step = 1; step <= 44; ++step) {
        const Spot next = turned({0.0062 * step, 0}, 17.0 * step + 200);
        shell.fill(limb(last, next, 0.014, 0.014), rgb(0x6a2460));
        last = next;
    }
    shell.fill(curve({-0.18, 0.15}, {-0.12, 0.23}, {-0.02, 0.245}, 0.012, 0.018), rgb(0xffd0e0));
}

void draw_bee(const Painter& painter, const Act& act) {
    const Painter body = painter.at({0.14 * act.skill, 0.33 + 0.02 * wave(act.phase)},
                                    115 * act.skill - 8 * act.pace);
    for (const double lean : {-12.0, 26.0}) {
        const Painter wing = body.at({0, 0.14}, lean + 26 * wave(2 * act.phase + 0.1));
        const Form form = oval({0, 0.19}, 0.095, 0.19);
        wing.fill(form, rgb(0xd8f4ff, 0.7));
        wing.fill(form.traced(0.02), rgb(0xffffff));
    }
    body.inked(polygon({{-0.26, 0.03}, {-0.26, -0.07}, {-0.46, -0.06}}), cream);
    for (const double x : {-0.1, 0.02, 0.14}) {
        body.fill(limb({x, -0.15}, {x - 0.04, -0.3}, 0.018, 0.018), ink);
    }
    const Form trunk = oval({}, 0.31, 0.225);
    body.solid(trunk, rgb(0xffd23c), rgb(0xe8902c));
    for (const double x : {0.13, 0.3}) body.fill(trunk & disc({x, 0}, 0.34).traced(0.075), ink);
    body.fill(
        curve({0.18, 0.18}, {0.2, 0.34}, {0.31, 0.33}, 0.013, 0.013) | disc({0.31, 0.33}, 0.03),
        ink);
    draw_eye(body.at({0.17, 0.03}), 0.075, act.mood);
}

/// A masked imp in a ragged cloak. Its skill is a leap.
void draw_hunter(const Painter& painter, const Act& act) {
    constexpr Color cloak = rgb(0xc8385c);
    for (const double offset : {0.5, 0.0}) {
        const Spot foot =
            Spot{0.3 * offset - 0.08, 0.045 + 0.1 * act.skill} + tread(act, offset, 0.2);
        painter.inked(limb({0.1 * offset, 0.3}, foot, 0.04, 0.028) |
                          limb(foot, foot + Spot{0.08, -0.01}, 0.028, 0.014),
                      rgb(0x584070));
    }
    const Painter body =
        painter.at({0, 0.3 + (0.01 + 0.02 * act.pace) * wave(2 * act.phase)}, -12 * act.pace);
    const double gust = 0.03 * wave(2 * act.phase) + 0.1 * act.skill;
    const double trail = 0.1 * act.pace;
    body.solid(polygon({{-0.14, 0.32},
                        {-0.38 - trail, -0.05 + gust},
                        {-0.2, 0},
                        {-0.16 - trail, -0.13 + gust},
                        {-0.02, -0.03},
                        {0.08 - trail, -0.13},
                        {0.15, -0.02},
                        {0.28, -0.08},
                        {0.18, 0.3}})
                   .grown(0.015),
               cloak, rgb(0x80204c));
    body.inked(curve({-0.04, 0.5}, {-0.2, 0.58}, {-0.14, 0.76}, 0.05, 0.008), cream);
    body.inked(curve({0.14, 0.5}, {0.28, 0.58}, {0.2, 0.76}, 0.05, 0.008), cream);
    body.solid(oval({0.03, 0.36}, 0.26, 0.22), cloak, rgb(0x80204c));
    body.solid(oval({0.11, 0.36}, 0.18, 0.16) | limb({0.15, 0.32}, {0.36, 0.22}, 0.09, 0.012),
               cream, rgb(0xc8b0c0), 0.04);
    for (const double side : {-1.0, 1.0}) {
        const Painter eye = body.at({0.13 + 0.075 * side, 0.38}, 25 * side);
        eye.fill(oval({}, 0.058, act.mood == Mood::dazed ? 0.014 : 0.042), ink);
        if (act.mood != Mood::dazed) eye.fill(disc({0.008, 0}, 0.022), rage);
    }
}

/// A stone guardian, whose core burns brighter as it gathers itself.
void draw_warden(const Painter& painter, const Act& act) {
    constexpr Color rock = rgb(0x9890c0);
    constexpr Color rock_shade = rgb(0x504878);
    const auto fist = [&](const Painter& on, Spot shoulder, double offset, Color color) {
        const Spot hand =
            shoulder +
            turned({0.05, -0.62}, 75 * act.skill + 22 * act.pace * wave(act.phase + offset));
        on.solid(limb(shoulder, hand, 0.17, 0.13) | disc(hand, 0.23), color, rock_shade);
    };
    const Painter body =
        painter.at({0, 0.5 - 0.12 * act.skill + 0.025 * wave(2 * act.phase)}, -6 * act.pace);
    fist(body, {0.42, 0.72}, 0.5, rock_shade);
    for (const double offset : {0.5, 0.0}) {
        const Spot foot = Spot{1.1 * offset - 0.28, 0.16} + tread(act, offset, 0.22);
        painter.solid(limb({0.8 * offset - 0.2, 0.6}, foot, 0.17, 0.16) |
                          slab(foot - Spot{0.2, 0.15}, foot + Spot{0.28, 0.04}, 0.07),
                      offset > 0 ? rock_shade : rock, rock_shade);
    }
    body.solid(polygon({{-0.36, 0.04}, {0.36, 0.04}, {0.6, 0.86}, {-0.6, 0.86}}).grown(0.08), rock,
               rock_shade, 0.12);
    body.fill(oval({-0.3, 0.9}, 0.3, 0.08), rgb(0x6ab070));
    body.glow({0.12, 0.46}, 0.4 + 0.4 * act.skill, faded(rage, 0.9));
    body.inked(disc({0.12, 0.46}, 0.16),
               act.mood == Mood::dazed ? rock_shade : blend(rage, cream, act.skill));
    for (const double side : {-1.0, 1.0})
        body.inked(curve({0.12 + 0.22 * side, 1.2}, {0.12 + 0.5 * side, 1.25},
                         {0.12 + 0.42 * side, 1.58}, 0.08, 0.01),
                   cream);
    body.solid(slab({-0.16, 0.88}, {0.44, 1.32}, 0.12), rock, rock_shade);
    body.fill(slab({0, 1.04}, {0.42, 1.18}, 0.05), ink);
    for (const double x : {0.13, 0.31})
        body.fill(oval({x, 1.11}, 0.05, act.mood == Mood::dazed ? 0.01 : 0.04), rgb(0xffe27a));
    fist(body, {-0.48, 0.72}, 0, rock);
}

struct Creature {
    const char* name;
    Spot body;
    void (*draw)(const Painter&, const Act&);
    double walk_seconds;
    /// The clips that show its skills.
    std::vector<const char*> skills;
};

void make_creature(const std::filesystem::path& folder, const Creature& creature) {
    const auto acting = [&](double pace, Mood mood) {
        return [=](const Painter& painter, double phase) {
            creature.draw(painter, {phase, pace, mood});
        };
    };
    Sheet sheet{creature.body, std::max(1.5, creature.body.y + 0.6)};
    sheet.loop("idle", 8, 2 * creature.walk_seconds, acting(0, Mood::calm));
    sheet.loop("walk", 8, creature.walk_seconds, acting(0.55, Mood::calm));
    sheet.loop("run", 8, 0.55 * creature.walk_seconds, acting(1, Mood::angry));
    sheet.once("hurt", 4, 0.3, [&](const Painter& painter, double phase) {
        const double squash = 0.14 * (1 - phase);
        creature.draw(painter.at({}, 70 * squash, {1 - squash, 1 + squash}), {.mood = Mood::dazed});
    });
    sheet.once("dead", 6, 0.3, [&](const Painter& painter, double phase) {
        const Spot middle{0, creature.body.y * 0.45};
        const Spot hop{0, 0.25 * wave(phase / 2)};
        creature.draw(painter.at(middle + hop, 180 * phase).at(middle * -1), {.mood = Mood::dazed});
    });
    for (const char* skill : creature.skills) {
        sheet.once(skill, 5, 0.2, [&](const Painter& painter, double phase) {
            creature.draw(painter, {phase / 4, 0.5, Mood::angry, phase});
        });
    }
    sheet.save(folder / creature.name);
}

}  // namespace

void make_creatures(const std::filesystem::path& assets) {
    const Creature creatures[] = {
        {"boar", {1.3, 0.9}, draw_boar, 0.56, {}},
        {"snail", {0.9, 0.7}, draw_snail, 0.8, {"hide"}},
        {"bee", {0.7, 0.7}, draw_bee, 0.28, {"sting"}},
        {"hunter", {0.8, 0.9}, draw_hunter, 0.64, {"air"}},
        {"warden", {1.6, 1.9}, draw_warden, 0.9, {"shoot", "crouch", "air"}},
    };
    for (const Creature& creature : creatures) make_creature(assets / "art", creature);
}

}  // namespace footwork::assets
