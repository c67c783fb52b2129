#include <gtest/gtest.h>

#include <footwork/machine/state_set.hpp>

namespace footwork {
namespace {

/// The letters of the states that want to run, and what the states have done.
struct Script {
    std::string wanted;
    std::string log;
};

struct Letter {
    char letter = 0;

    [[nodiscard]] bool wants(const Script& script) const {
        return script.wanted.find(letter) != std::string::npos;
    }
    void enter(Script& script) const { script.log += {'+', letter}; }
    void fixed_update(Script& script) const { script.log += letter; }
    void exit(Script& script) const { script.log += {'-', letter}; }
};

/// It takes two ticks.
struct Brief : Letter {
    struct Memory {
        std::uint8_t ticks = 0;
    };
    Progress fixed_update(Script& script, Memory& memory) const {
        script.log += letter;
        return ++memory.ticks % 2 == 0 ? Progress::complete : Progress::running;
    }
};

struct Family : ::testing::Test {
    Family() {
        set.add(Letter{'i'}, {"i"});
        set.add(Letter{'P'}, {"P", 5});
        set.add(Letter{'a'}, {.name = "a", .priority = 1, .parent = "P"});
        set.add(Letter{'Q'}, {.name = "Q", .priority = 2, .parent = "P"});
        set.add(Letter{'b'}, {.name = "b", .priority = 9, .parent = "Q"});
        set.add(Brief{{'c'}}, {.name = "c", .priority = 8, .parent = "P"});
        set.add(Letter{'x'}, {.name = "x", .is_action = true});
        set.add(Brief{{'y'}}, {.name = "y", .priority = 1, .is_action = true});
        machine = set.start();
    }
    std::string tick(std::string wanted) {
        Script script{std::move(wanted)};
        set.step(machine, script);
        return script.log;
    }

    StateSet<Script> set;
    MachineState machine;
};

TEST_F(Family, AParentGatesItsChildren) {
    EXPECT_EQ(tick("iab"), "+ii");
    EXPECT_EQ(tick("iPb"), "-i+PP");
    machine.enable(set.find("P"), false);
    EXPECT_EQ(tick("iPQab"), "-P+ii");
}

TEST_F(Family, EnterAndExitRunFromTheCommonAncestor) {
    EXPECT_EQ(tick("PQb"), "+P+Q+bb");
    EXPECT_EQ(set.path(machine.current), "P/Q/b");
    EXPECT_EQ(tick("Pa"), "-b-Q+aa");
    EXPECT_EQ(tick("P"), "-aP");
    EXPECT_EQ(tick("PQa"), "+QQ");
    EXPECT_EQ(tick("i"), "-Q-P+ii");
}

TEST_F(Family, AChildThatHasBegunMayFinish) {
    EXPECT_EQ(tick("Pc"), "+P+cc");
    EXPECT_EQ(tick("i"), "c");
    EXPECT_EQ(tick("i"), "-c-P+ii");
}

TEST_F(Family, AnActionRunsBesideTheCurrentStateAndEndsWhenNoneIsWanted) {
    EXPECT_EQ(tick("ix"), "+xx+ii");
    EXPECT_EQ(tick("Pxy"), "-x+yy-i+PP");
    EXPECT_EQ(set.name(set.action(machine).current), "y");
    EXPECT_EQ(tick("P"), "yP");
    EXPECT_EQ(tick("P"), "-yP");
    EXPECT_EQ(set.action(machine).current, StateId::none);
    EXPECT_EQ(machine.ticks_in_state, 3U);
}

TEST_F(Family, AParentMustComeFirstAndLeavesItsChildrenToItsOwn) {
    EXPECT_EQ(set.add(Letter{'z'}, {.name = "z", .parent = "nobody"}), StateId::none);
    set.remove("Q");
    EXPECT_EQ(set.path(set.find("b")), "P/b");
}

struct Tuned {
    double speed = 1;

    std::vector<Field> fields() { return {{"tuned.speed", &speed, 0, 9}}; }
    [[nodiscard]] bool wants(const Script& script) const { return script.wanted == "i"; }
    void fixed_update(Script& script) const {
        script.log = std::to_string(static_cast<int>(speed));
    }
};

TEST_F(Family, TuningAStateLeavesCopiesOfTheSetAsTheyWere) {
    set.replace("i", Tuned{});
    const StateSet<Script> copy = set;
    EXPECT_FALSE(find_field(set.fields(), "tuned.speed")->set(4));
    EXPECT_EQ(tick("i"), "4");
    set = copy;
    EXPECT_EQ(tick("i"), "1");
}

}  // namespace
}  // namespace footwork
