#include "search/casual_steps.h"

#include "stepping/footing.h"
#include "stepping/timing.h"

#include <bit>

namespace ghostline {
namespace {

constexpr Cost price_of_change = 12 * cost_of_tick;
/// More than any dash or slide saves, so that a newcomer uses one only where it is needed. At a
/// price near the saving, routes of very different times would cost the same.
constexpr Cost price_of_stunt = 48 * cost_of_tick;
/// How long after a slide or a dash even a mistimed one is over.
constexpr int ticks_to_settle = 8;
constexpr Input stunt_buttons{Button::dash, Button::slide};

/// Letting go of a button that has done its work takes no thought, and is not counted.
int count_changes(const Hero& hero, Input input) {
    const Input usual = still_held(hero);
    const Input released = usual.without(input);
    const Input pressed = input.without(hero.held);
    return std::max(std::popcount(pressed.bits), std::popcount(released.bits));
}

} // namespace

Cost price_of(const Hero& hero, Input input) {
    const Input pressed = input.without(hero.held);
    const bool is_stunt = (!flies(hero) && !(pressed & stunt_buttons).empty()) ||
                          (hero.body.is_climbing && pressed.has(Button::jump));
    return count_changes(hero, input) * price_of_change + (is_stunt ? price_of_stunt : 0);
}

CasualNode CasualSteps::after(const CasualNode& from, Input input, int ticks) {
    CasualNode node = from;
    node.has_landed = false;
    const Hero& hero = node.moment.hero;
    for (; ticks > 0 && !node.has_landed && node.moment.is_running(); --ticks) {
        const Hero before = hero;
        runner_.advance(node.moment, input);
        const Touchdown touchdown = touchdown_of(runner_, before, node.moment);
        node.is_bouncing = touchdown == Touchdown::bounce;
        node.has_landed = touchdown == Touchdown::landing;
        node.techniques.note(before, hero);
        // A ladder is too narrow to leave it to chance whether a choice falls in front of it.
        if (hero.body.by_ladder && !before.body.by_ladder && input == from.moment.hero.held) {
            break;
        }
    }
    const int held = node.moment.tick - from.moment.tick;
    const int changes = count_changes(from.moment.hero, input);
    node.input = input;
    node.unfiled_ticks += held;
    node.cost += context_.cost_of(held, node.moment) + price_of(from.moment.hero, input);
    node.is_close_call = !node.has_landed && has_footing(hero) &&
                         (input.empty() ? changes > 0 && !runner_.is_settled(node.moment)
                                        : is_by_moving_edge(runner_, node.moment));
    if (has_footing(hero)) {
        node.changes_in_air = 0;
        follow_stunt(from, node);
    } else if (has_footing(from.moment.hero)) {
        node.take_off = static_cast<std::uint16_t>(key_of(from));
    } else if (node.moment.devices != from.moment.devices ||
               (hero.body.is_thrown && hero.body.velocity.y < from.moment.hero.body.velocity.y)) {
        // A refill, a spring or a stomp begins a new flight.
        node.changes_in_air = 0;
    } else if (!flies(hero)) {
        node.changes_in_air += changes;
    }
    return node;
}

/// A dash, a slide or an errand along the floor has no landing, so it is judged when it has
/// settled or the next begins.
void CasualSteps::follow_stunt(const CasualNode& from, CasualNode& node) const {
    const Hero& hero = node.moment.hero;
    if (node.has_landed) {
        node.take_off = 0;
        node.unsettled_ticks = 0;
        return;
    }
    const bool was_unsettled = from.unsettled_ticks > 0;
    const Input stunts = hero.held & stunt_buttons;
    const int held = node.moment.tick - from.moment.tick;
    const bool has_run_errand =
        runner_.progress_of(node.moment) != runner_.progress_of(from.moment);
    node.unsettled_ticks = hero.body.low || !stunts.empty() || has_run_errand
                               ? ticks_to_settle
                               : std::max(from.unsettled_ticks - held, 0);
    if (has_run_errand || !stunts.without(from.moment.hero.held).empty()) {
        node.take_off =
            static_cast<std::uint16_t>(context_.space.key_of(from.moment, plan_.resolution));
        node.is_close_call |= was_unsettled;
    } else if (node.unsettled_ticks == 0) {
        node.take_off = 0;
        node.is_close_call |= was_unsettled;
    }
}

std::uint64_t CasualSteps::key_of(const CasualNode& node) const {
    const Resolution& resolution = is_grounded(node.moment.hero) ? plan_.run_up : plan_.resolution;
    return hash_of(context_.space.key_of(node.moment, resolution) + node.take_off,
                   node.moment.hero.held.bits * 2 + (node.has_landed ? 1 : 0));
}

Inputs CasualSteps::leg_to(const CasualNode& node) const {
    const int ticks = node.moment.tick - node.landing->tick;
    const int unfiled = std::min(node.unfiled_ticks, ticks);
    Inputs leg = trail_.inputs_to(node.link, ticks - unfiled);
    leg.insert(leg.end(), unfiled, node.input);
    return leg;
}

bool CasualSteps::is_forgiving_so_far(const CasualNode& node) {
    return is_forgiving(runner_, *node.landing, leg_to(node));
}

bool CasualSteps::close_leg(CasualNode& node) {
    if (!is_forgiving_so_far(node)) {
        return false;
    }
    node.landing = &landings_.emplace_back(node.moment);
    return true;
}

/// With no landing to wait for, a leg is the stretch in which a change is still being judged.
bool CasualSteps::slide_leg(CasualNode& node) {
    if (!is_forgiving_so_far(node)) {
        return false;
    }
    if (Moment later = start_of_open_leg(runner_, *node.landing, leg_to(node));
        later.tick > node.landing->tick) {
        node.landing = &landings_.emplace_back(std::move(later));
    }
    return true;
}

bool CasualSteps::is_well_timed(CasualNode& node) {
    return (!node.has_landed || close_leg(node)) &&
           (!node.is_close_call || is_forgiving_so_far(node)) &&
           (!steers_freely(node.moment.hero) || slide_leg(node));
}

void CasualSteps::branch(const CasualNode& node, std::vector<CasualNode>& next) {
    const Hero& hero = node.moment.hero;
    if (node.has_landed) {
        // A pause after landing keeps even an early press inside the new leg.
        next.push_back(after(node, hero.held, casual_slip));
        return;
    }
    for (const Input input : context_.space.choices_at(node.moment)) {
        // Hopping up a ladder is quicker than climbing it, and no newcomer does that.
        if (hero.body.has_let_go && vertical_of(input) != 0) {
            continue;
        }
        if (is_in_control(hero) ||
            node.changes_in_air + count_changes(hero, input) <= plan_.changes_in_air) {
            next.push_back(follow(node, input));
        }
    }
    // A newcomer holds down first, or an early press of jump would be a hop.
    if (is_grounded(hero) && hero.abilities.has(Ability::drop_through)) {
        next.push_back(follow(node, {Button::down}));
    }
    if (std::optional<CasualNode> later = wait_for_devices(node)) {
        next.push_back(std::move(*later));
    }
}

/// Until the bridge or the refill is back. Tick by tick, the search would never get that far.
std::optional<CasualNode> CasualSteps::wait_for_devices(const CasualNode& from) {
    if (!context_.space.is_waiting(from.moment)) {
        return std::nullopt;
    }
    const int ticks = runner_.log().settles_at(from.moment.devices) - from.moment.tick;
    if (ticks <= 0 || from.moment.hero.body.velocity != Velocity{}) {
        return std::nullopt;
    }
    CasualNode node = after(from, {}, ticks + casual_slip);
    node.cost = from.cost + price_of_change;
    const bool has_stayed = node.moment.hero.body.feet == from.moment.hero.body.feet;
    return has_stayed && close_leg(node) ? std::optional(node) : std::nullopt;
}

/// Goes on until the key changes, or waiting would be dropped as a duplicate.
CasualNode CasualSteps::follow(const CasualNode& from, Input input) {
    constexpr int most_holds = 8;
    const Hero& hero = from.moment.hero;
    const bool runs_on = is_grounded(hero) && input == hero.held && !input.empty();
    CasualNode node = after(from, input, runs_on ? plan_.run_up.hold : plan_.resolution.hold);
    for (int holds = 1; holds < most_holds && node.moment.is_running() && key_of(node) == from.key;
         ++holds) {
        if (input.empty() && context_.space.is_waiting(node.moment) && wait_out_lull(node)) {
            break;
        }
        const bool was_close_call = node.is_close_call;
        node = after(node, input, plan_.resolution.hold);
        node.is_close_call |= was_close_call && !node.has_landed && has_footing(node.moment.hero);
    }
    return node;
}

/// Waiting costs nothing. A new leg begins after it, so that no test of timing sits through it.
bool CasualSteps::wait_out_lull(CasualNode& node) {
    Moment later = node.moment;
    const int ticks = skip_lull(runner_, context_.space, later);
    if (ticks == 0 || !close_leg(node)) {
        return false;
    }
    node.unfiled_ticks += ticks;
    node.moment = landings_.back() = later;
    return true;
}

} // namespace ghostline
