// A window and a loop of your own, with SDL 3: arrows run, Space jumps. Frames may come at any
// rate; the hero steps 60 times a second and is drawn between its last two places.
// With --demo it holds the keys itself, and quits once it has crossed the wall.
#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>

#include <cstdio>
#include <optional>
#include <string_view>

#include <footwork/footwork.hpp>

namespace {

namespace fw = footwork;

constexpr int columns = 30;
constexpr int rows = 17;
constexpr int tile_pixels = 32;
constexpr fw::Space screen{
    .pixels_per_tile = tile_pixels, .y_down = true, .origin = {0, rows* tile_pixels}};

fw::TileWorld make_world() {
    fw::TileWorld world{columns, rows};
    fw::TileGrid& tiles = world.tiles();
    for (int x = 0; x < columns; ++x) tiles.set(x, 0, fw::TileKind::solid);
    for (int y = 0; y < rows; ++y) {
        tiles.set(0, y, fw::TileKind::solid);
        tiles.set(columns - 1, y, fw::TileKind::solid);
    }
    for (int y = 1; y < 3; ++y) tiles.set(8, y, fw::TileKind::solid);
    for (int x = 14; x < 20; ++x) tiles.set(x, 3, fw::TileKind::one_way);
    return world;
}

std::optional<fw::Button> button_of(SDL_Scancode key) {
    switch (key) {
        case SDL_SCANCODE_LEFT: return fw::Button::left;
        case SDL_SCANCODE_RIGHT: return fw::Button::right;
        case SDL_SCANCODE_DOWN: return fw::Button::down;
        case SDL_SCANCODE_SPACE: return fw::Button::jump;
        default: return std::nullopt;
    }
}

/// False once the window is closed.
bool read_events(fw::InputLatch& latch) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_EVENT_QUIT) return false;
        if (event.type == SDL_EVENT_WINDOW_FOCUS_LOST) latch.release_all();
        if (event.type != SDL_EVENT_KEY_DOWN && event.type != SDL_EVENT_KEY_UP) continue;
        if (const auto button = button_of(event.key.scancode)) latch.set(*button, event.key.down);
    }
    return true;
}

void fill(SDL_Renderer* renderer, const fw::Box& box, fw::Colour colour) {
    const auto [x, y, width, height] = screen.box_to_pixels(box);
    const SDL_FRect area{static_cast<float>(x), static_cast<float>(y), static_cast<float>(width),
                         static_cast<float>(height)};
    SDL_SetRenderDrawColor(renderer, colour.red, colour.green, colour.blue, colour.alpha);
    SDL_RenderFillRect(renderer, &area);
}

void draw(SDL_Renderer* renderer, const fw::TileGrid& tiles, const fw::Box& hero) {
    const fw::Box view{0, 0, columns, rows};
    fill(renderer, view, {28, 26, 48});
    tiles.for_each_cell(view, [&](int x, int y, fw::TileKind kind) {
        fw::Box cell = fw::Box::of_cell(x, y);
        if (kind == fw::TileKind::one_way) cell.bottom = cell.top - 0.25;
        fill(renderer, cell, {96, 108, 148});
    });
    fill(renderer, hero, {255, 150, 60});
    SDL_RenderPresent(renderer);
}

void press(SDL_Scancode key) {
    SDL_Event event{.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = key, .down = true}};
    SDL_PushEvent(&event);
}

}  // namespace

int main(int count, char** words) {
    const bool demo = count > 1 && std::string_view{words[1]} == "--demo";
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (!SDL_CreateWindowAndRenderer("Your own loop", columns * tile_pixels, rows * tile_pixels, 0,
                                     &window, &renderer)) {
        std::fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }
    SDL_SetRenderVSync(renderer, 1);

    const fw::TileWorld world = make_world();
    const fw::HeroController controller;
    fw::Hero hero = controller.spawn({2.5, 1});
    fw::Vec2 before = hero.body.position;
    fw::InputLatch latch;
    fw::FrameDriver driver{controller.rate()};

    for (Uint64 then = SDL_GetTicksNS(); read_events(latch);) {
        const Uint64 now = SDL_GetTicksNS();
        for (int due = driver.advance(static_cast<double>(now - then) * 1e-9); due > 0; --due) {
            before = hero.body.position;
            controller.step(hero, latch.take(), world);
        }
        then = now;
        const fw::Vec2 feet = fw::to_vec2(driver.interpolate(before, hero.body.position));
        draw(renderer, world.tiles(), fw::Box::standing_at(feet, hero.body.size));

        if (!demo) continue;
        press(hero.body.touches(fw::Side::right) ? SDL_SCANCODE_SPACE : SDL_SCANCODE_RIGHT);
        if (feet.x > 10) break;
    }

    std::printf("The hero got to x = %.1f\n", hero.body.position.x.to_double());
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
