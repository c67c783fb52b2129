#include <emscripten/bind.h>
#include <emscripten/html5_webgl.h>

#include "browser/host.hpp"
#include "stage.hpp"
#include "values.hpp"
#include "view/plane.hpp"

// Opening, playing and drawing.
namespace footwork::studio {
namespace {

std::optional<app::Canvas> canvas;

/// Draws outlines over the level, and leaves labels to the page, whose text is sharper.
class Outlines final : public DebugSink {
public:
    Outlines(const app::Transform& transform, double pixels)
        : transform_(transform), width_(pixels / transform.scale) {
        canvas->set_transform(transform);
        canvas->set_blend(app::Blend::alpha);
    }

    void line(Vec2 from, Vec2 to, Colour colour) override {
        canvas->line(to_point(from), to_point(to), width_, colour);
    }
    void box(const Box& outline, Colour colour) override {
        const Rect area = app::plane::rect_of(outline);
        // The walls at a level's edges reach far into the sky, and are no part of the map.
        if (area.height > stage().game().level().bounds.height().to_double()) return;
        // From far away, a border round each tile would hide the art.
        const bool is_large = std::max(area.width, area.height) > 8 * width_;
        canvas->rectangle(area, app::faded(colour, is_large ? 0.2 : 0.45));
        if (is_large) DebugSink::box(outline, colour);
    }
    void label(Vec2 at, std::string_view text, Colour /*colour*/) override {
        push(labels, Object{}.with("at", to_js(at)).with("text", text));
    }
    [[nodiscard]] Box visible() const override {
        const Point corner = transform_.from_screen({0, canvas->size().y});
        const Point size = canvas->size() * (1 / transform_.scale);
        return app::plane::box_of({corner.x, corner.y, size.x, size.y});
    }

    val labels = val::array();

private:
    app::Transform transform_;
    double width_;
};

val start(const val& page, const std::string& canvas_selector) {
    host() = page;
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.alpha = wanted.depth = wanted.antialias = false;
    const auto context = emscripten_webgl_create_context(canvas_selector.c_str(), &wanted);
    if (context == 0)
        return to_js(Error{.message = "This browser gives no WebGL 2, which draws the level."});
    emscripten_webgl_make_context_current(context);
    Result<app::Canvas> made = app::Canvas::create();
    if (!made) return to_js(made.error());
    canvas = *std::move(made);
    return val::null();
}

val draw(const val& request) {
    app::Frame frame{.width = request["width"].as<int>(),
                     .height = request["height"].as<int>(),
                     .seconds = request["seconds"].as<double>()};
    if (frame.seconds > 0) frame.blend = stage().blend();
    if (const val look = request["look"]; !look.isNull())
        frame.look = {point_from(look["centre"]), look["scale"].as<double>()};
    app::View& view = stage().view();
    view.update(frame);
    canvas->begin(frame.width, frame.height);
    view.draw(*canvas, frame);

    const app::Transform transform = *view.world_to_screen();
    const double density = request["density"].as<double>();
    const bool boxes = request["boxes"].as<bool>();
    Outlines parts{transform, 1.25 * density};
    stage().simulation().draw_debug(parts, {.colliders = boxes, .roles = boxes});
    Outlines arcs{transform, 3 * density};
    stage().simulation().draw_debug(arcs, {.jump_arc = request["jump"].as<bool>()});
    canvas->flush();
    return Object{}
        .with("centre", to_js(transform.from_screen(canvas->size() * 0.5)))
        .with("scale", transform.scale)
        .with("labels", parts.labels);
}

val status() {
    const Timeline& timeline = stage().timeline();
    const Game& game = stage().game();
    return Object{}
        .with("tick", timeline.tick())
        .with("ticks", timeline.replay().ticks())
        .with("tickSeconds", game.rate().tick_seconds())
        .with("differsAt", timeline.first_difference().value_or(0))
        .with("fromStart", stage().is_from_start())
        .with("won", game.won())
        .with("feet", to_js(game.hero().body.position));
}

val open_replay(const std::string& file) {
    const Result<std::vector<std::string>> changes = stage().open_replay(file);
    return changes ? array_of(*changes) : to_js(changes.error());
}

void hold(const std::string& button, bool held) {
    const auto index = std::ranges::find(button_names, button) - button_names.begin();
    if (index < button_count) stage().controls().set(static_cast<Button>(index), held);
}

val open(const val& choice) { return to_js(stage().open(source_from(choice))); }
val reload() { return to_js(stage().reload(Stage::Start::where_it_was)); }
val restart() { return to_js(stage().reload(Stage::Start::afresh)); }
bool resume(const std::string& replay) { return stage().resume(replay); }
bool advance(double seconds, bool is_live) { return stage().advance(seconds, is_live); }
void seek(std::size_t tick) { stage().seek(tick); }
void tilt(double x, double y) { stage().controls().set_stick(x, y); }
std::string replay_text() { return stage().timeline().replay().text(); }

}  // namespace

EMSCRIPTEN_BINDINGS(play) {
    using emscripten::function;
    function("start", start);
    function("open", open);
    function("reload", reload);
    function("restart", restart);
    function("openReplay", open_replay);
    function("resume", resume);
    function("hold", hold);
    function("tilt", tilt);
    function("advance", advance);
    function("seek", seek);
    function("status", status);
    function("draw", draw);
    function("replayText", replay_text);
}

}  // namespace footwork::studio
