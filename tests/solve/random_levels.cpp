#include "solve/random_levels.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <footwork/core/random.hpp>

namespace footwork::testing {
namespace {

class Landscaper {
public:
    explicit Landscaper(std::uint32_t seed) : random_(seed) {}

    std::string draw() {
        flat(3);
        columns_[1][floor_] = '@';
        for (int parts = random_.between(3, 5); parts > 0; --parts) {
            add_part();
            flat(random_.between(2, 5));
        }
        put('D');
        std::string drawing;
        for (int y = height - 1; y >= 0; --y) {
            for (const std::string& column : columns_) drawing += column[y];
            drawing += '\n';
        }
        return drawing;
    }

private:
    static constexpr int height = 40;

    void flat(int length) {
        for (; length > 0; --length)
            columns_.push_back(std::string(floor_, '#') + std::string(height - floor_, '.'));
    }
    void put(char symbol, int above = 0) { columns_.back()[floor_ + above] = symbol; }
    void step_up(int most) { floor_ = std::min(floor_ + random_.between(1, most), height - 12); }

    void add_part() {
        switch (random_.between(0, 8)) {
            case 0: return step_up(6);
            case 1:
                return columns_.resize(columns_.size() + random_.between(2, 10),
                                       std::string(height, '.'));
            case 2:
                for (int left = random_.between(1, 9); left > 0; --left) {
                    flat(1);
                    put('^');
                }
                return;
            case 3:
                for (int left = random_.between(1, 3); left > 0 && floor_ < height - 12;
                     --left, ++floor_) {
                    flat(1);
                    put('/');
                }
                return;
            case 4: put('-', random_.between(1, 3)); return step_up(8);
            case 5:
                put('S');
                flat(2);
                return step_up(12);
            case 6:
                put('X');
                flat(3);
                return step_up(6);
            case 7:
                flat(3);
                put("BNE"[random_.between(0, 2)]);
                return flat(2);
            default: floor_ = std::max(floor_ - random_.between(1, 4), 2);
        }
    }

    Random random_;
    int floor_ = 6;
    std::vector<std::string> columns_;
};

}  // namespace

HeroTuning random_tuning(std::uint32_t seed) {
    Random random{seed * 7919 + 1};
    const auto any = [&random](double low, double high) {
        return random.fixed(low, high).to_double();
    };
    constexpr std::array<std::string_view, 4> presets{"default", "classic", "basic", "plain"};
    HeroTuning tuning = *hero_preset(presets[random.between(0, 3)]);
    tuning.body.width = any(0.5, 0.95);
    tuning.body.height = any(0.8, 1.8);
    tuning.crouch.height = tuning.body.height / 2;
    tuning.run.speed = any(6, 12);
    tuning.jump.speed = 0;
    tuning.jump.height = any(2.5, 5.5);
    tuning.jump.rise_seconds = any(0.3, 0.5);
    tuning.air.gravity *= any(0.7, 1.3);
    tuning.hang.enabled = random.one_in(2);
    tuning.air_jump.enabled = random.one_in(8);
    tuning.dash.enabled = random.one_in(8);
    tuning.wall_slide.enabled = tuning.wall_jump.enabled = random.one_in(10);
    return tuning;
}

Course random_course(std::uint32_t seed) {
    std::string drawing = Landscaper{seed}.draw();
    Game game{drawn(drawing), HeroController{random_tuning(seed)}};
    return {std::move(drawing), std::move(game)};
}

}  // namespace footwork::testing
