#include "base/error.h"
#include "base/files.h"
#include "dispatch/import.h"
#include "exchange/importing.h"
#include "formats/json_text.h"
#include "support/catch.h"
#include "support/levels.h"
#include "view/entity_art.h"

#include <nlohmann/json.hpp>

namespace ghostline::test {
namespace {

/// A level of 3 x 1 cells, whose one rule puts tile 5 on each wall.
struct SmallLdtk : ScratchFolder {
    Json json = parse_json(R"({"jsonVersion": "1.5.3", "defs": {
        "tilesets": [{"uid": 1, "identifier": "Sheet", "relPath": "sheet.png", "pxWid": 64, "tileGridSize": 16}],
        "entities": [{"uid": 7, "identifier": "Chest", "fieldDefs": []}],
        "layers": [{"uid": 2, "identifier": "Grid", "gridSize": 16, "tilesetDefUid": 1,
            "intGridValues": [{"value": 1, "identifier": "walls"}, {"value": 300, "identifier": "lava"}],
            "autoRuleGroups": [{"uid": 3, "name": "Walls", "rules": [
                {"uid": 4, "size": 1, "pattern": [1], "tileRectsIds": [[5]]}]}]}, {"uid": 8}, {"uid": 9}]},
        "levels": [{"identifier": "One", "pxWid": 48, "pxHei": 16, "layerInstances": [
            {"__identifier": "Grid", "__type": "IntGrid", "__gridSize": 16, "layerDefUid": 2,
             "intGridCsv": [1, 300, 1]}]}]})");
    Json& group = json["defs"]["layers"][0]["autoRuleGroups"][0];
    Json& instances = json["levels"][0]["layerInstances"];

    LoadedProject read() const {
        write("sheet.png", numbered_sheet());
        return imported(write("game.ldtk", json.dump()));
    }

    /// `x` for each cell that shows a tile.
    std::string tiles() const {
        const Project project = read().project;
        const Image picture = tile_picture(project, first_area(project));
        std::string text;
        for (const int x : {8, 24, 40}) {
            text += picture.at({x, 8}).alpha > 0 ? 'x' : '.';
        }
        return text;
    }
};

} // namespace

TEST_CASE("The LDtk sample's names say what everything is") {
    const LoadedProject loaded = imported(source_path("samples/ldtk/tomb.ldtk"));
    const Area& area = first_area(loaded.project);
    CHECK(loaded.warnings.empty());
    CHECK(first_entity<Spawn>(area)->position == Point{72, 320});
    CHECK(count_triggers(stage_of(loaded.project), Role::coin) == 6);
    CHECK(count_triggers(stage_of(loaded.project), Role::hazard) == 3);
    CHECK(path_of(*first_entity<Platform>(area))->keys.back().offset == Point{48, 0});
    REQUIRE(loaded.project.entity_types.size() == 2);
    CHECK(loaded.project.entity_types[1]->properties == Properties{{"gold", custom::Integer{}}});
}

TEST_CASE("A null in an LDtk file is no field, and no tile") {
    SmallLdtk file;
    file.json["defs"]["entities"][0]["fieldDefs"] =
        parse_json(R"([{"identifier": "charges", "__type": "Int", "canBeNull": true}])");
    file.group["rules"][0]["tileRectsIds"] = parse_json("[[null]]");
    CHECK(file.read().project.entity_types.at(0)->properties.empty());
    CHECK(file.tiles() == "...");
}

TEST_CASE("A level that was widened by part of a cell keeps its cells in place") {
    SmallLdtk file;
    file.json["levels"][0]["pxWid"] = 56;
    file.instances[0].update({{"__cWid", 3}, {"__cHei", 1}, {"__pxTotalOffsetX", 8}});
    const Project project = file.read().project;
    const Layer& grid = *main_layer(first_area(project));
    CHECK(grid.offset == Point{8, 0});
    CHECK(std::get<CellsLayer>(grid.kind).cells.at({0, 0}) == 1);
}

TEST_CASE("An IntGrid value that is a slope leans on the wall beside it") {
    SmallLdtk file;
    file.json["defs"]["layers"][0]["intGridValues"][1]["identifier"] = "slope";
    file.instances[0]["intGridCsv"] = {300, 300, 1};
    Project project = file.read().project;
    place(project, {10, 0}, Spawn{});
    CHECK(Player(project).play("60").feet() == Vec2{10, 8});
}

TEST_CASE("An entity's tile is fitted as its definition says") {
    const auto [mode, quads, first] = GENERATE(table<std::string, std::size_t, Rect>({
        {"Stretch", 1, {0, 0, 40, 16}},
        {"FitInside", 1, {24, 0, 16, 16}},
        {"Repeat", 3, {0, 0, 16, 16}},
    }));
    SmallLdtk file;
    file.json["defs"]["entities"][0].update({{"tileRenderMode", mode}, {"pivotX", 1}});
    file.instances.push_back(parse_json(R"({"__identifier": "Things", "__type": "Entities",
        "__gridSize": 16, "layerDefUid": 8, "entityInstances": [{"defUid": 7, "px": [0, 0], "width": 40,
        "height": 16, "__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 16, "h": 16}}]})"));
    const Project project = file.read().project;
    const Entity& chest = first_area(project).entities->at(0);
    DrawList list({.size = {48, 16}});
    draw_entity_art(list, project, chest, to_real(bounds_of(chest)), 0);
    REQUIRE(list.quads().size() == quads);
    CHECK(list.quads().front().target == first);
}

TEST_CASE("An IntGrid stays paintable, and its rules follow the paint") {
    Project project = SmallLdtk().read().project;
    CHECK(collision_text(first_area(project)) == "#^#");
    CHECK(tile_picture(project, first_area(project)).at({24, 8}).alpha == 0);
    edit_terrain(edit_first_area(project)).set({1, 0}, 1);
    CHECK(tile_picture(project, first_area(project)).at({24, 8}) == rgb(0x181880));
}

TEST_CASE("Deadly cells kill") {
    Project project = SmallLdtk().read().project;
    place(project, {24, -20}, Spawn{});
    Player player(project);
    CHECK(player.play("25").hero().fate == Fate::died);
    CHECK(player.feet().y < 16);
}

TEST_CASE("Optional rules and biomes apply only in the levels that ask for them") {
    SmallLdtk file;
    SECTION("optional") {
        file.group["isOptional"] = true;
        CHECK(file.tiles() == "...");
        file.instances[0]["optionalRules"] = Json::array({3});
    }
    SECTION("all of two biomes") {
        file.group["requiredBiomeValues"] = Json::array({"Snow", "Cave"});
        file.group["biomeRequirementMode"] = 1;
        file.json["defs"]["layers"][0]["biomeFieldUid"] = 20;
        Json& field = file.json["levels"][0]["fieldInstances"][0];
        field = {{"__identifier", "biome"}, {"defUid", 20}, {"__value", "Snow"}};
        CHECK(file.tiles() == "...");
        field["__value"] = Json::array({"Cave", "Snow"});
    }
    CHECK(file.tiles() == "x.x");
}

TEST_CASE("Rules give way to the tiles of the layer that kills them") {
    SmallLdtk file;
    file.instances.push_back(parse_json(
        R"({"__identifier": "Hand", "__type": "Tiles", "__gridSize": 16, "layerDefUid": 8,
        "visible": false, "__tilesetDefUid": 1, "gridTiles": [{"px": [32, 0], "src": [0, 0]}]})"));
    CHECK(file.tiles() == "x.x");
    file.json["defs"]["layers"][0]["autoTilesKilledByOtherLayerUid"] = 8;
    CHECK(file.tiles() == "x..");
}

TEST_CASE("Stored tiles that the rules do not give are reported") {
    SmallLdtk file;
    file.instances[0]["autoLayerTiles"] =
        parse_json(R"([{"px": [0, 0], "src": [16, 16]}, {"px": [32, 0], "src": [16, 16]}])");
    CHECK_FALSE(notes_mention(file.read().warnings, "differ"));
    file.instances[0]["autoLayerTiles"].erase(1);
    CHECK(notes_mention(file.read().warnings, "differ in 1 tile"));
}

TEST_CASE("Entities keep their fields, and their links to each other") {
    SmallLdtk file;
    file.instances.push_back(parse_json(
        R"({"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "layerDefUid": 9,
        "entityInstances": [{"defUid": 7, "iid": "a", "px": [24, 16], "__pivot": [0.5, 1], "fieldInstances": [
            {"__identifier": "self", "__type": "EntityRef", "__value": {"entityIid": "a"}},
            {"__identifier": "way", "__type": "Array<Point>", "__value": [{"cx": 2, "cy": 0}]},
            {"__identifier": "glow", "__type": "Color", "__value": "#102030"}]}]})"));
    const Entity chest = first_area(file.read().project).entities->front();
    CHECK(bounds_of(chest) == Rect{16, 0, 16, 16});
    CHECK(chest.properties == Properties{{"self", custom::Link{{chest.id}}},
                                         {"way", custom::List{{{"", custom::Place{{40, 8}}}}}},
                                         {"glow", custom::Tint{rgb(0x102030)}}});
}

TEST_CASE("Commands in an LDtk project are listed and never run") {
    SmallLdtk file;
    file.json["customCommands"][0] = {{"command", "touch " + file / "ran"}, {"when", "AfterLoad"}};
    CHECK(notes_mention(file.read().warnings, "1 custom command"));
    CHECK_FALSE(std::filesystem::exists(file / "ran"));
}

TEST_CASE("A bad LDtk project is refused with the place and the cause") {
    SmallLdtk file;
    const auto [pointer, value, cause] = GENERATE(table<std::string, Json, std::string>({
        {"/levels/0/pxWid", 1'000'000'000, "limit of 4096"},
        {"/levels/0/pxWid", "wide", "levels[0].pxWid: expected a number"},
        {"/levels/0/layerInstances/0/intGridCsv", Json::array({1}), "expected 3 items"},
        {"/levels/0/layerInstances/0/layerDefUid", 99, "no layer is defined"},
        {"/defs/layers/0/autoRuleGroups/0/rules/0/size", 2, "1, 3, 5, 7 or 9"},
        {"/levels", Json::array(), "no levels"},
    }));
    file.json[Json::json_pointer(pointer)] = value;
    CHECK_FAILS_SAYING(file.read(), cause);
}

} // namespace ghostline::test
