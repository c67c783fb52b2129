#pragma once

// What the manual's fragments take for granted: a reader's own variables and functions. They are
// only compiled, never linked, so nothing here is defined.

#include <gtest/gtest.h>

#include <footwork/files/level_file.hpp>
#include <footwork/files/save_file.hpp>
#include <footwork/files/sprite_sheet.hpp>
#include <footwork/footwork.hpp>
#include <footwork/model/character.hpp>
#include <footwork/presentation/animator.hpp>
#include <footwork/presentation/camera.hpp>
#include <footwork/presentation/sound_board.hpp>
#include <footwork/testing.hpp>
#include <footwork/third_person/camera.hpp>
#include <footwork/third_person/game.hpp>

namespace fw = footwork;

extern fw::TickRate rate;
extern fw::TileWorld world;
extern fw::Level level;
extern fw::Game game, fresh;
extern fw::HeroController controller, heroes;
extern fw::Hero hero;
extern fw::EnemyKinds kinds;
extern fw::EnemyController hunters;
extern fw::Enemy hunter;
extern std::vector<fw::Target> targets;
extern fw::Input input;
extern std::vector<fw::Input> inputs;
extern fw::Events events;
extern fw::Vec2 before, from, to, previous, position;
extern fw::Box bounds;

extern fw::InputLatch latch;
extern fw::FrameDriver driver;
extern double frame_seconds, blend, aspect, width_in_tiles, height_in_tiles;
extern bool is_down, on_ground;

extern fw::Character character;
extern fw::Animator animator;
extern fw::ClipSet clips;
extern fw::files::SpriteSheet sheet;
extern fw::SoundBoard sounds;
extern fw::Camera camera;
extern fw::Rect level_rect;
extern fw::files::ArtView view;

extern JPH::PhysicsSystem& physics;
extern JPH::TempAllocator& allocator;
extern std::uint32_t my_layer;

struct Pounce {
    static bool wants(const fw::EnemyContext& now);
};

void draw(fw::Point feet);
void draw(fw::Point pot, fw::Point head);
void draw(const fw::files::SheetFrame& frame);
void draw_world(const fw::Rect& seen);
void show(std::span<const fw::Vec2> path);
void report(const std::string& message);
