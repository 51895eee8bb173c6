// What testers did in the open area: their paths and ghosts, their deaths and their comments.
#include "base/text.h"
#include "canvas/level_canvas.h"
#include "view/ghost_view.h"
#include "widgets/icons.h"
#include "widgets/ink.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void draw_tester_comment(const TesterComment& comment, const CanvasFrame& canvas) {
    const Vec2 foot = canvas.to_window(comment.at);
    const Vec2 head = foot - Vec2{0, px(34)};
    ink::line(foot, head, theme::accent, px(1.4F));
    ink::disc(head, px(11), theme::accent);
    ink::centred_text(head, icon::comment, theme::on_accent, fonts().small);
    if (canvas.is_hovered && length(mouse_position() - head) < px(12)) {
        ink::callout(head - Vec2{0, px(28)}, in_quotes(comment.text), theme::text);
    }
}

} // namespace

Color rate_color(int clears, std::size_t tries) {
    const double rate = clears / std::max(1.0, static_cast<double>(tries));
    return tries == 0    ? theme::quiet
           : rate >= 0.7 ? theme::good
           : rate >= 0.3 ? theme::caution
                         : theme::danger;
}

void draw_tester_runs(DrawList& list, const LevelView& level) {
    const Area& area = level.workspace.area();
    const AreaReport* report = level.ghosts.testers.shown_in(area.id);
    const Picture paths = level.ghosts.testers.paths_in(area.id);
    if (report == nullptr || !paths) {
        return;
    }
    list.draw(paths, paths->bounds(), to_real(area.bounds));
    const Project& project = level.workspace.project();
    for (const TesterRun& run : report->runs) {
        if (level.tick == 0 || level.tick > run.trace.ticks()) {
            continue;
        }
        const Sample& now = run.trace.at(level.tick);
        const Color color = (run.is_outdated ? outdated_tester_color : tester_color).faded(0.6);
        flies(area.settings.moveset)
            ? draw_ship(list, project, ship_middle(project, now.feet), level.tick, color)
            : draw_silhouette(list, level.painter, project, now.feet, now.appearance, level.tick,
                              color);
    }
}

void draw_tester_marks(const LevelView& level, const CanvasFrame& canvas) {
    const AreaReport* report = level.ghosts.testers.shown_in(level.workspace.area().id);
    if (report == nullptr) {
        return;
    }
    draw_death_heat(level.workspace.area(), report->deaths, canvas);
    int number = 0;
    for (const JumpFigures& jump : report->jumps.jumps) {
        ++number;
        if (jump.tries > 0 && canvas.view.zoom >= 0.5 &&
            canvas.view.visible().contains(jump.from)) {
            draw_tag(canvas.to_window(jump.from) + Vec2{0, px(14)},
                     fmt::format("{}: {}%", number, rounded(100.0 * jump.clears / jump.tries)),
                     rate_color(jump.clears, jump.tries));
        }
    }
    // Those who gave up in much the same place share a label.
    std::map<Point, std::pair<Vec2, int>> gave_up;
    for (const Vec2 place : report->gave_up) {
        auto& [first, count] = gave_up[floored(place * canvas.view.zoom / double{px(90)})];
        first = count++ == 0 ? place : first;
    }
    for (const auto& [cell, group] : gave_up) {
        ink::ring(canvas.to_window(group.first), px(7), theme::caution, px(2));
        draw_tag(canvas.to_window(group.first) - Vec2{0, px(18)},
                 fmt::format("{} gave up", group.second), theme::caution);
    }
    for (const TesterComment& comment : report->comments) {
        draw_tester_comment(comment, canvas);
    }
}

} // namespace ghostline
