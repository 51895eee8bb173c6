#include "base/files.h"
#include "dispatch/import.h"
#include "exchange/godot_checks.h"
#include "exchange/importing.h"
#include "export/folder.h"
#include "image/compositor.h"
#include "support/catch.h"
#include "support/levels.h"
#include "tiled_export/export.h"
#include "view/area_picture.h"
#include "view/layer_view.h"

#include <fmt/core.h>

namespace ghostline::test {
namespace {

void add_odd_terrain(Project& project) {
    Area& area = edit_first_area(project);
    Layer& main = *find_layer(area, main_layer(area)->id);
    auto& painted = std::get<CellsLayer>(main.kind);
    const auto value_of = [&](char symbol) {
        return std::ranges::find(painted.terrains, symbol, &Terrain::symbol)->value;
    };
    painted.cells.set({9, 7}, shaped_terrain(painted, value_of('_'), {CellForm::low_slope}));
    painted.cells.set({10, 7}, shaped_terrain(painted, value_of('%'), {CellForm::high_slope}));
    painted.cells.set({14, 4},
                      shaped_terrain(painted, value_of('='), {CellForm::slope, {Flip::x}}));
    // Its name must not make it scenery.
    main.name = "Water and rock";

    Layer small = emptied(main);
    small.id = {0x51};
    small.grid = 8;
    auto& fine = std::get<CellsLayer>(small.kind);
    fine.cells.fill({36, 10, 1, 4}, value_of('h'));
    fine.cells.fill({40, 11, 3, 1}, value_of('%'));
    fine.cells.set({44, 15}, shaped_terrain(fine, value_of('#'), {CellForm::slope}));
    area.layers.insert(area.layers.begin(), small);

    Tileset& tileset = project.tilesets.front().edit();
    tileset.tile_shapes = {
        {{1, 1}, {{{0, 16}, {16, 5.5}, {16, 16}}, true, Collision::solid, Finish::ice}},
        {{1, 1}, {{{0, 0}, {16, 0}}, false, Collision::one_way}},
        {{2, 1}, {{{0, 16}, {8, 9}, {16, 16}}, true, Collision::deadly}}};
    TilesLayer placed{{{tileset.id}}};
    place_tile(placed, {24, 7}, {0, {1, 1}}, false);
    place_tile(placed, {25, 7}, {0, {1, 1}, {Flip::x}}, false);
    area.layers.push_back({.id = {0x52}, .name = "Back rocks", .kind = placed});
    placed.tilesets = {{}};
    area.layers.push_back({.id = {0x53}, .name = "Pebbles", .grid = 12, .kind = placed});
    placed.uses_tile_shapes = false;
    area.layers.push_back({.id = {0x54}, .name = "Ground", .offset = {-64, -32}, .kind = placed});
}

void add_every_device(Project& project) {
    const Path sway{.keys = {{0, {}}, {45, {24, -8}, Easing::linear, {0, 6}}}, .phase_ticks = 7};
    const Schedule blink{true, 40, 25, 9};
    const Wiring wired{OnSignal::turns_on, "B"};
    place(project, {100, 40},
          FreeShape{
              {{0, 20.25}, {40, 0}, {33.5, 30}}, true, Collision::solid, Finish::conveyor_left});
    place(project, {300, 50}, FreeShape{{{0, 0}, {30, 10}, {60, 0}}, false, Collision::one_way});
    place(project, {420, 70}, FreeShape{.collision = Collision::water});
    place(project, {200, 100}, Spring{{8, 16}, Direction::left, 77, blink, sway});
    place(project, {60, 90}, Refill{33, blink, sway});
    place(project, {140, 110}, Key{KeyColor{1}, {}, sway});
    place(project, {400, 96}, KeyLock{{8, 32}, KeyColor{1}});
    place(project, {230, 40}, Wind{{40, 88}, Direction::up, 222.5, blink, wired, sway});
    place(project, {20, 40}, Teleporter{.pair = "far"});
    place(project, {440, 96}, Teleporter{.pair = "far", .sends = false});
    place(project, {90, 120}, Lever{"B", YieldsTo::touch, SwitchMode::timed, 99});
    place(project, {270, 96}, Gate{{8, 32}, {Until::signal, "B"}, blink});
    place(project, {340, 112}, Breakable{{16, 16}, YieldsTo::touch});
    place(project, {160, 70},
          Platform{.path = {sway.keys},
                   .passes_speed = true,
                   .schedule = blink,
                   .wiring = {OnSignal::starts_path, "B"}});
    place(project, {360, 70}, falling_platform());
    place(project, {120, 20}, Killzone{.schedule = blink, .wiring = wired});
    place(project, {460, 20}, Exit{.lock = {Until::signal, "B"}});
    place(project, {40, 110}, Upgrade{Grant::jump_height, Ability::double_jump, 9});
    project.entity_types.emplace_back(
        EntityType{.id = {0x61}, .name = "Mushroom", .acts_as = {Spring{.distance = 50}}});
    project.entity_types.emplace_back(EntityType{.id = {0x62}, .name = "Painted spikes"});
    place(project, {180, 112}, Custom{.type = {{0x61}}, .path = sway});
    place(
        project, {310, 90},
        Custom{.type = {{0x61}}, .acts_as = Acting{Platform{.passes_speed = true}}, .path = sway});
    place(project, {30, 112}, Custom{.type = {{0x62}}});
}

Project with_every_mechanic() {
    Project project = level(R"(
        ..............................
        ..............................
        ..............................
        ..............................
        ...h==.......!..........+.....
        ...h..........................
        ...h....k.............l.......
        S..h./\....*....c.....l......E
        #######___<<>>~~~%%%##########
        ##############~~~...##########
        ##############################)");
    project.name = "all";
    Area& area = edit_first_area(project);
    area.name = "all";
    area.settings.abilities.set(Ability::drop_through);
    area.tuning["terrain.ladder_speed"] = 90;
    project.tuning.body.step_height = 3;
    add_odd_terrain(project);
    add_every_device(project);
    return project;
}

/// Random play from places all over the area must go the same way, tick for tick.
void check_plays_alike(const Project& project, const Project& back) {
    std::mt19937 random(15);
    const Stage ours = stage_of(project);
    const Stage theirs = stage_of(back);
    std::set<EventKind> met;
    for (int run = 0; run < 120; ++run) {
        const Point start{8 + run * 4 % 470, 60 + run % 3 * 30};
        State one = start_state(ours, start);
        State other = start_state(theirs, start);
        Events events;
        bool is_same = true;
        for (const Input input :
             random_inputs(random, 300,
                           {Button::left, Button::right, Button::up, Button::down, Button::jump,
                            Button::dash, Button::slide})) {
            step(one, input, ours, &events);
            step(other, input, theirs, nullptr);
            is_same = is_same && one.hero.body.feet == other.hero.body.feet &&
                      one.hero.fate == other.hero.fate;
        }
        INFO("run " << run);
        CHECK(is_same);
        std::ranges::transform(events, std::inserter(met, met.end()), &Event::kind);
    }
    CHECK(met.contains(EventKind::spring));
}

/// With the terrains that have only a colour, which an export gives tiles.
Image layers_picture(const Project& project) {
    const Area& area = first_area(project);
    DrawList list = list_for_area(area, 1);
    Painter painter;
    for (const Layer& layer : area.layers) {
        if (layer.visible && layer.has_tile_art()) {
            draw_layer(list, painter, project, area, layer);
        }
    }
    return composite(list);
}

std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
    REQUIRE(text.find(from) != std::string::npos);
    return text.replace(text.find(from), from.size(), to);
}

} // namespace

TEST_CASE("Every terrain and device comes back from Tiled and plays the same") {
    Project project = with_every_mechanic();
    edit_first_area(project).settings.moveset = GENERATE(from_range(values_of<Moveset>()));
    const ScratchFolder folder;
    write_export(export_tiled(project), folder.path());
    const Project back = imported(folder / "all.world", true).project;
    check_plays_alike(project, back);
    CHECK(largest_difference(layers_picture(project), layers_picture(back)) <= 2);
    for (const Entity& entity : *first_area(project).entities) {
        INFO(kind_of(entity.kind));
        CHECK(std::ranges::any_of(*first_area(back).entities, [&](const Entity& other) {
            return other.position == entity.position && other.properties.empty() &&
                   (is_one_of<Custom>(entity) || other.kind == entity.kind);
        }));
    }
    CHECK(back.entity_types.size() == 2);
    CHECK(back.tilesets.front()->tile_shapes == project.tilesets.front()->tile_shapes);

    const ScratchFolder again;
    write_export(export_tiled(back), again.path());
    check_plays_alike(project, imported(again / "all.world").project);
}

TEST_CASE("Tiled itself draws and converts a map with every mechanic, and loses none", "[slow]") {
    if (std::system("command -v tiled >/dev/null && command -v tmxrasterizer >/dev/null") != 0) {
        report_skip("Tiled is not installed");
        return;
    }
    const Project project = with_every_mechanic();
    const ScratchFolder folder;
    write_export(export_tiled(project), folder.path());
    REQUIRE(std::system(
                fmt::format("cd '{}' && export QT_QPA_PLATFORM=offscreen HOME=\"$PWD\" && "
                            "tmxrasterizer all.tmx all.png 2>/dev/null && "
                            "tiled --export-map --embed-tilesets json all.tmx all.tmj 2>/dev/null",
                            folder.path().string())
                    .c_str()) == 0);
    check_plays_alike(project, imported(folder / "all.tmj").project);
}

TEST_CASE(
    "A device's property can be edited in Tiled, and is refused by name if it makes no sense") {
    Project project = level("S*.E\n####");
    project.tuning.jump.height = 60;
    edit_first_area(project).name = "map";
    const ScratchFolder folder;
    write_export(export_tiled(project), folder.path());
    const std::string text = read_file(folder / "map.tmx");
    const auto edited = [&](std::string_view from, std::string_view to) {
        return imported(folder.write("edited.tmx", with_replaced(text, from, to))).project;
    };
    const Project shorter = edited("value=\"128\"", "value=\"40\"");
    CHECK(std::get<Spring>(first_entity<Spring>(first_area(shorter))->kind).distance == 40);
    CHECK(shorter.tuning == project.tuning);
    CHECK_FAILS_SAYING(edited("value=\"128\"", "value=\"-1\""), "spring.distance");
    CHECK_FAILS_SAYING(edited("value=\"up\"", "value=\"north\""), "spring.direction");
    CHECK_FAILS_SAYING(edited("value=\"spring\"", "value=\"sprung\""), "ghostline.kind");
    CHECK_FAILS_SAYING(edited("value=\"60\"", "value=\"-60\""), "area_tuning.jump.height");
    CHECK(!first_area(edited("ghostline.kind", "kind")).doubts.empty());

    Draft draft = read_foreign(folder / "map.tmx");
    correct_guess(draft, {"spring", Meaning::deadly});
    CHECK(first_entity<Killzone>(first_area(imported(draft).project)) != nullptr);
}

TEST_CASE("In Godot's files a slope and a shape have their true polygons, and water has none") {
    const auto file_of = [](const Project& project, const std::string& name) {
        return godot_test::bytes_of(export_godot(project), "ghostline/" + name);
    };
    const std::string slopes = file_of(level("S/\\"), "tilesets/terrain.tres");
    CHECK(notes_mention({slopes}, "PackedVector2Array(-8, 8, 8, -8, 8, 8)"));
    CHECK(notes_mention({slopes}, "PackedVector2Array(8, 8, -8, -8, -8, 8)"));

    const auto polygons_in = [&](const char* sketch) {
        const std::string text = file_of(level(sketch), "tilesets/terrain.tres");
        int count = 0;
        for (std::size_t at = 0; (at = text.find("/points", at)) != std::string::npos; ++at) {
            ++count;
        }
        return count;
    };
    CHECK(polygons_in("S~h") == polygons_in("S.."));

    const std::string scene = file_of(with_every_mechanic(), "areas/all.tscn");
    CHECK(notes_mention({scene}, "polygon = PackedVector2Array(0, 20.25, 40, 0, 33.5, 30)"));
    CHECK(notes_mention({scene}, "segments = PackedVector2Array(0, 0, 30, 10, 30, 10, 60, 0)"));
    CHECK(notes_mention({scene}, "polygon = PackedVector2Array(16, 16, 0, 5.5, 0, 16)"));
}

TEST_CASE("In Godot an area with every mechanic loads, and plays the same", "[godot]") {
    if (!godot_test::has_godot()) {
        return;
    }
    const Project project = with_every_mechanic();
    const godot_test::GodotProject godot(project);
    godot.check_loads();
    godot_test::check_same_runs(project, godot, godot_test::random_runs(project, 10, 400));
}

} // namespace ghostline::test
