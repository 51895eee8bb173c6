// The moves that a newcomer may make from one state, what each costs, and the tests of their
// timing.
#pragma once

#include "search/casual_route.h"
#include "stepping/techniques.h"

namespace ghostline {

/// What it costs, beside the time, to go from what the hero holds to `input`.
Cost price_of(const Hero& hero, Input input);

struct CasualNode {
    Moment moment;
    /// The last landing whose leg was found forgiving.
    const Moment* landing = nullptr;
    std::uint64_t key = 0;
    /// Leads to the start of its last step, until that is filed in the trail.
    Trail::Link link = Trail::root;
    int unfiled_ticks = 0;
    Cost cost = 0;
    /// The field's estimate.
    Cost remaining = 0;
    /// That of its last step.
    Input input;
    /// Tells apart flights, and stunts on the floor, that pass through the same state, of which
    /// only one may be forgiving.
    std::uint16_t take_off = 0;
    TechniqueWatch techniques;
    std::uint8_t changes_in_air = 0;
    /// Until the last stunt can be judged.
    std::uint8_t unsettled_ticks = 0;
    bool has_landed = false;
    /// It only touches the floor, so the leg that led here is not tested yet.
    bool is_bouncing = false;
    /// It ran past something that moves, stopped among crumbling blocks, or ended a stunt. Its
    /// timing is tested before its key is marked as seen, so that a tight run cannot shut out a
    /// forgiving one.
    bool is_close_call = false;
};

/// It changes nothing that a search shares, so each thread can have one.
class CasualSteps {
public:
    /// It adds to `landings`, which nodes then point into.
    CasualSteps(const SearchContext& context, const CasualPlan& plan, const Trail& trail,
                Runner& runner, std::deque<Moment>& landings)
        : context_(context), plan_(plan), trail_(trail), runner_(runner), landings_(landings) {}

    /// Holds `input` for `ticks`, or to a landing or a ladder. A step that is not filed yet can
    /// only go on with the same input.
    CasualNode after(const CasualNode& from, Input input, int ticks);

    /// Adds each node that one step leads to.
    void branch(const CasualNode& node, std::vector<CasualNode>& next);

    bool is_forgiving_so_far(const CasualNode& node);
    /// Tests the leg that ends at `node`, and starts the next there.
    bool close_leg(CasualNode& node);
    /// Tests whatever of its timing can be judged by now.
    bool is_well_timed(CasualNode& node);

    std::uint64_t key_of(const CasualNode& node) const;

private:
    Inputs leg_to(const CasualNode& node) const;
    void follow_stunt(const CasualNode& from, CasualNode& node) const;
    bool slide_leg(CasualNode& node);
    CasualNode follow(const CasualNode& from, Input input);
    bool wait_out_lull(CasualNode& node);
    std::optional<CasualNode> wait_for_devices(const CasualNode& from);

    const SearchContext& context_;
    const CasualPlan& plan_;
    const Trail& trail_;
    Runner& runner_;
    std::deque<Moment>& landings_;
};

} // namespace ghostline
