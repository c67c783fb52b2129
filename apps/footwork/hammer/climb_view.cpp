#include "hammer/climb_view.hpp"

#include <algorithm>
#include <cmath>

#include <footwork/presentation/camera.hpp>

#include "hammer/climber_drawer.hpp"
#include "hammer/display.hpp"
#include "hammer/effects.hpp"
#include "hammer/ground_drawer.hpp"
#include "hammer/hand.hpp"
#include "hammer/sky.hpp"
#include "view/level_pictures.hpp"

namespace footwork::app::climbing {
namespace {

/// In metres.
constexpr double view_height = 12.5;

constexpr CameraTuning camera_tuning{.dead_zone_width = 0,
                                     .dead_zone_height = 0,
                                     .look_ahead = 0,
                                     .lift = 1,
                                     .follow_seconds = 0.18,
                                     .shake_distance = 0.2,
                                     .shake_seconds = 0.3};

class ClimbView final : public View {
public:
    ClimbView(const ClimbSimulation& simulation, Art art, Mixer& mixer)
        : simulation_(simulation),
          climb_(simulation.climb()),
          art_(std::move(art)),
          pictures_(simulation.level()),
          ground_(art_, simulation.level().level, climb_),
          climber_(art_, climb_),
          effects_(simulation, mixer) {
        after_restore();
    }

    void after_restore() override {
        before_ = after_ = climb_.state();
        // A new climb starts with the hammer out in front, where it can be seen.
        hand_.reset(after_.aim == Point{} ? Point{1.5, 0.7} : after_.aim);
        camera_.snap();
    }

    void continue_from(const View& earlier) override {
        const auto& other = static_cast<const ClimbView&>(earlier);
        camera_ = other.camera_;
        seconds_ = other.seconds_;
    }

    void point(const Pointer& pointer) override { hand_.point(pointer, climb_.tuning().arm.reach); }
    void steer(Input& input) override {
        input = hand_.steer(input, climb_.tuning().arm.reach, simulation_.rate().tick_seconds());
    }
    [[nodiscard]] bool captures_mouse() const override { return true; }

    void after_tick() override {
        before_ = after_;
        after_ = climb_.state();
        if (after_.falls != before_.falls) before_ = after_;
        effects_.after_tick();
        for (const Event& event : simulation_.events()) {
            if (event.kind == EventKind::land) camera_.shake((event.amount.to_double() - 6) / 12);
        }
    }

    void update(const Frame& frame) override {
        seconds_ += frame.seconds;
        const Point pot = between(before_.pot.position, after_.pot.position, frame.blend);
        target_ = pot + between(before_.aim, after_.aim, frame.blend);
        climber_.update(pot, between(before_.head.position, after_.head.position, frame.blend),
                        frame.seconds);
        effects_.update(frame.seconds);

        constexpr double open_sky = 1000;
        Rect limits = plane::rect_of(simulation_.level().level.bounds);
        limits.height += open_sky;
        camera_.set_size({view_height * frame.width / frame.height, view_height});
        camera_.set_limits(limits);
        // In a fall the view runs ahead, so that the landing can be seen coming.
        const double plunge = std::min(after_.pot.velocity.y + 4, 0.0);
        lead_ = std::lerp(plunge * 0.4, lead_, std::exp(-frame.seconds / 0.12));
        camera_.follow({.position = pot + Point{0, lead_}}, frame.seconds);
    }

    void draw(Canvas& canvas, const Frame& frame) override {
        const Rect view = camera_.view();
        const Point centre = plane::centre_of(view);
        const Outlook outlook{centre - climb_.start().pot.position, seconds_};
        transform_ = Transform::looking_at(centre, frame.height / view.height, canvas.size());

        const auto& background = simulation_.level().art.background;
        const bool painted = !pictures_.shows_terrain();
        if (painted || !background) {
            draw_sky(canvas, art_, outlook);
        } else {
            canvas.rectangle({0, 0, canvas.size().x, canvas.size().y}, *background);
        }
        // A picture of something that takes no part in the climb would look like a hold.
        const auto only_doors = [this](std::size_t thing) {
            const bool is_door = simulation_.level().level.things[thing].role == Role::door;
            return is_door ? std::optional{Point{}} : std::nullopt;
        };
        canvas.set_transform(transform_);
        pictures_.draw_behind(canvas, view, seconds_, only_doors);
        if (painted) ground_.draw_behind(canvas, view);
        for (const Box& flag : climb_.flags()) draw_flag(canvas, flag, seconds_);
        if (painted) ground_.draw_in_front(canvas, view);
        climber_.draw(canvas);
        pictures_.draw_in_front(canvas, view, seconds_, only_doors);
        effects_.draw(canvas);
        if (painted) draw_weather(canvas, view, outlook);
        canvas.ring(target_, 0.11, 0.06, {26, 18, 48, 90});
        canvas.ring(target_, 0.11, 0.03, faded(white, 0.85));

        canvas.set_transform({});
        draw_display(canvas, simulation_);
    }

    [[nodiscard]] std::optional<Transform> world_to_screen() const override { return transform_; }

private:
    const ClimbSimulation& simulation_;
    const hammer::Climb& climb_;
    Art art_;
    LevelPictures pictures_;
    GroundDrawer ground_;
    ClimberDrawer climber_;
    Effects effects_;
    Hand hand_;
    Camera camera_{camera_tuning};
    Transform transform_;
    /// The last two ticks.
    hammer::State before_;
    hammer::State after_;
    Point target_;
    double lead_ = 0;
    double seconds_ = 0;
};

}  // namespace

Result<std::unique_ptr<View>> show_climb(const Simulation& simulation, Mixer& mixer) {
    Result<Art> art = Art::load();
    if (!art) return art.error();
    return std::unique_ptr<View>{std::make_unique<ClimbView>(
        static_cast<const ClimbSimulation&>(simulation), *std::move(art), mixer)};
}

}  // namespace footwork::app::climbing
