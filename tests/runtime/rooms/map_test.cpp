#include "checks/layout.h"
#include "formats/open.h"
#include "game/game.h"
#include "rooms/staging.h"
#include "runtime/rooms/rooms.h"
#include "support/folders.h"

#include <set>

namespace ghostline::test {
namespace {

Project rooms_sample() {
    return open_project(source_path("samples/rooms")).project;
}

/// A first room, and a corridor with a coin that the map may use any number of times.
Project room_and_corridor() {
    Project project = level("..........\n..........\n....S.....\n##########");
    add_side_doors(project);
    Area corridor = first_area(project);
    corridor.id = Id{2};
    corridor.name = "Corridor";
    edit_entity(corridor, first_entity<Spawn>(corridor)->id).kind = Coin{};
    project.areas.emplace_back(corridor);
    project.map.rooms = 3;
    return project;
}

/// Until the next room, or for five seconds.
void walk(Game& game, Button way) {
    const std::size_t rooms = game.results().size();
    game.tick({});
    for (int tick = 0; tick < 300 && game.results().size() == rooms; ++tick) {
        game.tick({way});
    }
}

Rect door_on_map(const Project& project, const RoomMap& map, Doorway doorway) {
    const PlacedRoom& room = map.rooms[doorway.room];
    return bounds_of(*find_entity(**find_area(project, room.area), doorway.door)).moved(room.shift);
}

} // namespace

TEST_CASE("Every seed grows a map whose rooms lie apart, meet at their doors and have a way out") {
    Project project = rooms_sample();
    std::set<std::vector<Id>> layouts;
    for (project.seed = 1; project.seed <= 100; ++project.seed) {
        INFO("seed " << project.seed);
        const RoomMap map = grow_map(project, *first_room(project));
        CHECK(map.left_out.empty());
        CHECK(std::ssize(map.rooms) <= project.map.rooms);
        std::vector<Id> layout;
        for (const PlacedRoom& room : map.rooms) {
            layout.push_back(room.area);
            CHECK(std::ranges::count_if(map.rooms, [&](const PlacedRoom& other) {
                      return other.bounds.overlaps(room.bounds);
                  }) == 1);
        }
        for (const auto& [from, to] : map.links) {
            CHECK(door_on_map(project, map, from).grown(1).overlaps(door_on_map(project, map, to)));
        }
        CHECK(layout.front() == project.areas.front()->id);
        CHECK(std::ranges::count(layout, project.areas.back()->id) == 1);
        CHECK(grow_map(project, *first_room(project)).links == map.links);
        layouts.insert(layout);
    }
    CHECK(layouts.size() > 90);
}

TEST_CASE("A room that fits nowhere is named, and the rest of the map still grows") {
    Project project = room_and_corridor();
    Area cellar = *project.areas[1];
    cellar.id = Id{3};
    cellar.on_map = OnMap::once;
    cellar.entities = std::vector<Entity>{{Id{4}, {}, Door{.side = Side::top}}};
    project.areas.emplace_back(cellar);
    const RoomMap map = grow_map(project, first_area(project));
    CHECK(map.left_out == std::vector{cellar.id});
    CHECK(map.rooms.size() == 2);
}

TEST_CASE("Doors lead from room to room and back, and a looted room stays looted") {
    const Project project = room_and_corridor();
    Game game(project, first_area(project).id);
    walk(game, Button::right);
    CHECK(game.area().name == "Corridor");
    CHECK(to_pixels(game.state().hero.body.feet).x < 40);

    walk(game, Button::right);
    CHECK(game.results().size() == 2); // The far door leads nowhere, and is walled up.
    CHECK(game.results().back().coins == 1);

    walk(game, Button::left);
    CHECK(game.area().id == first_area(project).id);
    CHECK(to_pixels(game.state().hero.body.feet).x > 120);
    walk(game, Button::right);
    walk(game, Button::right);
    CHECK(game.area().name == "Corridor");
    CHECK(game.results().back().coins == 0);
}

TEST_CASE("A first room's door with nothing behind it is a wall, except while it is being tested") {
    Project project = room_and_corridor();
    project.map.rooms = 1;
    Game played(project, first_area(project).id);
    walk(played, Button::right);
    CHECK(played.phase() == Game::Phase::playing);

    Game tested(project, first_area(project).id, {}, {}, Scenario{});
    walk(tested, Button::right);
    CHECK(tested.obstacle() == "no room is behind that door");
}

TEST_CASE("A door that names a room leads there, and says if that room has no door to meet it") {
    Project project = room_and_corridor();
    project.areas[1].edit().on_map = OnMap::never;
    const Id door = door_on(first_area(project), Side::right)->id;
    std::get<Door>(edit_entity(edit_first_area(project), door).kind).leads_to = {Id{2}};
    Game game(project, first_area(project).id);
    walk(game, Button::right);
    CHECK(game.area().name == "Corridor");

    project.areas[1].edit().entities.edit().clear();
    CHECK(layout_problems(project, first_area(project)).front().reason ==
          "the right door leads to \"Corridor\", which has no left door");
}

} // namespace ghostline::test
