#include "search/repair.h"

#include "replay/trace.h"
#include "search/timing.h"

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

/// True if its changes of input are as far apart as a casual route's.
bool is_calm(const Inputs& inputs) {
    int last_change = -casual_slip;
    for (int tick = 1; tick < std::ssize(inputs); ++tick) {
        if (inputs[tick] != inputs[tick - 1] &&
            tick - std::exchange(last_change, tick) < casual_slip) {
            return false;
        }
    }
    return true;
}

int ticks_kept(const Route& route, const Finding& finding) {
    const auto parting = std::ranges::mismatch(route.inputs, finding.inputs).in1;
    return finding.found() ? static_cast<int>(parting - route.inputs.begin()) : 0;
}

} // namespace

Finding repair_route(const Stage& area_stage, const Route& route, const ShouldStop& should_stop) {
    const Stage stage = as_met_by(route, area_stage);
    const std::optional<Point> start = start_of(route, stage);
    if (start && replay(stage, *start, route.inputs).fate == Fate::exit) {
        return {Outcome::found, route.inputs};
    }
    const auto search = [&](RouteStyle style, Abilities abilities, Work polish = usual_polish / 4) {
        return find_route(with_abilities(stage, abilities), {.style = style,
                                                             .start = route.start,
                                                             .earlier = route.inputs,
                                                             .keeps_beginning = true,
                                                             .polish = polish,
                                                             .should_stop = should_stop});
    };
    const Abilities used = abilities_used(route.inputs, stage.abilities);
    Finding finding;
    if (is_calm(route.inputs)) {
        finding = search(RouteStyle::casual, used);
    }
    if (finding.outcome == Outcome::not_found) {
        finding = search(RouteStyle::fast, used);
    } else if (finding.found()) {
        // Calm is worth a little of the beginning, but not much of it.
        constexpr int worth_of_calm = 2 * ticks_per_second;
        const Finding hurried = search(RouteStyle::fast, used, 0);
        if (ticks_kept(route, hurried) > ticks_kept(route, finding) + worth_of_calm) {
            finding = search(RouteStyle::fast, used);
        }
    }
    if (finding.outcome == Outcome::not_found && used != stage.abilities) {
        finding = search(RouteStyle::fast, stage.abilities);
    }
    return finding;
}

} // namespace ghostline
