// The edits that panels make, with no frame.
#include "document/entity_edits.h"
#include "document/field_edits.h"
#include "support/catch.h"
#include "support/levels.h"
#include "tileset_studio/set_edits.h"
#include "tileset_studio/terrain_edits.h"

namespace ghostline::test {
namespace {

/// A platform that goes 32 px to the right and back, in a second each way.
struct WithPlatform {
    Workspace workspace = [] {
        Project project = level("S.....E\n#######");
        place(project, {32, 0}, Platform{.path = {.keys = {{}, {60, {32, 0}}, {120, {}}}}});
        return Workspace(OpenedProject{project});
    }();
    Id platform = first_entity<Platform>(workspace.area())->id;

    const std::vector<PathKey>& keys() const {
        return path_of(*find_entity(workspace.area(), platform))->keys;
    }
};

} // namespace

TEST_CASE_METHOD(WithPlatform, "A key is added at the playhead, or at the end if one is there") {
    CHECK(add_key(workspace, platform, 30) == 1);
    CHECK(keys()[1].offset == Point{16, 0});
    CHECK(add_key(workspace, platform, 30) == 4);
    CHECK(keys().back().tick > 120);
}

TEST_CASE_METHOD(WithPlatform,
                 "A time that is typed past the next key and back leaves that key be") {
    PathKey key = keys()[1];
    key.tick = 600;
    draft_key(workspace, platform, 1, "time", key);
    CHECK(keys()[2].tick == 660);
    key.tick = 90;
    draft_key(workspace, platform, 1, "time", key);
    workspace.finish();
    CHECK(keys()[2].tick == 120);
    CHECK(workspace.document().step_labels() == std::vector<std::string>{"Change key time"});
}

TEST_CASE_METHOD(WithPlatform,
                 "Changes to one field are one step, and another field begins the next") {
    change_seed(workspace, 5);
    change_seed(workspace, 6);
    rename_project(workspace, "Heist");
    workspace.finish();
    CHECK(workspace.document().step_labels() ==
          std::vector<std::string>{"Change seed", "Rename project"});
}

TEST_CASE("A change to several entities leaves them what it did not touch") {
    Project project = level("S.....E\n#######");
    place(project, {16, 0}, Killzone{.size = {8, 8}});
    place(project, {48, 0}, Killzone{.size = {8, 24}});
    Workspace workspace(OpenedProject{project});
    std::vector<Id> zones;
    for (const Entity& entity : *workspace.area().entities) {
        zones.insert(zones.end(), std::holds_alternative<Killzone>(entity.kind) ? 1 : 0, entity.id);
    }
    workspace.select(zones);
    const Entity before{.kind = Killzone{.size = {8, 8}}};
    change_selected(workspace, "size", before, {.kind = Killzone{.size = {12, 8}}});
    const auto bounds = [&](Id id) { return bounds_of(*find_entity(workspace.area(), id)); };
    CHECK(bounds(zones[0]).joined(bounds(zones[1])) == Rect{16, 0, 44, 24});
}

TEST_CASE("A new set gets a free name, and terrains follow a set that is renamed") {
    Workspace workspace(untitled_project());
    TilesetStudio studio;
    const TerrainPlace ground{main_layer(workspace.area())->id, 1};
    studio.open_terrain(workspace, ground);
    draft_set_name(workspace, studio, "rock");
    CHECK(find_terrain(workspace.area(), ground)->autotile == "rock");

    add_set(workspace, studio, {});
    draft_set_name(workspace, studio, "rock");
    CHECK(studio.autotile_in(workspace.project())->name == "rock 2");
    CHECK(find_terrain(workspace.area(), ground)->autotile == "rock");
}

TEST_CASE("Blending two pairs of terrains together keeps the blend of each pair") {
    Project project = untitled_project().project;
    const Id layer = main_layer(*project.areas.front())->id;
    const auto joint = [&](int own, int other) {
        const Area& area = *project.areas.front();
        return joint_between(*find_terrain(area, {layer, own}),
                             *find_terrain(area, {layer, other}));
    };
    set_joint(project, {layer, 1}, 2, Joint::over);
    set_joint(project, {layer, 3}, 4, Joint::over);
    set_joint(project, {layer, 2}, 3, Joint::over);
    CHECK((joint(1, 2) == Joint::over && joint(2, 3) == Joint::over && joint(3, 4) == Joint::over));
    CHECK(joint(1, 5) == Joint::apart);
}

TEST_CASE("Terrains that are joined share a group until one leaves it") {
    Workspace workspace(untitled_project());
    TilesetStudio studio;
    const TerrainPlace ground{main_layer(workspace.area())->id, 1};
    add_terrain(workspace, studio, ground.layer);
    const TerrainPlace added = studio.terrain.value();
    const auto group = [&](TerrainPlace of) { return find_terrain(workspace.area(), of)->group; };
    for (const Joint joint :
         {Joint::straight, Joint::over, Joint::under, Joint::straight, Joint::apart}) {
        workspace.edit("Meet",
                       [&](Project& project) { set_joint(project, ground, added.value, joint); });
        CHECK(joint_between(*find_terrain(workspace.area(), ground),
                            *find_terrain(workspace.area(), added)) == joint);
    }
    CHECK((group(ground) != 0 && group(added) == 0));
}

} // namespace ghostline::test
