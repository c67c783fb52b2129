#include <footwork/testing/scene.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ostream>
#include <utility>

namespace footwork::testing {
namespace {

AsciiLevel must_read(std::string_view drawing) {
    auto read = read_ascii_level(drawing);
    if (read) return *std::move(read);
    std::fprintf(stderr, "footwork::testing::Scene: %s\n", read.error().text().c_str());
    std::abort();
}

char symbol_for(const World& world, const Box& cell) {
    const Probe probe{world};
    if (probe.blocked(cell)) return '#';
    if (probe.on(layer::ladder).overlap(cell)) return 'H';
    if (probe.overlap(cell)) return '-';
    if (probe.on(layer::hazard).overlap(cell)) return '^';
    return probe.on(layer::water).overlap(cell) ? '~' : '.';
}

}  // namespace

Scene::Scene(std::string_view drawing, HeroController controller, GameOptions options)
    : Scene(must_read(drawing), std::move(controller), std::move(options)) {}

Scene::Scene(AsciiLevel drawn, HeroController controller, GameOptions options)
    : marks_(std::move(drawn.marks)),
      game_(std::move(drawn.level), std::move(controller), std::move(options)) {}

void Scene::step(const Input& input) {
    game_.step(input);
    inputs_.push_back(input);
    events_.insert(events_.end(), game_.events().begin(), game_.events().end());
    path_.push_back(body().position);
    const GameWorld world = game_.world();
    ever_overlapped_ = ever_overlapped_ || Probe{world, body().mask}.blocked(body().box());
}

void Scene::hold_ticks(Buttons buttons, int ticks) {
    for (; ticks > 0; --ticks) step({.buttons = buttons});
}

bool Scene::hold_until_at(char mark, Buttons buttons, double seconds) {
    return hold_until([&] { return is_at(mark); }, buttons, seconds);
}

bool Scene::hold_until_state(std::string_view name, Buttons buttons, double seconds) {
    return hold_until([&] { return state_name() == name; }, buttons, seconds);
}

bool Scene::hold_until_event(EventKind kind, Buttons buttons, double seconds) {
    const std::size_t start = path_.size();
    return hold_until([&] { return path_.size() > start && game_.events().count(kind) > 0; },
                      buttons, seconds);
}

bool Scene::is_at(char mark) const {
    const auto cell = marks_.find(mark);
    const Vec2 feet = body().position;
    return cell != marks_.end() && cell->second == Box::of_cell(feet.x.floor(), feet.y.floor());
}

int Scene::count(EventKind kind) const {
    return static_cast<int>(std::ranges::count(events_, kind, &Event::kind));
}

double Scene::highest() const {
    return path_.empty() ? y() : std::ranges::max(path_, {}, &Vec2::y).y.to_double();
}

std::string Scene::picture() const {
    const Box& bounds = game_.level().bounds;
    const int left = bounds.left.floor();
    const int top = bounds.top.ceil();
    const GameWorld world = game_.world();
    std::vector<std::string> rows;
    for (int y = top - 1; y >= bounds.bottom.floor(); --y) {
        std::string& row = rows.emplace_back();
        for (int x = left; x < bounds.right.ceil(); ++x)
            row += symbol_for(world, Box::of_cell(x, y));
    }
    const auto put = [&](Vec2 point, char symbol) {
        const auto row = static_cast<std::size_t>(top - 1 - point.y.floor());
        const auto column = static_cast<std::size_t>(point.x.floor() - left);
        if (row < rows.size() && column < rows[row].size()) rows[row][column] = symbol;
    };
    for (const Vec2 point : path_) put(point, '+');
    for (const auto& [mark, cell] : marks_) put(cell.centre(), mark);
    put(body().position, '@');

    std::string whole;
    for (const std::string& row : rows) whole += row + '\n';
    return whole;
}

std::ostream& operator<<(std::ostream& stream, const Scene& scene) {
    return stream << '\n'
                  << scene.picture() << "tick " << scene.path().size() << ": " << scene.state_name()
                  << " at (" << scene.x() << ", " << scene.y() << ")\n";
}

}  // namespace footwork::testing
