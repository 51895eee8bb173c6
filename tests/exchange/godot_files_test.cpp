// The Godot export as text, and above all the mistakes that the engine would load in silence.
#include "base/files.h"
#include "base/text.h"
#include "exchange/godot_engine.h"
#include "exchange/godot_projects.h"
#include "exchange/godot_text.h"
#include "godot/planes.h"
#include "support/catch.h"
#include "support/levels.h"

#include <fmt/core.h>

#include <set>

namespace ghostline::godot_test {
namespace {

void check_node_paths(const std::vector<Section>& sections) {
    std::set<std::string> paths;
    for (const Section& node : sections) {
        if (!node.header.starts_with("[node")) {
            continue;
        }
        const std::string name = node.attribute("name");
        const std::string parent = node.attribute("parent");
        INFO(node.header);
        REQUIRE((!name.empty() && name.find_first_of(".:@/%\\") == std::string::npos));
        REQUIRE((paths.empty() ? node.header.find(" parent=") == std::string::npos
                               : paths.contains(parent)));
        const std::string path = parent == "." ? name : fmt::format("{}/{}", parent, name);
        REQUIRE(paths.insert(paths.empty() ? "." : path).second);
    }
}

/// Whatever is below the script is one of its variables, and none of those is above it.
void check_script_variables(const Exported& exported, const std::vector<Section>& sections,
                            const Section& owner) {
    std::string script = file_named_by(exported, referent(sections, owner.value("script")));
    if (script.find("extends \"level.gd\"") != std::string::npos) {
        script += bytes_of(exported, "ghostline/scripts/level.gd");
    }
    for (const auto& [name, value] : owner.values) {
        const bool is_variable = script.find("var " + name + " :") != std::string::npos ||
                                 script.find("var " + name + ":") != std::string::npos;
        const bool is_engines = name.starts_with("metadata/") || name == "visible";
        INFO(owner.header << " " << name);
        REQUIRE((is_engines || is_variable == (owner.place_of(name) > owner.place_of("script"))));
    }
}

void check_cells(const Exported& exported, const std::vector<Section>& scene,
                 const Section& layer) {
    const std::vector<Section> tile_set =
        sections_of(file_named_by(exported, referent(scene, layer.value("tile_set"))));
    std::set<std::string> declared;
    for (const auto& [source, reference] : tile_set.back().values) {
        for (const auto& [key, value] : source.starts_with("sources/")
                                            ? referent(tile_set, reference).values
                                            : godot::Values{}) {
            declared.insert(fmt::format("{}/{}", source, key));
        }
    }
    const std::vector<int> fields = fields_of_cells(layer.value("tile_map_data"));
    REQUIRE(fields.size() % 6 == 0);
    std::set<Point> cells;
    int undeclared = 0;
    for (auto cell = fields.begin(); cell != fields.end(); cell += 6) {
        cells.insert({cell[0], cell[1]});
        const std::string key =
            fmt::format("sources/{}/{}:{}/{}", cell[2], cell[3], cell[4], cell[5] & 0xfff);
        undeclared += declared.contains(key) ? 0 : 1;
    }
    CHECK(undeclared == 0);
    CHECK(cells.size() == fields.size() / 6);
}

/// The sources come last, and every layer and terrain set that a tile uses is declared above them.
void check_tile_set(const std::vector<Section>& sections) {
    const Section& settings = sections.back();
    CHECK(std::ranges::is_partitioned(
        settings.values, [](const auto& value) { return !value.first.starts_with("sources/"); }));
    std::set<std::string> needed;
    for (const Section& atlas : sections) {
        for (const auto& [key, value] : atlas.values) {
            const std::vector<std::string_view> parts = split(key, "/");
            if (key.find(':') == std::string::npos || parts.size() < 3) {
                continue;
            }
            if (parts[2].starts_with("physics_layer_")) {
                needed.insert(fmt::format("{}/collision_layer", parts[2]));
            } else if (parts[2] == "terrain_set") {
                needed.insert(fmt::format("terrain_set_{}/mode", value));
            }
        }
    }
    for (const std::string& key : needed) {
        CHECK_FALSE(settings.value(key).empty());
    }
}

void check_document(const Exported& exported, const std::vector<Section>& sections) {
    check_node_paths(sections);
    for (const Section& section : sections) {
        if (section.header.starts_with("[ext_resource")) {
            CHECK_FALSE(file_named_by(exported, section).empty());
        }
        if (!section.value("script").empty()) {
            check_script_variables(exported, sections, section);
        }
        if (section.attribute("type") == "TileMapLayer") {
            check_cells(exported, sections, section);
        }
    }
    if (sections.front().attribute("type") == "TileSet") {
        check_tile_set(sections);
    }
}

bool has_text(const std::string& bytes, std::string_view text) {
    return bytes.find(text) != std::string::npos;
}

std::string animation_of(const Path& path) {
    Project project = test::level("S");
    test::place(project, {100, 50}, Platform{.path = path});
    return bytes_of(export_godot(project), "ghostline/areas/level.tscn");
}

} // namespace

TEST_CASE("A Godot export has none of the mistakes that the engine keeps quiet about", "[slow]") {
    for (const Project& project : assorted_projects()) {
        const Exported exported = export_godot(project);
        for (const ExportedFile& file : exported.files) {
            if (file.name.ends_with(".tscn") || file.name.ends_with(".tres")) {
                INFO(file.name);
                REQUIRE(file.bytes.starts_with("[gd_"));
                check_document(exported, sections_of(file.bytes));
            }
        }
    }
}

TEST_CASE("A Godot export keeps to its folder under any names, but for two starting points") {
    const Exported exported = export_godot(hostile_project());
    std::set<std::string> names;
    std::set<std::string> starting_points;
    for (const ExportedFile& file : exported.files) {
        INFO(file.name);
        CHECK(names.insert(file.name).second);
        CHECK(stays_inside(file.name));
        CHECK(file.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_./") ==
              std::string::npos);
        CHECK(file.name.starts_with("ghostline/") == (file.use == FileUse::generated));
        if (file.use == FileUse::starting_point) {
            starting_points.insert(file.name);
        }
        if (file.name.ends_with(".gd")) {
            CHECK_FALSE(has_text(file.bytes, "Object(Node)"));
        }
    }
    CHECK(starting_points == std::set<std::string>{"main.tscn", "project.godot"});
    CHECK_FALSE(has_text(bytes_of(exported, "project.godot"), "\n[node"));
}

TEST_CASE("A Godot export has every built-in script, and is the same each time") {
    const Exported exported = export_godot(obstacle_course());
    for (const auto& [name, bytes] : test::files_in(test::source_path("resources/godot"))) {
        CHECK(bytes_of(exported, "ghostline/scripts/" + name) == bytes);
    }
    for (const ExportedFile& file : export_godot(obstacle_course()).files) {
        CHECK(bytes_of(exported, file.name) == file.bytes);
    }
}

TEST_CASE("Godot's strings, numbers and cells are spelt as the engine reads them") {
    using namespace std::string_view_literals;
    CHECK(godot::quote("a\"b\\c\nd\ré\0\xff"sv) == "\"a\\\"b\\\\c\\nd\\u000dé \ufffd\"");
    CHECK(godot::real(2) == "2.0");
    CHECK(godot::real(-0.5) == "-0.5");

    godot::Planes planes({-8, 0, 16, 16}, 16);
    planes.put({-2, 3}, {0, {1, 6}, 0x5000});
    const Section layer{"", planes.nodes("", {}).front().values};
    CHECK(layer.value("tile_map_data") == "PackedByteArray(\"AAD+/wMAAAABAAYAAFA=\")");
}

TEST_CASE("A Godot tile has its terrain, weight, peering bits and collider, in that order") {
    const std::string tile_set =
        bytes_of(export_godot(test::level("S#=")), "ghostline/tilesets/terrain.tres");
    CHECK(has_text(tile_set, R"(
10:0/0 = 0
10:0/0/terrain_set = 0
10:0/0/terrain = 0
10:0/0/probability = 6.0
10:0/0/terrains_peering_bit/right_side = 0
10:0/0/terrains_peering_bit/bottom_right_corner = 0
10:0/0/terrains_peering_bit/bottom_side = 0
10:0/0/terrains_peering_bit/bottom_left_corner = 0
10:0/0/terrains_peering_bit/left_side = 0
10:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
)"));
    CHECK(has_text(tile_set, "PackedVector2Array(-8, -8, 8, -8, 8, -4, -8, -4)"));
    CHECK(has_text(tile_set, "/physics_layer_0/polygon_0/one_way = true"));
}

TEST_CASE("A path keeps its keys where Godot has its easing, and is otherwise baked") {
    const std::string plain = animation_of(
        {{{30, {}, Easing::ease_in}, {60, {8, 0}, Easing::ease_out}}, Repeat::loop, 30, 7});
    CHECK(has_text(plain, "length = 1.5\nloop_mode = 1\n"));
    CHECK(has_text(plain, "\"times\": PackedFloat32Array(0, 0.5, 1, 1.5)"));
    CHECK(has_text(plain, "\"transitions\": PackedFloat32Array(1, 2, 0.5, 1)"));
    CHECK(has_text(plain, "[Vector2(0, 0), Vector2(0, 0), Vector2(8, 0), Vector2(0, 0)]"));
    CHECK(has_text(plain, "phase_ticks = 7"));

    const std::string smooth = animation_of({{{0, {}, Easing::ease_in_out}, {4, {32, 0}}}});
    CHECK(has_text(smooth, "loop_mode = 2"));
    CHECK(has_text(smooth, "Vector2(5, 0), Vector2(16, 0), Vector2(27, 0), Vector2(32, 0)]"));
}

TEST_CASE("A tile with more variants than Godot can number goes on in a copy of itself") {
    godot::Bundle bundle;
    godot::TileSetFile file(bundle, "key", "tiles", 16);
    const int sheet = file.add_sheet("key", "sheet", {{{placeholder_picture()}}}, {16, 16});
    std::set<std::pair<int, int>> distinct;
    for (int index = 0; index < 5000; ++index) {
        const godot::CellTile tile = *file.tile(sheet, {}, {index}, {});
        distinct.emplace(tile.source, tile.alternative & 0xfff);
    }
    CHECK(distinct.size() == 5000);
}

TEST_CASE("The Godot export warns of what it cannot carry, and of nothing else") {
    Project project = test::level("S#");
    CHECK(export_godot(project).warnings.empty());

    project.images.edit()[project.sprites.hero] = ImageFile{{{placeholder_picture()}}, "", true};
    Area& area = test::edit_first_area(project);
    area.entities = {};
    TilesLayer placed{.tilesets = {{}, {Id{99}}}};
    place_tile(placed, {}, {0, {900, 0}}, false);
    area.layers.push_back({.id = Id{1}, .name = "Lost", .kind = placed});
    test::place(project, {}, Killzone{{60'000, 60'000}});
    const EntityArt beyond{area.settings.tileset, {0, 0, 1024, 1024}};
    add_entity(area, {Id{1}, {}, Coin{}, beyond});
    const std::string warnings = join(export_godot(project).warnings, "\n");
    for (const char* text : {"hero.png", "an entity's art", "outside the image", "has no art",
                             "too large for a sprite"}) {
        CHECK(has_text(warnings, text));
    }
    CHECK(has_text(join(export_godot(showcase_project()).warnings, "\n"), "dual grid"));
}

} // namespace ghostline::godot_test
