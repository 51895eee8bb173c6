// What must go along when areas and entities are merged, pasted, copied or retuned.
#include "document/clips.h"
#include "document/movement_edits.h"
#include "merging/merge.h"
#include "model/area_template.h"
#include "model/tuning_faults.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

Project with_a_gunner_defined() {
    Project project = level("S...E\n#####");
    project.weapons.emplace_back(Weapon{{7}, "Gun"});
    project.enemies.emplace_back(EnemyType{.id = {8}, .name = "Gunner", .weapon = {{7}}});
    return project;
}

void append_area(Project& project, Id id) {
    Area area = first_area(project);
    area.id = id;
    project.areas.emplace_back(area);
}

} // namespace

TEST_CASE("A template's tuning is refused if it makes no sense in an area that inherits it") {
    Project before = level("S...E\n#####");
    edit_first_area(before).tuning["held_jump.max_height"] = 30;
    Workspace workspace(OpenedProject{before});
    const auto& value =
        *std::ranges::find(tuning_values(), "held_jump.min_height", &TuningValue::name);
    CHECK_FALSE(set_tuning(workspace, before.area_template->id, value, 40).empty());
    CHECK(workspace.project() == before);
}

TEST_CASE("Tuning that makes no sense once merged is a conflict, and one side's is kept") {
    const Project base = level("S...E\n#####");
    Project mine = base;
    edit_first_area(mine).tuning["held_jump.min_height"] = 40;
    Project theirs = base;
    theirs.tuning = with_overrides(base.tuning, {{"held_jump.max_height", 30}});
    const Merged merged = merge(base, mine, theirs, GENERATE(true, false));
    CHECK(merged.conflicts.size() == 1);
    CHECK(tuning_faults(tuning_of(merged.project, first_area(merged.project))).empty());
}

TEST_CASE("A merge takes their order of areas when I only added one") {
    Project base = level("S...E\n#####");
    append_area(base, {2});
    Project mine = base;
    append_area(mine, {3});
    Project theirs = base;
    std::swap(theirs.areas[0], theirs.areas[1]);
    const Project merged = merge(base, mine, theirs, true).project;
    CHECK(merged.areas.front()->id == Id{2});
    CHECK(merged.areas.back()->id == Id{3});
}

TEST_CASE("A merge keeps a deleted enemy that I have placed, and its weapon") {
    const Project base = with_a_gunner_defined();
    Project mine = base;
    place(mine, {40, 16}, Enemy{{{8}}});
    Project theirs = base;
    theirs.enemies.clear();
    theirs.weapons.clear();
    const Project merged = merge(base, mine, theirs, true).project;
    CHECK(merged.enemies == base.enemies);
    CHECK(merged.weapons == base.weapons);
}

TEST_CASE("A pasted enemy brings its definition and its weapon to another project") {
    Project source = with_a_gunner_defined();
    source.weapons.emplace_back(Weapon{{9}, "Unused"});
    place(source, {40, 16}, Enemy{{{8}}});
    const Area& clip = first_area(source);
    Workspace workspace({level("S...E\n#####")});
    add_missing_definitions(
        workspace,
        clip_from_text(encode_clip({clip, used_definitions_of(source, clip)})).used_definitions);
    CHECK(workspace.project().enemies == source.enemies);
    CHECK(workspace.project().weapons == std::vector{source.weapons.front()});
}

TEST_CASE("Links among the template's entities lead to their copies in a new area") {
    Project project = level("S...E\n#####");
    Area& pattern = project.area_template.edit();
    pattern.entities = {};
    add_entity(pattern, {.id = {1}, .kind = Coin{}, .properties = {{"to", custom::Link{{{2}}}}}});
    add_entity(pattern, {.id = {2}, .kind = Exit{}});
    IdSource ids(1);
    const Area area = area_from_template(project, "New", ids);
    CHECK(std::get<custom::Link>(first_entity<Coin>(area)->properties.at(0).value).value.id ==
          first_entity<Exit>(area)->id);
}

} // namespace ghostline::test
