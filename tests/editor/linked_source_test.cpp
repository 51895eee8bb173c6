#include "base/files.h"
#include "base/text.h"
#include "dispatch/import.h"
#include "exchange/tiled_maps.h"
#include "import/adjustments.h"
#include "learning/learned_hero.h"
#include "storage/folder_watcher.h"
#include "support/catch.h"

namespace ghostline::test {
namespace {

std::string linked_map(std::string_view floor, std::string_view more = "") {
    return fmt::format(
        "<map width='4' height='2' tilewidth='16' tileheight='16'><tileset firstgid='1' "
        "tilewidth='16' tileheight='16'><image source='gone.png' width='64' "
        "height='64'/></tileset>{}{}</map>",
        tile_layer("Collision", floor),
        objects(fmt::format("<object id='1' name='gate' x='48' width='16' height='16'/>{}", more)));
}

struct LinkedMap {
    ScratchFolder folder;
    std::string source = folder.write("level.tmx", linked_map("0,0,0,0,1,1,1,1"));
    FolderWatcher watcher;

    /// For less than half a second.
    void watch(Workspace& workspace) {
        for (int look = 0; look < 2; ++look) {
            REQUIRE(!watcher.advance(workspace, 0.2));
        }
    }
};

int floor_at(const Workspace& workspace, int column) {
    return terrain_of(workspace.area()).at({column, 1});
}

} // namespace

TEST_CASE(
    "A link file keeps corrections, the hero, promises and routes, and no copy of the level") {
    const LinkedMap map;
    Import foreign(map.source);
    foreign.correct({"gate", Meaning::exit});
    foreign.adjust([](Project& project) {
        set_moves(project, Moveset::classic, {Ability::jump});
        set_jump_height(project, 40);
        place_spawn(edit_first_area(project), {8, 16});
    });
    foreign.save_link();
    Workspace workspace(open_or_import(map.source));
    workspace.edit_area("Promise", [](Area& area) {
        area.promises = {{CasualRoute{}}};
        area.routes.emplace_back(Route{.id = {7}, .name = "Walk", .inputs = inputs("40 right")});
    });
    REQUIRE(workspace.as_linked() == workspace.project());
    workspace.save();
    CHECK(read_file(map.source) == linked_map("0,0,0,0,1,1,1,1"));
    CHECK(read_file(link_file_of(map.source)).find("layers") == std::string::npos);
    CHECK(open_or_import(map.source).project == workspace.project());
    CHECK(std::abs(jump_height(workspace.project()) - 40) < 2);

    // An object that comes first shifts the ids of the others.
    map.folder.write("level.tmx",
                     linked_map("0,0,0,0,1,0,1,1", "<object id='2' name='coin' y='-1'/>"));
    const Area area = first_area(open_or_import(map.source).project);
    CHECK(first_entity<Spawn>(area)->position == Point{8, 16});
    CHECK(first_entity<Exit>(area)->position == Point{48, 0});
    CHECK(area.promises.size() == 1);
    CHECK(area.routes.size() == 1);
}

TEST_CASE("A save of the source is reloaded under unsaved edits, and half of one changes nothing") {
    LinkedMap map;
    Workspace workspace(open_or_import(map.source));
    map.watch(workspace);
    workspace.edit_area("Promise", [](Area& area) { area.promises = {{AllCoins{}}}; });
    const std::string next = linked_map("0,0,0,0,1,0,1,1", " ");
    map.folder.write("level.tmx", next.substr(0, next.size() / 2));
    map.watch(workspace);
    CHECK(map.watcher.problem().find("level.tmx") != std::string::npos);
    CHECK(floor_at(workspace, 1) != 0);

    map.folder.write("level.tmx", next);
    map.watch(workspace);
    CHECK(map.watcher.problem().empty());
    CHECK(floor_at(workspace, 1) == 0);
    CHECK(workspace.area().promises.size() == 1);
    CHECK(workspace.document().has_unsaved_changes());
}

TEST_CASE(
    "A link file cannot hold an edit to the level, and undo brings back one that was dropped") {
    const LinkedMap map;
    Workspace workspace(open_or_import(map.source));
    workspace.edit_area("Erase", [](Area& area) { edit_terrain(area).set({1, 1}, 0); });
    CHECK(workspace.as_linked() != workspace.project());
    workspace.save();
    CHECK(floor_at(workspace, 1) != 0);
    workspace.undo();
    CHECK(floor_at(workspace, 1) == 0);
}

TEST_CASE("What a link file says of a lost level or name is kept, and a bad one is named") {
    const LinkedMap map;
    const std::string file = map.folder.write("level.tmx.ghostline", R"({"format": 3,
        "import": {"corrections": [{"name": "Moat", "is": "water"}]},
        "areas": [{"name": "Old", "id": "00000000000a", "promises": [{"kind": "all_coins"}]}]})");
    const OpenedProject opened = open_or_import(map.source);
    const std::string warnings = join(opened.warnings, "\n");
    CHECK(warnings.find("\"Moat\" is no longer") != std::string::npos);
    CHECK(warnings.find("no level \"Old\"") != std::string::npos);
    CHECK(lost_levels(*opened.link) == std::vector<std::string>{"Old"});
    Workspace workspace(opened);
    workspace.save();
    CHECK(read_file(file).find("all_coins") != std::string::npos);

    map.folder.write("level.tmx.ghostline", R"({"format": 3, "tunning": {}})");
    CHECK_FAILS_SAYING(workspace.save(), "changed on disk");
    CHECK_FAILS_SAYING(open_or_import(map.source), "level.tmx.ghostline: ");
}

TEST_CASE("An exit that was replaced hides none that the source gains, or that is pointed out") {
    const LinkedMap map;
    const auto door = [](int x) {
        return fmt::format("<object id='2' name='door' x='{}' width='16' height='16'/>", x);
    };
    const auto area_with = [&](const std::string& more) {
        map.folder.write("level.tmx", linked_map("0,0,0,0,1,1,1,1", more));
        return first_area(open_or_import(map.source).project);
    };
    area_with(door(0));
    Import foreign(map.source);
    foreign.adjust(
        [](Project& project) { set_edge(edit_first_area(project), Side::right, Edge::exit); });
    foreign.save_link();
    CHECK(first_entity<Exit>(area_with(door(0))) == nullptr);
    CHECK(std::ranges::count(area_with(door(0)).doubts, DoubtTopic::exit, &Doubt::topic) == 0);
    CHECK(first_entity<Exit>(area_with(door(0) + "<object name='goal' x='32'/>")) != nullptr);
    CHECK(std::ranges::count(area_with(door(16)).doubts, DoubtTopic::exit, &Doubt::topic) == 1);

    foreign.correct({"door", Meaning::exit});
    CHECK(first_entity<Exit>(first_area(foreign.result().project)) != nullptr);
}

TEST_CASE("A saved correction means the same when the source gains a thing of that name") {
    const LinkedMap map;
    const auto killzones_with = [&](const std::string& more) {
        map.folder.write("level.tmx", linked_map("0,0,0,0,1,1,1,1", more));
        return std::ranges::count_if(*first_area(open_or_import(map.source).project).entities,
                                     is_one_of<Killzone>);
    };
    const std::string first = "<object name='goo' type='coin' width='8' height='8'/>";
    killzones_with(first);
    Import foreign(map.source);
    const bool is_by_layer = GENERATE(false, true);
    foreign.correct({is_by_layer ? "Objects" : "goo", Meaning::deadly});
    foreign.save_link();
    CHECK(killzones_with(first + "<object name='goo' width='8' height='8'/>"
                                 "<object width='8' height='8'/>") == (is_by_layer ? 4 : 2));
}

TEST_CASE("A link file holds all of a learned hero") {
    const LinkedMap map;
    Workspace workspace(open_or_import(map.source));
    const LearnedHero learned{.hero = {{}, {Ability::jump, Ability::double_jump}}, .error = 9};
    workspace.edit("Learn", [&](Project& project) { adopt_hero(project, learned); });
    CHECK(workspace.area().doubts.front().topic == DoubtTopic::hero);
    CHECK(workspace.as_linked() == workspace.project());
}

} // namespace ghostline::test
