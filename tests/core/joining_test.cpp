#include "support/catch.h"
#include "support/levels.h"
#include "support/saved_project.h"
#include "support/worlds.h"
#include "tiling/tile_cache.h"
#include "world/joining.h"

namespace ghostline::test {
namespace {

Project two_halls() {
    return world_of({{"West", {0, 0}, R"(
        ######
        #.....
        #S....
        ######)"},
                     {"East", {6, 0}, R"(
        ######
        .....#
        ....E#
        ######)"}});
}

} // namespace

TEST_CASE("Rooms that touch have one opening wherever both edges are open") {
    Project project = two_halls();
    const auto& west = room_named(project, "West").adjoining->openings;
    const auto& east = room_named(project, "East").adjoining->openings;
    REQUIRE(west.size() == 1);
    REQUIRE(east.size() == 1);
    CHECK(west[0].id == east[0].id);
    CHECK(west[0].span == Rect{96, 16, 0, 32});
    CHECK(east[0].side == Side::left);

    SECTION("and none at another depth, a pixel apart, or into a draft") {
        const int change = GENERATE(0, 1, 2);
        edit_room(project, "East", [&](Area& area) {
            area.place->depth = change == 0 ? 1 : 0;
            area.place->position.x += change == 1 ? 1 : 0;
            area.is_draft = change == 2;
        });
        CHECK(room_named(project, "West").adjoining->openings.empty());
    }
    SECTION("a gap that no hero fits through is none") {
        edit_room(project, "East", [](Area& area) { area.place->position.y += 24; });
        CHECK(room_named(project, "West").adjoining->openings.empty());
    }
    SECTION("a shape is a wall as cells are") {
        edit_room(project, "East", [](Area& area) {
            add_entity(area, {{1}, {0, 16}, FreeShape{{{0, 0}, {8, 0}, {8, 32}, {0, 32}}}});
        });
        const AdjoiningRooms& adjoining = *room_named(project, "West").adjoining;
        CHECK(adjoining.openings.empty());
        REQUIRE(adjoining.blind_openings.size() == 1);
        CHECK(adjoining.blind_openings[0].area == room_named(project, "East").id);
    }
    SECTION("rooms that overlap do not join, and say where") {
        edit_room(project, "East", [](Area& area) { area.place->position.x -= 16; });
        const AdjoiningRooms& adjoining = *room_named(project, "West").adjoining;
        CHECK(adjoining.openings.empty());
        REQUIRE(adjoining.overlaps.size() == 1);
        CHECK(adjoining.overlaps[0].second == Rect{80, 0, 16, 64});
    }
}

TEST_CASE("An edit touches only the rooms whose edges it is near, and agrees with a fresh join") {
    const Project before = random_world(12, 1);
    Project project = before;
    const auto count_changed = [&] {
        std::size_t count = 0;
        for (std::size_t index = 0; index < before.areas.size(); ++index) {
            count += before.areas[index].shares(project.areas[index]) ? 0 : 1;
        }
        return count;
    };
    edit_room(project, "Room 6", [](Area& area) { edit_terrain(area).set({10, 10}, 1); });
    CHECK(count_changed() == 1);
    edit_room(project, "Room 6", [](Area& area) { edit_terrain(area).set({39, 10}, 0); });
    CHECK(count_changed() == 2);
    edit_room(project, "Room 2", [](Area& area) { area.place.reset(); });
    Project fresh = project;
    join_world(fresh);
    for (std::size_t index = 0; index < fresh.areas.size(); ++index) {
        CHECK(fresh.areas[index].shares(project.areas[index]));
    }
}

TEST_CASE("A saved world opens with its places and its openings") {
    const Project project = two_halls();
    const Project opened = SavedProject(project).reopen();
    CHECK(opened == project);
    CHECK(room_named(opened, "East").adjoining->openings ==
          room_named(project, "East").adjoining->openings);
}

TEST_CASE("Autotiles join across an edge as they would within one area") {
    const Project whole = level(R"(
        ......
        .###..
        ..#.#.
        ......)");
    const Project project =
        world_of({{"West", {0, 0}, "...\n.##\n..#\n..."}, {"East", {3, 0}, "...\n#..\n.#.\n..."}});
    const auto masks_at = [](const Project& owner, const Area& area, Point cell) {
        TileCache cache;
        const CellWindow window = cache.of(owner, area, *main_layer(area)).window_around(cell);
        std::vector<int> around;
        for_each_point(rect_at(cell, {1, 1}).grown(1),
                       [&](Point each) { around.push_back(window.at(each)); });
        return around;
    };
    const Area& west = room_named(project, "West");
    CHECK(masks_at(project, west, {2, 1}) == masks_at(whole, first_area(whole), {2, 1}));
    CHECK(masks_at(project, west, {2, 2}) == masks_at(whole, first_area(whole), {2, 2}));
    CHECK(masks_at(project, room_named(project, "East"), {0, 1}) ==
          masks_at(whole, first_area(whole), {3, 1}));
}

} // namespace ghostline::test
