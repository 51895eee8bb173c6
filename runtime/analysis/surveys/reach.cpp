#include "surveys/reach.h"

#include "search/first_route.h"
#include "search/key_set.h"
#include "search/search_context.h"
#include "stepping/frontier.h"

namespace ghostline {
namespace {

/// The cells have all but settled after this many rungs; finer ones only look for what is missing.
constexpr int rungs_for_cells = 2;
constexpr int rungs_for_pickups = 4;

/// Adds the coins and exits for whose index `is_touched` says no.
template <class IsTouched>
ReachMap with_untouched(ReachMap map, const Stage& stage, IsTouched is_touched) {
    for (std::uint32_t index = 0; index < stage.triggers.all().size(); ++index) {
        const Fixture& trigger = stage.triggers[index];
        if (trigger.role == Role::coin && !is_touched(index)) {
            map.coins_out_of_reach.push_back(trigger.entity);
        } else if (trigger.role == Role::exit && !is_touched(index)) {
            map.exits_out_of_reach.push_back(trigger.entity);
        }
    }
    return map;
}

/// Floods the stage with runs, the least crowded first, and notes what they touch.
class ReachSearch {
public:
    ReachSearch(const Stage& stage, Point start, const ReachRequest& request)
        : effort_(request.should_stop), runner_(stage, start, effort_), space_(runner_, start),
          cells_(space_.lattice().count()), exits_taken_(stage.triggers.all().size()) {
        effort_.allow(space_.patience());
    }

    /// Returns false if it had to leave states untried.
    bool spread(int rung) {
        const Resolution resolution = space_.resolution(rung);
        Frontier<Moment> frontier(space_.most_waiting());
        Crowding crowding(space_);
        KeySet seen;
        frontier.push(runner_.start(), 0);
        for (std::size_t met = 0; !frontier.empty() && met < space_.most_states() && !is_over();) {
            const Moment from = frontier.pop();
            const std::uint64_t from_key = space_.key_of(from, resolution);
            for (const Input input : space_.choices_at(from)) {
                Moment moment = from;
                const std::uint64_t key =
                    hold_until_key_changes(runner_, space_, resolution, moment, from_key, input);
                if (moment.has_arrived()) {
                    exits_taken_[runner_.world().exit.value_or(0)] = true;
                } else if (moment.is_running() && seen.insert(key)) {
                    mark(moment.hero.body);
                    frontier.push(moment, crowding.join(moment));
                    ++met;
                }
            }
        }
        return frontier.empty();
    }

    /// Makes for each missing coin as for an exit. Among many movers, a flood spends itself on the
    /// times of places that it has seen already.
    void chase_coins(Point start) {
        const Work left = effort_.left();
        effort_.allow(space_.patience());
        const TerrainMap map = map_terrain(runner_.stage(), space_.lattice(), effort_);
        Inputs last_run;
        for (std::size_t index = 0; index < exits_taken_.size() && !effort_.is_over(); ++index) {
            if (is_missing_coin(index)) {
                const Stage& stage = runner_.stage();
                const FieldStack field(
                    stage,
                    map.leading_to(cells_of(stage.triggers.all()[index], stage, map.lattice)),
                    {map.errands.empty() ? std::optional(start) : std::nullopt}, effort_);
                last_run = chase({runner_, space_, field, [](const Moment&) { return false; }},
                                 index, std::move(last_run));
            }
        }
        effort_.allow(left);
    }

    bool has_every_coin() {
        while (first_missing_ < exits_taken_.size() && !is_missing_coin(first_missing_)) {
            ++first_missing_;
        }
        return first_missing_ == exits_taken_.size();
    }

    bool is_over() const { return effort_.is_over(); }

    ReachMap map() const {
        return with_untouched({space_.lattice(), cells_}, runner_.stage(), [&](std::size_t index) {
            const bool is_exit = runner_.stage().triggers.all()[index].role == Role::exit;
            return is_exit ? bool{exits_taken_[index]} : !is_missing_coin(index);
        });
    }

private:
    /// Returns its closest approach to the coin, which is a good start for the next.
    Inputs chase(const SearchContext& context, std::size_t coin, Inputs run) {
        constexpr Work stall_limit = 500'000;
        for (int rung = 0; rung < rungs_for_pickups && is_missing_coin(coin) && !effort_.is_over();
             ++rung) {
            run = find_first_route(context, space_.resolution(rung), {run}, stall_limit).inputs;
        }
        for (const Moment& moment : runner_.play(runner_.start(), run)) {
            mark(moment.hero.body);
        }
        return run;
    }

    bool is_missing_coin(std::size_t trigger) const {
        return runner_.stage().triggers.all()[trigger].role == Role::coin &&
               runner_.world().taken_at[trigger] == 0;
    }

    void mark(const Body& body) {
        const Lattice& lattice = space_.lattice();
        const Rect pixels = pixels_under(box_of(body, runner_.stage().shape));
        for_each_point(lattice.cells_under(pixels),
                       [&](Point cell) { cells_[lattice.index_of(cell)] = true; });
        effort_.spend(3);
    }

    Effort effort_;
    Runner runner_;
    StateSpace space_;
    std::vector<bool> cells_;
    /// Both by the index of the trigger.
    std::vector<bool> exits_taken_;
    std::size_t first_missing_ = 0;
};

} // namespace

bool ReachMap::reaches(Point pixel) const {
    const Point cell = lattice.cell_at(pixel);
    return lattice.cells().contains(cell) && cells[lattice.index_of(cell)];
}

std::vector<Rect> ReachMap::strips(Rect view) const {
    std::vector<Rect> strips;
    for_each_point(lattice.cells_under(view), [&](Point cell) {
        if (cells[lattice.index_of(cell)]) {
            add_to_strips(strips, lattice.pixels_of(cell));
        }
    });
    return strips;
}

ReachMap map_reach(const Stage& stage, const ReachRequest& request) {
    if (!stage.spawn) {
        return with_untouched({}, stage, [](std::size_t) { return false; });
    }
    ReachSearch search(stage, *stage.spawn, request);
    bool has_chased = false;
    for (int rung = 0;; ++rung) {
        if (!search.spread(rung) && !search.has_every_coin() && !std::exchange(has_chased, true)) {
            search.chase_coins(*stage.spawn);
        }
        ReachMap map = search.map();
        const bool misses_any = !map.coins_out_of_reach.empty() || !map.exits_out_of_reach.empty();
        if (search.is_over() || rung + 1 >= (misses_any ? rungs_for_pickups : rungs_for_cells)) {
            return map;
        }
        if (request.on_progress) {
            request.on_progress(map);
        }
    }
}

} // namespace ghostline
