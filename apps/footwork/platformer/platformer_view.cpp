#include "platformer/platformer_view.hpp"

#include <numbers>

#include <footwork/core/remap.hpp>
#include <footwork/presentation/camera.hpp>

#include "folders.hpp"
#include "platformer/view/cast.hpp"
#include "platformer/view/dressed_terrain.hpp"
#include "platformer/view/mechanics.hpp"
#include "platformer/view/particles.hpp"
#include "platformer/view/room_lights.hpp"
#include "platformer/view/things.hpp"
#include "view/display.hpp"
#include "view/plane.hpp"
#include "view/soundtrack.hpp"

namespace footwork::app {
using namespace plane;
namespace {

constexpr Colour night{14, 10, 30};
/// Things this far out of view are followed too, for their glow and their first glide in.
constexpr double tracking_margin = 6;
constexpr double hearing_distance = 22;
constexpr double camera_lift = 2;
constexpr double fade_in_seconds = 0.35;

/// What is read from files.
struct Stock {
    Sprites props;
    Landscape landscape;
    Cast cast;
    Soundtrack soundtrack;
};

double shake_of(const Event& event, Speaker speaker) {
    if (event.kind == EventKind::hurt) return speaker == Speaker::hero ? 0.7 : 0.4;
    if (event.kind == EventKind::death) return speaker == Speaker::hero ? 1 : 0.55;
    if (event.kind == EventKind::pound) return 0.6;
    if (event.kind == EventKind::shatter) return 0.35;
    return event.kind == EventKind::door_open ? 0.55 : 0;
}

/// 15 tiles high for a hero of one tile, and more for a taller one or a narrow window. A level
/// that would leave a margin all round is brought closer.
double pixels_per_tile(const Frame& frame, double hero_height, const Rect& level) {
    const double tiles = 15 * std::max(1.0, std::cbrt(hero_height));
    const double usual = std::min(frame.height / tiles, frame.width / (1.2 * tiles));
    const double fitted = std::min(frame.width / std::max(level.width, 1.0),
                                   frame.height / std::max(level.height, 1.0));
    return std::max(1.0, std::clamp(fitted, usual, 1.6 * usual));
}

std::optional<Rect> area_looked_at(const Frame& frame) {
    if (!frame.look) return std::nullopt;
    const Point size =
        Point{1.0 * frame.width, 1.0 * frame.height} * (1 / frame.look->pixels_per_tile);
    const Point corner = frame.look->centre - size * 0.5;
    return Rect{corner.x, corner.y, size.x, size.y};
}

/// An editor's identifier, as a title.
std::string spaced(std::string name) {
    std::ranges::replace(name, '_', ' ');
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] += 'A' - 'a';
    return name;
}

/// The flags that a hero carries. What a switch or a boss grants shows in the level itself.
std::vector<std::string> keys_of(const Game& game) {
    std::vector<std::string> keys{game.flag_names().begin(), game.flag_names().end()};
    for (const Thing& thing : game.level().things) {
        if (thing.role != Role::switch_ && thing.role != Role::breakable &&
            thing.role != Role::enemy)
            continue;
        for (const std::string& flag : thing.properties.words("grants")) std::erase(keys, flag);
    }
    return keys;
}

std::vector<Display::Gain> gains_of(const Game& game, std::span<const std::string> keys) {
    std::vector<Display::Gain> gains;
    const HeroStates& states = game.controller().states();
    for (const StateId id : states.ids()) {
        if ((game.state().haul.moves & MachineState::bit(id)) != 0)
            gains.push_back({"relic", spaced(std::string{states.name(id)})});
    }
    for (const std::string& key : keys) {
        if (game.flag(key)) gains.push_back({"key", spaced(key)});
    }
    return gains;
}

class PlatformerView final : public View {
public:
    PlatformerView(const Simulation& simulation, Stock stock)
        : simulation_(simulation),
          stock_(std::move(stock)),
          pictures_(simulation.platformer_file()->chosen_level()),
          keys_(keys_of(game())) {
        stock_.cast.defer_to(pictures_, game().level());
        after_restore();
    }

    void after_tick() override {
        track();
        for (const Event& event : game().events()) react(event);
        stock_.soundtrack.flush();
    }

    void after_restore() override {
        stock_.cast.forget();
        things_.forget();
        track();
        camera_.snap();
        lights_.snap();
    }

    void continue_from(const View& earlier) override {
        const auto& before = static_cast<const PlatformerView&>(earlier);
        camera_ = before.camera_;
        framed_room_ = game().room();
        if (!game().level().rooms.empty()) camera_.snap();
        seconds_ = before.seconds_;
        // It would take orbs that were edited away for collected.
        if (game().orbs_left() > 0 || before.game().orbs_left() == 0) display_ = before.display_;
    }

    void update(const Frame& frame) override {
        seconds_ += frame.seconds;
        darkness_ = std::max(darkness_ - frame.seconds / fade_in_seconds, death_darkness());
        aim_camera(frame);
        if (const std::optional<Rect> area = area_looked_at(frame); area != looked_at_) {
            looked_at_ = area;
            track();
        }
        stock_.cast.update(frame.seconds);
        particles_.update(frame.seconds);
        const Point feet = hero().feet(frame.blend);
        const double health =
            1.0 * game().hero().health.points / game().controller().tuning().health.points;
        display_.update({health, game().orbs_left(), game().deaths(), game().clock_seconds(),
                         gains_of(game(), keys_), room_name()},
                        things_.hint_near(game(), feet), frame.seconds);
        lights_.update(game(), frame.seconds);
        if (hero().stepped() && game().hero().body.grounded()) {
            const bool crouched = game().hero().crouched != 0;
            stock_.soundtrack.board().footstep(crouched);
            stock_.soundtrack.flush();
            if (!crouched) particles_.kick_dust(feet, hero().bearing().facing);
        }
    }

    void draw(Canvas& canvas, const Frame& frame) override {
        const Scene scene{canvas,           stock_.props,
                          stock_.landscape, looked_at_.value_or(camera_.view()),
                          seconds_,         frame.blend};
        transform_ = Transform::looking_at(centre_of(scene.view), frame.height / scene.view.height,
                                           canvas.size());
        canvas.set_transform(transform_);
        draw_level(scene);
        draw_surround(scene);
        if (darkness_ > 0) canvas.rectangle(grown(scene.view, 1), faded(night, darkness_));
        display_.draw(canvas, stock_.props);
    }

    [[nodiscard]] std::optional<Transform> world_to_screen() const override { return transform_; }

private:
    [[nodiscard]] const Game& game() const { return *simulation_.platformer(); }
    [[nodiscard]] const files::LevelArt& art() const {
        return simulation_.platformer_file()->chosen_level().art;
    }
    [[nodiscard]] Rect room_area() const {
        const Level& level = game().level();
        return rect_of(level.bounds_of(game().room()));
    }
    [[nodiscard]] std::string room_name() const {
        const std::vector<Room>& rooms = game().level().rooms;
        return rooms.empty() ? "" : spaced(rooms[game().room()].name);
    }
    [[nodiscard]] Actor& hero() { return *stock_.cast.find(game().hero().id); }

    /// Round the hero and not the camera, which may be about to jump to it.
    void track() {
        const Point feet = to_point(game().hero().body.position);
        const Rect view = camera_.view();
        const Rect area = looked_at_.value_or(
            Rect{feet.x - view.width, feet.y - view.height, 2 * view.width, 2 * view.height});
        stock_.cast.track(game(), grown(area, tracking_margin));
        things_.track(game(), grown(area, tracking_margin));
    }

    void react(const Event& event) {
        const Speaker speaker = event.who == game().hero().id ? Speaker::hero : Speaker::other;
        const double distance = length(to_point(event.at) - to_point(game().hero().body.position));
        const double nearness =
            speaker == Speaker::hero ? 1 : 1.3 - 1.3 * distance / hearing_distance;
        if (nearness <= 0) return;
        stock_.soundtrack.board().hear(event, speaker, nearness);
        camera_.shake(shake_of(event, speaker) * std::min(nearness, 1.0));
        things_.react(event, seconds_);
        if (Actor* actor = stock_.cast.find(event.who)) {
            actor->react(event);
            particles_.show(event, actor->bearing().size);
        } else if (event.who == 0) {
            particles_.show(event, {});
        }
        if (speaker == Speaker::hero &&
            (event.kind == EventKind::respawn || event.kind == EventKind::teleport)) {
            camera_.snap();
            lights_.snap();
            darkness_ = std::max(darkness_, 0.6);
        }
    }

    [[nodiscard]] double death_darkness() const {
        const double seconds = game().state().players[0].dead_ticks * game().rate().tick_seconds();
        const double wait = game().rules().respawn_seconds;
        return remap(seconds, {0.45 * wait, 0.9 * wait}, {0, 1}, Clamp::yes);
    }

    [[nodiscard]] bool has_room_above(Point feet) const {
        const Rect area = room_area();
        const Vec2 above{feet.x, area.y + area.height + 0.1};
        const Level& level = game().level();
        return !level.rooms.empty() && level.rooms[level.room_at(above)].bounds.contains(above);
    }

    void aim_camera(const Frame& frame) {
        const Point feet = hero().feet(frame.blend);
        const double height = hero().bearing().size.y;
        const double scale = pixels_per_tile(frame, height, rect_of(game().level().bounds));
        const Point size{frame.width / scale, frame.height / scale};
        // The top of a level is open, so the view may rise past it to keep the hero in sight.
        Rect limits = room_area();
        if (!has_room_above(feet))
            limits.height = std::max(limits.height, feet.y + height + 0.5 - limits.y);
        if (!pictures_.shows_terrain() && game().level().rooms.empty())
            limits.height = std::max(limits.height, size.y);
        camera_.set_size(size);
        if (std::exchange(framed_room_, game().room()) != game().room()) camera_.glide_to(limits);
        camera_.set_limits(limits);
        const Body& body = game().hero().body;
        // It looks a little toward the hero's own sky, whichever way that is.
        const Point up = to_point(to_world(Vec2{0, 1}, game().gravity()));
        lean_ = between(lean_, (up - Point{0, 1}) * camera_lift, 1 - std::exp(-4 * frame.seconds));
        camera_.follow({hero().middle(frame.blend) + lean_, body.support != 0}, frame.seconds);
    }

    void draw_level(const Scene& scene) {
        const bool dressed = !pictures_.shows_terrain();
        const auto shift = [&](std::size_t index) -> std::optional<Point> {
            const Thing& thing = game().level().things[index];
            if (thing.role != Role::enemy) return things_.shift(game(), index, scene.blend);
            const std::optional<Point> feet = stock_.cast.picture_feet(game(), index, scene.blend);
            if (!feet) return std::nullopt;
            return *feet - to_point(thing.box.feet());
        };
        if (dressed || !art().background) {
            const Point corner = to_point(game().level().bounds.corner());
            stock_.landscape.draw_backdrop(scene.canvas,
                                           Point{scene.view.x, scene.view.y} - corner);
        } else {
            scene.canvas.rectangle(grown(scene.view, 1), *art().background);
        }
        pictures_.draw_behind(scene.canvas, scene.view, scene.seconds, shift);
        if (dressed || pictures_.lacks_ladders()) {
            terrain_.prepare(game().level(), scene.view);
            if (dressed) terrain_.draw_plants(scene);
            terrain_.draw_ladders(scene);
            if (dressed) terrain_.draw_ground(scene);
        }
        things_.draw(scene, game(), pictures_);
        draw_changed_tiles(scene, game());
        if (const std::optional<Vec2>& anchor = hero().bearing().pose.tether)
            draw_rope(scene, hero().middle(scene.blend), to_point(*anchor));
        stock_.cast.draw(scene.canvas, scene.blend);
        draw_swings(scene);
        draw_projectiles(scene, game());
        if (dressed) {
            terrain_.draw_liquid(scene);
            draw_fireflies(scene);
        }
        pictures_.draw_in_front(scene.canvas, scene.view, scene.seconds, shift);
        particles_.draw(scene);
    }

    /// An arc as long as the swing's reach, while it can hurt.
    void draw_swings(const Scene& scene) {
        const std::optional<Strike> strike = game().strike();
        const Bearing& bearing = hero().bearing();
        if (!strike || bearing.pose.scrub < 0) return;
        const Box body = to_view(strike->from, game().gravity());
        const Box area = to_view(strike->area, game().gravity());
        const auto& timing = game().controller().tuning().attack;
        const double seconds =
            bearing.pose.scrub *
                (timing.wind_up_seconds + timing.active_seconds + timing.recovery_seconds) -
            timing.wind_up_seconds;
        const int aim = area.top > body.top + Fixed{0.1}         ? 1
                        : area.bottom < body.bottom - Fixed{0.1} ? -1
                                                                 : 0;
        const Point reach = to_point(aim == 0 ? area.size() : Vec2{area.height(), area.width()});
        Placing arc = hero().placing(scene.blend,
                                     {aim == 0 ? bearing.size.x / 2 + reach.x : reach.x, reach.y});
        arc.feet = to_point(strike->from.centre()) + hero().feet(scene.blend) - bearing.feet;
        arc.radians += aim * std::copysign(std::numbers::pi / 2, arc.stretch.x);
        scene.props.draw_centred(scene.canvas, "slash", arc, seconds);
    }

    /// Darkens what lies beside and below a level that is smaller than the window.
    void draw_surround(const Scene& scene) const {
        if (!game().level().rooms.empty())
            return lights_.draw(scene, game(), night, looked_at_.has_value());
        const Rect level = rect_of(game().level().bounds);
        const Rect view = grown(scene.view, 1);
        const double right = level.x + level.width;
        for (const Rect& side : {Rect{view.x, view.y, level.x - view.x, view.height},
                                 {right, view.y, view.x + view.width - right, view.height},
                                 {level.x, view.y, level.width, level.y - view.y}}) {
            if (side.width > 1 && side.height > 1) scene.canvas.rectangle(side, night);
        }
    }

    const Simulation& simulation_;
    Stock stock_;
    LevelPictures pictures_;
    std::vector<std::string> keys_;
    DressedTerrain terrain_;
    Things things_;
    Particles particles_;
    Display display_;
    Camera camera_{{.lift = camera_lift}};
    Point lean_;
    /// What the user looks at instead.
    std::optional<Rect> looked_at_;
    std::size_t framed_room_ = 0;
    RoomLights lights_;
    Transform transform_;
    double seconds_ = 0;
    double darkness_ = 0;
};

}  // namespace

Result<std::unique_ptr<View>> show_platformer(const Simulation& simulation, Mixer& mixer) {
    const files::LevelFile& file = *simulation.platformer_file();
    const auto background = file.chosen_level().art.background;

    Result<Sprites> props = Sprites::load(asset("art/props.json"));
    if (!props) return props.error();
    Result<Landscape> landscape = Landscape::load(background);
    if (!landscape) return landscape.error();
    Result<Cast> cast = Cast::load(file.settings, *simulation.platformer());
    if (!cast) return cast.error();
    Result<Soundtrack> soundtrack = Soundtrack::load(file.settings, mixer);
    if (!soundtrack) return soundtrack.error();
    return std::unique_ptr<View>{std::make_unique<PlatformerView>(
        simulation,
        Stock{*std::move(props), *std::move(landscape), *std::move(cast), *std::move(soundtrack)})};
}

}  // namespace footwork::app
