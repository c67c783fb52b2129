#include <gmock/gmock.h>

#include <footwork/files/level_parts.hpp>

#include "samples.hpp"

namespace footwork::files::samples::editing {
namespace {

using ::testing::ElementsAre;
using Names = std::vector<std::string>;

std::string yard() {
    return tmx(
        tile_layer("Background", {"33333333", "33333333"}) + tile_layer("Ground", {"11111122"}) +
        object_layer("Things", R"(<object id="1" type="Player" x="24" y="80"><point/></object>
        <object id="2" name="Big Mine" type="Mine" x="48" y="64" width="32" height="16"/>
        <object id="3" type="Mine" gid="2147483652" x="96" y="80" width="16" height="16"/>
        <object id="4" type="Exit" x="112" y="48" width="16" height="32"/>
        <object id="5" name="Wire" x="0" y="0"><polyline points="0,0 32,32"/></object>)"));
}

Names names_at(const LevelFile& file, Point place, double reach = 0) {
    Names names;
    for (const PartId id : parts_at(file, place, reach))
        names.push_back(describe_part(file, id)->name);
    return names;
}

LevelPart part_at(const LevelFile& file, Point place) {
    return describe_part(file, parts_at(file, place).at(0)).value();
}

Names lines_of(const std::vector<SettingChange>& changes) {
    Names lines;
    for (const auto& [tables, key, value] : changes) {
        std::string& line = lines.emplace_back();
        for (const std::string& table : tables) line.append(table).append("/");
        line.append(key).append("=").append(value);
    }
    return lines;
}

TEST(LevelParts, WhatHasARoleIsFoundFirst) {
    const LevelFile file = load_file(yard());
    EXPECT_THAT(names_at(file, {6.5, 0.99}, 0.2),
                ElementsAre("tile 1 of 'sheet'", "tile 2 of 'sheet'"));
    EXPECT_THAT(names_at(file, {7.5, 2.5}), ElementsAre("object 'Exit' #4"));
    EXPECT_THAT(names_at(file, {1.1, 5}, 0.2), ElementsAre("object 'Wire' #5"));
    EXPECT_THAT(names_at(file, {1.8, 5.8}, 0.2), ElementsAre());
    EXPECT_THAT(names_at(file, {1e300, -1e300}), ElementsAre());
    EXPECT_FALSE(describe_part(file, {0, 1, 99}));
}

TEST(LevelParts, AnEdgeIsChangedWhereItIsStated) {
    const LevelFile plain = load_file(yard());
    EXPECT_EQ(edge_choice(plain, 0), "wall");
    EXPECT_EQ(edge_choice(plain, 2), "kill");
    EXPECT_EQ(edge_choice(plain, 3), "open");
    EXPECT_THAT(lines_of({change_edge(plain, 1, "exit")}), ElementsAre("edges/right=\"exit\""));

    const std::string name = plain.levels[0].level.name;
    const LevelFile stated =
        load_file(yard(), "edges.right = 'exit'\n[levels.'" + name + "']\nedges.top = 'kill'");
    EXPECT_EQ(edge_choice(stated, 1), "exit");
    EXPECT_EQ(edge_choice(stated, 3), "kill");
    EXPECT_THAT(lines_of({change_edge(stated, 3, "wall")}),
                ElementsAre("levels/" + name + "/edges/top=\"wall\""));
}

TEST(LevelParts, AChangeThatANarrowerRuleOverrulesIsTold) {
    const std::string rules = "[objects]\nmine = { role = 'hazard', hitbox = [0, 0, 1, 0.5] }\n";
    const LevelPart mine = part_at(load_file(yard(), rules), {4.5, 1.5});
    const LevelFile after = load_file(yard(), rules + "[layers]\nThings = 'pickup'");
    EXPECT_HAS(check_role(after, mine, "pickup").value().message, "narrower rule");
    EXPECT_FALSE(check_role(after, mine, "hazard"));
    EXPECT_TRUE(check_hitbox(after, mine.id, Hitbox{0, 0, 1, 1}));
    EXPECT_FALSE(check_hitbox(after, mine.id, Hitbox{0, 0, 1, 0.5}));
}

TEST(LevelParts, APartTellsItsRoleItsReasonAndWhatWouldMatchIt) {
    const LevelFile file =
        load_file(yard(), "[objects]\nmine = { role = 'hazard', hitbox = [0, 0, 0.25, 0.5] }");
    const LevelPart mine = part_at(file, {4.5, 1.5});
    EXPECT_EQ(mine.role, Role::hazard);
    EXPECT_HAS(mine.reason, "line 2");
    EXPECT_FALSE(mine.guessed);
    EXPECT_EQ(mine.frame, (Corners{{{3, 1}, {5, 1}, {5, 2}, {3, 2}}}));
    EXPECT_EQ(mine.hitbox, (Hitbox{0, 0, 0.25, 0.5}));
    Names matches;
    for (const PartMatch& match : mine.matches)
        matches.push_back(match.label + " " + std::to_string(match.in_file));
    EXPECT_THAT(matches, ElementsAre("this object 1", "object 'Big Mine' 1", "object 'Mine' 2",
                                     "layer 'Things' 5"));
    EXPECT_EQ(mine.usual_match, 2U);
    EXPECT_EQ(parts_matched(file, 0, mine.matches[2]).size(), 2U);
    EXPECT_THAT(
        lines_of({change_hitbox(rule_for(file, mine.matches[2], {}), Hitbox{0, 0, 1, 1.0 / 3})}),
        ElementsAre("objects/mine/hitbox=[0, 0, 1, 0.3333]"));

    const LevelPart mirrored = part_at(file, {6.5, 1.5});
    EXPECT_EQ(mirrored.frame[0], (Point{7, 1}));
    EXPECT_EQ(mirrored.hitbox, mine.hitbox);
}

TEST(LevelParts, ARangeInTheSettingsIsOfferedAsItIsWritten) {
    const LevelFile file = load_file(yard(), "[tiles]\n'1-2' = 'ice'");
    const LevelPart tile = part_at(file, {0.5, 0.5});
    EXPECT_EQ(tile.matches[tile.usual_match].match, "1-2");
    EXPECT_EQ(tile.matches[tile.usual_match].in_file, 8U);
}

TEST(LevelParts, EveryChoiceOfRoleIsReadBackForEveryNarrowMatch) {
    const LevelFile file = load_file(yard());
    for (const Point place : {Point{6.5, 0.5}, {4.5, 1.5}}) {
        const LevelPart part = part_at(file, place);
        for (const std::string& choice : role_choices(file)) {
            const SettingChange change =
                change_role(rule_for(file, part.matches[0], {}), choice).back();
            const LevelFile changed =
                load_file(yard(), change.tables[0] + ".'" + change.tables[1] + "'." + change.key +
                                      " = " + change.value);
            const LevelPart now = *describe_part(changed, part.id);
            EXPECT_TRUE(name_of(now.role) == choice || now.kind == choice)
                << part.name << " as " << choice << ": " << now.reason;
        }
    }
}

TEST(LevelParts, MarkersAreWrittenInTheFilesUnitsAndComeBackWhereTheyWerePut) {
    const Marker spawn{Role::spawn, {2.5, 1, 0, 0}};
    const Marker goal{Role::door, {5, 2, 1, 2}};
    for (const auto& [top, feet, area] :
         {std::array<std::string, 3>{"version = 1", "spawn=[2.5, 1]", "goal=[5, 2, 1, 2]"},
          {"units = 'pixels'", "spawn=[40, 80]", "goal=[80, 32, 16, 32]"}}) {
        const LevelFile file = load_file(yard(), top);
        EXPECT_THAT(lines_of(place_marker(file, spawn)), ElementsAre(feet));
        EXPECT_THAT(lines_of(place_marker(file, goal)), ElementsAre(area));

        const LevelFile moved =
            load_file(yard(), std::string{top}.append("\n").append(feet).append("\n").append(area));
        const std::vector<Marker> markers = markers_of(moved);
        ASSERT_EQ(markers.size(), 2U);
        for (const Marker& marker : markers)
            EXPECT_EQ(marker.area, marker.role == Role::spawn ? spawn.area : goal.area);
        EXPECT_EQ(part_at(moved, {7.5, 2.5}).role, Role::none);
    }
}

TEST(LevelParts, InAWorldPlacesAreTheRoomsOwn) {
    const Folder folder;
    folder.write("west.tmx", yard());
    folder.write(
        "East End.tmx",
        tmx(floor_layer() +
            object_layer("Things",
                         R"(<object id="2" type="Coin" x="16" y="64" width="16" height="16"/>)")));
    const auto world = folder.write(
        "w.world",
        R"({"type":"world","maps":[{"fileName":"west.tmx","x":0,"y":0},{"fileName":"East End.tmx","x":128,"y":0}]})");
    const LevelFile file =
        *load_levels(world, {.settings_text = "[levels.east_end]\nunits = 'pixels'"});
    const LevelPart coin = part_at(file, {9.5, 1.5});
    EXPECT_EQ(coin.id.level, 1U);
    EXPECT_EQ(coin.frame[0], (Point{9, 1}));
    EXPECT_EQ(coin.matches[0].in_file, 1U);
    EXPECT_THAT(rule_for(file, coin.matches[0], 1),
                ElementsAre("levels", "east_end", "objects", "#2"));
    EXPECT_THAT(lines_of(place_marker(file, {Role::door, {12, 2, 0, 0}}, 0)),
                ElementsAre("levels/east_end/goal=[64, 64]", "levels/west/goal="));
}

}  // namespace
}  // namespace footwork::files::samples::editing
