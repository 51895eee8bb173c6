#include "base/files.h"
#include "benchmarks/benchmarks.h"
#include "formats/open.h"
#include "image/png.h"
#include "shell/editor_window.h"
#include "support/flat_sheets.h"
#include "support/folders.h"
#include "support/levels.h"
#include "tileset_studio/sheet_edits.h"
#include "tileset_studio/sheet_import.h"
#include "view/area_picture.h"

#include <fmt/core.h>
#include <malloc.h>

#include <chrono>
#include <thread>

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

/// The same with three terrains that blend, in layers and patches: most cells touch another.
Project blended_ledges(int cells) {
    Project project = ledges(cells);
    for (int index = 0; index < 3; ++index) {
        Terrain& terrain = test::main_terrains(project)[index];
        terrain = {.value = terrain.value,
                   .symbol = terrain.symbol,
                   .name = terrain.name,
                   .group = 1,
                   .autotile = names("solid", "wall", "one_way")[index].data(),
                   .priority = index};
    }
    CellGrid& grid = test::edit_terrain(test::edit_first_area(project));
    for_each_filled(CellGrid(grid), [&](Point cell, CellValue) {
        grid.set(cell, static_cast<CellValue>(1 + (cell.y / 2 + cell.x / 7) % 3));
    });
    return project;
}

/// By the clock, from the end of another program's save to the end of the frame that shows it, with
/// the window asleep as it is when nobody touches it.
Timing time_reloads(const Project& project) {
    using Clock = std::chrono::steady_clock;
    const test::ScratchFolder scratch;
    EditorWindow window(OpenedProject{project}, {});
    ProjectUi& editor = *window.ui().editor;
    editor.ghosts.finder.is_on = false;
    editor.workspace.save_as(scratch / "game");
    const ProjectPath path = project.tilesets.front()->image;
    const auto shown = [&] { return picture_of(editor.workspace.project(), path); };
    std::vector<double> times;
    for (std::uint8_t save = 1; save <= 15; ++save) {
        window.frame(window_size, 10);
        Image image = *shown();
        image.at({}) = {save, 0, 0, 255};
        write_file(scratch / ("game/" + path.path), encode_png(image));
        const Clock::time_point start = Clock::now();
        while (*shown() != image) {
            const double seconds = window.time_to_sleep().value_or(0);
            std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
            window.frame(window_size, seconds);
        }
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    std::ranges::sort(times);
    return {times[times.size() / 2], times.back()};
}

/// From the press of the brush to every layer's tiles around it being up to date.
Timing time_dabs(int cells) {
    Editor editor(OpenedProject{ledges(cells)});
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
    EditorWindow window(OpenedProject{project}, {});
    window.ui().editor->ghosts.finder.is_on = false;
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
Timing time_retiling(const Project& project) {
    const Area& area = test::first_area(project);
    return time_runs(5, [&] {
        TileCache cache;
        LayerTiles& tiles = cache.of(project, area, *main_layer(area));
        for_each_point(cover(main_layer(area)->cells_in(area.bounds), chunk_size),
                       [&](Point chunk) { tiles.tiles_of_chunk(chunk); });
    });
}

/// A pixel drawn on the 2 x 3 source of the sample's ground, and the frame that then shows the
/// sheet and the area.
Timing time_pixel_edits(const Project& project) {
    EditorWindow window(OpenedProject{project}, {});
    ProjectUi& editor = *window.ui().editor;
    editor.ghosts.finder.is_on = false;
    SheetImport sheet =
        template_import(editor.workspace, {&sheets::layout_named("rpgmaker_a2_2x3")});
    sheet.sets.front().replaces = {main_layer(editor.workspace.area())->id, 1};
    accept_sheet(editor.workspace, editor.studio, sheet);
    editor.navigator.page = Page::studio;
    editor.studio.preview = PreviewKind::area;
    editor.studio.tool = SheetTool::pencil;
    window.frame(window_size, 0);
    return time_runs(100, [&] {
        --editor.studio.color.red;
        use_sheet_tool(editor.workspace, editor.studio, {12, 18}, {12, 18}, false);
        window.frame(window_size, 0);
    });
}

Timing time_frames(const Project& project) {
    EditorWindow window(OpenedProject{project}, {});
    window.ui().editor->ghosts.finder.is_on = false;
    window.handle(MouseMoved{{800, 400}});
    window.frame(window_size, 0);
    return time_runs(200, [&] { window.frame(window_size, 0); });
}

/// 1024 x 1024 cells, with 5,000 entities of which a fifth move.
Project crowded() {
    Project project = ledges(1024);
    const Path lift{.keys = {{}, {.tick = 90, .offset = {48, 0}}}};
    const std::array<EntityKind, 5> kinds{Coin{}, Coin{}, Killzone{}, Checkpoint{},
                                          Platform{.path = lift}};
    for (int index = 0; index < 5000; ++index) {
        test::place(project, {80 + 230 * (index % 70), 96 + 224 * (index / 70)},
                    kinds[index % kinds.size()]);
    }
    return project;
}

/// Frames of panning at each zoom, from the furthest to the nearest. Gives the slowest zoom's.
Timing time_zooms(const Project& project) {
    EditorWindow window(OpenedProject{project}, {});
    ProjectUi& editor = *window.ui().editor;
    editor.ghosts.finder.is_on = false;
    window.handle(MouseMoved{{800, 400}});
    window.frame(window_size, 0);
    const Size pane = editor.navigator.canvas_size;
    editor.navigator.viewport().zoom_at({}, -100, pane);
    Timing slowest;
    for (double zoom = 0; std::exchange(zoom, editor.navigator.viewport().zoom()) != zoom;
         editor.navigator.viewport().zoom_at({}, 1, pane)) {
        editor.navigator.viewport().look_at(to_real(test::first_area(project).bounds).centre());
        window.frame(window_size, 0);
        const Timing timing = time_runs(60, [&] {
            editor.navigator.viewport().pan({4, 0});
            window.frame(window_size, 0);
        });
        slowest = {std::max(slowest.median, timing.median), std::max(slowest.worst, timing.worst)};
    }
    return slowest;
}

/// The timing of an undo with its frame, and the heap that 1,000 strokes added, in megabytes.
std::pair<Timing, double> time_history(const Project& project) {
    EditorWindow window(OpenedProject{project}, {});
    ProjectUi& editor = *window.ui().editor;
    editor.ghosts.finder.is_on = false;
    window.frame(window_size, 0);
    const std::size_t before = mallinfo2().uordblks;
    for (int stroke = 0; stroke < 1000; ++stroke) {
        const Vec2 start = to_real(Point{37 * stroke % 980, 8 * (stroke % 127) + 5} * 16);
        editor.tools.press(editor.workspace, {start}, PointerButton::primary);
        editor.tools.move(editor.workspace, {start + Vec2{16 * 40, 16 * 2}});
        editor.tools.release(editor.workspace, PointerButton::primary);
    }
    const double megabytes = static_cast<double>(mallinfo2().uordblks - before) / 1e6;
    window.frame(window_size, 0);
    return {time_runs(200,
                      [&] {
                          editor.workspace.undo();
                          window.frame(window_size, 0);
                      }),
            megabytes};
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
    print_timing("1024 x 1024 cells of terrain retiled", time_retiling(ledges(1024)), "under 100");
    print_timing("the same, of three terrains that blend", time_retiling(blended_ledges(1024)),
                 "under 1.5 times");
    print_timing("a save in a paint program, until it shows", time_reloads(sample), "under 300");
    print_timing("a pixel edit and the frame that shows it", time_pixel_edits(sample), "under 16");

    const Project large = crowded();
    print_timing("a frame at the slowest zoom, 5,000 entities", time_zooms(large), "under 4");
    const auto [undo, megabytes] = time_history(large);
    print_timing("an undo and its frame, 5,000 entities", undo, "under 16");
    print_figure("the history of 1,000 strokes", megabytes, "MB", "under 50");
}

} // namespace ghostline::bench
