// One try at a first route: the steps that strategy.cpp puts in order. Their numbers were chosen by
// the benchmark.
#pragma once

#include "search/best_route.h"
#include "search/casual_route.h"

namespace ghostline {

/// How long a rung of a quick sweep may go without coming nearer.
constexpr Work quick_stall_limit = 200'000;
/// Up to here the ladder is cheap, and shows how fast the hero can get.
constexpr int coarse_rungs = 3;

/// It has its own closest approach, so no other try can mislead it. Each step does nothing once
/// there is a route or the effort is over.
class FirstRouteTry {
public:
    /// `best_route` is told of each try, and may be null.
    FirstRouteTry(const SearchContext& context, BestRoute* best_route, RouteStyle style,
                  const SearchStart& origin)
        : context_(context), best_route_(best_route), is_casual_(style == RouteStyle::casual),
          first_origin_(origin) {}

    const SearchResult& nearest() const { return nearest_; }

    /// So that there is a closest approach to show within a frame.
    void take_first_look() { climb_ladder(1, quick_stall_limit / 6); }
    /// The quick sweeps alone. `stall_limit` is that of roaming.
    void sweep(Work stall_limit);
    void climb_whole_ladder(Work stall_limit);
    /// Both of those. `stall_limit` is that of each rung once the quick sweeps are stuck.
    void run(Work stall_limit);

    /// Runs those rungs of a fast search, each to its end. True if the last one ran dry.
    bool exhaust_rungs(int first, int end, InputsTried inputs = InputsTried::useful);
    /// Exhausts the coarse rungs, and is true if a gap is then plainly too wide.
    bool comes_to_wide_gap(const TerrainMap& map);
    /// For kinds of fast route that the ladder misses. It sets its own budgets.
    void take_other_views();

    /// For a casual jump that forgives only if it is made in the very middle of its window.
    void sweep_with_timed_jumps();

    /// Random play or, for a casual route, practice.
    void try_by_chance(Work work);

private:
    bool is_over() const;
    SearchStart origin() const;
    void climb_ladder(int rungs, Work stall_limit);
    SearchResult try_fast(const Resolution& resolution, Work stall_limit,
                          InputsTried inputs = InputsTried::useful);
    void try_casual(CasualRung rung, Work stall_limit);
    void roam(Work stall_limit);
    void consider(const SearchResult& result);

    const SearchContext& context_;
    BestRoute* best_route_;
    bool is_casual_;
    SearchStart first_origin_;
    SearchResult nearest_;
    Speed top_speed_ = 0;
};

} // namespace ghostline
