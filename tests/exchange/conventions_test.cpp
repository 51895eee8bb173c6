// What real games' files say, and what an import makes of it.
#include "dispatch/import.h"
#include "exchange/tiled_maps.h"
#include "image/png.h"
#include "import/words.h"
#include "support/catch.h"
#include "view/entity_art.h"

namespace ghostline::test {
namespace {

Meaning meaning_of_box(const std::string& attributes, const std::string& layer = "Objects",
                       const std::string& inside = "") {
    const Maps maps;
    const Draft draft = read_foreign(
        maps.map(objects(fmt::format("<object x='16' y='16' width='16' height='16' {}>{}</object>",
                                     attributes, inside),
                         layer)));
    return draft.subjects[draft.areas.front().objects.front().subject].guess.meaning;
}

std::string box_at(int x, int y, std::string_view attributes) {
    return fmt::format("<object x='{}' y='{}' width='16' height='16' {}/>", x, y, attributes);
}

double resting_height(Project project, Point from) {
    place(project, from, Spawn{});
    return Player(project).play("90").feet().y;
}

/// Its first tile is a 45° slope that rises to the right.
std::string sheet_with_a_slope() {
    Image sheet({64, 64});
    for_each_point(sheet.bounds(),
                   [&](Point at) { sheet.at(at) = at.x + at.y >= 15 ? white : Color{}; });
    return encode_png(sheet);
}

} // namespace

TEST_CASE("A name is weighed whole") {
    const auto [name, meaning] = GENERATE(table<std::string, Meaning>({
        {"killing_floor", Meaning::deadly},
        {"deathfloor", Meaning::deadly},
        {"Don't Touch", Meaning::deadly},
        {"KillTrigger", Meaning::deadly},
        {"lava_light", Meaning::scenery},
        {"ExitSign", Meaning::scenery},
        {"ExitKey", Meaning::key},
        {"LockedDoor", Meaning::lock},
        {"coin_block", Meaning::solid},
        {"PlayerCollision", Meaning::solid},
        {"BouncyPlatform", Meaning::spring},
        {"SkyBlock", Meaning::solid},
        {"waterfall", Meaning::scenery},
        {"BasicLadder", Meaning::ladder},
    }));
    INFO(name);
    CHECK(guess_from_name(name, SubjectKind::objects).value().meaning == meaning);
    CHECK(!guess_from_name("stopFire", SubjectKind::cells));
    CHECK(!guess_from_name("trapdoor", SubjectKind::objects));
}

TEST_CASE("A name whose words pull apart is doubted") {
    const auto [name, meaning] = GENERATE(table<std::string, Meaning>({
        {"Boss Arena Collision", Meaning::solid},
        {"EnemySpikes", Meaning::deadly},
        {"SecretExit", Meaning::exit},
        {"Spike_Back", Meaning::scenery},
        {"Ground and Spikes", Meaning::deadly},
        {"Lava Rock", Meaning::deadly},
        {"Spring Ground", Meaning::spring},
        {"SlimeStart", Meaning::spawn},
        {"Ice", Meaning::ice},
    }));
    INFO(name);
    const Guess guess = guess_from_name(name, SubjectKind::layer).value();
    CHECK(guess.meaning == meaning);
    CHECK(guess.is_doubtful);
    CHECK(!guess_from_name("Level start", SubjectKind::objects)->is_doubtful);
    CHECK(guess_from_name("Solid (no climb)", SubjectKind::layer)->meaning == Meaning::solid);
    CHECK(!guess_from_name("No Damage", SubjectKind::layer));
}

TEST_CASE("A property that is set on purpose outweighs a name") {
    const auto with = [](const std::string& type, const std::string& name, bool is_on) {
        return meaning_of_box(
            "type='" + type + "'", "Objects",
            one_property(fmt::format("name='{}' type='bool' value='{}'", name, is_on)));
    };
    CHECK(with("tree", "collides", true) == Meaning::solid);
    CHECK(with("Solid", "deadly", true) == Meaning::deadly);
    CHECK(with("Solid", "collides", false) == Meaning::scenery);
    CHECK(with("Spikes", "deadly", false) == Meaning::scenery);
    CHECK(with("Spikes", "collides", false) == Meaning::deadly);
    CHECK(with("Door", "solid", false) == Meaning::exit);
    CHECK(meaning_of_box("type='Crate'", "Objects", one_property("name='onDeath' value=''")) ==
          Meaning::scenery);
}

TEST_CASE("The hero starts at the plainest spawn, and a tie is doubted") {
    const Maps maps;
    const std::string player = box_at(32, 0, "type='Player'");
    const Area area = maps.area(objects(box_at(0, 0, "type='SlimeStart'") + player));
    CHECK(first_entity<Spawn>(area)->position.x == 40);
    CHECK(area.doubts.empty());
    CHECK(maps.area(objects(box_at(0, 0, "type='Start'") + player)).doubts.size() == 1);
}

TEST_CASE("A correction tells layers apart by their groups, and a group has its objects") {
    const Maps maps;
    Draft draft = read_foreign(
        maps.map("<group name='Up'>" + tile_layer("Ground", "1,0,0,0,0,0,0,0") +
                 objects(box_at(48, 0, "type='Blob'")) + "</group><group name='Down'>" +
                 tile_layer("Ground", "0,0,0,0,1,1,1,1") + "</group>"));
    correct_guess(draft, {"Up/Ground", Meaning::one_way});
    CHECK(collision_text(first_area(imported(draft).project)) == "=.../####");
    correct_guess(draft, {"Up", Meaning::solid});
    CHECK(collision_text(first_area(imported(draft).project)) == "#..#/####");
}

TEST_CASE("An object is weighed with its class, its art and its layer") {
    CHECK(meaning_of_box("name='rock'") == Meaning::solid);
    CHECK(meaning_of_box("name='rock' type='material'") == Meaning::scenery);
    CHECK(meaning_of_box("name='static' gid='1'") == Meaning::scenery);
    CHECK(meaning_of_box("name='wall'", "BG details") == Meaning::scenery);
    CHECK(meaning_of_box("name='floor'", "Hazards") == Meaning::deadly);
    CHECK(meaning_of_box("type='Platform'", "Collisions") == Meaning::one_way);
    CHECK(meaning_of_box("type='door' name='main'") == Meaning::spawn);
    CHECK(meaning_of_box("type='item' name='key'") == Meaning::key);
    CHECK(meaning_of_box("name='Trigger'", "Objects", one_property("name='to' value='map2'")) ==
          Meaning::exit);
}

TEST_CASE("What is in a layer or a group takes its class, its name and the project's defaults") {
    const std::string box = box_at(16, 0, "");
    const Maps maps;
    maps.write("game.tiled-project", R"({"propertyTypes": [{"name": "Urchin", "type": "class",
        "members": [{"name": "deadly", "type": "bool", "value": true}]}]})");
    const std::string layers =
        GENERATE_COPY("<objectgroup name='A' class='Hazards'>" + box + "</objectgroup>",
                      "<group name='Hazards'><group name='B'>" + objects(box) + "</group></group>",
                      objects(box_at(16, 0, "type='Urchin'")));
    CHECK(first_entity<Killzone>(maps.area(layers)) != nullptr);
    const std::string tame = "<object type='Urchin' width='8' height='8'>" +
                             one_property("name='deadly' type='bool' value='false'") + "</object>";
    CHECK(first_entity<Killzone>(maps.area(objects(tame))) == nullptr);
}

TEST_CASE("A slope is read from its heights, or from its art") {
    const auto heights = [](std::string_view left, std::string_view right) {
        return fmt::format(
            "<tile id='0'><properties><property {}/><property {}/></properties></tile>", left,
            right);
    };
    const std::string tile =
        GENERATE_COPY(heights("name='LeftTop' value='0'", "name='RightTop' value='16'"),
                      heights("name='floorLeft' value='16'", "name='floorRight' value='0'"),
                      std::string("<tile id='0' type='Slope'/>"));
    const Maps maps;
    const std::string map = maps.map(tile_layer("Ground", "0,0,0,0,0,1,0,0"), tile);
    maps.write("sheet.png", sheet_with_a_slope());
    // The hero's right corner is half way up.
    CHECK(resting_height(imported(map).project, {18, 8}) == 24);
}

TEST_CASE("Ladders, water, springs, keys and locks come from layers, tiles and objects") {
    const Area area = Maps().area(
        tile_layer("Ladders", "1,0,0,0,1,0,0,0") + tile_layer("World", "0,0,0,0,0,2,0,3") +
            objects(box_at(32, 16, "name='Water'") + box_at(16, 0, "name='red key'") +
                    box_at(48, 0, "type='RedLock'")),
        "<tile id='1' class='Spring'/><tile id='2' class='Solid'/>");
    const auto& mask = std::get<CellsLayer>(main_layer(area)->kind);
    CHECK(find_terrain(mask, mask.cells.at({0, 0}))->collision == Collision::ladder);
    CHECK(find_terrain(mask, mask.cells.at({2, 1}))->collision == Collision::water);
    CHECK(bounds_of(*first_entity<Spring>(area)) == Rect{16, 16, 16, 16});
    CHECK(std::get<Key>(first_entity<Key>(area)->kind).color == KeyColor::red);
    CHECK(std::get<KeyLock>(first_entity<KeyLock>(area)->kind).color == KeyColor::red);
}

TEST_CASE("A ladder that is drawn over a floor leads up through it") {
    Project project = imported(Maps().map(tile_layer("Ground", "1,1,1,1,0,0,0,0") +
                                          tile_layer("Ladders", "0,1,0,0,0,1,0,0")))
                          .project;
    edit_first_area(project).settings.edges = {};
    place(project, {24, 32}, Spawn{});
    CHECK(Player(project).play("120 up").feet().y == 0);
}

TEST_CASE("A line is a ledge, unless something says that it moves") {
    const auto line = [](std::string_view inside) {
        return Maps().area(objects(
            fmt::format(
                "<object type='platform' x='0' y='16'>{}<polyline points='0,0 48,0'/></object>",
                inside),
            "Collision"));
    };
    CHECK(collision_text(line("")) == "..../===.");
    CHECK(moves(line(one_property("name='speed' value='40'")).entities->at(0)));
    const Area track =
        Maps().area(objects("<object name='saw' x='0' y='7' width='96' height='2'>" +
                            one_property("name='speed' type='int' value='48'") + "</object>"));
    CHECK(bounds_of(track.entities->at(0)) == Rect{-8, 0, 16, 16});
    CHECK(path_of(track.entities->at(0))->keys.back() == PathKey{120, {96, 0}, Easing::linear});
}

TEST_CASE("A tile object collides by its tile's shapes") {
    const Project project = imported(Maps().map(objects("<object gid='1' x='16' y='32'/>"),
                                                "<tile id='0'><objectgroup><object y='8' "
                                                "width='16' height='8'/></objectgroup></tile>"))
                                .project;
    CHECK(resting_height(project, {24, 8}) == 24);
}

TEST_CASE("The hero is no larger than the file's player") {
    const auto body_with = [](std::string_view attributes) {
        return imported(Maps().map(objects(box_at(0, 0, attributes)))).project.tuning.body;
    };
    CHECK(body_with("type='Player'") == BodyTuning{12, 16, 8});
    CHECK(body_with("type='door' name='main'") == BodyTuning{});
}

TEST_CASE("Of several doors the furthest is the exit, and the area says that it is a guess") {
    const Area area =
        Maps().area(tile_layer("Collision", "0,0,0,0,1,1,1,1") +
                    objects(box_at(16, 0, "name='Player'") + box_at(48, 0, "name='door'") +
                            box_at(0, 0, "name='door'")));
    CHECK(std::ranges::count_if(*area.entities, is_one_of<Exit>) == 1);
    CHECK(first_entity<Exit>(area)->position == Point{48, 0});
    CHECK(area.doubts == std::vector<Doubt>{{DoubtTopic::exit, "\"door\" as exit"}});
}

TEST_CASE("An area with an object that is named as an enemy says that verdicts ignore it") {
    const auto doubts_with = [](std::string_view attributes) {
        return Maps()
            .area(tile_layer("Collision", "0,0,0,0,1,1,1,1") + objects(box_at(32, 0, attributes)))
            .doubts;
    };
    CHECK(doubts_with("name='Mob'") ==
          std::vector<Doubt>{{DoubtTopic::level, "\"Mob\" as scenery"}});
    CHECK(doubts_with("name='Camera'").empty());
}

TEST_CASE("A few solid pictures do not stand in for the ground") {
    CHECK(collision_text(Maps().area(tile_layer("main", "0,0,0,0,1,1,1,0") +
                                     objects("<object gid='1' x='48' y='16'/>", "blocks"))) ==
          "..../###.");
}

TEST_CASE("A correction can name one object, one tile of a tileset or one cell") {
    const Maps maps;
    Draft draft = read_foreign(maps.map(
        tile_layer("Background", "0,3,0,0,0,0,0,0") + tile_layer("Ground", "0,0,0,0,1,2,1,1") +
        objects(box_at(0, 0, "id='1' type='door' name='west'") +
                box_at(32, 0, "id='2' type='door'") + box_at(48, 0, "id='3' type='door'"))));
    correct_guess(draft, {"west", Meaning::spawn});
    correct_guess(draft, {"#2", Meaning::exit});
    correct_guess(draft, {"sheet:1", Meaning::deadly});
    correct_guess(draft, {"Sheet:2", Meaning::coin});
    correct_guess(draft, {"Ground@3,1", Meaning::one_way});
    CHECK_FAILS_SAYING(correct_guess(draft, {"Sheet:9", Meaning::solid}), "Sheet:9");
    const Area area = first_area(imported(draft).project);
    CHECK(first_entity<Spawn>(area)->position == Point{8, 16});
    CHECK(std::ranges::count_if(*area.entities, is_one_of<Exit>) == 1);
    CHECK(first_entity<Exit>(area)->position == Point{32, 0});
    CHECK(first_entity<Coin>(area)->position == Point{24, 8});
    CHECK(collision_text(area) == "..../#^#=");
}

TEST_CASE("A place that is null is refused by name") {
    const Maps maps;
    CHECK_FAILS_SAYING(
        read_foreign(maps.write("a.tmj", R"({"width": 2, "height": 2, "tilewidth": 16,
        "tileheight": 16, "layers": [{"type": "objectgroup", "objects": [{"x": null, "y": 4}]}]})")),
        "x: expected a number");
}

TEST_CASE("A tile object keeps its opacity and, if its tileset says so, its proportions") {
    const Maps maps;
    maps.write("sheet.png", numbered_sheet());
    const Project project =
        imported(maps.write(
                     "a.tmx",
                     "<map width='4' height='2' tilewidth='16' tileheight='16'><tileset "
                     "firstgid='1' tilewidth='16' "
                     "tileheight='16' fillmode='preserve-aspect-fit'><image "
                     "source='sheet.png'/></tileset>" +
                         objects("<object gid='1' y='16' width='48' height='16' opacity='0.5'/>") +
                         "</map>"))
            .project;
    DrawList list({.size = {64, 32}});
    const Entity& banner = first_area(project).entities->at(0);
    draw_entity_art(list, project, banner, to_real(bounds_of(banner)), 0);
    REQUIRE(list.quads().size() == 1);
    CHECK(list.quads()[0].target == Rect{16, 0, 16, 16});
    CHECK(list.quads()[0].tint == white.faded(0.5));
}

TEST_CASE("A Wang set that may be turned gets a tile for each turn") {
    const Project project = imported(Maps().map("", R"(<transformations rotate="1"/><wangsets>
        <wangset name="Turf"><wangcolor name="Turf" color="#00ff00"/>
        <wangtile tileid="0" wangid="1,0,0,0,0,0,0,0"/></wangset></wangsets>)"))
                                .project;
    const Tileset& tileset = *project.tilesets.front();
    const std::vector<AutotileTile>& tiles = tileset.autotiles.at(0).tiles;
    REQUIRE(tiles.size() == 4);
    REQUIRE(tiles[1].mask == 4);
    // The top left pixel goes to the top right.
    const Image& sheet = *picture_of(project, tileset.image);
    CHECK(sheet.at(tileset.source(tiles[1].tile).origin() + Point{15, 0}) == sheet.at({0, 0}));
}

} // namespace ghostline::test
