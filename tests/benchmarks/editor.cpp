#include "benchmarks/benchmarks.h"
#include "formats/open.h"
#include "shell/editor_window.h"
#include "studio/sheet_edits.h"
#include "studio/tileset_edits.h"
#include "support/folders.h"
#include "support/levels.h"
#include "view/area_picture.h"

#include <fmt/core.h>

namespace ghostline::bench {
namespace {

constexpr Size window_size{1600, 900};

/// A square area of ledges, with the starter's decoration rules.
Project ledges(int cells) {
    Project project = test::level(".S.E\n####");
    Area& area = test::edit_first_area(project);
    area.bounds = {0, 0, 16 * cells, 16 * cells};
    for (int y = 8; y + 4 <= cells; y += 8) {
        test::edit_terrain(area).fill_row({0, y}, cells,
                                          [&](int x) { return (x + y) % 19 < 14 ? 1 : 0; });
        test::edit_terrain(area).fill({0, y + 1, cells, 3}, 1);
    }
    return project;
}

/// From the press of the brush to every layer's tiles around it being up to date.
Timing time_dabs(int cells) {
    Editor editor({ledges(cells)});
    TileCache cache;
    const Point corner{cells / 2 - 16, cells / 2 - 16};
    const auto retile = [&] {
        const Area& area = editor.workspace.area();
        for (const Layer& layer : area.layers) {
            if (layer.derives_tiles()) {
                LayerTiles& tiles = cache.of(editor.workspace.project(), area, layer);
                for_each_point(cover(rect_at(corner, {32, 32}).grown(8), chunk_size),
                               [&](Point chunk) { tiles.tiles_of_chunk(chunk); });
            }
        }
    };
    retile();
    int dab = 0;
    return time_runs(1024, [&] {
        const Point cell = corner + Point{dab % 32, dab / 32};
        ++dab;
        const bool is_filled = test::terrain_of(editor.workspace.area()).at(cell) != 0;
        const PointerButton button = is_filled ? PointerButton::secondary : PointerButton::primary;
        editor.tools.press(editor.workspace, {to_real(cell * 16)}, button);
        editor.tools.release(editor.workspace, button);
        retile();
    });
}

/// The frame that takes the key and builds the game's first picture, with nothing cached.
Timing time_f5(const Project& project) {
    EditorWindow window(OpenedProject{project}, 1, {});
    window.ui().editor->finder.is_on = false;
    std::vector<double> times;
    for (int run = 0; run < 15; ++run) {
        for (const KeyChanged& key : {KeyChanged{"F5", "F5", false}, KeyChanged{"Esc", "Esc", true},
                                      KeyChanged{"Esc", "Esc", false}}) {
            window.handle(key);
            window.frame(window_size, 0);
        }
        window.ui().painter = {};
        window.handle(KeyChanged{"F5", "F5", true});
        times.push_back(cpu_milliseconds([&] { window.frame(window_size, 0); }));
    }
    std::ranges::sort(times);
    return {times[times.size() / 2], times.back()};
}

/// Every chunk of the terrain layer, from nothing.
Timing time_retiling(int cells) {
    Project project = ledges(cells);
    const Area& area = test::first_area(project);
    return time_runs(5, [&] {
        TileCache cache;
        LayerTiles& tiles = cache.of(project, area, *main_layer(area));
        for_each_point(cover({0, 0, cells, cells}, chunk_size),
                       [&](Point chunk) { tiles.tiles_of_chunk(chunk); });
    });
}

/// A pixel drawn on the 2 x 3 source of the sample's ground, and the frame that then shows the
/// sheet and the area.
Timing time_pixel_edits(const Project& project) {
    EditorWindow window(OpenedProject{project}, 1, {});
    Editor& editor = *window.ui().editor;
    editor.finder.is_on = false;
    SheetImport sheet =
        template_import(editor.workspace, {&sheets::layout_named("rpgmaker_a2_2x3")});
    sheet.replaces = {main_layer(editor.workspace.area())->id, 1};
    accept_sheet(editor.workspace, editor.studio, sheet);
    window.ui().panes.shows_studio = true;
    editor.studio.preview = PreviewKind::area;
    editor.studio.tool = SheetTool::pencil;
    return time_runs(100, [&] {
        --editor.studio.color.red;
        use_sheet_tool(editor.workspace, editor.studio, {12, 18}, {12, 18}, false);
        window.frame(window_size, 0);
    });
}

Timing time_frames(const Project& project) {
    EditorWindow window(OpenedProject{project}, 1, {});
    window.ui().editor->finder.is_on = false;
    window.handle(MouseMoved{{800, 400}});
    window.frame(window_size, 0);
    return time_runs(200, [&] { window.frame(window_size, 0); });
}

void print_timing(const std::string& name, Timing timing, std::string_view target) {
    print_figure(name + ", median", timing.median, "ms", target);
    print_figure(name + ", worst", timing.worst, "ms");
}

} // namespace

void editor() {
    const Project sample = open_project(test::source_path("samples/heist")).project;
    print_timing("an editing frame, the sample", time_frames(sample), "");
    print_timing("F5 to the first frame, the sample", time_f5(sample), "under 16");
    print_timing("F5 to the first frame, 4096 x 4096", time_f5(ledges(4096)), "under 16");
    for (const int cells : {64, 4096}) {
        print_timing(fmt::format("a dab, retiled, {0} x {0}", cells), time_dabs(cells), "under 1");
    }
    print_timing("1024 x 1024 cells of terrain retiled", time_retiling(1024), "under 100");
    print_timing("a pixel edit and the frame that shows it", time_pixel_edits(sample), "under 16");
}

} // namespace ghostline::bench
