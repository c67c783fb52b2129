#include <cstdlib>

#include <footwork/core/random.hpp>

#include "yard.hpp"

namespace footwork::third_person {
namespace {

Prop hunter_at(Vec3 feet) { return {.role = Role::enemy, .feet = feet, .kind = "hunter"}; }

/// Whether the first enemy hurts the hero within that time.
bool arrives(Game& game, int seconds) {
    for (int tick = 0; tick < seconds * game.rate().hertz(); ++tick) {
        game.step({});
        if (game.events().count(EventKind::hurt) > 0) return true;
    }
    return false;
}

/// Rooms with tall walls, joined as a tree by passages that are level, stairs, a gap or a drop. So
/// each can be reached from the first.
class Maze {
public:
    explicit Maze(std::uint32_t seed) : random_(seed) {
        pitch_ = 7 + random_.fixed(0, 1).to_float();
        rooms.push_back({0, 0, 0});
        doors_.emplace_back();
        while (rooms.size() < 7) grow();
        for (std::size_t room = 0; room < rooms.size(); ++room) build(room);
    }

    Yard yard;
    /// The middle of each floor.
    std::vector<Vec3> rooms;

private:
    static constexpr float half = 2;
    static constexpr std::array<Vec3, 4> ways{{{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}}};

    void block(Vec3 base, Vec3 way, float along, float across, float high) {
        const Box3 box = Box3::standing_at(
            base, way.x != 0 ? Vec3{along, high, across} : Vec3{across, high, along});
        yard.box(box.low, box.high);
    }

    void grow() {
        const auto from =
            static_cast<std::size_t>(random_.between(0, static_cast<int>(rooms.size()) - 1));
        const int side = random_.between(0, 3);
        const Vec3 way = ways[side];
        Vec3 next = rooms[from] + way * pitch_;
        if (std::ranges::any_of(rooms,
                                [&](Vec3 room) { return length(horizontal(room - next)) < 1; }))
            return;
        const Vec3 start = rooms[from] + way * half - upward(0.5F);
        const float span = pitch_ - 2 * half;
        const int kind = random_.between(0, 3);
        if (kind == 0) {
            const float gap = random_.fixed(1, 2).to_float();
            const float stub = (span - gap) / 2;
            block(start + way * (stub / 2), way, stub, 1.6F, 0.5F);
            block(start + way * (span - stub / 2), way, stub, 1.6F, 0.5F);
        } else if (kind == 1) {
            const float rise = random_.one_in(2) ? 0.25F : -0.25F;
            for (const float step : {0.5F, 1.5F, 2.5F, 3.5F, 4.5F, 5.5F})
                block(start + way * (span / 6 * step) + upward(rise * (step + 0.5F)), way, span / 6,
                      1.6F, 0.5F);
            next.y += 6 * rise;
        } else if (kind == 2) {
            next.y -= random_.fixed(3.5, 5).to_float();
            block(start + way * 0.5F, way, 1, 1.6F, 0.5F);
            block(next - way * (half + span / 2) - upward(0.5F), way, span, 1.6F, 0.5F);
        } else {
            block(start + way * (span / 2), way, span, 1.6F, 0.5F);
        }
        doors_[from][side] = true;
        doors_.emplace_back()[(side + 2) % 4] = true;
        rooms.push_back(next);
    }

    void build(std::size_t room) {
        block(rooms[room] - upward(0.5F), ways[0], 2 * half, 2 * half, 0.5F);
        for (std::size_t side = 0; side < ways.size(); ++side) {
            const Vec3 middle = rooms[room] + ways[side] * (half - 0.1F);
            const float jamb = doors_[room][side] ? 1.4F : half;
            for (const float end : {-1.0F, 1.0F})
                block(middle + ways[(side + 1) % 4] * (end * (half - jamb / 2)), ways[side], 0.2F,
                      jamb, 4);
        }
    }

    Random random_;
    float pitch_ = 0;
    std::vector<std::array<bool, 4>> doors_;
};

Yard divided_yard() {
    Yard yard;
    yard.box({-6, -1, -8}, {6, 0, 2})
        .box({-6, 0, -4}, {3, 5, -3.5F})
        .box({4.4F, 0, -4}, {6, 5, -3.5F});
    return yard.prop(hunter_at({-3, 0, -7}));
}

TEST(Hunters3D, GoRoundAWallAndThroughADoor) {
    Play play(divided_yard(), {}, 60);
    EXPECT_TRUE(play.game.warnings().empty());
    EXPECT_TRUE(arrives(play.game, 5));
}

TEST(Hunters3D, WaitAtAShutGateAndComeWhenItOpens) {
    Yard yard = divided_yard();
    yard.prop(Role::gate, {3, 0, -3.8F}, {4.4F, 5, -3.7F}, {{{"needs", std::string{"open"}}}});
    Play play(yard, {}, 60, {.flags = {"open"}});
    EXPECT_FALSE(arrives(play.game, 5));
    Game copy = play.game;
    for (Game* game : {&play.game, &copy}) {
        game->set_flag("open");
        EXPECT_TRUE(arrives(*game, 5));
    }
    EXPECT_EQ(copy.hash(), play.game.hash());
}

TEST(Hunters3D, TakeAnotherDoorWhenACrateIsInTheFirst) {
    Yard yard;
    yard.box({-6, -1, -8}, {6, 0, 2}).box({-4.6F, 0, -4}, {-0.7F, 5, -3.5F});
    yard.box({0.7F, 0, -4}, {6, 5, -3.5F}).prop(hunter_at({0, 0, -7}));
    Play play(yard.prop(Role::crate, {0, 0, -3.75F}), {}, 60);
    EXPECT_TRUE(arrives(play.game, 6));
}

TEST(Hunters3D, DoNotLeapAGapThatIsTooWide) {
    Yard yard;
    yard.box({-2, -1, -2}, {2, 0, 2}).box({-2, -1, -13}, {2, 0, -9}).prop(hunter_at({0, 0, -12}));
    Play play(yard, {}, 60);
    EXPECT_FALSE(arrives(play.game, 4));
    EXPECT_NEAR(play.game.enemies()[0].body.position.z, -9.25, 0.3);
    EXPECT_TRUE(play.game.enemies()[0].body.grounded());
}

TEST(Hunters3DStrength, ArriveInSeededMazesWithStairsGapsAndDrops) {
    const std::uint32_t count = std::getenv("FOOTWORK_FULL") != nullptr ? 100 : 5;
    int trips = 0;
    int arrived = 0;
    for (std::uint32_t seed = 1; seed <= count; ++seed) {
        Maze maze{seed};
        const Play play(maze.yard.prop(hunter_at({0.3F, 0, 0.2F})), {}, 60);
        for (const Vec3 room : std::span{maze.rooms}.subspan(1)) {
            Game game = play.game;
            game.hero().teleport(room + Vec3{1.2F, 0, -1.1F});
            ++trips;
            const bool came = arrives(game, 25);
            arrived += came ? 1 : 0;
            if (!came)
                std::printf("seed %u: no way to (%g, %g, %g)\n", seed, room.x, room.y, room.z);
        }
    }
    std::printf("%d of %d trips\n", arrived, trips);
    EXPECT_GE(arrived * 100, trips * 99);
}

}  // namespace
}  // namespace footwork::third_person
