// What the checks add to the canvas.

#include "canvas/level_canvas.h"
#include "common/problems.h"
#include "view/ghost_view.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "world/edge_spans.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Apart from the ghosts' colours and from the red of a death, for any eyes.
constexpr Color trap_color = rgb(0xe87ad8);

Color color_of(const Verdict& trap) {
    return trap.is_problem() ? trap_color : theme::quiet;
}

/// Those of the open area, as far as they are about the variant on the canvas.
std::vector<const Verdict*> verdicts_in_view(const LevelView& level) {
    std::vector<const Verdict*> verdicts;
    const ProjectCheck& check = problems_of(level.workspace, level.ghosts.finder);
    const AreaCheck* area = check.find(level.workspace.area().id);
    if (area == nullptr || level.playtest.has_game()) {
        return verdicts;
    }
    for (const Verdict& verdict : area->verdicts) {
        if (verdict.place && (verdict.is_problem() || !verdict.region.empty())) {
            verdicts.push_back(&verdict);
        }
    }
    return verdicts;
}

const Trace& trace_into(const LevelView& level, const Verdict& trap) {
    constexpr int ticks_shown = 2 * ticks_per_second;
    auto& [witness, trace] = level.state.trap_traces[trap.index];
    if (witness == trap.witness) {
        return trace;
    }
    witness = trap.witness;
    const Stage stage = compile(level.workspace.project(), level.workspace.area(), *witness);
    trace = replay(stage, stage.spawn.value_or(*trap.place), witness->inputs);
    // From a little before it first stands there. The rest would only cross the other ghosts.
    const auto rests = std::ranges::find(trace.samples, *trap.place,
                                         [](const Sample& each) { return rounded(each.feet); });
    const auto last = std::min<std::ptrdiff_t>(rests - trace.samples.begin(), trace.ticks());
    trace.samples.resize(last + 1);
    trace.samples.erase(trace.samples.begin(),
                        trace.samples.begin() + std::max<std::ptrdiff_t>(last - ticks_shown, 0));
    trace.marks.clear();
    return trace;
}

/// The lines are placed by the window, so that they run on from strip to strip.
void hatch(const RectF& box, Color color) {
    const double pitch = px(9);
    for (double sum = pitch * std::ceil((box.x + box.y) / pitch); sum < box.right() + box.bottom();
         sum += pitch) {
        const double left = std::max(box.x, sum - box.bottom());
        const double right = std::min(box.right(), sum - box.y);
        ink::line({left, sum - left}, {right, sum - right}, color, px(1.4F));
    }
}

/// Draws the parts of the line from `left` to `right` that no strip of `row` lies against.
void outline_across(const CanvasFrame& canvas, const Verdict& trap, Rect strip, int y, int row_y) {
    int from = strip.x;
    const auto draw_to = [&](int to) {
        if (to > from) {
            ink::line(canvas.to_window(Point{from, y}), canvas.to_window(Point{to, y}),
                      color_of(trap), px(1.6F));
        }
    };
    const std::span row(std::ranges::lower_bound(trap.region, row_y, {}, &Rect::y),
                        std::ranges::upper_bound(trap.region, row_y, {}, &Rect::y));
    for (const Rect other : row) {
        draw_to(std::min(other.x, strip.right()));
        from = std::max(from, other.right());
    }
    draw_to(strip.right());
}

void mark_trap(const CanvasFrame& canvas, const Verdict& trap) {
    for (const Rect strip : trap.region) {
        const RectF box = canvas.to_window(strip);
        if (!box.overlaps(canvas.rect)) {
            continue;
        }
        hatch(box.clipped(canvas.rect), color_of(trap).faded(trap.is_problem() ? 0.45 : 0.2));
        ink::line(box.origin(), {box.x, box.bottom()}, color_of(trap), px(1.6F));
        ink::line({box.right(), box.y}, box.end(), color_of(trap), px(1.6F));
        outline_across(canvas, trap, strip, strip.y, strip.y - strip.height);
        outline_across(canvas, trap, strip, strip.bottom(), strip.bottom());
    }
}

/// Empty for one that the canvas marks in another way.
std::string pin_words(const Verdict& problem) {
    if (problem.subject == Claim::checkpoint) {
        return "No way on after a respawn";
    }
    if (problem.subject == Claim::layout) {
        // The pin says where.
        const std::string sentence = sentence_of(problem);
        return sentence.substr(0, sentence.find(':'));
    }
    return problem.where.entity ? "Not true here: " + problem.claim : "";
}

} // namespace

void draw_traps(DrawList& list, const LevelView& level) {
    for (const Verdict* trap : verdicts_in_view(level)) {
        for (const Rect strip : trap->region) {
            list.fill(to_real(strip), color_of(*trap).faded(trap->is_problem() ? 0.2 : 0.1));
        }
        if (!trap->region.empty() && trap->is_problem() && level.options.ghosts) {
            const Trace& trace = trace_into(level, *trap);
            draw_trace(list, level.painter, trace, {.scale = ui_scale(), .faint = true});
            draw_ghost(list, level.painter, level.workspace.project(), trace, trace.ticks(), 0.9,
                       level.workspace.area().settings.moveset);
        }
    }
}

void draw_problem_marks(const LevelView& level, const CanvasFrame& canvas, Pins& pins) {
    constexpr std::size_t most_pins = 12;
    const std::vector<const Verdict*> verdicts = verdicts_in_view(level);
    for (const Verdict* verdict : verdicts) {
        mark_trap(canvas, *verdict);
    }
    // One to a place, and the last first, as a dead checkpoint says more than the promise it
    // breaks.
    std::set<Point> pinned;
    for (const Verdict* verdict : std::vector(verdicts.rbegin(), verdicts.rend())) {
        if (!verdict->region.empty()) {
            const Rect top = verdict->region.front();
            pins.add({to_real(top).centre().x, 1.0 * top.y},
                     verdict->is_problem() ? fmt::format("{}  Trap: no way out", icon::warning)
                                           : "Accepted trap",
                     color_of(*verdict), 0);
        } else if (const std::string words = pin_words(*verdict);
                   !words.empty() && !verdict->ok() && pinned.size() < most_pins &&
                   pinned.insert(*verdict->place).second) {
            // At a checkpoint's lamp, so that the label does not hide it.
            const int rise =
                verdict->subject == Claim::checkpoint ? Checkpoint::box().height * 3 / 4 : 0;
            pins.add(to_real(*verdict->place - Point{0, rise}), words, theme::danger);
        }
    }
}

void draw_area_edges(const Area& area, const CanvasFrame& canvas) {
    constexpr std::array colors{theme::quiet, Color{}, theme::danger, theme::good};
    const Edges& edges = area.settings.edges;
    const std::array kinds{edges.left, edges.right, edges.top, edges.bottom};
    for (const Side side : values_of<Side>()) {
        Spans shared;
        for (const Neighbour& neighbour : area.adjoining->neighbours) {
            if (beyond(area.bounds, side, 1).overlaps(neighbour.bounds)) {
                shared.push_back(span_of(neighbour.bounds, side));
            }
        }
        for (const Span span : without(span_of(area.bounds, side), shared)) {
            const RectF line = canvas.to_window(on_edge(area.bounds, side, span));
            const RectF strip =
                line.joined(line.moved(to_real(outwards(side)) * std::round(px(3))));
            ink::fill(strip.clipped(canvas.rect),
                      colors[index_of(kinds[index_of(side)])].faded(0.55));
        }
    }
}

} // namespace ghostline
