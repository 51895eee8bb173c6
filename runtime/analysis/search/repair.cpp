#include "search/repair.h"

#include "replay/trace.h"
#include "search/casual_route.h"

namespace ghostline {
namespace {

/// Leaves out those whose buttons it never presses. That changes nothing in how it replays.
Abilities abilities_used(const Inputs& inputs, Abilities allowed) {
    Input pressed;
    for (const Input input : inputs) {
        pressed = pressed | input;
    }
    Abilities unused;
    unused.set(Ability::dash, !pressed.has(Button::dash));
    unused.set(Ability::slide, !pressed.has(Button::slide));
    return allowed.without(unused);
}

/// True if it holds its inputs about as long as a casual route does.
bool looks_casual(const Inputs& inputs) {
    constexpr int shortest_mean_hold = 8;
    int changes = 0;
    for (std::size_t tick = 1; tick < inputs.size(); ++tick) {
        changes += inputs[tick] != inputs[tick - 1] ? 1 : 0;
    }
    return changes * shortest_mean_hold <= std::ssize(inputs);
}

/// A route stores only inputs, so the part that seems to work may now fall into a pit. If the
/// repair costs much more than both the old route and a fresh one, this tries again and keeps less.
Finding repair_casually(const Stage& stage, Point start, RouteRequest request) {
    constexpr int most_tries = 4;
    Effort effort;
    Runner runner(stage, start, effort);
    Finding fresh = find_route(stage, {request.style,
                                       request.start,
                                       {},
                                       false,
                                       request.polish,
                                       request.depth,
                                       {},
                                       request.should_stop});
    const Cost fair =
        std::max(casual_cost(runner, request.earlier), casual_cost(runner, fresh.inputs));
    for (int tries = 0; tries < most_tries && !request.earlier.empty(); ++tries) {
        Finding mended = find_route(stage, request);
        if (!mended.found()) {
            break;
        }
        if (!fresh.found() || casual_cost(runner, mended.inputs) <= fair + fair / 8) {
            return mended;
        }
        const auto kept = std::ranges::mismatch(request.earlier, mended.inputs).in1;
        request.earlier.resize((kept - request.earlier.begin()) * 2 / 3);
    }
    return fresh;
}

} // namespace

Finding repair_route(const Stage& area_stage, const Route& route, const ShouldStop& should_stop) {
    const Inputs inputs = route.inputs.unpacked();
    const Stage stage = stage_for_route(route, area_stage);
    const std::optional<Point> start = start_of(route, stage);
    if (start && replay(stage, *start, inputs).fate == Fate::exit) {
        return {Outcome::found, inputs};
    }
    RouteRequest request{.style = RouteStyle::casual,
                         .start = route.start,
                         .earlier = inputs,
                         .keeps_beginning = true,
                         .polish = usual_polish / 20,
                         .should_stop = should_stop};
    const Abilities used = abilities_used(inputs, stage.abilities);
    Finding finding;
    if (start && looks_casual(inputs)) {
        finding = repair_casually(with_abilities(stage, used), *start, request);
    }
    request.style = RouteStyle::fast;
    if (finding.outcome == Outcome::not_found) {
        finding = find_route(with_abilities(stage, used), request);
    }
    if (finding.outcome == Outcome::not_found && used != stage.abilities) {
        finding = find_route(stage, request);
    }
    return finding;
}

} // namespace ghostline
