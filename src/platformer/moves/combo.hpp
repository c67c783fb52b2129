#pragma once

#include <footwork/platformer/controller.hpp>

namespace footwork::moves {

/// An action in place of the plain attack: a chain of swings, each ahead, up or down.
struct Combo {
    Swing swing;
    Fixed reach;
    int damage = 0;
    int count = 1;
    /// The part of a recovery that cannot be cancelled.
    Fixed cancel_seconds;
    int last_damage = 0;
    Fixed last_knock_back_speed;
    Fixed bounce_height;

    struct Memory {
        std::uint16_t ticks = 0;
        /// 1 for up, -1 for down.
        std::int16_t aim = 0;
        std::uint8_t swings = 0;
        std::uint8_t is_queued = 0;
    };

    [[nodiscard]] bool wants(const HeroContext& now) const {
        return now.pressed(Button::attack) && !now.is_helpless();
    }
    void enter(HeroContext& now, Memory& memory) const { begin(now, memory); }
    Progress fixed_update(HeroContext& now, Memory& memory) const {
        if (now.is_helpless()) return Progress::complete;
        if (now.pressed(Button::attack) && memory.ticks > 0) memory.is_queued = 1;
        now.use_up(Button::attack);

        const Swing until_cancel{swing.wind_up_seconds, swing.active_seconds, cancel_seconds};
        if (until_cancel.phase(memory.ticks, now.rate()) == SwingPhase::over) {
            if (now.pressed(Button::jump) || now.pressed(Button::dash)) return Progress::complete;
            if (memory.is_queued != 0 && memory.swings < count) begin(now, memory);
        }
        if (swing.phase(memory.ticks, now.rate()) == SwingPhase::active)
            now.strike(blow(now, memory));
        const bool is_over = swing.phase(++memory.ticks, now.rate()) == SwingPhase::over;
        if (!is_over) return Progress::running;
        if (memory.is_queued == 0 || memory.swings >= count) return Progress::complete;
        begin(now, memory);
        return Progress::running;
    }
    void exit(HeroContext& /*now*/, Memory& memory) const { memory = {}; }
    [[nodiscard]] Pose update(const HeroContext& now, const Memory& memory) const {
        const Fixed share = now.rate().seconds(memory.ticks) / swing.seconds();
        return {.clip = name_id(memory.aim > 0   ? "attack_up"
                                : memory.aim < 0 ? "attack_down"
                                                 : "attack"),
                .scrub = lesser(share, 1).to_double()};
    }

private:
    static void begin(HeroContext& now, Memory& memory) {
        const int aim = now.held(Button::up)                         ? 1
                        : now.held(Button::down) && !now.on_ground() ? -1
                                                                     : 0;
        memory = {.aim = static_cast<std::int16_t>(aim),
                  .swings = static_cast<std::uint8_t>(memory.swings + 1)};
        now.begin_swing();
    }

    [[nodiscard]] Blow blow(const HeroContext& now, const Memory& memory) const {
        const Vec2 size = now.body().size;
        const bool is_last = count > 1 && memory.swings == count;
        Blow blow{.area = {0, 0, size.x / 2 + reach, size.y},
                  .damage = is_last ? last_damage : damage,
                  .pierces = memory.swings > 1};
        if (memory.aim > 0) blow.area = {-size.x, size.y / 2, size.x, size.y + reach};
        if (memory.aim < 0) blow.area = {-size.x, -reach, size.x, size.y / 2};
        if (memory.aim < 0) blow.bounce_height = bounce_height;
        // The early swings leave the victim where the next will find it.
        if (count > 1)
            blow.knock_back = is_last ? Vec2{1, 0.5} * last_knock_back_speed : Vec2{1, 0};
        return blow;
    }
};

}  // namespace footwork::moves
