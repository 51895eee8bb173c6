#include "formats/project_files.h"
#include "merging/merge.h"
#include "model/area_template.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

/// One area, which two people then edit.
struct TwoSides {
    void start_from_mine() { base = theirs = mine; }
    Area& my_area() { return edit_first_area(mine); }
    Area& their_area() { return edit_first_area(theirs); }

    Area merged_cleanly() const {
        const Merged merged = merge(base, mine, theirs, true);
        CHECK(merged.conflicts.empty());
        CHECK(merge(base, mine, theirs, false).project == merged.project);
        return first_area(merged.project);
    }
    Conflict only_conflict() const {
        const Merged merged = merge(base, mine, theirs, true);
        REQUIRE(merged.conflicts.size() == 1);
        return merged.conflicts.front();
    }
    Area keeping(bool is_mine) const {
        return first_area(merge(base, mine, theirs, is_mine).project);
    }

    Project base = level(R"(
        S......E
        ........
        ########)");
    Project mine = base;
    Project theirs = base;
};

} // namespace

TEST_CASE("Cells that two people painted side by side, or alike, merge") {
    TwoSides sides;
    edit_terrain(sides.my_area()).fill({1, 1, 2, 1}, 1);
    edit_terrain(sides.their_area()).fill({2, 1, 2, 1}, 1);
    edit_terrain(sides.their_area()).set({0, 2}, 0);
    CellGrid expected = terrain_of(sides.their_area());
    expected.set({1, 1}, 1);
    CHECK(terrain_of(sides.merged_cleanly()) == expected);
}

TEST_CASE("Only the cells painted in two ways conflict, and the conflict says where they are") {
    TwoSides sides;
    edit_terrain(sides.my_area()).fill({1, 1, 3, 1}, 1);
    edit_terrain(sides.their_area()).fill({2, 1, 3, 1}, 2);
    const Conflict conflict = sides.only_conflict();
    CHECK(conflict.text ==
          R"(Area "Level", layer "Terrain": you both painted 2 cells, from 2, 1 to 3, 1)");
    CHECK(conflict.area == sides.my_area().id);
    CHECK(conflict.pixels == Rect{32, 16, 32, 16});
    const bool is_mine = GENERATE(true, false);
    const CellGrid cells = terrain_of(sides.keeping(is_mine));
    CHECK(cells.at({1, 1}) == 1);
    CHECK(cells.at({2, 1}) == (is_mine ? 1 : 2));
    CHECK(cells.at({4, 1}) == 2);
}

TEST_CASE("Placed tiles merge by cell, and each keeps its own tileset") {
    TwoSides sides;
    sides.my_area().layers.push_back({.id = {5}, .kind = TilesLayer{}});
    sides.start_from_mine();
    const auto put = [](Area& area, Point cell, Id tileset) {
        auto& layer = std::get<TilesLayer>(area.layers.back().kind);
        place_tile(layer, cell, {sheet_slot(layer, {tileset}), {3, 1}}, false);
    };
    put(sides.my_area(), {1, 1}, {8});
    put(sides.their_area(), {2, 1}, {9});
    Area expected = sides.my_area();
    put(expected, {2, 1}, {9});
    CHECK(sides.merged_cleanly() == expected);

    put(sides.their_area(), {1, 1}, {9});
    CHECK(sides.only_conflict().text.ends_with("you both painted cell 1, 1"));
}

TEST_CASE("Entities merge one by one, and field by field") {
    TwoSides sides;
    const Id lift = place(sides.mine, {32, 16}, Platform{});
    const Id coin = place(sides.mine, {48, 16}, Coin{});
    sides.start_from_mine();
    edit_entity(sides.my_area(), lift).position = {64, 16};
    add_entity(sides.my_area(), {{2}, {}, Checkpoint{}});
    std::get<Platform>(edit_entity(sides.their_area(), lift).kind).surface = Solidity::solid;
    add_entity(sides.their_area(), {{1}, {}, Label{}});
    std::erase_if(sides.their_area().entities.edit(),
                  [&](const Entity& each) { return each.id == coin; });

    Area expected = sides.their_area();
    edit_entity(expected, lift).position = {64, 16};
    add_entity(expected, {{2}, {}, Checkpoint{}});
    CHECK(sides.merged_cleanly() == expected);

    SECTION("unless both changed one field") {
        edit_entity(sides.their_area(), lift).position = {80, 16};
        CHECK(sides.only_conflict().text == R"(Area "Level", the platform at cell 4, 1, position: )"
                                            "you have (64, 16), and the disk has (80, 16)");
    }
    SECTION("or one changed what the other deleted") {
        edit_entity(sides.my_area(), coin).position = {16, 16};
        CHECK(sides.only_conflict().text ==
              R"(Area "Level", the coin at cell 1, 1: you changed it, and it was deleted on disk)");
        CHECK(find_entity(sides.keeping(true), coin) != nullptr);
        CHECK(find_entity(sides.keeping(false), coin) == nullptr);
    }
}

TEST_CASE("Settings, abilities, tuning, routes, promises, waves and fields all merge") {
    TwoSides sides;
    sides.my_area().waves = {{.name = "One"}, {.name = "Two"}};
    sides.start_from_mine();
    const auto my_edits = [](Area& area) {
        area.name = "Docks";
        area.settings.abilities.set(Ability::dash, false);
        area.tuning["jump.height"] = 60;
        area.routes.emplace_back(Route{{1}, "Mine"});
        area.promises.push_back({AllCoins{}});
        area.promises.push_back({CasualRoute{}});
        area.waves.back().kills = 3;
        area.settings.edges.left = Edge::exit;
        area.accepted_traps.push_back({8, 16});
        set_property(area.properties, {"music", custom::Text{"calm"}});
    };
    my_edits(sides.my_area());
    Area& theirs = sides.their_area();
    theirs.settings.abilities.set(Ability::double_jump);
    theirs.tuning["dash.buffer"] = 3;
    theirs.routes.emplace_back(Route{{2}, "Theirs"});
    theirs.promises = {{FastestUnder{}}, {AllCoins{}}};
    theirs.settings.edges.right = Edge::deadly;
    theirs.accepted_traps.push_back({40, 16});
    theirs.waves.back().name = "Last";
    theirs.layers.front().opacity = 0.5;
    set_property(theirs.properties, {"dark", custom::Switch{true}});

    Area expected = theirs;
    my_edits(expected);
    expected.promises = {{FastestUnder{}}, {AllCoins{}}, {CasualRoute{}}};
    CHECK(sides.merged_cleanly() == expected);
}

TEST_CASE("An area that was grown at two edges has both") {
    TwoSides sides;
    resize(sides.my_area(), {-32, 0, 160, 48});
    resize(sides.their_area(), {0, 0, 128, 80});
    CHECK(sides.merged_cleanly().bounds == Rect{-32, 0, 160, 80});
}

TEST_CASE("Shrinking an area past what the other side painted is a conflict") {
    TwoSides sides;
    resize(sides.their_area(), {0, 0, 64, 48});
    edit_terrain(sides.my_area()).set({1, 1}, 1);
    CHECK(sides.merged_cleanly().bounds.width == 64);

    edit_terrain(sides.my_area()).set({6, 1}, 1);
    CHECK(sides.only_conflict().pixels == Rect{96, 16, 16, 16});
    CHECK(sides.keeping(true) == sides.my_area());
    CHECK(sides.keeping(false).bounds.width == 64);
    CHECK(terrain_of(sides.keeping(false)).at({6, 1}) == 0);
}

TEST_CASE("Keys that two people retimed past each other are a conflict") {
    TwoSides sides;
    const Id lift = place(sides.mine, {}, Platform{.path = {.keys = {{0}, {30}, {90}}}});
    sides.start_from_mine();
    path_of(edit_entity(sides.my_area(), lift))->keys[1].tick = 70;
    path_of(edit_entity(sides.their_area(), lift))->keys[2].tick = 50;
    CHECK(sides.only_conflict().text.ends_with("path: you both retimed its keys"));
}

TEST_CASE("Edits that together leave a shape too few points are a conflict") {
    TwoSides sides;
    const Id line = place(sides.mine, {}, FreeShape{.is_closed = false});
    sides.start_from_mine();
    std::get<FreeShape>(edit_entity(sides.my_area(), line).kind).is_closed = true;
    std::get<FreeShape>(edit_entity(sides.their_area(), line).kind).points.pop_back();
    CHECK(sides.only_conflict().text.ends_with("you both changed its outline"));
}

TEST_CASE("A terrain, a layer or a tileset that was deleted comes back if it is newly used") {
    TwoSides sides;
    Tileset spare = *sides.mine.tilesets.front();
    spare.id = {9};
    sides.mine.tilesets.emplace_back(spare);
    sides.my_area().layers.insert(sides.my_area().layers.begin(), {.id = {5}});
    sides.start_from_mine();
    const Id ground = main_layer(sides.my_area())->id;
    sides.theirs.tilesets.pop_back();
    remove_layer(sides.their_area(), {5});
    std::erase_if(std::get<CellsLayer>(find_layer(sides.their_area(), ground)->kind).terrains,
                  [](const Terrain& terrain) { return terrain.value == 2; });
    CHECK(merge(sides.base, sides.mine, sides.theirs, true).project == sides.theirs);

    edit_terrain(sides.my_area()).set({1, 1}, 2);
    sides.my_area().layers.push_back(
        {.id = {6}, .kind = RulesLayer{{{5}}, {sides.mine.rule_sets.front()->id}, {{9}}}});
    const Project merged = merge(sides.base, sides.mine, sides.theirs, false).project;
    std::map<std::string, std::string> files;
    for (const auto& [name, bytes] : encode_project(merged)) {
        files[name] = bytes;
    }
    CHECK(decode_project("", [&](const std::string& name) { return files.at(name); }).project ==
          merged);
    CHECK(terrain_of(first_area(merged)).at({1, 1}) == 2);
}

TEST_CASE("An area that one side added follows the other's change to the template") {
    TwoSides sides;
    sides.mine.area_template.edit().settings.background = white;
    follow_template(sides.mine, *sides.base.area_template);
    IdSource ids(1);
    sides.theirs.areas.emplace_back(area_from_template(sides.theirs, "New", ids));
    CHECK(merge(sides.base, sides.mine, sides.theirs, true).project.areas[1]->settings.background ==
          white);
}

} // namespace ghostline::test
