#include "scene.hpp"

#include <algorithm>

#include <footwork/core/random.hpp>

namespace footwork::bench {

Scene::Scene(int width, int height)
    : width_(width), height_(height), cells_(static_cast<std::size_t>(width) * height) {
    Random random{1};
    add_box(0, 0, width, 1);
    add_box(0, height - 1, width, height);
    add_box(0, 1, 1, height - 1);
    add_box(width - 1, 1, width, height - 1);
    for (int y = 4; y < height - 4; y += 4) {
        for (int x = random.between(3, 8); x < width - 16; x += random.between(4, 9)) {
            const int length = random.between(5, 12);
            add_box(x, y, x + length, y + 1);
            starts_.push_back({random.fixed(x + 0.5, x + 1), y + 1});
            x += length;
        }
    }
    for (int last = static_cast<int>(starts_.size()) - 1; last > 0; --last) {
        std::swap(starts_[last], starts_[random.between(0, last)]);
    }

    Buttons held;
    int jump_ticks_left = 0;
    for (Buttons& buttons : script_) {
        if (random.one_in(40))
            held = random.one_in(8) ? Buttons{}
                                    : Buttons{random.one_in(2) ? Button::left : Button::right};
        if (--jump_ticks_left < 0 && random.one_in(36)) jump_ticks_left = 10;
        buttons = held;
        buttons.set(Button::jump, jump_ticks_left > 0);
    }
}

void Scene::add_box(int left, int bottom, int right, int top) {
    boxes_.push_back({left, bottom, right, top});
    for (int y = bottom; y < top; ++y) {
        for (int x = left; x < right; ++x) cells_[y * width_ + x] = 1;
    }
}

Level Scene::level() const {
    Level level{
        .name = "bench", .bounds = {0, 0, width_, height_}, .terrain = TileWorld{width_, height_}};
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            if (is_solid(x, y)) level.terrain.tiles().set(x, y, TileKind::solid);
        }
    }
    level.things.push_back({Role::spawn, Box::standing_at(start(0), {})});
    return level;
}

TileWorld Scene::polygons() const {
    TileWorld world;
    for (const Box& box : boxes_) {
        world.add({.bounds = box});
        if (box.height() > 1 || box.width() == width_) continue;
        const Vec2 summit{box.centre().x + 1, box.top + 0.5};
        world.add(Shape::convex(
            std::array<Vec2, 3>{{{box.left + 2, box.top}, {box.right, box.top}, summit}}));
    }
    return world;
}

}  // namespace footwork::bench
