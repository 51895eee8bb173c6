#include "base/error.h"
#include "base/files.h"
#include "cli/area_options.h"
#include "cli/command_table.h"
#include "image/compositor.h"
#include "image/png.h"
#include "rooms/staging.h"
#include "search/finder.h"
#include "view/area_picture.h"
#include "view/ghost_view.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {
namespace {

struct RenderOptions : ScenarioOptions {
    std::string file;
    bool tiles_only = false;
    bool ghosts = false;
    int scale = 1;

    void describe(Parser& command) {
        ScenarioOptions::describe(command);
        command.required("-o,--output", file, "The PNG to write");
        command.flag("--tiles-only", tiles_only, "Visible tile art alone, on a clear background");
        command.flag("--ghosts", ghosts, "Draw the kept routes and the casual and fastest ghosts");
        command.number("--scale", scale, 1, 64, "Output pixels to one pixel of the area");
    }
};

void draw_kept_routes(DrawList& list, Painter& painter, const Stage& stage, const Area& area,
                      double scale) {
    for (const Shared<Route>& route : area.routes) {
        if (const std::optional<Point> start = start_of(*route, stage)) {
            draw_trace(list, painter, replay(stage, *start, *route),
                       {.scale = scale, .faint = true});
        }
    }
}

/// The kept routes faintly, then the casual ghost dotted and the fastest solid.
/// Returns the ticks of each ghost, or null for one that was not found.
Json draw_ghosts(DrawList& list, Painter& painter, const Project& project, const Area& area,
                 Output& output) {
    const double scale = std::max(1.0, list.view().zoom / 2);
    draw_kept_routes(list, painter, compile(project, area), area, scale);
    Json ticks;
    for (const RouteStyle style : {RouteStyle::casual, RouteStyle::fast}) {
        const std::string name(name_of(style));
        output.progress(fmt::format("Finding the {} route", name));
        const Stage stage = compile(project, area, abilities_for(style, area));
        const Finding finding = find_route_in(stage, area, {.style = style});
        if (finding.found() && stage.spawn) {
            draw_trace(list, painter, replay(stage, *stage.spawn, finding.inputs),
                       {.scale = scale, .dotted = style == RouteStyle::casual});
            ticks[name] = finding.ticks();
        } else {
            output.warn(fmt::format("no {} ghost: {}", name, describe(finding)));
            ticks[name] = nullptr;
        }
    }
    return ticks;
}

ExitCode run_render(const RenderOptions& options, Output& output) {
    check_png_name(options.file);
    const ChosenArea chosen = choose_area(options, output);
    check_not_a_source(options.file, chosen.sources);
    const Scenario scenario = choose_scenario(options, *chosen.area);
    const Area area = with_variant(*chosen.area, scenario.variant);
    DrawList list = within(options.project, [&] { return list_for_area(area, options.scale); });
    Painter painter;
    if (options.tiles_only) {
        draw_tiles(list, painter, chosen.project, area);
    } else {
        draw_area(list, painter, chosen.project, area, {});
    }
    const Size size = list.view().size;
    Json json{{"file", options.file}, {"width", size.width}, {"height", size.height}};
    if (options.ghosts) {
        json["ghosts"] = draw_ghosts(list, painter, chosen.project,
                                     staged(chosen.project, *chosen.area, scenario), output);
    }
    const Image picture = composite(list);
    constexpr std::int64_t large = 4096 * 2048;
    const bool is_large = std::int64_t{picture.size().width} * picture.size().height >= large;
    write_file(options.file, encode_png(picture, is_large ? PngColors::fewest : PngColors::full));

    output.result(std::move(json),
                  fmt::format("Wrote {} ({} x {})", options.file, size.width, size.height));
    return ExitCode::yes;
}

} // namespace

void add_render_command(CommandTable& commands) {
    commands.add<RenderOptions>("render", "Draw an area to a PNG", run_render);
}

} // namespace ghostline::cli
