#include "base/error.h"
#include "base/files.h"
#include "cli/area_options.h"
#include "cli/command_table.h"
#include "image/compositor.h"
#include "image/png.h"
#include "view/area_picture.h"
#include "view/ghost_view.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {
namespace {

struct RenderOptions : AreaOptions {
    std::string file;
    bool tiles_only = false;
    bool ghosts = false;
    int scale = 1;

    void describe(Parser& command) {
        AreaOptions::describe(command);
        command.required("-o,--output", file, "The PNG to write");
        command.flag("--tiles-only", tiles_only, "Visible tile art alone, on a clear background");
        command.flag("--ghosts", ghosts, "Draw the area's routes over it");
        command.number("--scale", scale, 1, 64, "Output pixels to one pixel of the area");
    }
};

void draw_ghosts(DrawList& list, Painter& painter, const Project& project, const Area& area) {
    const Stage stage = compile(project, area);
    const TraceStyle style{.scale = std::max(1.0, list.view().zoom / 2)};
    for (const Shared<Route>& route : area.routes) {
        if (const std::optional<Point> start = route->start ? route->start : stage.spawn) {
            draw_trace(list, painter, replay(stage, *start, route->inputs), style);
        }
    }
}

ExitCode run_render(const RenderOptions& options, Output& output) {
    check_not_an_input(options.file, {options.project});
    const ChosenArea chosen = choose_area(options, output);
    const Area& area = *chosen.area;
    DrawList list = within(options.project, [&] { return list_for_area(area, options.scale); });
    Painter painter;
    if (options.tiles_only) {
        draw_tiles(list, painter, chosen.project, area);
    } else {
        draw_area(list, painter, chosen.project, area, {});
    }
    if (options.ghosts) {
        draw_ghosts(list, painter, chosen.project, area);
    }
    write_file(options.file, encode_png(composite(list)));

    const Size size = list.view().size;
    output.result({{"file", options.file}, {"width", size.width}, {"height", size.height}},
                  fmt::format("Wrote {} ({} x {})", options.file, size.width, size.height));
    return ExitCode::yes;
}

} // namespace

void add_render_command(CommandTable& commands) {
    commands.add<RenderOptions>(commands.program().command("render", "Draw an area to a PNG"),
                                run_render);
}

} // namespace ghostline::cli
