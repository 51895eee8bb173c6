#include "dispatch/export.h"
#include "dispatch/import.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"
#include "support/worlds.h"
#include "tiled_export/export.h"

namespace ghostline::test {

TEST_CASE("A world keeps its places, depths and openings through Tiled") {
    Project project = random_world(6, 4);
    edit_room(project, "Room 2", [](Area& area) {
        resize(area, area.bounds.joined({0, -32, 16, 16}));
    });
    edit_room(project, "Room 5", [](Area& area) { area.place->depth = -2; });
    edit_room(project, "Room 6", [](Area& area) { area.place.reset(); });
    const ScratchFolder folder;
    std::string world;
    for (const ExportedFile& file : export_tiled(project, {}).files) {
        const std::string path = folder.write(file.name, file.bytes);
        world = path.ends_with(".world") ? path : world;
    }
    const Project back = open_or_import(world).project;
    for (const Shared<Area>& area : project.areas) {
        INFO(area->name);
        const Area& twin = room_named(back, area->name);
        REQUIRE(twin.place.has_value() == area->place.has_value());
        CHECK(twin.adjoining->openings.size() == area->adjoining->openings.size());
        CHECK((!twin.place || (world_bounds(twin) == world_bounds(*area) &&
                               twin.place->depth == area->place->depth)));
    }
}

TEST_CASE("A Tiled world can name its maps by a pattern") {
    const ScratchFolder folder;
    for (const char* name : {"cell_0_0.tmx", "cell_1_0.tmx", "spare.tmx", "cell_1_0.tmx.bak"}) {
        folder.write(
            name,
            R"(<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16"/>)");
    }
    const auto import_with = [&](const std::string& pattern) {
        return open_or_import(
                   folder.write("game.world",
                                R"({"patterns": [{"regexp": ")" + pattern +
                                    R"(", "multiplierX": 64, "multiplierY": 48, "offsetY": -5}]})"))
            .project;
    };
    const Project project = import_with(R"(cell_(\\d+)_(\\d+)\\.tmx)");
    REQUIRE(project.areas.size() == 2);
    CHECK(room_named(project, "cell_1_0").place->position == Point{64, -5});
    CHECK(room_named(project, "cell_1_0").adjoining->openings.size() == 1);
    CHECK_FAILS_SAYING(import_with("cell_("), "regular expression");
}

TEST_CASE("LDtk's sample worlds come in with their places, and join up") {
    const auto samples = shared_data("public/ldtk/samples");
    if (!samples) {
        report_skip("the shared data is absent");
        return;
    }
    const Project typical = open_or_import(*samples / "Typical_2D_platformer_example.ldtk").project;
    CHECK(room_named(typical, "Top").place->position == Point{352, -352});
    CHECK(rooms_joined_to(typical, first_area(typical).id).size() == 4);

    const Project vania = open_or_import(*samples / "WorldMap_GridVania_layout.ldtk").project;
    CHECK(room_named(vania, "Shop").place == WorldPlace{{256, 0}, 1});
    CHECK(rooms_joined_to(vania, first_area(vania).id)
              .contains(room_named(vania, "Sewers_trash").id));
    for (const Shared<Area>& area : vania.areas) {
        CHECK(area->adjoining->overlaps.empty());
    }
}

} // namespace ghostline::test
