#include "exchange/importing.h"
#include "godot/export.h"
#include "support/catch.h"
#include "support/levels.h"
#include "tiled_export/export.h"

namespace ghostline::test {

TEST_CASE("An export names each game system that it cannot carry") {
    Project project = level("S..E\n####");
    const std::size_t usual_in_godot = export_godot(project).warnings.size();
    const std::size_t usual_in_tiled = export_tiled(project).warnings.size();
    edit_first_area(project).settings.moveset = Moveset::two_button;
    place(project, {24, 8}, Upgrade{});
    place(project, {0, -32}, rising_platform());
    place(project, {24, 16}, Enemy{});
    place(project, {24, 16}, Gate{});
    edit_first_area(project).waves.emplace_back();

    const std::vector<std::string> godot = export_godot(project).warnings;
    CHECK(godot.size() == usual_in_godot + 6);
    for (const char* system :
         {"two_button", "upgrades", "reactive platforms", "enemies", "gates", "waves"}) {
        CHECK(notes_mention(godot, system));
    }
    const std::vector<std::string> tiled = export_tiled(project).warnings;
    CHECK(tiled.size() == usual_in_tiled + 2);
    CHECK(notes_mention(tiled, "enemies"));
    CHECK(notes_mention(tiled, "waves"));
}

TEST_CASE("The Godot export names a terrain or a device that is used, and Tiled's carries it") {
    const auto [symbol, name] = GENERATE(table<std::string, std::string>({{"/", "slopes"},
                                                                          {"h", "ladders"},
                                                                          {"~", "water"},
                                                                          {"_", "ice"},
                                                                          {"<", "conveyors"},
                                                                          {">", "conveyors"},
                                                                          {"%", "crumbling"},
                                                                          {"*", "springs"},
                                                                          {"+", "refills"},
                                                                          {"k", "keys"},
                                                                          {"l", "locks"},
                                                                          {"!", "schedules"}}));
    const Project plain = level("S..E\n####");
    const Project project = level("S" + symbol + ".E\n####");
    CHECK(export_godot(plain).warnings.empty());
    const std::vector<std::string> warnings = export_godot(project).warnings;
    CHECK(warnings.size() == 1);
    CHECK(notes_mention(warnings, name));
    CHECK(export_tiled(project).warnings == export_tiled(plain).warnings);
}

TEST_CASE("The Godot export names the settings that its scripts pass over") {
    Project project = level("S..E\n####");
    project.tuning.body.step_height = 4;
    edit_first_area(project).settings.abilities.set(Ability::drop_through);
    edit_first_area(project).settings.abilities.set(Ability::stomp);
    Platform thrower{.path = rising_platform().path, .passes_speed = true};
    thrower.wiring.on_signal = OnSignal::starts_path;
    place(project, {}, thrower);
    place(project, {}, Wind{});
    place(project, {}, Teleporter{});
    place(project, {}, FreeShape{});
    place(project, {}, Custom{.acts_as = Acting{Spring{}}});
    const std::vector<std::string> warnings = export_godot(project).warnings;
    CHECK(warnings.size() == 9);
    for (const char* system : {"step height", "dropping", "stomping", "their speed", "wiring",
                               "wind", "teleporters", "shapes", "act as"}) {
        CHECK(notes_mention(warnings, system));
    }
}

} // namespace ghostline::test
