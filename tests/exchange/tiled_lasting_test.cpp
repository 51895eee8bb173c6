// A Tiled export after it has been saved in Tiled, imported again, or exported over.
#include "exchange/godot_projects.h"
#include "exchange/importing.h"
#include "exchange/lasting_projects.h"
#include "export/folder.h"
#include "formats/json_text.h"
#include "image/png.h"
#include "support/catch.h"
#include "support/levels.h"
#include "tiled/document.h"
#include "tiled_export/export.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::test {
namespace {

/// A folder that a project is exported to, as often as a test likes.
struct TiledFolder : ScratchFolder {
    void export_here(const Project& project) const {
        write_export(export_tiled(project, read_ledger(path())), path());
    }

    Json read(const std::string& name) const { return tiled::read_document(path() / name); }
    Project import_world() const { return imported(path() / "level.world").project; }

    /// Opens and saves each map and tileset. False if Tiled is not installed.
    bool save_in_tiled() const {
        if (std::system("command -v tiled >/dev/null") != 0) {
            test::report_skip("tiled is not installed");
            return false;
        }
        const ScratchFolder home;
        for (const auto& [name, bytes] : files_in(path())) {
            if (name.ends_with(".tmx") || name.ends_with(".tsx")) {
                const std::string command = fmt::format(
                    "HOME='{0}' XDG_CONFIG_HOME='{0}' QT_QPA_PLATFORM=offscreen tiled {1} '{2}' "
                    "'{2}' 2>/dev/null",
                    home.path().string(),
                    name.ends_with(".tmx") ? "--export-map tmx" : "--export-tileset tsx",
                    *this / name);
                REQUIRE(std::system(command.c_str()) == 0);
            }
        }
        return true;
    }
};

const Json& item_where(const Json& list, const char* key, const Json& value) {
    const auto found = std::find_if(list.begin(), list.end(),
                                    [&](const Json& item) { return item.at(key) == value; });
    REQUIRE(found != list.end());
    return *found;
}

/// A map with an image at half parallax, in an area of 1600 x 1600 px.
Project tower_project() {
    Project project = yard_project();
    add_plain_tileset(project, "moon", white);
    Area& area = edit_first_area(project);
    area.bounds = {0, 0, 1600, 1600};
    area.layers.push_back({.id = Id{9},
                           .name = "Moon",
                           .offset = {32, 1400},
                           .parallax = {0.5, 0.5},
                           .kind = ImageLayer{{"art/moon.png"}}});
    return project;
}

const Layer& layer_called(const Project& project, const std::string& name) {
    const std::vector<Layer>& layers = first_area(project).layers;
    const auto found = std::ranges::find(layers, name, &Layer::name);
    REQUIRE(found != layers.end());
    return *found;
}

} // namespace

TEST_CASE("Exporting an unchanged project to Tiled again changes no byte") {
    const Project project = godot_test::showcase_project();
    const TiledFolder folder;
    folder.export_here(project);
    const auto first = files_in(folder.path());
    folder.export_here(project);
    CHECK((files_in(folder.path()) == first));
}

TEST_CASE("Maps, layers, objects and tiles keep their names and numbers when others are added") {
    Project project = yard_project();
    add_placed_layer(project, "Leaves", add_plain_tileset(project, "leaves", moss_color));
    const TiledFolder folder;
    folder.export_here(project);
    const Json before = folder.read("yard.tmx");

    add_placed_layer(project, "Stars", add_plain_tileset(project, "Leaves", black));
    std::ranges::reverse(project.tilesets);
    std::ranges::reverse(yard_terrains(project));
    add_entity(edit_first_area(project), {Id{1}, {8, 8}, Coin{}});
    edit_first_area(project).name = "Garden";
    project.name = "Renamed";
    add_area_copy(project, 0, "Yard");
    folder.export_here(project);

    const Json after = folder.read("yard.tmx");
    CHECK(item_where(after["properties"], "name", "area_name")["value"] == "Garden");
    CHECK(folder.read("level.world")["maps"][0]["fileName"] == "yard-2.tmx");
    for (const Json& tileset : before["tilesets"]) {
        CHECK(item_where(after["tilesets"], "source", tileset["source"]) == tileset);
    }
    for (const Json& layer : before["layers"]) {
        const Json& now = item_where(after["layers"], "id", layer["id"]);
        CHECK(now["name"] == layer["name"]);
        CHECK(now.value("data", "") == layer.value("data", ""));
        for (const Json& object : layer.value("objects", Json::array())) {
            CHECK(item_where(now["objects"], "id", object["id"]) == object);
        }
    }
    CHECK(decode_image(read_file(folder / "art/leaves.png")).at({}) == moss_color);
}

TEST_CASE("A user's own map shows the same tiles after the sheet has grown wider") {
    Project project = yard_project();
    edit_first_area(project).layers.clear();
    const Ref<Tileset> tileset = add_plain_tileset(project, "sheet", white);
    const auto draw_sheet = [&](Size size) {
        Image image(size);
        for_each_point(image.bounds(),
                       [&](Point at) { image.at(at) = rgb(at.x << 16 | at.y << 8); });
        project.images.edit()[{"art/sheet.png"}] =
            ImageFile{{{std::make_shared<const Image>(image)}}};
    };
    const TiledFolder folder;
    const std::string own =
        folder.write("own.tmx", R"(<map width="4" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="art/sheet.tsx"/>
        <layer name="Mine"><data encoding="csv">1,2,3,4</data></layer></map>)");
    const auto own_picture = [&] {
        const Project read = imported(own).project;
        return tile_picture(read, first_area(read));
    };
    draw_sheet({32, 32});
    add_placed_layer(project, "Old", tileset, {1, 1});
    folder.export_here(project);
    const Image before = own_picture();

    draw_sheet({64, 48});
    add_placed_layer(project, "New", tileset, {3, 1}).offset = {16, 0};
    add_placed_layer(project, "Newer", tileset, {2, 2}).offset = {32, 0};
    folder.export_here(project);
    CHECK(largest_difference(own_picture(), before) == 0);
    const Project back = folder.import_world();
    CHECK(largest_difference(tile_picture(back, first_area(back)),
                             tile_picture(project, first_area(project))) == 0);
}

TEST_CASE("Points, lists and a lone cell's tile come back, also after a save in Tiled") {
    Project project = yard_project();
    add_plain_tileset(project, "rock", rock_color, {1, 1});
    project.tilesets.back().edit().autotiles.front().tiles.push_back({0b0100'0100, {0, 0}});
    add_placed_layer(project, "Rocks", {project.tilesets.back()->id});
    custom::List dozen;
    for (int number = 0; number < 12; ++number) {
        dozen.value.push_back({"", custom::Integer{number}});
    }
    const Properties fields{{"dozen", dozen},
                            {"empty", custom::List{}},
                            {"nested", custom::List{{{"z][0", custom::Place{{-1, 2}}},
                                                     {"a", dozen},
                                                     {"", custom::Text{"list"}}}}},
                            {"post", custom::Place{{40, 24}}},
                            {"word", custom::Text{"point"}}};
    edit_entity(edit_first_area(project), place(project, {8, 8}, Coin{})).properties = fields;
    const TiledFolder folder;
    folder.export_here(project);
    if (GENERATE(false, true) && !folder.save_in_tiled()) {
        return;
    }
    const Project back = folder.import_world();
    CHECK(first_entity<Coin>(first_area(back))->properties == fields);
    const auto rock = std::ranges::find(back.tilesets, "rock",
                                        [](const Shared<Tileset>& each) { return each->name; });
    REQUIRE(rock != back.tilesets.end());
    CHECK(std::ranges::count((*rock)->autotiles.at(0).tiles, AutotileTile{0, {1, 1}}) == 1);
}

TEST_CASE("An area's edges, lessons, traps, exits and being a draft come back from Tiled") {
    Project project = yard_project();
    const Id vault = add_area_copy(project, 1, "The Vault").id;
    Area& area = edit_first_area(project);
    area.settings.edges = {Edge::exit, Edge::deadly, Edge::wall, Edge::open, true};
    area.is_draft = true;
    area.teaches = {Ability::dash, Ability::slide};
    area.techniques = {Technique::slide_jump};
    area.accepted_traps = {{40, 24}, {8, 8}};
    std::get<Exit>(edit_entity(area, first_entity<Exit>(area)->id).kind).leads_to = {vault};
    const TiledFolder folder;
    folder.export_here(project);
    if (GENERATE(false, true) && !folder.save_in_tiled()) {
        return;
    }
    const Project back = folder.import_world();
    const Area& read = first_area(back);
    CHECK(read.settings.edges == area.settings.edges);
    CHECK(read.is_draft);
    CHECK(read.teaches == area.teaches);
    CHECK(read.techniques == area.techniques);
    CHECK(read.accepted_traps == area.accepted_traps);
    CHECK(read.properties.empty());
    CHECK(std::get<Exit>(first_entity<Exit>(read)->kind).leads_to.id == back.areas[1]->id);
    CHECK(back.areas[1]->settings.edges == Edges{});
    CHECK_FALSE(back.areas[1]->is_draft);
}

TEST_CASE("A map that names no edges is enclosed, and a word that is no edge stays a field") {
    const TiledFolder folder;
    const Project project =
        imported(
            folder.write("own.tmx", R"(<map width="4" height="1" tilewidth="16" tileheight="16">
        <properties><property name="area_edge_left" value="fuzzy"/></properties></map>)"))
            .project;
    CHECK(first_area(project).settings.edges == enclosed_edges);
    CHECK(first_area(project).properties == Properties{{"area_edge_left", custom::Text{"fuzzy"}}});
}

TEST_CASE("Tiled shows a layer with parallax where the game does, and it comes back unmoved") {
    Project project = tower_project();
    const int view_height = GENERATE(270, 540);
    project.tuning.camera.view_height = view_height;
    const TiledFolder folder;
    folder.export_here(project);

    // Tiled adds (1 - parallax) times the middle of its view, here in the bottom left corner.
    const Json moon = item_where(folder.read("yard.tmx")["layers"], "name", "Moon");
    CHECK(moon["offsetx"].get<double>() + 0.5 * view_height * 8 / 9 == Approx(32).margin(0.5));
    CHECK(moon["offsety"].get<double>() + 0.5 * (1600 - view_height / 2.0) ==
          Approx(1400).margin(0.5));
    CHECK(layer_called(folder.import_world(), "Moon").offset == Point{32, 1400});
}

TEST_CASE("A layer with parallax is imported where Tiled shows it from the floor") {
    const auto [origin, offset] = GENERATE(table<int, int>({{0, 667}, {1465, 1400}}));
    const TiledFolder folder;
    folder.write("moon.png", numbered_sheet());
    const std::string map = fmt::format(
        R"(<map width="6" height="100" tilewidth="16" tileheight="16" parallaxoriginy="{}">
        <group parallaxy="0.5"><imagelayer name="Moon" offsetx="32" offsety="{}"><image source="moon.png"/></imagelayer></group></map>)",
        origin, offset);
    CHECK(layer_called(imported(folder.write("tower.tmx", map)).project, "Moon").offset ==
          Point{32, 1400});
}

} // namespace ghostline::test
