#include "rpg/rpg_view.hpp"

#include <algorithm>

#include <footwork/core/remap.hpp>

#include "folders.hpp"
#include "rpg/advice.hpp"
#include "rpg/outlines.hpp"
#include "rpg/puppet.hpp"
#include "rpg/scenery.hpp"
#include "rpg/sparks.hpp"
#include "view/display.hpp"
#include "view/soundtrack.hpp"

namespace footwork::app::rpg {
namespace {

using third_person::Enemy;
using third_person::HeroState;

constexpr double degrees_a_point = 0.25;
constexpr double stick_degrees_a_second = 170;
constexpr double zoom_a_notch = 0.88;
constexpr double earshot = 25;

constexpr Burst dust{{240, 232, 210}, 10, 2.2F, 0.16F, true};
constexpr Burst puff{{240, 232, 210}, 2, 0.6F, 0.11F, true};
constexpr Burst blow{{255, 225, 130}, 14, 4.5F};
constexpr Burst demise{{255, 110, 80}, 40, 5.5F, 0.1F};
constexpr Burst glitter{{255, 236, 150}, 28, 4};
constexpr Burst spray{{190, 230, 255}, 30, 3.5F, 0.035F};
constexpr Burst splinters{{176, 138, 102}, 60, 5, 0.2F};
constexpr Burst fanfare{{255, 216, 106}, 40, 5};

/// What is loaded for a view.
struct Kit {
    std::unique_ptr<Renderer> renderer;
    Scenery scenery;
    Costume boar;
    Soundtrack soundtrack;
    Sprites icons;
};

class RpgView final : public View {
public:
    RpgView(const RpgSimulation& simulation, Kit kit)
        : game_(simulation.game()),
          kit_(std::move(kit)),
          hero_(simulation.parts().hero.character, upload(simulation.parts().hero.images)),
          sight_(std::max(110.0F, length(game_.stage().box().size()))) {
        while (enemies_.size() < game_.enemies().size())
            enemies_.emplace_back(kit_.boar.character, std::span<Texture>{});
        note(true);
    }

    void after_tick() override {
        note(hero_was_moved(game_));
        for (const Event& event : game_.events()) react(event);
        kit_.soundtrack.flush();
    }

    void after_restore() override {
        note(true);
        sparks_.clear();
    }

    void continue_from(const View& earlier) override {
        const auto& before = static_cast<const RpgView&>(earlier);
        camera_ = before.camera_;
        display_ = before.display_;
        seconds_ = before.seconds_;
    }

    void point(const Pointer& pointer) override {
        dragging_ = pointer.right_button;
        if (dragging_) look_ = look_ - pointer.motion * degrees_a_point;
        look_ = look_ + Point{-pointer.right_stick.x, pointer.right_stick.y} *
                            (stick_degrees_a_second * pointer.seconds);
        camera_.zoom(std::pow(zoom_a_notch, pointer.wheel));
    }

    void steer(Input& input) override {
        input.aim = {std::fmod(look_.x, 360), std::clamp(look_.y, -180.0, 180.0)};
        look_ = {};
        // The keys of `dash` are also those of `run`, which would start each run with a roll.
        input.buttons.set(Button::dash, input.buttons.has(Button::user3));
    }

    [[nodiscard]] bool captures_mouse() const override { return dragging_; }

    void update(const Frame& frame) override {
        seconds_ += frame.seconds;
        kit_.scenery.update(frame);
        sparks_.update(static_cast<float>(frame.seconds));
        hero_.update(game_.hero().pose(), frame);
        for (std::size_t index = 0; index < enemies_.size(); ++index) {
            enemies_[index].update(game_.pose(game_.enemies()[index]), frame);
        }
        if (hero_.footsteps() > 0) {
            kit_.soundtrack.board().footstep(after_.moves.ducked);
            if (after_.running) sparks_.burst(hero_.feet() + upward(0.05F), puff);
        }
        camera_.set_tuning(game_.hero().tuning());
        camera_.follow(game_.hero().world(),
                       third_person::CameraTarget::between(before_, after_, frame.blend),
                       frame.seconds, static_cast<double>(frame.width) / frame.height);

        const third_person::Score& score = game_.score();
        const double tick = game_.rate().tick_seconds();
        const double dead = remap(score.dead_ticks * tick, {0.8, 1.4}, {0, 1}, Clamp::yes);
        darkness_ = std::max(dead, darkness_ - 3 * frame.seconds);
        display_.update({1.0 * after_.health.points / game_.hero().tuning().health.points,
                         score.orbs_left, score.deaths, score.clock_ticks * tick},
                        hint(frame.seconds), frame.seconds);
    }

    void draw(Canvas& canvas, const Frame& frame) override {
        Shot shot{.focus = hero_.feet(), .sight = sight_, .seconds = seconds_};
        draw_hero(shot);
        draw_enemies(shot);
        kit_.scenery.draw(shot);
        const Lens lens(camera_.viewpoint(), canvas.size());
        kit_.renderer->draw(shot, lens, frame);

        canvas.set_blend(Blend::additive);
        kit_.scenery.draw_glows(canvas, lens);
        canvas.set_blend(Blend::alpha);
        sparks_.draw(canvas, lens);
        draw_outlines(canvas, lens, game_, frame.debug);
        if (darkness_ > 0)
            canvas.rectangle({0, 0, canvas.size().x, canvas.size().y},
                             faded({12, 10, 28}, darkness_));
        display_.draw(canvas, kit_.icons);
    }

private:
    std::string_view hint(double seconds) {
        advice_seconds_ += seconds;
        if (advice_seconds_ > 4 && !advice_.empty()) {
            advice_.erase(advice_.begin());
            advice_seconds_ = 0;
        }
        if (game_.hero().state_name() == "swim") return swimming_advice;
        return advice_.empty() ? std::string_view{} : advice_.front();
    }

    void advise(const Prop& pickup) {
        const std::vector<std::string> moves = pickup.properties.words("grants");
        advice_.clear();
        advice_seconds_ = 0;
        for (const auto& [move, text] : advice) {
            if (std::ranges::count(moves, move) > 0) advice_.push_back(text);
        }
    }

    void note(bool cut) {
        const double tick = game_.rate().tick_seconds();
        before_ = cut ? game_.hero().state() : after_;
        after_ = game_.hero().state();
        if (cut) camera_.snap();
        if (after_.health.alive()) vanished_ = false;
        kit_.scenery.note(cut);
        hero_.note(after_.body, after_.health, tick, cut);
        for (std::size_t index = 0; index < enemies_.size(); ++index) {
            const Enemy& enemy = game_.enemies()[index];
            enemies_[index].note(enemy.body, enemy.brain.health, tick, cut);
        }
    }

    void react(const Event& event) {
        const auto enemies = game_.enemies();
        const auto enemy =
            std::ranges::find(enemies, event.who, [](const Enemy& each) { return each.brain.id; });
        const bool is_hero = enemy == enemies.end();
        const Vec3 feet = is_hero ? after_.body.position : enemy->body.position;
        const double volume =
            remap(length(feet - after_.body.position), {3, earshot}, {1, 0}, Clamp::yes);
        kit_.soundtrack.board().hear(event, is_hero ? Speaker::hero : Speaker::other, volume);

        const Vec3 middle = feet + upward(is_hero ? 1 : 0.5F);
        if (event.kind == EventKind::pickup) advise(game_.stage().props[event.whom]);
        if (event.kind == EventKind::alert && is_hero)
            kit_.soundtrack.board().play(SoundChannel::effects, name_id("alert"));
        switch (event.kind) {
            case EventKind::splash: return sparks_.burst(feet + upward(1.2F), spray);
            case EventKind::shatter:
                return sparks_.burst(game_.stage().props[event.whom].box().centre(), splinters);
            case EventKind::dash:
            case EventKind::bounce:
            case EventKind::jump:
            case EventKind::land: return sparks_.burst(feet + upward(0.05F), dust);
            case EventKind::hurt: return sparks_.burst(middle, blow);
            case EventKind::death:
                vanished_ = vanished_ || (is_hero && event.whom == 0);
                return sparks_.burst(middle, demise);
            case EventKind::orb:
            case EventKind::pickup:
                return sparks_.burst(game_.stage().props[event.whom].box().centre(), glitter);
            case EventKind::checkpoint:
            case EventKind::teleport:
            case EventKind::win: return sparks_.burst(middle, fanfare);
            default: return;
        }
    }

    void draw_hero(Shot& shot) {
        if (vanished_) return;
        const third_person::Tuning& tuning = game_.hero().tuning();
        const Vec3 feet = hero_.feet();
        constexpr float deepest = 12;
        if (const auto ground = game_.hero().world().ray(feet + upward(0.5F), upward(-deepest))) {
            shot.foot_shadow = feet + upward(0.5F - deepest * ground->share);
            shot.foot_shadow_strength = 0.25F;
        }
        // It fades out of the way of a camera that a wall has pushed close, and blinks while
        // shielded.
        const Vec3 focus = feet + upward(static_cast<float>(tuning.camera.focus_height));
        double opacity =
            remap(length(camera_.viewpoint().position - focus), {0.55, 1.1}, {0, 1}, Clamp::yes);
        if (after_.health.invulnerable() && !after_.health.stunned() &&
            std::fmod(seconds_, 0.2) < 0.1)
            opacity /= 2;
        hero_.draw(shot, static_cast<float>(opacity));
    }

    void draw_enemies(Shot& shot) {
        for (std::size_t index = 0; index < enemies_.size(); ++index) {
            const Enemy& enemy = game_.enemies()[index];
            const EnemyTuning& tuning = game_.tuning(enemy);
            if (enemy.brain.gone != 0 || length(enemy.body.position - hero_.feet()) > sight_)
                continue;
            const double dead = enemy.brain.health.alive() ? 0
                                                           : enemy.brain.machine.ticks_in_state *
                                                                 game_.rate().tick_seconds();
            const bool fading = game_.state_name(enemy) == "dead";
            const double opacity = fading
                                       ? remap(dead, {tuning.dead.seconds / 2, tuning.dead.seconds},
                                               {1, 0}, Clamp::yes)
                                       : 1;
            enemies_[index].draw(shot, static_cast<float>(opacity),
                                 static_cast<float>(tuning.body.height));
        }
    }

    const third_person::Game& game_;
    Kit kit_;
    Puppet hero_;
    std::vector<Puppet> enemies_;
    float sight_;
    third_person::Camera camera_;
    HeroState before_;
    HeroState after_;
    Sparks sparks_;
    Display display_;
    /// Degrees of looking that no tick has taken yet.
    Point look_;
    bool dragging_ = false;
    /// A trap leaves no body.
    bool vanished_ = false;
    /// What is still to be shown, and how long the first has been.
    std::vector<std::string_view> advice_;
    double advice_seconds_ = 0;
    double darkness_ = 0;
    double seconds_ = 0;
};

}  // namespace

Result<std::unique_ptr<View>> show(const Simulation& simulation, Mixer& mixer) {
    const auto& rpg = static_cast<const RpgSimulation&>(simulation);
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    if (!renderer) return renderer.error();
    Result<Scenery> scenery = Scenery::create(rpg);
    if (!scenery) return scenery.error();
    // One metre high, to be scaled to each enemy.
    Result<Costume> boar = load_costume(asset("rpg/boar.glb"), {1, 2, 5.2F});
    if (!boar) return boar.error();
    Result<Soundtrack> soundtrack = Soundtrack::load(rpg.parts().file.settings, mixer);
    if (!soundtrack) return soundtrack.error();
    Result<Sprites> icons = Sprites::load(asset("art/props.json"));
    if (!icons) return icons.error();
    return std::unique_ptr<View>{std::make_unique<RpgView>(
        rpg, Kit{*std::move(renderer), *std::move(scenery), *std::move(boar),
                 *std::move(soundtrack), *std::move(icons)})};
}

}  // namespace footwork::app::rpg
