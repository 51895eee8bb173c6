// What a user has built on one Godot export must mean the same after the next.
#include "base/text.h"
#include "dispatch/import.h"
#include "exchange/godot_engine.h"
#include "exchange/godot_projects.h"
#include "exchange/godot_text.h"
#include "exchange/lasting_projects.h"
#include "formats/open.h"
#include "image/png.h"
#include "support/catch.h"
#include "support/levels.h"

#include <fmt/core.h>

#include <regex>

namespace ghostline::godot_test {
namespace {

using test::yard_project;
using test::yard_terrains;

Exported export_over(const Exported& earlier, const Project& project) {
    return export_godot(project, Ledger(earlier.ledger));
}

std::vector<Section> area_scene(const Exported& exported, const std::string& stem = "yard") {
    return sections_of(bytes_of(exported, "ghostline/areas/" + stem + ".tscn"));
}

Section node_called(const std::vector<Section>& scene, const std::string& name) {
    const auto found = std::ranges::find_if(
        scene, [&](const Section& each) { return each.attribute("name") == name; });
    REQUIRE(found != scene.end());
    return *found;
}

/// The numbers that a scene stores for each cell of a layer, and the TileSet that it names.
struct Painted {
    std::string tile_set;
    std::vector<int> fields;
};

Painted painted_on(const Exported& exported, const std::string& layer,
                   const std::string& stem = "yard") {
    const std::vector<Section> scene = area_scene(exported, stem);
    const Section node = node_called(scene, layer);
    return {referent(scene, node.value("tile_set")).attribute("path").substr(6),
            fields_of_cells(node.value("tile_map_data"))};
}

/// Such as "solid #777777 Rock" for each cell: its collision, its colour and its terrain.
std::vector<std::string> meanings_in(const Exported& exported, const Painted& painted) {
    const std::vector<Section> tile_set = sections_of(bytes_of(exported, painted.tile_set));
    std::vector<std::string> meanings;
    for (auto cell = painted.fields.begin(); cell != painted.fields.end(); cell += 6) {
        const std::string source = tile_set.back().value(fmt::format("sources/{}", cell[2]));
        const Section atlas = source.empty() ? Section{} : referent(tile_set, source);
        const std::string key = fmt::format("{}:{}/{}", cell[3], cell[4], cell[5] & 0xfff);
        const std::string tint = atlas.value(key + "/modulate");
        if (atlas.value(key).empty() || tint == godot::color({})) {
            meanings.emplace_back("nothing");
            continue;
        }
        const Image image =
            decode_image(file_named_by(exported, referent(tile_set, atlas.value("texture"))));
        const Color art = image.at(Point{cell[3], cell[4]} * 16);
        const bool is_solid = !atlas.value(key + "/physics_layer_0/polygon_0/points").empty();
        const std::string harmless = is_solid ? "solid" : "scenery";
        meanings.push_back(fmt::format(
            "{} {} {}", atlas.value(key + "/custom_data_0") == "true" ? "deadly" : harmless,
            art == white ? tint : godot::color(art),
            tile_set.back().value(
                fmt::format("terrain_set_{}/terrain_0/name", atlas.value(key + "/terrain_set")))));
    }
    return meanings;
}

std::string meaning(std::string_view effect, Color shown, std::string_view terrain) {
    return fmt::format("{} {} {}", effect, godot::color(shown), godot::quote(terrain));
}

/// By the id in their metadata.
std::map<std::string, std::string> entity_paths(const Exported& exported) {
    std::map<std::string, std::string> paths;
    for (const Section& node : area_scene(exported)) {
        paths[node.value("metadata/id")] = node.attribute("parent") + "/" + node.attribute("name");
    }
    paths.erase("");
    return paths;
}

void give_art(Terrain& terrain, Ref<Tileset> tileset) {
    terrain.tileset = tileset;
    terrain.autotile = "all";
}

std::set<std::string> file_names_in(const Exported& exported) {
    std::set<std::string> names;
    for (const ExportedFile& file : exported.files) {
        names.insert(file.name);
    }
    return names;
}

} // namespace

TEST_CASE("Exporting an unchanged project to Godot again changes no byte") {
    for (const Project& project : {hostile_project(), showcase_project(), obstacle_course()}) {
        const Exported first = export_godot(project);
        const Exported second = export_over(first, project);
        CHECK(second.ledger == first.ledger);
        REQUIRE(file_names_in(second) == file_names_in(first));
        for (const ExportedFile& file : second.files) {
            INFO(file.name);
            CHECK((file.bytes == bytes_of(first, file.name)));
        }
    }
}

TEST_CASE("Cells painted in Godot keep their terrain when the terrains change") {
    Project project = yard_project();
    give_art(yard_terrains(project)[1],
             test::add_plain_tileset(project, "granite", test::rock_color));
    const Exported first = export_godot(project);
    const Painted painted = painted_on(first, "Ground");
    std::vector<std::string> expected{meaning("solid", test::moss_color, "Moss"),
                                      meaning("solid", test::rock_color, "Rock"),
                                      meaning("deadly", test::lava_color, "Lava")};
    REQUIRE(meanings_in(first, painted) == expected);

    std::vector<Terrain>& terrains = yard_terrains(project);
    SECTION("one is given art") {
        give_art(terrains[0], test::add_plain_tileset(project, "fern", black));
    }
    SECTION("one is given other art, in another layout") {
        give_art(terrains[1], test::add_plain_tileset(project, "basalt", black, {1, 1}));
        expected[1] = meaning("solid", black, "Rock");
    }
    SECTION("one loses its art") {
        terrains[1].autotile.clear();
    }
    SECTION("one's art is animated") {
        project.images.edit()
            .at({"art/granite.png"})
            .edit()
            .frames.push_back({std::make_shared<const Image>(Size{32, 32}, black)});
    }
    SECTION("they are reordered, and one is added before them") {
        std::ranges::reverse(terrains);
        terrains.insert(terrains.begin(), {4, 'a', "Acid", Collision::deadly});
    }
    SECTION("one is renamed, and so is the layer") {
        terrains[0].name = "Lichen";
        test::edit_first_area(project).layers[0].name = "Floor";
        expected[0] = meaning("solid", test::moss_color, "Lichen");
    }
    SECTION("one is deleted, and a deadly one takes its value") {
        terrains[0] = {1, 'm', "Acid", Collision::deadly};
        expected[0] = "nothing";
    }
    const Exported second = export_over(first, project);
    CHECK(painted_on(second, "Ground").tile_set == painted.tile_set);
    CHECK(meanings_in(second, painted) == expected);
    CHECK(meanings_in(export_over(second, project), painted) == expected);
    CHECK(sections_of(bytes_of(second, painted.tile_set))
              .back()
              .value("terrain_set_2/terrain_0/name") == "\"Lava\"");
}

TEST_CASE("An area that stops sharing a TileSet takes its numbers along, and leaves the file") {
    Project project = yard_project();
    test::add_area_copy(project, 1, "Cellar");
    const Exported first = export_godot(project);
    const Painted painted = painted_on(first, "Ground");
    REQUIRE(painted_on(first, "Ground", "cellar").tile_set == painted.tile_set);

    yard_terrains(project).insert(yard_terrains(project).begin(),
                                  {4, 'a', "Acid", Collision::deadly});
    const Exported second = export_over(first, project);
    CHECK(painted_on(second, "Ground", "cellar").tile_set == painted.tile_set);
    const std::string own = painted_on(second, "Ground").tile_set;
    CHECK(own != painted.tile_set);
    CHECK(meanings_in(second, {own, painted.fields}) == meanings_in(first, painted));
}

TEST_CASE("Tiles painted in Godot keep their art when tilesets come and go") {
    Project project = yard_project();
    test::add_placed_layer(project, "Leaves",
                           test::add_plain_tileset(project, "leaves", test::moss_color));
    const Exported first = export_godot(project);
    const Painted painted = painted_on(first, "Leaves");
    REQUIRE(meanings_in(first, painted) ==
            std::vector{meaning("scenery", test::moss_color, "all")});

    SECTION("another is placed behind them") {
        test::add_placed_layer(project, "Stars", test::add_plain_tileset(project, "stars", black));
    }
    SECTION("no layer has them any more") {
        std::erase_if(test::edit_first_area(project).layers,
                      [](const Layer& layer) { return layer.name == "Leaves"; });
    }
    CHECK(meanings_in(export_over(first, project), painted) == meanings_in(first, painted));
}

TEST_CASE("Entities keep their node paths, and a deleted one's goes to no other") {
    Project project = yard_project();
    const Path path{{{0, {}}, {60, {16, 0}}}};
    const Id coin = test::place(project, {8, 8}, Coin{});
    const Id still = test::place(project, {8, 8}, Platform{});
    const Id moving = test::place(project, {8, 8}, Platform{.path = path});
    const Exported first = export_godot(project);
    std::map<std::string, std::string> expected = entity_paths(first);

    Area& area = test::edit_first_area(project);
    std::erase_if(area.entities.edit(), [&](const Entity& entity) { return entity.id == coin; });
    expected.erase(godot::quote(to_string(coin)));
    add_entity(area, {Id{1}, {}, Coin{}});
    expected[godot::quote(to_string(Id{1}))] = "Entities/Coin2";
    add_entity(area, {Id{2}, {}, Platform{}});
    expected[godot::quote(to_string(Id{2}))] = "Entities/Platform2";
    *path_of(edit_entity(area, still)) = path;
    *path_of(edit_entity(area, moving)) = {};
    CHECK(entity_paths(export_over(first, project)) == expected);
}

TEST_CASE("A layer stays the same node when it gains parallax, stacked tiles or a namesake") {
    Project project = yard_project();
    const Ref<Tileset> leaves = test::add_plain_tileset(project, "leaves", test::moss_color);
    const Id id = test::add_placed_layer(project, "Leaves", leaves).id;
    const Exported first = export_godot(project);

    test::add_placed_layer(project, "Leaves", leaves, {1, 0});
    Layer& layer = *find_layer(test::edit_first_area(project), id);
    layer.parallax = {0.5, 0.5};
    place_tile(std::get<TilesLayer>(layer.kind), {}, {0, {1, 1}}, true);
    const Exported second = export_over(first, project);
    CHECK(node_called(area_scene(second), "Leaves").attribute("type") == "TileMapLayer");
    CHECK(painted_on(second, "Leaves").fields == painted_on(first, "Leaves").fields);
    CHECK(painted_on(second, "Leaves Tiles").fields.size() == 6);
}

TEST_CASE("Areas keep their scenes' file names when they are added, renamed and reordered") {
    Project project = yard_project();
    test::add_area_copy(project, 1, "森");
    test::add_area_copy(project, 2, "城");
    const Exported first = export_godot(project);
    test::add_area_copy(project, 2, "海");
    test::edit_first_area(project).name = "Garden";
    std::ranges::reverse(project.areas);
    const Exported second = export_over(first, project);
    for (const auto& [stem, title] : std::map<std::string, std::string>{
             {"yard", "Garden"}, {"unnamed", "森"}, {"unnamed-2", "城"}, {"unnamed-3", "海"}}) {
        CHECK(bytes_of(second, "ghostline/areas/" + stem + ".tscn")
                  .find("title = " + godot::quote(title)) != std::string::npos);
    }
}

TEST_CASE("A sketch or a Tiled map that is edited and exported again keeps its scene and nodes") {
    const test::ScratchFolder folder;
    const auto map = [](std::string_view more) {
        return fmt::format(R"(<map width="4" height="2" tilewidth="16" tileheight="16">{}
            <layer id="1" name="Terrain"><data encoding="csv">0,0,0,0,0,0,0,0</data></layer></map>)",
                           more);
    };
    const auto [file, before, after, node] = GENERATE_COPY(table<std::string, std::string,
                                                                 std::string, std::string>(
        {{"yard.sketch", "S.E\n###", "SoE\n###", "Exit"},
         {"yard.tmx", map(""),
          map(R"(<layer id="2" name="New"><data encoding="csv">0,0,0,0,0,0,0,0</data></layer>)"),
          "Terrain"}}));
    const Exported first = export_godot(open_or_import(folder.write(file, before)).project);
    const Exported second = export_over(first, open_or_import(folder.write(file, after)).project);
    CHECK(node_called(area_scene(second), node).values.front() ==
          node_called(area_scene(first), node).values.front());
}

TEST_CASE("The Godot scripts name no script or type as a user's class or autoload could be named") {
    const std::regex declaration(R"((?:^|\n)(?:class_name|class|const(?= \w+ := preload)) (\w+))");
    const std::regex enumeration(R"(\nenum (\w+))");
    int declared = 0;
    for (const auto& [name, text] : test::files_in(test::source_path("resources/godot"))) {
        INFO(name);
        for (std::sregex_iterator found(text.begin(), text.end(), declaration);
             found != std::sregex_iterator(); ++found) {
            CHECK(found->str(1).starts_with("_Ghostline"));
            ++declared;
        }
        // In a type, Godot looks for a global class before the script's own enum.
        for (std::sregex_iterator found(text.begin(), text.end(), enumeration);
             found != std::sregex_iterator(); ++found) {
            CHECK_FALSE(std::regex_search(
                text, std::regex(R"((: |-> | as | is |\[))" + found->str(1) + R"([^.\w])")));
        }
    }
    CHECK(declared > 0);
}

} // namespace ghostline::godot_test
