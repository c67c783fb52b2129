#include <footwork/third_person/conformance.hpp>

#include <algorithm>

#include <footwork/core/random.hpp>
#include <footwork/third_person/camera.hpp>

namespace footwork::third_person {
namespace {

class Examiner {
public:
    explicit Examiner(const MakeWorld& make_world) : make_world_(make_world) {}

    std::vector<std::string> run() {
        ask_queries();
        // The rest would only repeat a fault of those in other words.
        if (!faults_.empty()) return faults_;
        walk();
        climb_stairs();
        jump();
        ride();
        play_at_random();
        return faults_;
    }

private:
    void expect(const char* what, double found, double right, double tolerance = 0.005) {
        if (std::abs(found - right) <= tolerance) return;
        faults_.push_back(std::string{what} + " is " + std::to_string(found) + ", and should be " +
                          std::to_string(right));
    }

    /// Puts a new hero at the origin, on a floor with these blocks.
    void start(std::vector<Block> blocks, Vec3 feet = {}) {
        blocks_ = std::move(blocks);
        blocks_.push_back({{{-20, -1, -20}, {20, 0, 20}}});
        world_ = make_world_(blocks_);
        hero_ = controller_.spawn(world_, feet);
    }

    void hold(const Input& input, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            if (Block& first = blocks_.front(); first.velocity != Vec3{}) {
                first.box = first.box.moved(first.velocity / 60);
                world_ = make_world_(blocks_);
            }
            events_.clear();
            controller_.step(hero_, input, world_, events_);
        }
    }

    [[nodiscard]] Vec3 feet() const { return hero_.body.position; }

    void ask_queries() {
        start({{{{-1, 0, -3}, {1, 2, -2}}}});
        const RayHit hit = world_.ray(upward(1), {0, 0, -4}).value_or(RayHit{.share = 1});
        expect("the share of a ray that meets a wall half way", hit.share, 0.5);
        expect("the z of that wall's normal", hit.normal.z, 1);
        expect("the number of hits of a short ray", world_.ray(upward(1), {0, 0, -1}) ? 1 : 0, 0);
        expect("the share of a ball's sweep to a wall", world_.sweep(upward(1), {0, 0, -4}, 0.4F),
               0.4);
        expect("the share of a capsule's sweep to a floor",
               world_.sweep({upward(3), 0.5F, 0.5F}, upward(-4)), 0.5);
        expect("the share of a sweep away from a wall",
               world_.sweep({0, 1, -1.5F}, {0, 0, 1}, 0.5F), 1);
        expect("the clearance beside an edge", world_.clearance({1.3F, 1, -1.6F}, 0.8F), 0.5, 0.03);
        expect("the depth of a capsule in a floor", world_.depth({upward(0.9F), 0.5F, 0.5F}), 0.1);
        const Capsule near_wall{{0, 1, -1.4F}, 0.5F, 0.2F};
        std::vector<Touch> touches;
        if (const auto wall = world_.physics().find(hit.solid, near_wall.box(0.2F)))
            world_.physics().overlap(*wall, near_wall, 0.2F, touches);
        const Touch touch =
            touches.empty() ? Touch{} : std::ranges::max(touches, {}, &Touch::depth);
        expect("the depth of a wall within an overlap's margin", touch.depth, -0.1);
        expect("the z of its point, from the capsule's middle", touch.point.z, -0.6);
        world_.ignored = hit.solid;
        expect("the number of hits on an ignored solid", world_.ray(upward(1), {0, 0, -4}) ? 1 : 0,
               0);
    }

    void walk() {
        start({{{{-9, 0, -3}, {9, 3, -2}}}, {{{-9, 0, 1}, {9, 6, 2}}}});
        hold({{Button::up}}, 120);
        expect("the z at which a wall stops a hero", feet().z, -1.7);
        hold({{Button::up, Button::right}}, 120);
        expect("how far it then slides along that wall", feet().x, 2.1, 0.1);
        expect("its height on the floor", feet().y, 0);
        const Vec3 eye = Camera{}.follow(world_, CameraTarget::between(hero_, hero_), 0).position;
        expect("the z of a camera with a wall behind it", eye.z, 0.75, 0.1);
    }

    void climb_stairs() {
        start({{{{-2, 0, -9}, {2, 0.3F, -1}}},
               {{{-2, 0, -9}, {2, 0.6F, -1.5F}}},
               {{{-2, 0, -9}, {2, 1.1F, -3}}}});
        hold({{Button::up, Button::run}}, 90);
        expect("the height after two low steps and a high one", feet().y, 0.6);
        hold({{Button::down}}, 150);
        expect("the height after coming down them", feet().y, 0);
    }

    void jump() {
        for (const float roof : {9.0F, 2.3F}) {
            start({{{{-2, roof, -2}, {2, roof + 1, 2}}}});
            float highest = 0;
            for (int tick = 0; tick < 60; ++tick) {
                hold({{Button::jump}}, 1);
                highest = std::max(highest, feet().y);
            }
            expect("the top of a jump", highest, std::min(roof - 1.8, 1.0), 0.01);
            expect("whether it has landed", hero_.body.grounded() ? 1 : 0, 1);
        }
    }

    void ride() {
        start({{{{-1, 0.5F, -1}, {1, 1, 1}}, {2, 0.5F, 0}}}, upward(1));
        hold({}, 60);
        expect("how far a platform carries a hero", feet().x, 2, 0.02);
        expect("how high it lifts it", feet().y, 1.5, 0.02);
        start({{{{-2, 0, -2}, {-1, 3, 2}}, {2, 0, 0}}, {{{3, 0, -2}, {4, 3, 2}}}});
        hold({}, 60);
        expect("how far a moving wall pushes a hero", feet().x, 1.3, 0.02);
        hold({}, 55);
        expect("whether it is then crushed", hero_.body.crushed, 1);
    }

    void play_at_random() {
        Random random{1};
        const auto between = [&](int low, int high) { return random.fixed(low, high).to_float(); };
        std::vector<Block> blocks(60);
        for (Block& block : blocks) {
            const Vec3 base{between(-6, 6), std::max(0.0F, between(-4, 2)), between(-6, 6)};
            block.box = Box3::standing_at(base, {between(1, 2), between(0, 1) + 0.1F, 1});
        }
        start(blocks, upward(4));
        float deepest = 0;
        for (int choice = 0; choice < 120; ++choice) {
            Input input{Buttons::from_bits(random.between(0, 31)) | Buttons{Button::run}};
            for (int tick = 0; tick < 15; ++tick) {
                hold(input, 1);
                deepest = std::max(deepest, world_.depth(controller_.body().capsule(hero_.body)));
            }
        }
        expect("the deepest that random play enters a solid", deepest, 0, 0.021);
    }

    const MakeWorld& make_world_;
    HeroController controller_;
    std::vector<Block> blocks_;
    World world_;
    HeroState hero_;
    Events events_;
    std::vector<std::string> faults_;
};

}  // namespace

std::vector<std::string> check_world(const MakeWorld& make_world) {
    return Examiner{make_world}.run();
}

}  // namespace footwork::third_person
