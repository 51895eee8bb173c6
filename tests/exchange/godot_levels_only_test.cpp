// What the Godot export does with a game that its scripts cannot play, and the levels alone.
#include "checks/layout.h"
#include "dispatch/export.h"
#include "exchange/godot_engine.h"
#include "exchange/importing.h"
#include "godot/choices.h"
#include "godot/unplayed.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::godot_test {
namespace {

Exported checked_export(const Project& project, Ledger ledger = {}) {
    return export_to(ExportTarget::godot, project, check_layout(project), {}, {},
                     std::move(ledger));
}

Ledger levels_only() {
    Ledger ledger;
    godot::choose_levels_only(ledger, true);
    return ledger;
}

Project corridor() {
    return test::level(R"(
        ##########
        #........#
        #S......E#
        ##########)");
}

bool says(const std::string& text, const std::string& words) {
    return test::notes_mention({text}, words);
}

} // namespace

TEST_CASE("The Godot export names by area what it does not play") {
    Project project = corridor();
    project.areas.emplace_back(Area(test::first_area(project))).edit().id = {2};
    project.areas.back().edit().name = "Lair";
    add_entity(project.areas.back().edit(), {Id{1}, {64, 48}, Enemy{}});
    add_entity(project.areas.back().edit(), {Id{2}, {64, 24}, Turret{}});
    CHECK(export_godot(project).warnings ==
          std::vector<std::string>{
              "in the area \"Lair\", the Godot scripts do not play enemies, turrets"});
    CHECK_NOTHROW(checked_export(project));
    CHECK(export_godot(project, levels_only()).warnings.empty());
}

TEST_CASE("The exported window is a whole number of the camera's views") {
    Project project = corridor();
    CHECK(says(bytes_of(export_godot(project), "project.godot"), "viewport_height=540"));
    project.tuning.camera.view_height = 180;
    CHECK(says(bytes_of(export_godot(project), "project.godot"), "viewport_height=720"));
}

TEST_CASE("A game that could not be finished in Godot is refused, but for its levels alone") {
    Project project = corridor();
    Area& area = test::edit_first_area(project);
    SECTION("another moveset") {
        area.settings.moveset = Moveset::two_button;
    }
    SECTION("another moveset further on") {
        Area next = area;
        next.id = {2};
        next.settings.moveset = Moveset::dodge_roll;
        project.areas.emplace_back(next);
    }
    SECTION("a wall that takes an attack") {
        area.settings.abilities.set(Ability::slash);
        test::place(project, {64, 16}, Breakable{{16, 32}});
    }
    SECTION("waves for a way out") {
        std::erase_if(area.entities.edit(), is_one_of<Exit>);
        area.waves.emplace_back();
    }
    CHECK_FAILS_SAYING(checked_export(project), "would stop in the area \"Level\"");
    CHECK_NOTHROW(checked_export(project, levels_only()));
}

TEST_CASE("A game is not refused for a secret that takes an attack, or for a draft") {
    Project project = corridor();
    test::place(project, {64, 16}, Breakable{{16, 4}});
    Area& draft = project.areas.emplace_back(Area(test::first_area(project))).edit();
    draft.id = {2};
    draft.is_draft = true;
    draft.settings.moveset = Moveset::fly;
    CHECK(test::notes_mention(checked_export(project).warnings, "take an attack"));
}

TEST_CASE("The levels alone have no game, and keep the user's scenes from export to export") {
    Project project = test::level("S.o*E\n#####");
    project.entity_types.emplace_back(EntityType{.id = {7}, .name = "Chest"});
    test::place(project, {16, 0}, Custom{{Id{7}}});
    Ledger ledger = levels_only();
    godot::name_scene(ledger, project, "coin", "res://my \"coin\".tscn");
    godot::name_scene(ledger, project, "chest", "res://chest.tscn");
    CHECK_FAILS_SAYING(godot::name_scene(ledger, project, "coins", "res://a.tscn"), "Chest");
    for (const char* path : {"coin.tscn", "res://coin.gd", "res://a\nb.tscn", "res://../a.tscn"}) {
        CHECK_FAILS_SAYING(godot::name_scene(ledger, project, "coin", path), "not the path");
    }

    project.entity_types.back().edit().name = "Coffer";
    const Exported exported = export_godot(project, Ledger(export_godot(project, ledger).ledger));
    for (const ExportedFile& file : exported.files) {
        CHECK_FALSE((says(file.name, "hero.tscn") || says(file.name, "game.") ||
                     says(file.name, "main.") || says(file.bytes, "fixture.gd")));
    }
    const std::string& scene = bytes_of(exported, "ghostline/areas/level.tscn");
    CHECK(says(scene, R"(path="res://my \"coin\".tscn")"));
    CHECK(says(scene, R"([node name="Coin" parent="Entities" instance=)"));
    CHECK(says(scene, R"(groups=["ghostline_custom"] instance=)"));
    CHECK(says(scene, R"("direction": "up", "distance": 128)"));

    const test::ScratchFolder folder;
    folder.write("chest.tscn", "");
    CHECK(godot::missing_scenes(ledger, project, folder.path()).size() == 1);
    godot::name_scene(ledger, project, "coin", "");
    CHECK(godot::missing_scenes(ledger, project, folder.path()).empty());
}

TEST_CASE("In Godot the user's own hero stands on the true shapes of the levels alone", "[godot]") {
    if (!has_godot()) {
        return;
    }
    Project project = test::level(R"(
        S.......o.
        ..........
        ../.......
        ##########)");
    test::place(project, {64, 20},
                FreeShape{{{0, 0}, {32, 8}, {32, 20}, {0, 20}}, true, Collision::solid});
    test::place(project, {112, 24},
                Platform{.path = {{{0, {}, Easing::linear}, {30, {0, 12}}}, Repeat::once}});
    Ledger ledger = levels_only();
    godot::name_scene(ledger, project, "coin", "res://gem.tscn");
    const GodotProject godot(project, ledger);
    godot.folder().write("gem.tscn",
                         "[gd_scene format=3]\n[node name=\"Gem\" type=\"Sprite2D\"]\n");
    godot.check_loads();
    const Json job{{"scene", godot.scene(0)}, {"drops", {8, 39, 81, 120}}};
    const Json answer = godot.run("own_hero", Json::array({job}))[0];
    const std::vector<double> floors{48, 40, 24, 36};
    for (std::size_t index = 0; index < floors.size(); ++index) {
        CHECK(answer["floors"][index].get<double>() == Approx(floors[index]).margin(0.6));
    }
    CHECK(answer["instances"] == Json::array({{"res://gem.tscn", "coin", 136.0, 8.0}}));
}

} // namespace ghostline::godot_test
