#include "base/files.h"
#include "base/text.h"
#include "formats/open.h"
#include "formats/starter.h"
#include "model/area_template.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"
#include "support/saved_project.h"

#include <numeric>

namespace ghostline::test {
namespace {

/// Uses every kind of layer and entity.
Project full_project() {
    Project project = level("S.o^E\n##==#");
    project.tuning.jump.height = 60.5;
    place(project, {8, -8}, Label{"\"Läuft\" \\ 走れ\n../two"});
    place(project, {24, 16}, Checkpoint{});
    place(project, {0, 0},
          Platform{{32, 16},
                   Solidity::solid,
                   {{{0, {}}, {45, {8, -8}, Easing::ease_in, {3, -4}}}, Repeat::loop, 7, 3}});
    Area& area = edit_first_area(project);
    resize(area, {-32, -16, 130, 50});
    area.settings.abilities = {Ability::jump};
    area.tuning["dash.buffer"] = 3;
    area.routes.emplace_back(
        Route{Id{5}, "Quick", Point{1, 2}, false, inputs("3 right, 2 right jump")});

    TilesLayer placed{{{project.tilesets.front()->id}, {project.tilesets.front()->id}}, {{}, {}}};
    placed.planes[0].set({-1, 0}, PlacedTile{0, {3, 1}, {Flip::x, Flip::diagonal}}.packed());
    placed.planes[1].set({-1, 0}, PlacedTile{1, {0, 9}}.packed());
    area.layers.push_back({.id = Id{7},
                           .name = "Props",
                           .locked = true,
                           .in_front = true,
                           .grid = 8,
                           .offset = {2, 3},
                           .opacity = 0.5,
                           .parallax = {1.5, 1},
                           .kind = placed});
    area.promises = {{NeedsAbility{Ability::slide}}, {FastestUnder{90}}};
    Area stamp{.id = Id{9}, .name = "Prize", .bounds = {0, 0, 16, 16}};
    stamp.entities.edit().push_back({Id{10}, {8, 8}, Coin{}});
    project.stamps.emplace_back(stamp);
    return project;
}

/// The same with what the format 1 fixture is too old to have.
Project upgraded_project() {
    Project project = full_project();
    place(project, {40, 0}, falling_platform());
    place(project, {40, -8}, Upgrade{.grants = Grant::jump_height, .jump_height = 9});
    project.tuning.held_jump.min_height = 30;
    project.loadouts = {Loadout{Id{11}, "Late game", {{Ability::double_jump}, 8}}};
    Area& area = edit_first_area(project);
    area.settings.moveset = Moveset::dodge_roll;
    area.settings.loadout = {Id{11}};
    area.routes.front().edit().carried = {{Ability::dash}};
    return project;
}

} // namespace

TEST_CASE("A saved project opens whole, and saves again to the same bytes") {
    const SavedProject saved(full_project());
    CHECK(saved.reopen() == full_project());
    CHECK(files_in(SavedProject(saved.reopen()).scratch.path()) == files_in(saved.scratch.path()));
}

TEST_CASE("A project saved in format 1 opens whole") {
    const OpenedProject opened = open_project(fixture("format-1"));
    const Area& area = first_area(opened.project);
    const Project expected = full_project();
    CHECK(opened.warnings.empty());
    CHECK(opened.project.tuning == expected.tuning);
    CHECK(area.bounds == first_area(expected).bounds);
    const auto are_alike = [](Entity a, const Entity& b) {
        a.id = b.id;
        return a == b;
    };
    CHECK(std::ranges::is_permutation(*area.entities, *first_area(expected).entities, are_alike));
    CHECK(area.routes == first_area(expected).routes);
    CHECK(area.promises == first_area(expected).promises);
    CHECK(opened.project.stamps == expected.stamps);
    CHECK(area.layers.back() == first_area(expected).layers.back());
    CHECK(terrain_of(area) == terrain_of(first_area(expected)));
    CHECK(area.settings == first_area(expected).settings);
    CHECK(area.tuning == first_area(expected).tuning);
}

TEST_CASE("A project saved in format 2 opens whole") {
    const OpenedProject opened = open_project(fixture("format-2"));
    CHECK(opened.warnings.empty());
    CHECK(opened.project.loadouts.size() == 3);
    CHECK(opened.project.areas.back()->waves.size() > 5);
    CHECK(opened.project.enemies.front()->name == "Crawler");
}

TEST_CASE("A project in an older format loses nothing by being saved in the newest") {
    const ScratchFolder scratch;
    std::filesystem::copy(fixture(GENERATE("format-1", "format-2")), scratch.path(),
                          std::filesystem::copy_options::recursive);
    OpenedProject old = open_project(scratch.path());
    old.folder->save(old.project);
    const OpenedProject saved = open_project(scratch.path());
    CHECK(saved.warnings.empty());
    CHECK(saved.project == old.project);
    CHECK(read_file(scratch / "ghostline.json").find(R"("format": 3)") != std::string::npos);
}

TEST_CASE("A project saved in format 3 opens whole, in the order that its files give") {
    OpenedProject opened = open_project(fixture("format-3"));
    CHECK(opened.warnings.empty());
    std::vector<std::string> names;
    std::ranges::transform(opened.project.areas, std::back_inserter(names),
                           [](const Shared<Area>& area) { return area->name; });
    CHECK(names == std::vector<std::string>{"The_tomb", "Hall", "Atrium", "The Flagship"});
    CHECK(opened.project.loadouts.size() == 3);
    // For as long as 3 is the newest, nothing is lost if the same files are written.
    const ScratchFolder scratch;
    std::filesystem::copy(fixture("format-3"), scratch.path(),
                          std::filesystem::copy_options::recursive);
    opened = open_project(scratch.path());
    opened.folder->save(opened.project);
    CHECK(files_in(scratch.path()) == files_in(fixture("format-3")));
}

TEST_CASE("Painting one cell changes one line of one file") {
    SavedProject saved(full_project());
    const auto before = files_in(saved.scratch.path());
    Project project = full_project();
    edit_terrain(edit_first_area(project)).set({1, 0}, 1);
    saved.folder.save(project);

    int changed_lines = 0;
    for (const auto& [name, bytes] : files_in(saved.scratch.path())) {
        if (bytes != before.at(name)) {
            const auto old_lines = split_lines(before.at(name));
            const auto new_lines = split_lines(bytes);
            REQUIRE(old_lines.size() == new_lines.size());
            changed_lines +=
                std::inner_product(old_lines.begin(), old_lines.end(), new_lines.begin(), 0,
                                   std::plus{}, std::not_equal_to{});
        }
    }
    CHECK(changed_lines == 1);
}

TEST_CASE("Files with a byte order mark and CRLF read like clean ones") {
    const SavedProject saved(full_project());
    for (const auto& [name, bytes] : files_in(saved.scratch.path())) {
        if (name.ends_with(".json")) {
            const auto lines = split_lines(bytes);
            saved.scratch.write(name, "\xef\xbb\xbf" + join({lines.begin(), lines.end()}, "\r\n"));
        }
    }
    CHECK(saved.reopen() == full_project());
}

TEST_CASE("A broken file is refused with its name, the place and the cause") {
    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
        {R"("format": 3)", R"("format": 4)", "format: version 4 is from a newer Ghostline"},
        {R"("order": 1)", R"("order": "first")", "order: expected a number"},
        {R"("name": "Level",)", R"("name": "Level")", "line 3, column"},
        {R"(  "bounds")", "<<<<<<< HEAD\n  \"bounds\"", "line 6: an unresolved merge conflict"},
        {R"("name": "Level")", R"("name": 3)", "name: expected text, found 3"},
        {R"("name": "Level",)", "", R"("name" is missing)"},
        {R"("name": "Level")", R"("name": "A", "name": "B")", R"(the key "name" appears twice)"},
        {R"("name": "Level")", R"("name": "A", "nmae": "B")", R"(unknown key "nmae")"},
        {"130, 50]", "70000, 50]", "bounds: 70000 x 50 px is past the limit"},
        {"130, 50]", "0, 50]", "bounds: the width and height must be at least 1"},
        {R"("coin")", R"("gem")", R"(].kind: "gem" is not one of: spawn)"},
        {R"("time": 45)", R"("time": 0)", "].path.keys: each key must come later"},
        {"##==#", "##?=#", R"(layers[6].rows[2]: cell 5: no terrain has the symbol "?")"},
        {"##==#", "##==###", "layers[6].rows[2]: 11 cells, but the area is 9 wide"},
        {"3,1xd", "3;1", "expected a tile such as"},
        {"3 right", "3 rihgt", R"(routes[0].inputs[0]: "rihgt")"},
        {R"("dash.buffer": 3)", R"("jump.time_up": 0)",
         "tuning.jump.time_up: 0 is outside the range"},
        {R"("dash.buffer": 3)", R"("held_jump.max_height": 15)",
         "tuning: held_jump.min_height: 20 is above held_jump.max_height, which is 15"},
        {R"("dash.buffer": 3)", R"("physics.shape": "egg")",
         R"(tuning.physics.shape: "egg" is not one of: box, circle, capsule)"},
        {R"("dash.buffer": 3)", R"("gravity.acts_on_floor": 1)", "tuning.gravity.acts_on_floor: "},
        {R"("dash.buffer": 3)", R"("climb.stamina": 10)",
         "tuning: climb.jump_cost: 60 is above climb.stamina, which is 10"},
        {"art/sky.png", "../sky.png", "expected a path inside the project's folder"},
        {R"("Level")", std::string(100, '[') + std::string(100, ']'), "nested deeper"},
    }));
    const SavedProject saved(full_project());
    saved.replace(saved.area_file(), from, to);
    CHECK_FAILS_SAYING(saved.reopen(), saved.area_file() + ": ");
    CHECK_FAILS_SAYING(saved.reopen(), message);
}

TEST_CASE("Movesets and upgrades are saved, and tuning is checked but for what old projects have") {
    const SavedProject saved(upgraded_project());
    CHECK(saved.reopen() == upgraded_project());
    saved.replace("ghostline.json", R"("min_height": 30)", R"("min_height": 57)");
    CHECK_FAILS_SAYING(saved.reopen(), "ghostline.json: tuning: held_jump.min_height: 57");

    const SavedProject old(full_project());
    old.replace(old.area_file(), R"("dash.buffer": 3)", R"("dash.end_speed": 500)");
    CHECK_NOTHROW(old.reopen());
}

TEST_CASE("Tuning's choices are saved by name, and its switches as true or false") {
    Project project = full_project();
    project.tuning.classic_jump.release = JumpRelease::add_gravity;
    project.areas.front().edit().tuning = {{"physics.shape", 2}, {"gravity.acts_on_floor", 1}};
    const SavedProject saved(project);
    CHECK(saved.reopen() == project);
    saved.replace(saved.area_file(), R"("capsule")", R"("circle")");
    saved.replace(saved.area_file(), R"(acts_on_floor": true)", R"(acts_on_floor": false)");
    CHECK(saved.reopen().areas.front()->tuning ==
          TuningOverrides{{"physics.shape", 1}, {"gravity.acts_on_floor", 0}});
}

TEST_CASE("A file that changed on disk is never saved over") {
    SavedProject saved(full_project());
    saved.replace(saved.area_file(), R"("format": 3)", R"("format": 4)");
    const auto before = files_in(saved.scratch.path());
    Project project = full_project();
    project.name = "Renamed";
    place(project, {}, Coin{});
    CHECK_FAILS_SAYING(saved.folder.save(project), "changed on disk");
    CHECK(files_in(saved.scratch.path()) == before);
}

TEST_CASE("A save that fails part way names the file, and leaves a project that opens") {
    Project project = full_project();
    SavedProject saved(project);
    IdSource ids(1);
    for (int number = 0; number < 30; ++number) {
        project.areas.emplace_back(area_from_template(project, "More", ids));
    }
    const std::string blocked = "areas/more-" + to_string(project.areas[15]->id) + ".json";
    std::filesystem::create_directories(saved.scratch / (blocked + "/in-the-way"));
    CHECK_FAILS_SAYING(saved.folder.overwrite(project), blocked + ": cannot write");
    CHECK(saved.reopen() == full_project());

    std::filesystem::remove_all(saved.scratch / blocked);
    saved.folder.save(project);
    CHECK(saved.reopen() == project);
    CHECK(files_in(saved.scratch / "areas").size() == 31);
}

TEST_CASE("A file that changed on disk is not removed by a save that deletes its area") {
    SavedProject saved(full_project());
    saved.replace(saved.area_file(), "{", "<<<<<<< HEAD\n{");
    const auto before = files_in(saved.scratch.path());
    Project project = full_project();
    edit_first_area(project).id = Id{77};
    CHECK_FAILS_SAYING(saved.folder.save(project), "changed on disk");
    CHECK(files_in(saved.scratch.path()) == before);
}

TEST_CASE("A read-only file is not replaced") {
    SavedProject saved(full_project());
    std::filesystem::permissions(saved.scratch / saved.area_file(),
                                 std::filesystem::perms::owner_read);
    Project project = full_project();
    place(project, {40, 8}, Coin{});
    CHECK_FAILS_SAYING(saved.folder.save(project),
                       saved.area_file() + ": cannot write: the file is read-only");
    CHECK(saved.reopen() == full_project());
}

TEST_CASE("An area's name cannot put its file anywhere else") {
    Project project = full_project();
    edit_first_area(project).name = GENERATE("../../Up", "C:\\con", "Уровень", "");
    const SavedProject saved(project);
    CHECK(files_in(saved.scratch / "areas").size() == 1);
    CHECK(saved.reopen() == project);
}

TEST_CASE("A phase in the file of a stepped-on platform is dropped, as the game ignores it") {
    Project project = level("S.E\n###");
    Platform lift = rising_platform();
    lift.path.phase_ticks = 30;
    const Id id = place(project, {}, lift);
    CHECK(find_entity(first_area(SavedProject(project).reopen()), id)->kind ==
          EntityKind(rising_platform()));
}

TEST_CASE("Unreadable art is a warning that names the file, and saving leaves that file alone") {
    const SavedProject saved(full_project());
    saved.scratch.write("art/tiles.png", "half a file");
    OpenedProject opened = open_project(saved.scratch.path());
    REQUIRE(opened.warnings.size() == 1);
    CHECK(opened.warnings[0].find("art/tiles.png") != std::string::npos);
    opened.folder->save(opened.project);
    CHECK(read_file(saved.scratch / "art/tiles.png") == "half a file");
}

TEST_CASE("Areas follow the template in whatever they have not overridden") {
    IdSource ids(1);
    Project project = starter_project("Game", ids);
    project.areas.emplace_back(area_from_template(project, "Own", ids));
    Area& own = project.areas[1].edit();
    own.settings.background = white;
    own.layers[0].opacity = 0.25;

    const Area before = *project.area_template;
    Area& changed = project.area_template.edit();
    changed.settings.background = black;
    changed.settings.abilities = {Ability::jump};
    changed.layers[0].opacity = 0.5;
    changed.tuning["run.speed"] = 99;
    follow_template(project, before);

    CHECK(project.areas[0]->settings == changed.settings);
    CHECK(project.areas[0]->layers[0].opacity == 0.5);
    CHECK(project.areas[1]->settings.background == white);
    CHECK(project.areas[1]->settings.abilities == Abilities{Ability::jump});
    CHECK(project.areas[1]->layers[0].opacity == 0.25);
    CHECK(project.areas[1]->tuning == changed.tuning);

    const SavedProject saved(project);
    saved.replace("template.json", "#000000", "#102030");
    CHECK(saved.reopen().areas[0]->settings.background == rgb(0x102030));
    CHECK(saved.reopen().areas[1]->settings.background == white);
}

} // namespace ghostline::test
