#include <set>
#include <string>

#include <gtest/gtest.h>
#include <footwork/machine/state_set.hpp>

namespace footwork {
namespace {

/// The machine knows nothing of bodies: any type can be its context.
struct Story {
    std::set<char> wanted;
    /// "+a" for an entry, "a" for a fixed update and "-a" for an exit.
    std::string log;
};

struct Logged {
    char name;

    [[nodiscard]] bool wants(const Story& story) const { return story.wanted.contains(name); }
    void enter(Story& story) const { story.log += {'+', name}; }
    void fixed_update(Story& story) const { story.log += name; }
    void exit(Story& story) const { story.log += {'-', name}; }
};

/// Complete after a number of ticks, counted afresh on each entry.
struct Timed : Logged {
    int ticks;

    struct Memory {
        int done = 0;
        int entries = 100;
    };

    void enter(Story& story, Memory& memory) const {
        Logged::enter(story);
        memory = {0, memory.entries + 1};
    }
    Progress fixed_update(Story& story, Memory& memory) const {
        Logged::fixed_update(story);
        return ++memory.done >= ticks ? Progress::complete : Progress::running;
    }
    [[nodiscard]] Pose update(const Story& /*story*/, const Memory& memory) const {
        return {.rate = 1.0 * memory.done};
    }
};

/// Complete as soon as it is entered.
struct Instant {
    char name;
    /// Whether it wants to run after any other state, instead of when it is named.
    bool follows = false;

    [[nodiscard]] bool wants(const Story& story) const {
        return follows ? !story.log.ends_with(name) : Logged{name}.wants(story);
    }
    Progress enter(Story& story) const {
        Logged{name}.enter(story);
        return Progress::complete;
    }
    void fixed_update(Story& story) const { Logged{name}.fixed_update(story); }
    void exit(Story& story) const { Logged{name}.exit(story); }
};

struct Player {
    const StateSet<Story>& set;
    MachineState machine = set.start();

    /// What happens in `ticks` during which the states named in `wanted` want to run.
    std::string play(std::string_view wanted, int ticks = 1) {
        Story story{{wanted.begin(), wanted.end()}};
        for (; ticks > 0; --ticks) set.step(machine, story);
        return story.log;
    }
};

template <class... States>
StateSet<Story> rising_priorities(Choosing choosing, States... states) {
    StateSet<Story> set{choosing};
    int priority = 0;
    (set.add(states, {std::string{states.name}, priority++}), ...);
    return set;
}

TEST(Machine, EntersTheFirstStateAndChangesOnlyForAnother) {
    const auto set = rising_priorities(Choosing::every_tick, Logged{'a'}, Logged{'b'});
    Player player{set};
    EXPECT_EQ(player.play("a", 3), "+aaaa");
    EXPECT_EQ(player.machine.ticks_in_state, 3);
    EXPECT_EQ(player.play("ab", 2), "-a+bbb");
    EXPECT_EQ(player.machine.ticks_in_state, 2);
    EXPECT_EQ(player.play(""), "b") << "with no state wanting to run, the current one carries on";
    EXPECT_EQ(player.play("a"), "-b+aa");
    EXPECT_EQ(set.name(player.machine.previous), "b");
}

TEST(Machine, AStateThatReportsProgressRunsUntilCompleteUnlessOutranked) {
    const auto set =
        rising_priorities(Choosing::every_tick, Logged{'a'}, Timed{{'t'}, 3}, Logged{'z'});
    Player player{set};
    EXPECT_EQ(player.play("at"), "+tt");
    EXPECT_EQ(player.play("a", 3), "tt-t+aa");
    EXPECT_EQ(player.play("at"), "-a+tt");
    EXPECT_EQ(set.pose(player.machine, {}).rate, 1) << "it starts afresh";
    EXPECT_EQ(player.play("az"), "-t+zz");
    EXPECT_EQ(set.pose(player.machine, {}).clip, name_id("z"));
    EXPECT_EQ(set.memory<Timed>(player.machine, set.find("t")).entries, 102);
}

TEST(Machine, CanChooseOnlyOnCompletion) {
    const auto set = rising_priorities(Choosing::on_completion, Timed{{'t'}, 3}, Logged{'z'});
    Player player{set};
    EXPECT_EQ(player.play("t"), "+tt");
    EXPECT_EQ(player.play("z", 3), "tt-t+zz");
}

TEST(Machine, AStateThatCompletesAsItIsEnteredIsExitedEachTime) {
    const auto set = rising_priorities(Choosing::on_completion, Instant{'a'}, Instant{'i'});
    Player player{set};
    player.play("a");
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(player.play("ai"), "-a+ii");
        EXPECT_EQ(player.play("a"), "-i+aa");
    }
}

TEST(Machine, TwoStatesThatEachWantToFollowTheOtherChangeOnceATick) {
    const auto set =
        rising_priorities(Choosing::every_tick, Instant{'a', true}, Instant{'b', true});
    EXPECT_EQ(Player{set}.play("", 3), "+bb-b+aa-a+bb");
}

TEST(Machine, AStateIsEnteredAgainOnlyIfDeclared) {
    for (const bool reenter : {false, true}) {
        StateSet<Story> set;
        set.add(Timed{{'h'}, 2}, {.name = "hurt", .reenter = reenter});
        EXPECT_EQ(Player{set}.play("h", 4), reenter ? "+hhh-h+hhh" : "+hhhhh");
    }
}

TEST(Machine, EachCharacterHasItsOwnMemoryAndSwitches) {
    const auto set = rising_priorities(Choosing::every_tick, Logged{'a'}, Timed{{'t'}, 9});
    Player first{set};
    Player second{set};
    first.play("t", 4);
    second.play("t", 1);
    EXPECT_EQ(set.pose(first.machine, {}).rate, 4);
    first.machine.enable(set.find("t"), false);
    EXPECT_EQ(first.play("t"), "-t+aa") << "a state that is switched off is left at once";
    EXPECT_EQ(second.play(""), "t");
}

TEST(Machine, StatesAreReplacedAndRemovedWithoutMovingTheOthers) {
    auto set = rising_priorities(Choosing::every_tick, Logged{'a'}, Logged{'b'}, Logged{'c'});
    const StateId last = set.find("c");
    EXPECT_TRUE(set.remove("b"));
    EXPECT_FALSE(set.remove("b"));
    EXPECT_EQ(set.replace("c", Timed{{'x'}, 1}), last);
    EXPECT_EQ(set.replace("b", Logged{'x'}), StateId::none);
    EXPECT_EQ(Player{set}.play("abc"), "+aa");
    EXPECT_EQ(Player{set}.play("ax"), "+xx");
}

TEST(Machine, RefusesATakenNameAndMoreThanFits) {
    StateSet<Story> set;
    int added = 0;
    while (set.add(Timed{{'t'}, 1}, {std::to_string(added)}) != StateId::none) ++added;
    EXPECT_EQ(set.extra_memory().size(),
              added * sizeof(Timed::Memory) - MachineState::memory_capacity);
    set.remove("1");
    EXPECT_EQ(set.add(Logged{'a'}, {"0"}), StateId::none);
    EXPECT_EQ(added, MachineState::state_capacity);
}

struct Generic {
    [[nodiscard]] bool wants(const auto& story) const { return story.wanted.contains('g'); }
    void observe(const auto& /*story*/, auto& memory) const { ++memory.seen; }
    void enter(auto& story) const { story.log += "+g"; }
    Progress fixed_update(auto& story) const {
        story.log += 'g';
        return Progress::complete;
    }
    void exit(auto& story) const { story.log += "-g"; }
    [[nodiscard]] Pose update(const auto& /*story*/, const auto& memory) const {
        return {.rate = 1.0 * memory.seen};
    }

    struct Memory {
        int seen = 0;
    };
};

struct Overloaded : Generic {
    using Generic::enter, Generic::exit, Generic::fixed_update, Generic::observe, Generic::update;
    void observe(int) const {}
    void enter(int) const {}
    void fixed_update(int) const {}
    void exit(int) const {}
    void update(int) const {}
};

struct Sealed final : Overloaded {};

/// Its hooks cannot be called, so they must be found, and fail to compile.
struct Miswritten {
    void enter(auto& /*story*/) {}
    void exit(int) const {}
    void exit(char) const {}

private:
    void update(const Story& /*story*/) const {}
};
using MiswrittenAdapter = detail::StateAdapter<Miswritten, Story>;
static_assert(MiswrittenAdapter::has<detail::Enter>() && MiswrittenAdapter::has<detail::Exit>() &&
              MiswrittenAdapter::has<detail::Update>() &&
              !MiswrittenAdapter::has<detail::Observe>());

TEST(Machine, RunsHooksThatAreTemplatesOrOverloaded) {
    const auto check = [](auto state) {
        StateSet<Story> set;
        set.add(Logged{'a'}, {"a"});
        set.add(state, {"g", 1});
        Player player{set};
        EXPECT_EQ(player.play("g", 2), "+ggg");
        EXPECT_EQ(player.machine.complete, 1);
        EXPECT_EQ(set.pose(player.machine, {}).rate, 2);
        EXPECT_EQ(player.play("a"), "-g+aa");
    };
    check(Generic{});
    check(Overloaded{});
    check(Sealed{});
}

template <std::size_t bytes>
struct Remembering : Logged {
    struct Memory {
        std::array<char, bytes> letters{};
    };
};

TEST(Machine, RemovingOrShrinkingAStateFreesItsMemory) {
    StateSet<Story> set;
    set.add(Remembering<20>{}, {"first"});
    const StateId timed = set.add(Timed{{'t'}, 2}, {"t"});
    set.add(Remembering<20>{}, {"last"});
    set.remove("first");
    set.remove("last");
    set.add(Remembering<40>{}, {"both"});
    set.replace("both", Remembering<39>{});
    set.add(Remembering<1>{}, {"more"});
    EXPECT_TRUE(set.extra_memory().empty());

    Player player{set};
    player.play("t");
    EXPECT_EQ(set.memory<Timed>(player.machine, timed).entries, 101);
}

TEST(Machine, RemovingAStateFreesItsPlace) {
    StateSet<Story> set;
    set.add(Logged{'x'}, {"x"});
    set.add(Logged{'a'}, {"a"});
    for (int round = 0; round < 100; ++round) {
        set.remove("x");
        ASSERT_NE(set.add(Logged{'x'}, {"x"}), StateId::none);
    }
    EXPECT_EQ(Player{set}.play("ax"), "+aa") << "of equals, the one added first";
}

TEST(Machine, AFailureThatIsIgnoredStopsTheProgram) {
    StateSet<Story> set;
    set.add(Logged{'a'}, {"a"});
    EXPECT_DEATH(set.add(Logged{'a'}, {"a"}), "state 'a' cannot be added: its name is taken");
    EXPECT_DEATH(set.replace("b", Logged{'b'}), "none of that name");
    set.add(Remembering<49>{}, {"big"});
    EXPECT_DEATH(Player{set}.play("a"), "pass each character's copy");
}

}  // namespace
}  // namespace footwork
