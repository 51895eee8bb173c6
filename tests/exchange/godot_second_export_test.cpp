// The export in a real Godot, among a user's own work. Skipped unless GODOT names one.
#include "exchange/godot_checks.h"
#include "exchange/godot_projects.h"
#include "exchange/lasting_projects.h"
#include "godot/document.h"
#include "support/catch.h"
#include "support/levels.h"

#include <fmt/core.h>

#include <regex>

namespace ghostline::godot_test {

TEST_CASE("In Godot a second export looks and plays right, though its nodes keep their first form",
          "[godot]") {
    if (!has_godot()) {
        return;
    }
    for (const Project& project : {showcase_project(), obstacle_course()}) {
        Project plainer = project;
        for (Shared<Area>& area : plainer.areas) {
            for (Entity& entity : area.edit().entities.edit()) {
                if (Path* path = path_of(entity)) {
                    *path = moves(entity) ? Path{} : Path{{{0, {}}, {9, {9, 9}}}};
                }
            }
            for (Layer& layer : area.edit().layers) {
                layer = emptied(layer);
                layer.parallax = {1, 1};
                if (auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
                    std::ranges::reverse(painted->terrains);
                    painted->terrains.front().autotile.clear();
                    painted->terrains.insert(painted->terrains.begin(), {200, '?', "Deleted"});
                }
            }
        }
        const GodotProject godot(project, Ledger(export_godot(plainer).ledger));
        godot.check_loads();
        check_same_colliders(project, godot);
        check_same_pictures(project, godot);
        check_same_runs(project, godot, random_runs(project, 4, 200));
    }
}

TEST_CASE("In Godot a floor that the user painted holds after its terrain gets other art",
          "[godot]") {
    if (!has_godot()) {
        return;
    }
    Project project = test::yard_project();
    const auto give_rock_art = [&](const std::string& name, Point marked) {
        const Ref<Tileset> tileset = test::add_plain_tileset(project, name, black, marked);
        test::yard_terrains(project).at(1).tileset = tileset;
        test::yard_terrains(project).at(1).autotile = "all";
    };
    give_rock_art("granite", {});
    const Exported first = export_godot(project);
    const std::string& scene = bytes_of(first, "ghostline/areas/yard.tscn");
    const std::size_t start = scene.find("tile_map_data");
    const std::string painted = scene.substr(start, scene.find('\n', start) - start);

    give_rock_art("basalt", {1, 1});
    test::yard_terrains(project).erase(test::yard_terrains(project).begin());
    test::edit_terrain(test::edit_first_area(project)) = {};
    const GodotProject godot(project, Ledger(first.ledger));
    godot.folder().write("areas/yard.tscn",
                         godot::inherited_scene("Mine", godot.scene(0)) +
                             fmt::format("\n[node name=\"Ground\" parent=\".\"]\n{}\n", painted));
    const Json job{{"scene", "res://main.tscn"}, {"inputs", buttons_of(test::inputs("60"))}};
    const Json last = godot.run("play", Json::array({job}))[0]["ticks"].back();
    CHECK(last[1] == to_length(32));
    CHECK(last[4] == 0);
}

TEST_CASE("In Godot the game plays beside classes and autoloads of any everyday name", "[godot]") {
    if (!has_godot()) {
        return;
    }
    const GodotProject godot(test::level("S.o...E\n#######"));
    const std::regex declaration(R"(\n(?:const _Ghostline|enum )(\w+))");
    std::set<std::string> names;
    for (const auto& [file, text] : test::files_in(test::source_path("resources/godot"))) {
        for (std::sregex_iterator found(text.begin(), text.end(), declaration);
             found != std::sregex_iterator(); ++found) {
            names.insert(found->str(1));
        }
    }
    const bool are_autoloads = GENERATE(false, true);
    std::string listed;
    for (const std::string& name : names) {
        godot.folder().write(name + ".gd", fmt::format("{}\nextends Node\n",
                                                       are_autoloads ? "" : "class_name " + name));
        listed +=
            are_autoloads
                ? fmt::format("{0}=\"*res://{0}.gd\"\n", name)
                : fmt::format(
                      R"({{"base": &"Node", "class": &"{0}", "icon": "", "is_abstract": false, "is_tool": false, "language": &"GDScript", "path": "res://{0}.gd"}},)",
                      name);
    }
    if (are_autoloads) {
        godot.folder().write("project.godot", "config_version=5\n[autoload]\n" + listed);
    } else {
        godot.folder().write(".godot/global_script_class_cache.cfg", "list=[" + listed + "]\n");
    }
    const Json job{{"scene", "res://main.tscn"}, {"inputs", buttons_of(test::inputs("120 right"))}};
    CHECK(godot.run("play", Json::array({job}))[0]["texts"].front() == "Run complete");
}

} // namespace ghostline::godot_test
