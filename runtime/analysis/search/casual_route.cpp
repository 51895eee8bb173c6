#include "search/casual_route.h"

#include "stepping/footing.h"
#include "stepping/techniques.h"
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

Cost price_of(const Hero& hero, Input input) {
    const Input pressed = input.without(hero.held);
    const bool is_stunt = (!flies(hero) && !(pressed & stunt_buttons).empty()) ||
                          (hero.body.is_climbing && pressed.has(Button::jump));
    return count_changes(hero, input) * price_of_change + (is_stunt ? price_of_stunt : 0);
}

class CasualSearch {
public:
    CasualSearch(const SearchContext& context, const CasualPlan& plan)
        : context_(context), plan_(plan), search_(context, plan.stall_limit),
          visits_(plan.roaming > 0 ? context.space.lattice().count() : 0),
          landings_{context.runner.start()} {}

    void set_out_along(const SearchStart& origin) {
        Node node = after_kept(origin.inputs.first(origin.kept_ticks));
        offer(node);
        for (auto rest = origin.inputs.subspan(origin.kept_ticks); !rest.empty();) {
            const Input input = rest.front();
            rest = rest.subspan(1);
            node = after(node, input, 1);
            if (!node.moment.is_running() || !is_taught(node) || context_.effort().is_over()) {
                return;
            }
            // A press just after a landing could slip to before it, so the leg cannot end there.
            const auto pause = rest.first(std::min<std::size_t>(rest.size(), casual_slip));
            if (node.has_landed && std::ranges::count(pause, input) == std::ssize(pause)) {
                if (!close_leg(node)) {
                    return;
                }
                node.cost = node.moment.tick * cost_of_tick / 4;
                offer(node);
            }
        }
    }

    SearchResult run() {
        while (!search_.is_over()) {
            visit(search_.frontier.pop());
        }
        return search_.result();
    }

private:
    struct Node {
        Moment moment;
        Trail::Link link = Trail::root;
        Cost cost = 0;
        /// The last landing whose leg was found forgiving.
        std::uint32_t landing = 0;
        /// Tells apart flights, and stunts on the floor, that pass through the same state, of which
        /// only one may be forgiving.
        std::uint16_t take_off = 0;
        TechniqueWatch techniques;
        std::uint8_t changes_in_air = 0;
        /// Until the last stunt can be judged.
        std::uint8_t unsettled_ticks = 0;
        bool has_landed = false;
        /// It ran past something that moves, stopped among crumbling blocks, or ended a stunt. Its
        /// timing is tested before its key is marked as seen, so that a tight run cannot shut out a
        /// forgiving one.
        bool is_close_call = false;
    };

    /// Holds `input` for `ticks`, or to a landing or a ladder.
    Node after(const Node& from, Input input, int ticks) {
        Node node = from;
        node.has_landed = false;
        const Hero& hero = node.moment.hero;
        for (; ticks > 0 && !node.has_landed && node.moment.is_running(); --ticks) {
            const Hero before = hero;
            context_.runner.advance(node.moment, input);
            node.has_landed = has_landed(before, hero) && !bounces(node.moment);
            node.techniques.note(before, hero);
            // A ladder is too narrow to leave it to chance whether a choice falls in front of it.
            if (hero.body.by_ladder && !before.body.by_ladder && input == from.moment.hero.held) {
                break;
            }
        }
        const int held = node.moment.tick - from.moment.tick;
        const int changes = count_changes(from.moment.hero, input);
        node.link = search_.trail.extend(from.link, input, held);
        node.cost += context_.cost_of(held, node.moment) + price_of(from.moment.hero, input);
        node.is_close_call =
            !node.has_landed && has_footing(hero) &&
            (input.empty() ? changes > 0 && !context_.runner.is_settled(node.moment)
                           : is_by_moving_edge(context_.runner, node.moment));
        if (has_footing(hero)) {
            node.changes_in_air = 0;
            follow_stunt(from, node);
        } else if (has_footing(from.moment.hero)) {
            node.take_off = static_cast<std::uint16_t>(key_of(from));
        } else if (node.moment.devices != from.moment.devices ||
                   (hero.body.is_thrown &&
                    hero.body.velocity.y < from.moment.hero.body.velocity.y)) {
            // A refill, a spring or a stomp begins a new flight.
            node.changes_in_air = 0;
        } else if (!flies(hero)) {
            node.changes_in_air += changes;
        }
        return node;
    }

    /// As after a slam or a buffered jump. Timing is not judged by such a touch.
    bool bounces(Moment moment) {
        context_.runner.advance(moment, moment.hero.held);
        return moment.hero.body.velocity.y < 0;
    }

    /// A dash, a slide or an errand along the floor has no landing, so it is judged when it has
    /// settled or the next begins.
    void follow_stunt(const Node& from, Node& node) const {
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
            context_.runner.progress_of(node.moment) != context_.runner.progress_of(from.moment);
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

    /// Timing is tested from their last landing or, if that leg is already tight, from their end.
    Node after_kept(std::span<const Input> kept) {
        Node node{context_.runner.start()};
        for (const Input input : kept) {
            node = after(node, input, 1);
            if (node.has_landed) {
                landings_.front() = node.moment;
            }
        }
        if (!is_forgiving_so_far(node)) {
            landings_.front() = node.moment;
        }
        node.cost = node.moment.tick * cost_of_tick / 4;
        node.changes_in_air = 0;
        node.techniques = {};
        return node;
    }

    bool is_taught(const Node& node) const {
        return node.techniques.used().without(context_.runner.stage().techniques).empty();
    }

    std::uint64_t key_of(const Node& node) const {
        const Resolution& resolution =
            is_grounded(node.moment.hero) ? plan_.run_up : plan_.resolution;
        return hash_of(context_.space.key_of(node.moment, resolution) + node.take_off,
                       node.moment.hero.held.bits * 2 + (node.has_landed ? 1 : 0));
    }

    bool is_forgiving_so_far(const Node& node) {
        const Moment& from = landings_[node.landing];
        return is_forgiving(context_.runner, from,
                            search_.trail.inputs_to(node.link, node.moment.tick - from.tick));
    }

    /// Tests the leg that ends at `node`, and starts the next there.
    bool close_leg(Node& node) {
        if (!is_forgiving_so_far(node)) {
            return false;
        }
        node.landing = static_cast<std::uint32_t>(landings_.size());
        landings_.push_back(node.moment);
        return true;
    }

    /// With no landing to wait for, a leg is the stretch in which a change is still being judged.
    bool slide_leg(Node& node) {
        if (!is_forgiving_so_far(node)) {
            return false;
        }
        const Moment& from = landings_[node.landing];
        const Inputs leg = search_.trail.inputs_to(node.link, node.moment.tick - from.tick);
        if (Moment later = start_of_open_leg(context_.runner, from, leg); later.tick > from.tick) {
            node.landing = static_cast<std::uint32_t>(landings_.size());
            landings_.push_back(std::move(later));
        }
        return true;
    }

    /// Legs are tested here and not when they are offered, as most offers are never taken up.
    void visit(Node node) {
        if (node.moment.has_arrived()) {
            arrive(node);
            return;
        }
        const Cost remaining = context_.estimate(node.moment).remaining;
        if (remaining - plan_.horizon > search_.remaining()) {
            return;
        }
        const std::uint64_t key = key_of(node);
        if (search_.seen.contains(key) || (node.has_landed && !close_leg(node)) ||
            (node.is_close_call && !is_forgiving_so_far(node)) ||
            (steers_freely(node.moment.hero) && !slide_leg(node))) {
            return;
        }
        search_.seen.insert(key);
        const bool is_in_control = has_footing(node.moment.hero) || flies(node.moment.hero);
        if (is_in_control) {
            search_.approach(node.link, remaining);
        }
        if (node.has_landed) {
            // A pause after landing keeps even an early press inside the new leg.
            offer(after(node, node.moment.hero.held, casual_slip));
            return;
        }
        for (const Input input : context_.space.choices_at(node.moment)) {
            // Hopping up a ladder is quicker than climbing it, and no newcomer does that.
            if (node.moment.hero.body.has_let_go && vertical_of(input) != 0) {
                continue;
            }
            if (is_in_control || node.changes_in_air + count_changes(node.moment.hero, input) <=
                                     plan_.changes_in_air) {
                follow(node, key, input);
            }
        }
        // A newcomer holds down first, or an early press of jump would be a hop.
        const Hero& hero = node.moment.hero;
        if (is_grounded(hero) && hero.abilities.has(Ability::drop_through)) {
            follow(node, key, {Button::down});
        }
        if (context_.space.is_waiting(node.moment)) {
            wait_for_devices(node);
        }
    }

    /// Until the bridge or the refill is back. Tick by tick, the search would never get that far.
    void wait_for_devices(const Node& from) {
        const int ticks = context_.runner.log().settles_at(from.moment.devices) - from.moment.tick;
        if (ticks <= 0 || from.moment.hero.body.velocity != Velocity{}) {
            return;
        }
        Node node = after(from, {}, ticks + casual_slip);
        node.cost = from.cost + price_of_change;
        if (node.moment.hero.body.feet == from.moment.hero.body.feet && close_leg(node)) {
            offer(node);
        }
    }

    /// Goes on until the key changes, or waiting would be dropped as a duplicate.
    void follow(const Node& from, std::uint64_t key, Input input) {
        constexpr int most_holds = 8;
        const Hero& hero = from.moment.hero;
        const bool runs_on = is_grounded(hero) && input == hero.held && !input.empty();
        Node node = after(from, input, runs_on ? plan_.run_up.hold : plan_.resolution.hold);
        for (int holds = 1; holds < most_holds && node.moment.is_running() && key_of(node) == key;
             ++holds) {
            if (context_.space.is_waiting(node.moment) && wait_out_lull(node)) {
                break;
            }
            const bool was_close_call = node.is_close_call;
            node = after(node, input, plan_.resolution.hold);
            node.is_close_call |=
                was_close_call && !node.has_landed && has_footing(node.moment.hero);
        }
        offer(node);
    }

    /// Waiting costs nothing. A new leg begins after it, so that no test of timing sits through it.
    bool wait_out_lull(Node& node) {
        Moment later = node.moment;
        const int ticks = skip_lull(context_.runner, context_.space, later);
        if (ticks == 0 || !close_leg(node)) {
            return false;
        }
        node.link = search_.trail.extend(node.link, {}, ticks);
        node.moment = landings_.back() = later;
        return true;
    }

    void offer(const Node& node) {
        if (!is_taught(node)) {
            return;
        }
        if (node.moment.has_arrived()) {
            search_.frontier.push(node, node.cost);
        } else if (node.moment.is_running() && node.moment.tick < limits::route_ticks &&
                   !search_.seen.contains(key_of(node))) {
            const Hero& hero = node.moment.hero;
            const std::int64_t to_go = context_.estimate(node.moment).remaining;
            search_.frontier.push(node, node.cost + to_go * plan_.greed / 10 +
                                            plan_.crowding * search_.crowding.join(node.moment) +
                                            price_of_place(hero));
        }
        context_.effort().spend(4);
    }

    std::int64_t price_of_place(const Hero& hero) {
        if (visits_.empty()) {
            return 0;
        }
        return std::int64_t{plan_.roaming} *
               visits_[context_.space.lattice().index_near(hero.body.feet)]++;
    }

    /// The whole route is tested once more, in the same way as the timing windows that a designer
    /// sees.
    void arrive(Node node) {
        const bool ends_well = close_leg(node);
        node.landing = 0;
        if (ends_well && is_forgiving_so_far(node)) {
            search_.arrive(node.link);
        }
    }

    const SearchContext& context_;
    CasualPlan plan_;
    BestFirst<Node> search_;
    /// By the lattice's index. Empty unless the plan roams.
    std::vector<int> visits_;
    std::deque<Moment> landings_;
};

} // namespace

CasualPlan plan_casual(const StateSpace& space, CasualRung rung) {
    Resolution resolution = space.resolution(rung.rung);
    resolution.hold = rung.hold;
    return {
        .resolution = resolution,
        .run_up = rung.times_take_off ? space.resolution(StateSpace::rungs - 1) : resolution,
        .changes_in_air = rung.changes_in_air,
        .greed = 40,
        // Jumps from one tick and the next go through the same niches, and each must have its turn.
        .crowding = rung.times_take_off ? 0 : 8 * cost_of_tick};
}

SearchResult find_casual_route(const SearchContext& context, const CasualPlan& plan,
                               const SearchStart& origin) {
    CasualSearch search(context, plan);
    if (origin.kept_ticks > 0) {
        search.set_out_along(origin);
    } else {
        search.set_out_along({with_time_to_react(origin.inputs), reaction_ticks});
    }
    return search.run();
}

Inputs with_time_to_react(std::span<const Input> inputs) {
    const auto idle = std::ranges::find_if_not(inputs, &Input::empty) - inputs.begin();
    Inputs later(std::max<std::ptrdiff_t>(reaction_ticks - idle, 0));
    later.insert(later.end(), inputs.begin(), inputs.end());
    return later;
}

bool is_casual(Runner& runner, std::span<const Input> inputs) {
    return techniques_in(runner, inputs).without(runner.stage().techniques).empty() &&
           is_forgiving(runner, runner.start(), inputs);
}

Cost casual_cost(Runner& runner, std::span<const Input> inputs) {
    Moment moment = runner.start();
    Cost cost = 0;
    for (const Input input : inputs) {
        cost += cost_of_tick + (input != moment.hero.held ? price_of(moment.hero, input) : 0);
        runner.advance(moment, input);
    }
    return cost;
}

} // namespace ghostline
