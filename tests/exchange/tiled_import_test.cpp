#include "base/error.h"
#include "base/files.h"
#include "dispatch/import.h"
#include "exchange/importing.h"
#include "exchange/tiled_maps.h"
#include "image/png.h"
#include "support/catch.h"
#include "support/flat_sheets.h"
#include "support/levels.h"

#include <fmt/core.h>

namespace ghostline::test {

TEST_CASE("Tile layers collide as their names say") {
    CHECK(collision_text(Maps().area(tile_layer("Back walls", "1,1,1,1,1,1,0,0") +
                                     tile_layer("Ground", "0,0,0,0,2,2,0,0") +
                                     tile_layer("OneWayPlatforms", "0,3,0,0,0,0,0,0") +
                                     tile_layer("spikes_2", "0,0,0,0,0,0,4,0"))) == ".=../##^.");
}

TEST_CASE("A layer marked as the collision wins over one that is merely called ground") {
    CHECK(collision_text(Maps().area(tile_layer("Ground", "0,0,0,0,2,2,0,0") +
                                     tile_layer("Collisions", "0,0,0,0,0,0,2,2"))) == "..../..##");
}

TEST_CASE("With nothing to go by, the fullest layer that is not a whole background is solid") {
    CHECK(collision_text(Maps().area(tile_layer("Tile Layer 1", "1,1,1,1,1,1,1,1") +
                                     tile_layer("Tile Layer 2", "0,0,0,0,2,2,2,0") +
                                     tile_layer("Tile Layer 3", "0,3,0,0,0,0,0,0"))) ==
          "..../###.");
}

TEST_CASE("Tiles collide as their properties, classes and colliders say") {
    const std::string tiles =
        "<tile id='0'>" + one_property("name='collides' type='bool' value='true'") + "</tile>" +
        "<tile id='1' class='Lava'/>" +
        "<tile id='2'><objectgroup><object x='0.3' y='0' width='15.5' "
        "height='16'/></objectgroup></tile>" +
        "<tile id='3'>" + one_property("name='type' value='jump-through'") + "</tile>";
    const Area area = Maps().area(tile_layer("World", "4,0,5,0,1,2,3,3"), tiles);
    CHECK(collision_text(area) == "=.../#^##");
    CHECK(area.layers.size() == 2);
}

TEST_CASE("A collider that covers part of its tile is kept on a finer grid, and turns with it") {
    const Project project = imported(Maps().map(tile_layer("World", "0,0,0,0,1,1073741825,0,0") +
                                                    objects("<object name='Player' x='8' y='8'/>"),
                                                "<tile id='0'><objectgroup><object x='0' y='12' "
                                                "width='16' height='4'/></objectgroup></tile>"))
                                .project;
    CHECK(Player(project).play("60").feet() == Vec2{8, 28});
    Project over_flipped = project;
    edit_first_area(over_flipped).entities.edit().front().position.x = 24;
    CHECK(Player(over_flipped).play("60").feet() == Vec2{24, 16});
}

TEST_CASE("A collider is stretched with a tile that is drawn at the size of the grid") {
    const ScratchFolder folder;
    folder.write("sheet.png", numbered_sheet(32));
    const std::string map = folder.write(
        "level.tmx",
        "<map width='1' height='2' tilewidth='16' tileheight='16'><tileset firstgid='1' "
        "tilewidth='32' tileheight='32' tilerendersize='grid'><image source='sheet.png'/><tile "
        "id='0'><objectgroup><object y='16' width='32' "
        "height='16'/></objectgroup></tile></tileset>" +
            tile_layer("World", "0,1") + objects("<object name='Player' x='8' y='8'/>") + "</map>");
    CHECK(Player(imported(map).project).play("60").feet() == Vec2{8, 24});
}

TEST_CASE("Objects become spawns, exits, coins, killzones and labels, and the rest are kept") {
    const Project project =
        imported(Maps().map(objects(
                     "<object name='enemy spawn' x='1' y='1'>" +
                     one_property("name='hp' type='int' value='3'") +
                     "</object>"
                     "<object type='Location' name='player-start' x='8' y='32'><point/></object>"
                     "<object type='Door' x='0' y='0' width='8' height='8'/>"
                     "<object class='LevelExit' x='48' y='0' width='16' height='32'/>"
                     "<object name='Coin 12' x='16' y='0' width='16' height='16'/>"
                     "<object type='DeathZone' x='16' y='24' width='32' height='8'/>"
                     "<object x='0' y='0' width='20' height='10'><text>Jump &amp; "
                     "\"run\"</text></object>")))
            .project;
    const Area& area = first_area(project);
    CHECK(first_entity<Spawn>(area)->position == Point{8, 32});
    CHECK(bounds_of(*first_entity<Exit>(area)) == Rect{48, 0, 16, 32});
    CHECK(first_entity<Coin>(area)->position == Point{24, 8});
    CHECK(bounds_of(*first_entity<Killzone>(area)) == Rect{16, 24, 32, 8});
    CHECK(std::get<Label>(first_entity<Label>(area)->kind).text == "Jump & \"run\"");
    REQUIRE(project.entity_types.size() == 2);
    CHECK(project.entity_types[0]->name == "enemy spawn");
    CHECK(project.entity_types[1]->name == "Door");
    const auto has_health = [](const Entity& entity) {
        return std::ranges::count(entity.properties, Property{"hp", custom::Integer{3}}) == 1;
    };
    CHECK(std::ranges::count_if(*area.entities, has_health) == 1);
}

TEST_CASE("A polyline becomes the path of its platform") {
    const std::string line =
        "<object id='2' x='8' y='4'><polyline points='0,0 48,0 48,24'/></object>";
    const std::string platform = GENERATE_COPY(
        "<object id='1' type='MovingPlatform' x='0' y='0' width='32' height='8'/>" + line,
        "<object id='1' type='Solid' x='0' y='0' width='32' height='8'>" +
            one_property("name='track' type='object' value='2'") + "</object>" + line,
        std::string(
            "<object type='Elevator' x='24' y='4'><polyline points='0,0 48,0 48,24'/></object>"));
    const Area area = Maps().area(objects(platform));
    REQUIRE(area.entities->size() == 1);
    CHECK(area.entities->front().position == Point{});
    CHECK(area.entities->front().properties.empty());
    CHECK(path_of(area.entities->front())->keys ==
          std::vector<PathKey>{{0, {}, Easing::linear},
                               {60, {48, 0}, Easing::linear},
                               {90, {48, 24}, Easing::linear}});
}

TEST_CASE("A template fills in an object, with a tile from its own tileset") {
    const Maps maps;
    maps.write("parts/gems.tsj",
               R"({"name": "Gems", "tilewidth": 16, "tileheight": 16, "image": "..\/sheet.png"})");
    maps.write("parts/gem.tx",
               "<template><tileset firstgid='7' source='gems.tsj'/><object type='Crate' gid='12' "
               "width='16' height='16'>" +
                   one_property("name='weight' value='light'") + "</object></template>");
    const Project project =
        imported(maps.map(objects("<object template='parts/gem.tx' x='16' y='32' width='32'>" +
                                  one_property("name='weight' value='heavy'") + "</object>")))
            .project;
    const Entity& crate = first_area(project).entities->front();
    CHECK(bounds_of(crate) == Rect{16, 16, 32, 16});
    CHECK(crate.art == EntityArt{{project.tilesets[1]->id}, {1, 1, 1, 1}});
    CHECK(crate.properties == Properties{{"weight", custom::Text{"heavy"}}});
}

TEST_CASE("A tile object that is turned a right angle keeps its place and its look") {
    const Entity entity =
        Maps()
            .area(objects("<object gid='1' x='16' y='0' width='32' height='16' rotation='90'/>"))
            .entities->front();
    CHECK(bounds_of(entity) == Rect{16, 0, 16, 32});
    CHECK(entity.art->flips == Flips{Flip::diagonal, Flip::x});
}

TEST_CASE("Cells that are not square, and a collection of images, are drawn as in Tiled") {
    const Maps maps;
    maps.write("big.png", numbered_sheet(8));
    maps.write("sheet.png", numbered_sheet());
    const Project project =
        imported(
            maps.write("level.tmj", R"({"width": 2, "height": 2, "tilewidth": 32, "tileheight": 24,
        "tilesets": [{"firstgid": 1, "tiles": [{"id": 4, "image": "big.png"},
                      {"id": 9, "image": "sheet.png", "x": 16, "y": 32, "width": 8, "height": 4}]}],
        "layers": [{"type": "tilelayer", "name": "Tiles", "data": [10, 0, 0, 5]}]})"))
            .project;
    const Image picture = tile_picture(project, first_area(project));
    REQUIRE(picture.size() == Size{64, 48});
    CHECK(picture.at({0, 20}) == rgb(0x102080));
    CHECK(picture.at({0, 19}).alpha == 0);
    CHECK(picture.at({33, 18}) == rgb(0x010280));
}

TEST_CASE("Each colour of a Wang set becomes a terrain to paint with") {
    const Project project =
        imported(Maps().map("", R"(<tile id="1" probability="0.25"/><wangsets><wangset name="Cave">
        <wangcolor name="Rock" color="#ff0000"/><wangcolor name="Water" color="#0000ff"/>
        <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/><wangtile tileid="1" wangid="1,1,1,1,1,1,1,1"/>
        <wangtile tileid="6" wangid="0,0,1,1,1,0,0,0"/><wangtile tileid="9" wangid="2,0,0,0,2,0,0,0"/>
        </wangset></wangsets>)"))
            .project;
    const Autotile& rock = project.tilesets.front()->autotiles.front();
    CHECK(rock.kind == AutotileKind::blob);
    CHECK(rock.tiles ==
          std::vector<AutotileTile>{{255, {0, 0}, 4}, {255, {1, 0}, 1}, {28, {2, 1}, 4}});
    const auto& terrains = std::get<CellsLayer>(main_layer(first_area(project))->kind).terrains;
    REQUIRE(terrains.size() == 2);
    CHECK(terrains[0].collision == Collision::solid);
    CHECK(terrains[1].collision == Collision::water);
}

TEST_CASE("A Wang set's tiles of several colours are kept, and their terrains join") {
    const LoadedProject loaded = imported(Maps().map("", R"(<wangsets><wangset name="Ground">
        <wangcolor name="Grass"/><wangcolor name="Dirt"/><wangcolor name="Stone"/><wangcolor name="Ice"/>
        <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/>
        <wangtile tileid="2" wangid="0,3,0,3,0,3,0,3"/><wangtile tileid="3" wangid="0,4,0,4,0,4,0,4"/>
        <wangtile tileid="4" wangid="0,1,0,2,0,2,0,1"/><wangtile tileid="5" wangid="0,2,0,3,0,3,0,2"/>
        <wangtile tileid="6" wangid="0,1,0,3,0,2,0,1"/></wangset></wangsets>)"));
    Project project = loaded.project;
    const std::vector<Terrain> terrains = main_terrains(project);
    CHECK((terrains[0].group != 0 && terrains[1].group == terrains[0].group &&
           terrains[2].group == terrains[0].group && terrains[3].group == 0));

    CellGrid& cells = edit_terrain(edit_first_area(project));
    cells.fill({0, 0, 4, 1}, 1);
    cells.fill({0, 1, 2, 1}, 2);
    cells.fill({2, 1, 2, 1}, 3);
    const Image picture = ground_picture(project);
    const Image sheet = *picture_of(project, project.tilesets[0]->image);
    CHECK(picture.at({8, 8}) == sheet.at({0, 16}));
    CHECK(picture.at({24, 8}) == sheet.at({32, 16}));
}

TEST_CASE("A guess can be corrected by name, and the tuning scaled to the tiles") {
    const Maps maps;
    Draft draft = read_foreign(
        maps.map(tile_layer("Ground", "0,0,0,0,1,0,0,0"), "", "tilewidth='32' tileheight='32'"));
    CHECK_FAILS_SAYING(correct_guess(draft, {"Sky", Meaning::solid}), "\"Ground\"");
    correct_guess(draft, {"ground", Meaning::deadly});
    CHECK(notes_mention(imported(draft).warnings, "32 px"));
    const Project project = imported(draft, true).project;
    CHECK(collision_text(first_area(project)) == "......../......../^^....../^^......");
    CHECK(project.tuning.jump.height == 2 * Tuning{}.jump.height);
    CHECK(project.tuning.body.width == 2 * Tuning{}.body.width);
    CHECK(project.tuning.jump.time_up == Tuning{}.jump.time_up);
}

TEST_CASE("Missing art and tilesets are named, and what collides is still known") {
    const Maps maps;
    const LoadedProject loaded = imported(
        maps.write("level.tmx", "<map width='4' height='2' tilewidth='16' tileheight='16'><tileset "
                                "firstgid='1' source='gone.tsx'/>"
                                "<tileset firstgid='9' tilewidth='16' tileheight='16'><image "
                                "source='C:\\art\\lost.png' width='64' height='64'/></tileset>" +
                                    tile_layer("Ground", "0,0,0,0,1,9,0,0") + "</map>"));
    CHECK(notes_mention(loaded.warnings, "gone.tsx"));
    CHECK(notes_mention(loaded.warnings, "lost.png"));
    CHECK(collision_text(first_area(loaded.project)) == "..../##..");
}

TEST_CASE("A bad map is refused with the file and the cause") {
    const Maps maps;
    const auto packed = [](std::string_view how, std::string_view data) {
        return fmt::format("<layer><data encoding='base64' compression='{}'>{}</data></layer>", how,
                           data);
    };
    std::string deep;
    for (int level = 0; level < 100; ++level) {
        deep.insert(0, "<group>").append("</group>");
    }
    const auto [layers, cause] = GENERATE_COPY(table<std::string, std::string>({
        {tile_layer("Short", "1,2,3"), "expected 4 x 2 cells, found 3"},
        {tile_layer("Words", "1,2,x,4,5,6,7,8"), "cell 3"},
        {packed("zlib", "eJxjYCAeAAAAKAAB"), "not exactly 8 cells"},
        {packed("zstd", "AAAA"), "damaged"},
        {packed("lzma", "AAAA"), "\"lzma\""},
        {packed("", "!!"), "not base64"},
        {"<layer opacity='half'><data/></layer>", "expected a number"},
        {"<layer><data>", "line 3"},
        {deep, "nested deeper"},
    }));
    CHECK_FAILS_SAYING(open_or_import(maps.map(layers)), maps / "level.tmx: ");
    CHECK_FAILS_SAYING(open_or_import(maps.map(layers)), cause);
}

TEST_CASE("What is not a map that we can hold is refused by name") {
    const Maps maps;
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"<map orientation='isometric'/>", "\"isometric\""},
        {"<map orientation='hexagonal'/>", "\"hexagonal\""},
        {"<map width='100000' height='100000' tilewidth='16' tileheight='16'/>", "limit of 4096"},
        {"<map width='0' height='0' tilewidth='16' tileheight='16'/>", "at least 1"},
        {"<svg/>", "not a Tiled map"},
        {"[1, 2]", "not a Tiled map"},
        {R"({"layers": 5, "tilewidth": 16, "tileheight": 16})", "layers: expected a list"},
        {R"({"layerInstances": []})", ".ldtk"},
        {"", "empty"},
        {numbered_sheet(), "neither XML nor JSON"},
    }));
    CHECK_FAILS_SAYING(open_or_import(maps.write("level.tmx", text)), cause);
}

TEST_CASE("An animated tile keeps its own meaning when its first frame is another tile") {
    const Project project =
        imported(
            Maps().map(tile_layer("Ground", "0,0,0,0,1,3,3,1"),
                       "<tile id='2' class='spikes'><animation><frame tileid='0' "
                       "duration='100'/><frame tileid='1' duration='100'/></animation></tile>"))
            .project;
    CHECK(collision_text(first_area(project)) == "..../#^^#");
    const Image picture = tile_picture(project, first_area(project));
    CHECK(picture.at({16, 16}) == picture.at({0, 16}));
    CHECK(project.tilesets.back()->animations.at(0).tile == Point{2, 0});
}

TEST_CASE("A layer that says what it is not, or where it lies, takes nothing from the ground") {
    const std::string name = GENERATE("Non-collidable", "NoCollide", "uncollidable", "Static props",
                                      "Below Player", "Above Player");
    const Area area =
        Maps().area(tile_layer(name, "1,1,0,0,0,0,0,0") + tile_layer("Ground", "0,0,0,0,2,2,0,0"));
    CHECK(collision_text(area) == "..../##..");
    CHECK(first_entity<Spawn>(area) == nullptr);
}

TEST_CASE("A property makes a spawn or a killzone only if it says what the thing is") {
    const auto kind_with = [](std::string_view property) {
        const std::string crate = "<object id='1' name='Crate' width='16' height='16'>" +
                                  one_property(property) + "</object>";
        return Maps().area(objects(crate)).entities->at(0).kind;
    };
    for (const char* property : {"name='deathSound' value=''", "name='startOn' value='true'",
                                 "name='followPlayer' type='bool' value='true'"}) {
        CHECK(std::holds_alternative<Custom>(kind_with(property)));
    }
    CHECK(std::holds_alternative<Killzone>(kind_with("name='instantKill' value='true'")));
    CHECK(std::holds_alternative<Spawn>(kind_with("name='isPlayer' value='true'")));
}

TEST_CASE("Ground is not taken for a platform's path") {
    const std::string ground =
        "<object id='1' x='0' y='16'><polygon points='0,0 32,0 32,16 0,16'/></object>";
    CHECK(collision_text(Maps().area(objects(ground, "Platforms"))) == "..../##..");

    const Area area =
        Maps().area(objects("<object id='1' name='Platform' x='0' y='24' width='16' height='8'/>") +
                    objects("<object id='2' x='16' y='24'><polyline points='0,0 48,0'/></object>",
                            "Collision"));
    CHECK_FALSE(moves(area.entities->at(0)));
}

TEST_CASE("An object of an unknown class collides on a collision layer") {
    const std::string slope = "<object id='1' class='slope' y='16' width='32' height='16'/>";
    CHECK(collision_text(Maps().area(objects(slope, "Collision"))) == "..../##..");
}

TEST_CASE("A tile of several cells collides over all of them") {
    const Maps maps;
    const std::string map =
        maps.map(tile_layer("Ground", "0,0,0,0,1,0,0,0"), "", "tilewidth='8' tileheight='8'");
    CHECK(collision_text(first_area(imported(map).project)) == "#.");
}

} // namespace ghostline::test
