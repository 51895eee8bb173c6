#include "testers/report.h"

#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// A fall ends below the area, and is shown where it left it.
Vec2 kept_inside(Vec2 feet, const Area& area) {
    const RectF bounds = to_real(area.bounds);
    return {std::clamp(feet.x, bounds.x, bounds.right()),
            std::clamp(feet.y, bounds.y, bounds.bottom())};
}

void sum_up(AreaReport& report, const Area& area) {
    struct Progress {
        int ticks = 0;
        bool has_cleared = false;
        bool has_got_out = false;
        const TesterRun* last = nullptr;
    };
    std::map<Id, Progress> testers;
    std::vector<int> times_to_clear;
    std::vector<int> whole_clears;
    std::vector<int> lengths;
    for (const TesterRun& run : report.runs) {
        Progress& tester = testers[run.tester];
        tester.ticks += run.trace.ticks();
        tester.last = &run;
        tester.has_got_out = tester.has_got_out || !run.stopped_at;
        lengths.push_back(run.trace.ticks());
        report.outdated += run.is_outdated ? 1 : 0;
        report.clears += run.is_clear() ? 1 : 0;
        if (run.is_clear() && !std::exchange(tester.has_cleared, true)) {
            times_to_clear.push_back(tester.ticks);
        }
        if (run.is_clear() && run.is_from_start) {
            whole_clears.push_back(run.trace.ticks());
        } else if (run.trace.fate == Fate::died) {
            report.deaths.push_back(kept_inside(run.trace.samples.back().feet, area));
        }
    }
    for (const auto& [id, tester] : testers) {
        // A room is left many times on the way, so there it is the last attempt of all that tells.
        if (tester.last->stopped_at &&
            (is_room(area) ? tester.last->is_last : !tester.has_got_out)) {
            report.gave_up.push_back(kept_inside(to_real(*tester.last->stopped_at), area));
        }
    }
    report.testers = static_cast<int>(testers.size());
    report.usual_longest_ticks = quantile(lengths, 0.9).value_or(0);
    report.best_ticks = quantile(whole_clears, 0);
    report.median_ticks_to_clear = quantile(times_to_clear, 0.5);
}

/// Returns how many of its attempts and comments have no place in the project.
std::size_t add_tester(std::map<Id, AreaReport>& reports, const Project& project,
                       const PlayLog& log, bool counts_outdated, const ShouldStop& should_stop) {
    std::size_t left_out = 0;
    for (const PlaySession& sitting : log.sittings) {
        left_out += sitting.attempts.size();
        for (const PinnedComment& comment : sitting.comments) {
            if (const Area* area = area_played(project, log, comment.area, comment.area_name)) {
                reports[area->id].comments.push_back({log.tester, comment.at, comment.text});
            } else {
                ++left_out;
            }
        }
    }
    for (TesterRun& run : replay_log(project, log, should_stop)) {
        --left_out;
        if (counts_outdated || !run.is_outdated) {
            reports[run.area].runs.push_back(std::move(run));
        }
    }
    return left_out;
}

/// "3 early to 8+ late". At `furthest`, no more was tried.
std::string slips_text(int first, int last, int furthest) {
    const auto text = [&](int ticks) {
        return ticks == 0
                   ? std::string("on time")
                   : fmt::format("{}{} {}", std::abs(ticks), std::abs(ticks) == furthest ? "+" : "",
                                 ticks < 0 ? "early" : "late");
    };
    return first == last ? text(first) : text(first) + " to " + text(last);
}

} // namespace

const AreaReport* TesterReport::find(Id area) const {
    const auto found = std::ranges::find(areas, area, &AreaReport::area);
    return found != areas.end() ? &*found : nullptr;
}

TesterReport report_on(const Project& project, const std::vector<PlayLog>& testers,
                       bool counts_outdated, const ShouldStop& should_stop) {
    TesterReport report{static_cast<int>(testers.size())};
    std::map<Id, AreaReport> reports;
    for (const PlayLog& log : testers) {
        if (log.game != project.name) {
            report.warnings.push_back(fmt::format("tester {} played {}, and this game is {}",
                                                  tester_name(log.tester), in_quotes(log.game),
                                                  in_quotes(project.name)));
        }
        if (const std::size_t left_out =
                add_tester(reports, project, log, counts_outdated, should_stop);
            left_out > 0) {
            report.warnings.push_back(
                fmt::format("left out: {} of tester {}'s attempts and comments, from areas that "
                            "are gone or have no spawn",
                            left_out, tester_name(log.tester)));
        }
    }
    for (const Shared<Area>& area : project.areas) {
        AreaReport& own = report.areas.emplace_back(std::move(reports[area->id]));
        own.area = area->id;
        sum_up(own, *area);
        own.jumps = jumps_of(project, *area, own.runs, should_stop);
    }
    return report;
}

std::string describe_rate(int clears, std::size_t tries) {
    return tries == 0 ? "not tried"
                      : fmt::format("{} of {} ({:.0f}%)", clears, tries,
                                    100.0 * clears / static_cast<double>(tries));
}

std::string describe_timing(const JumpFigures& jump) {
    std::vector<std::string> parts;
    if (jump.window) {
        parts.push_back(
            fmt::format("The ghost's window: {}.",
                        slips_text(-jump.window->early, jump.window->late, widest_slip)));
    }
    if (jump.spread) {
        parts.push_back(fmt::format("Most testers: {}.",
                                    slips_text(jump.spread->first, jump.spread->second, 0)));
    }
    return join(parts, " ");
}

} // namespace ghostline
