#include "base/files.h"
#include "editor.h"
#include "image/compositor.h"
#include "image/png.h"
#include "sheets/sheet_geometry.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"
#include "tileset_studio/sheet_edits.h"
#include "view/area_picture.h"

#include <fstream>

namespace ghostline::test {
namespace {

namespace fs = std::filesystem;

/// A saved project, open in an editor, whose sheet another program is saving.
struct Watching {
    Watching() {
        editor.workspace.save_as(scratch / "game");
        wait();
    }

    const Project& project() const { return editor.workspace.project(); }
    const Image& sheet() const { return *picture_of(project(), {"art/tiles.png"}); }

    /// Half a second of frames.
    void wait() {
        for (int frame = 0; frame < 32; ++frame) {
            editor.art_watcher.advance(editor.workspace, to_seconds(1));
        }
    }

    /// The sheet with one pixel of this colour.
    std::string version(Color color) const {
        Image image = sheet();
        image.at({}) = color;
        return encode_png(image);
    }

    void paint_a_cell() {
        editor.workspace.edit_area("Paint", [](Area& area) { edit_terrain(area).set({2, 0}, 1); });
    }

    Image area_picture() const {
        DrawList list = list_for_area(first_area(project()), 1);
        Painter painter;
        draw_tiles(list, painter, project(), first_area(project()));
        return composite(list);
    }

    ScratchFolder scratch;
    fs::path file = scratch / "game/art/tiles.png";
    Editor editor{OpenedProject{level("S....\n##.##\n#####")}};
};

} // namespace

TEST_CASE("A sprite whose file grows too large keeps its last good art, and says why") {
    Watching watching;
    watching.editor.workspace.edit("Use as a coin", [](Project& project) {
        project.sprites.clips.edit().push_back({.slot = Slot::coin, .images = {{"art/tiles.png"}}});
    });
    const Size before = watching.sheet().size();
    write_file(watching.file, encode_png(Image({limits::sprite_pixels + 1, 4})));
    watching.wait();
    CHECK(watching.sheet().size() == before);
    CHECK(watching.editor.art_watcher.problem_with({"art/tiles.png"}).find("too large") !=
          std::string::npos);
}

TEST_CASE("Every save from another program appears, however that program saves") {
    Watching watching;
    for (std::uint8_t save = 1; save <= 6; ++save) {
        const Color color{save, 0, 0, 255};
        const std::string bytes = watching.version(color) + std::string(save, '\0');
        if (save % 3 == 0) {
            write_file(watching.file, bytes);
        } else {
            if (save % 3 == 1) {
                fs::remove(watching.file);
                watching.wait();
            }
            std::ofstream(watching.file, std::ios::binary) << bytes;
        }
        watching.wait();
        REQUIRE(watching.sheet().at({}) == color);
    }
    CHECK_FALSE(watching.editor.workspace.document().has_unsaved_changes());
}

TEST_CASE("A half-written image keeps the last good one and says so, until it is whole") {
    Watching watching;
    const Image good = watching.sheet();
    const std::string whole = watching.version(white);
    write_file(watching.file, whole.substr(0, whole.size() / 2));
    watching.wait();
    CHECK(watching.sheet() == good);
    CHECK(watching.editor.art_watcher.problem_with({"art/tiles.png"}).find("tiles.png") !=
          std::string::npos);
    CHECK(open_project(watching.scratch / "game").warnings.size() == 1);

    write_file(watching.file, whole);
    watching.wait();
    CHECK(watching.sheet().at({}) == white);
    CHECK(watching.editor.art_watcher.problem_with({"art/tiles.png"}).empty());
}

TEST_CASE("A sheet that grows scrambles nothing, and an undo does not bring the old one back") {
    Watching watching;
    const Image before = watching.area_picture();
    watching.paint_a_cell();
    const Size size = watching.sheet().size();
    Image grown({size.width + 32, size.height + 32}, white);
    sheets::copy_pixels(watching.sheet(), watching.sheet().bounds(), grown, {});
    write_file(watching.file, encode_png(grown));
    watching.wait();

    watching.editor.workspace.undo();
    CHECK(watching.sheet() == grown);
    CHECK(watching.area_picture() == before);
}

TEST_CASE("A reload over unsaved drawing can be undone, and drawing is saved into the sheet") {
    Watching watching;
    Workspace& workspace = watching.editor.workspace;
    TilesetStudio& studio = watching.editor.studio;
    studio.follow(workspace);
    studio.tool = SheetTool::pencil;
    studio.color = black;
    use_sheet_tool(workspace, studio, {}, {}, false);
    workspace.finish();
    watching.wait();
    REQUIRE(watching.sheet().at({}) == black);

    write_file(watching.file, watching.version(white));
    watching.wait();
    CHECK(watching.sheet().at({}) == white);
    workspace.undo();
    workspace.save();
    watching.wait();
    CHECK(decode_image(read_file(watching.file)).at({}) == black);
    CHECK_FALSE(workspace.document().has_unsaved_changes());
}

TEST_CASE("A sheet brought in from elsewhere follows the file that it came from") {
    Watching watching;
    const fs::path original = watching.scratch.write("elsewhere.png", watching.version(black));
    watching.editor.art_watcher.link({"art/tiles.png"}, original);
    write_file(original, watching.version(white) + "longer");
    watching.wait();
    CHECK(watching.sheet().at({}) == white);
    CHECK(watching.editor.workspace.document().has_unsaved_changes());

    fs::remove(original);
    watching.wait();
    CHECK(watching.editor.art_watcher.unreadable_file_of({"art/tiles.png"}) == original);
}

} // namespace ghostline::test
