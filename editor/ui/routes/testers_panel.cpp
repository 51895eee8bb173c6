// What the open play-test files come to: for each area, for each jump, and in the testers' words.
#include "base/text.h"
#include "canvas/level_canvas.h"
#include "routes/routes.h"
#include "widgets/icons.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void look_at_place(Navigator& navigator, Vec2 place) {
    navigator.viewport().look_at(place, navigator.viewport().view(navigator.canvas_size).zoom);
}

void draw_tested_areas(const Workspace& workspace, const TesterReport& report,
                       Navigator& navigator) {
    heading("Attempts that cleared each area");
    for (const Shared<Area>& area : workspace.project().areas) {
        const AreaReport* own = report.find(area->id);
        if (own == nullptr || (own->runs.empty() && own->comments.empty())) {
            continue;
        }
        const Scope scope(to_string(area->id));
        if (list_row(area->name, {"Open this area"},
                     {.icon = icon::comment,
                      .icon_color = own->comments.empty() ? theme::control : theme::accent,
                      .detail = describe_rate(own->clears, own->runs.size()),
                      .detail_color = rate_color(own->clears, own->runs.size()),
                      .is_selected = area->id == workspace.area().id})) {
            navigator.open_area(area->id);
        }
    }
}

void draw_area_figures(const AreaReport& area) {
    paragraph(fmt::format("{} by {}, with {}.", counted(area.runs.size(), "attempt"),
                          counted(area.testers, "tester"), counted(area.deaths.size(), "death")));
    if (area.median_ticks_to_clear) {
        paragraph(fmt::format(
            "First cleared after {} (median).{}", format_seconds(*area.median_ticks_to_clear),
            area.best_ticks ? fmt::format(" Best: {}.", format_seconds(*area.best_ticks)) : ""));
    }
    if (!area.gave_up.empty()) {
        paragraph(counted(area.gave_up.size(), "tester") + " gave up here.", theme::caution);
    }
    if (area.outdated > 0) {
        hint(fmt::format(
                 "{} made on an older version. The same buttons are replayed on this one, in pink.",
                 counted(area.outdated, "attempt")),
             outdated_tester_color);
    }
}

void draw_tested_jumps(const AreaJumps& jumps, Navigator& navigator) {
    if (jumps.jumps.empty() || !folding_heading("Jumps", true)) {
        return;
    }
    if (jumps.are_a_testers) {
        hint("No casual route was found, so these are the jumps of the testers' fastest clear.");
    }
    hint("Early and late are in ticks, from where the ghost takes off.");
    int number = 0;
    for (const JumpFigures& jump : jumps.jumps) {
        if (list_row(fmt::format("Jump {}", ++number),
                     {"The tries that made it. Click to look at it"},
                     {.detail = describe_rate(jump.clears, jump.tries),
                      .detail_color = rate_color(jump.clears, jump.tries)})) {
            look_at_place(navigator, jump.from);
        }
        const std::string time = jump.median_ticks ? fmt::format("Takes {}, and the ghost {}. ",
                                                                 format_seconds(*jump.median_ticks),
                                                                 format_seconds(jump.ghost_ticks))
                                                   : "";
        if (jump.tries > 0) {
            hint(time + describe_timing(jump));
        }
    }
}

void draw_tester_comments(const std::vector<TesterComment>& comments, Navigator& navigator) {
    if (comments.empty() || !folding_heading("Comments", true)) {
        return;
    }
    int number = 0;
    for (const TesterComment& comment : comments) {
        const Scope scope(std::to_string(++number));
        if (wrapped_row(comment.text, {"By tester " + tester_name(comment.tester)}, icon::comment,
                        theme::accent)) {
            look_at_place(navigator, to_real(comment.at));
        }
    }
}

} // namespace

void draw_testers_panel(const Workspace& workspace, TesterFiles& testers, Navigator& navigator,
                        Commands& commands) {
    const TesterReport* report = testers.report();
    heading(report == nullptr || testers.is_busy()
                ? "Replaying…"
                : fmt::format("{} from {}", counted(testers.files().size(), "file"),
                              counted(report->testers, "tester")));
    align_right(icons_width(2));
    if (icon_button("Add", icon::add, {"Open more play-tests"})) {
        commands.trigger("open_play_tests");
    }
    ImGui::SameLine();
    if (icon_button("Close", icon::close, {"Close these files. They stay on disk"})) {
        commands.later([&] { testers.clear(); });
    }
    checkbox("Show on the level", testers.is_shown,
             {"Paths, deaths and comments. Run the timeline to see everyone's ghosts"});
    checkbox("Count runs made on older versions", testers.counts_outdated,
             {"They are replayed on the level as it is now, and may end differently"});
    if (report == nullptr) {
        return;
    }
    for (const std::string& warning : report->warnings) {
        hint(capitalised(warning) + ".", theme::caution);
    }
    hint("Run the timeline (Enter) to watch everyone's ghosts.");
    draw_tested_areas(workspace, *report, navigator);
    heading(workspace.area().name);
    const AreaReport* area = report->find(workspace.area().id);
    if (area == nullptr || area->runs.empty()) {
        hint("No tester has played this area.");
    } else {
        draw_area_figures(*area);
    }
    if (area != nullptr) {
        draw_tester_comments(area->comments, navigator);
        draw_tested_jumps(area->jumps, navigator);
    }
}

} // namespace ghostline
