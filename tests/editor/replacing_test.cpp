#include "document/entity_types.h"
#include "document/replacing.h"
#include "model/terrain_pieces.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

constexpr int solid = 1;

Project twice(Project project) {
    project.areas.push_back(project.areas.front());
    project.areas.back().edit().id = Id{99};
    return project;
}

} // namespace

TEST_CASE("A terrain is replaced in one area or in all, and its slopes stay slopes") {
    Project project = twice(level("S/#_\n####"));
    const Id layer = main_layer(first_area(project))->id;
    const TerrainReplacement freeze{layer, solid, terrain_of(first_area(project)).at({3, 0})};

    const Replaced one = with_replacement(project, freeze, first_area(project).id);
    CHECK(one.count == 6);
    CHECK(one.project.areas.back() == project.areas.back());
    const auto& painted = std::get<CellsLayer>(main_layer(first_area(one.project))->kind);
    const Terrain& slope = *find_terrain(painted, painted.cells.at({1, 0}));
    CHECK(slope.form == CellForm::slope);
    CHECK(slope.finish == Finish::ice);

    CHECK(with_replacement(project, freeze).areas == 2);
    find_layer(edit_first_area(project), layer)->locked = true;
    CHECK(with_replacement(project, freeze).count == 6);
    CHECK(terrain_of(
              *with_replacement(project, TerrainReplacement{layer, solid}).project.areas.back())
              .at({1, 0}) == 0);
}

TEST_CASE("A placed tile is replaced with its flips, and only if it is of that tileset") {
    Project project = level("S...\n####");
    TilesLayer placed{{{}, {project.tilesets.back()->id}}, {{}}};
    placed.planes[0].set({0, 0}, PlacedTile{0, {1, 1}, {Flip::x}}.packed());
    placed.planes[0].set({1, 0}, PlacedTile{1, {1, 1}}.packed());
    edit_first_area(project).layers.push_back({.id = Id{7}, .kind = placed});

    const Id own = first_area(project).settings.tileset.id;
    const Replaced result = with_replacement(project, TileReplacement{own, {1, 1}, {4, 2}});
    CHECK(result.count == 1);
    placed.planes[0].set({0, 0}, PlacedTile{0, {4, 2}, {Flip::x}}.packed());
    CHECK(std::get<TilesLayer>(first_area(result.project).layers.back().kind) == placed);
}

TEST_CASE("A field's value is replaced in every kind of entity that has it") {
    Project project = level("S...\n####");
    project.entity_types.emplace_back(EntityType{.id = Id{5},
                                                 .properties = {{"loot", custom::Integer{3}}},
                                                 .acts_as = {Key{.color = KeyColor::red}}});
    const Id key = place(project, {}, Custom{.type = {Id{5}}});
    const Id lock = place(project, {}, KeyLock{.color = KeyColor::red});
    const Id laser = place(project, {}, Killzone{.schedule = {.is_timed = true, .on_ticks = 20}});
    const auto after = [&](const FieldValue& from, const char* to, Id id) {
        const Project next = with_replacement(project, ValueReplacement{from, to}).project;
        return *find_entity(first_area(next), id);
    };
    CHECK(std::get<KeyLock>(after({"Color", "red"}, " Blue", lock).kind).color == KeyColor::blue);
    CHECK(std::get<Key>(actor_of(project, after({"Color", "red"}, "blue", key)).kind).color ==
          KeyColor::blue);
    CHECK(after({"loot", "3"}, "12", key).properties == Properties{{"loot", custom::Integer{12}}});
    CHECK(schedule_of(after({"On time", "0.333"}, "1.5", laser))->on_ticks == 90);

    CHECK_FAILS_SAYING(after({"Color", "red"}, "pink", lock), R"(Color: "pink" is not one of)");
    CHECK_FAILS_SAYING(after({"loot", "3"}, "1.5", key), "loot: expected a whole number");
    CHECK_FAILS_SAYING(after({"On time", "0.333"}, "0", laser), "On time: expected a number from");
}

} // namespace ghostline::test
