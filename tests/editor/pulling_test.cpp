// The history of an open project, when its files change on disk.
#include "document/area_edits.h"
#include "image/png.h"
#include "storage/folder_watcher.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

void paint_cell(Workspace& workspace, Point cell, CellValue value) {
    workspace.edit("Paint", [&](Project& project) {
        edit_terrain(edit_first_area(project)).set(cell, value);
    });
}

struct SharedProject {
    SharedProject() { mine.save_as(scratch / "game"); }

    void teammate_does(const std::function<void(Workspace&)>& work) const {
        Workspace theirs(open_project(scratch / "game"));
        work(theirs);
        theirs.save();
    }
    void pull(const std::function<void(Workspace&)>& work) {
        teammate_does(work);
        REQUIRE_FALSE(FolderWatcher().look(mine));
    }
    Project on_disk() const { return open_project(scratch / "game").project; }
    /// The first cells of the second row.
    std::string row() const {
        std::string text;
        for (int x = 0; x < 4; ++x) {
            text += std::string_view(".#=")[terrain_of(first_area(mine.project())).at({x, 1})];
        }
        return text;
    }

    ScratchFolder scratch;
    Workspace mine{{level("S..E\n....\n####")}};
};

} // namespace

TEST_CASE("Paint, pull, undo and save leaves just what was pulled") {
    SharedProject shared;
    paint_cell(shared.mine, {0, 1}, 1);
    if (GENERATE(true, false)) {
        shared.mine.save();
    }
    shared.pull(add_area);
    CHECK(shared.mine.document().step_labels() == std::vector<std::string>{"Paint"});
    shared.mine.undo();
    shared.mine.save();
    CHECK(shared.row() == "....");
    CHECK(shared.on_disk().areas.size() == 2);
}

TEST_CASE("Every step of the history, done or undone, has what each pull brought") {
    SharedProject shared;
    paint_cell(shared.mine, {0, 1}, 1);
    shared.pull([](Workspace& theirs) { paint_cell(theirs, {3, 1}, 2); });
    paint_cell(shared.mine, {1, 1}, 1);
    shared.mine.undo();
    shared.pull([](Workspace& theirs) { paint_cell(theirs, {2, 1}, 2); });
    CHECK(shared.row() == "#.==");
    shared.mine.go_to_step(2);
    CHECK(shared.row() == "##==");
    CHECK(shared.mine.document().has_unsaved_changes());
    shared.mine.go_to_step(0);
    CHECK(shared.row() == "..==");
    CHECK_FALSE(shared.mine.document().has_unsaved_changes());
}

TEST_CASE("Undo leaves a cell that a teammate has painted too, or has painted over") {
    SharedProject shared;
    paint_cell(shared.mine, {0, 1}, 1);
    shared.mine.save();
    paint_cell(shared.mine, {1, 1}, 1);
    shared.pull([](Workspace& theirs) {
        paint_cell(theirs, {0, 1}, 2);
        paint_cell(theirs, {1, 1}, 1);
    });
    shared.mine.take_notices();
    shared.mine.undo();
    CHECK(shared.mine.take_notices().size() == 1);
    shared.mine.undo();
    CHECK(shared.row() == "=#..");
}

TEST_CASE("Undo does not bring back an area that a teammate deleted") {
    SharedProject shared;
    add_area(shared.mine);
    shared.mine.edit_area("Rename", [](Area& area) { area.name = "Doomed"; });
    shared.mine.save();
    shared.pull([](Workspace& theirs) {
        theirs.show_area(theirs.project().areas.back()->id);
        delete_area(theirs);
    });
    shared.mine.undo();
    CHECK(shared.mine.project().areas.size() == 1);
}

TEST_CASE("After a conflict, undo leads back to the version that was not chosen") {
    SharedProject shared;
    paint_cell(shared.mine, {0, 1}, 1);
    paint_cell(shared.mine, {1, 1}, 1);
    shared.teammate_does([](Workspace& theirs) { paint_cell(theirs, {0, 1}, 2); });
    const bool keeps_mine = GENERATE(true, false);
    shared.mine.merge_from_disk(FolderWatcher().look(shared.mine).value().theirs, keeps_mine);
    if (!keeps_mine) {
        CHECK(shared.row() == "=#..");
        shared.mine.undo();
    }
    CHECK(shared.row() == "##..");
    shared.mine.undo();
    CHECK(shared.row() == "#...");
    shared.mine.undo();
    CHECK(shared.row() == "=...");
}

TEST_CASE("A file that only appears in the folder is noticed") {
    SharedProject shared;
    shared.pull(add_area);
    const std::string manifest = read_file(shared.scratch / "game/ghostline.json");
    shared.pull(add_area);
    REQUIRE(read_file(shared.scratch / "game/ghostline.json") == manifest);
    CHECK(shared.mine.project().areas.size() == 3);
}

TEST_CASE("Undoing a saved drawing does not take back the art that was pulled after it") {
    SharedProject shared;
    const ProjectPath sheet = shared.mine.project().tilesets.front()->image;
    const auto filled = [](Color color) {
        const Image image({64, 64}, color);
        return ImageFile{{{std::make_shared<const Image>(image)}}, encode_png(image)};
    };
    shared.mine.edit("Draw",
                     [&](Project& project) { project.images.edit()[sheet] = filled(white); });
    shared.mine.save();
    shared.pull(add_area);
    shared.scratch.write("game/" + sheet.path, filled(black).bytes);
    shared.mine.reload_image(sheet, filled(black));
    shared.mine.undo();
    shared.mine.save();
    CHECK(*shared.on_disk().images->at(sheet) == filled(black));
}

} // namespace ghostline::test
