#include "testers/jumps.h"

#include "rooms/staging.h"
#include "search/finder.h"

namespace ghostline {
namespace {

/// A stretch of a run off the floor, by the indices of its samples.
struct Flight {
    /// The landing before it.
    int arrival = 0;
    int take_off = 0;
    /// Its landing, or the end of the run.
    int end = 0;
};

std::vector<Flight> flights_of(const TesterRun& run) {
    // Shorter than this is a step or a bump.
    constexpr int shortest = 8;
    std::vector<Flight> flights;
    int arrival = 0;
    std::optional<int> last_floor = run.is_on_floor[0] ? std::optional(0) : std::nullopt;
    for (int tick = 1; tick <= run.trace.ticks(); ++tick) {
        const bool is_over =
            run.is_on_floor[tick] || (tick == run.trace.ticks() && run.trace.fate != Fate::running);
        if (is_over && last_floor && tick - *last_floor >= shortest) {
            flights.push_back({std::exchange(arrival, tick), *last_floor, tick});
        }
        last_floor = run.is_on_floor[tick] ? tick : last_floor;
    }
    return flights;
}

/// Floors lie close above one another, so height counts for more.
double distance_by_floors(Vec2 a, Vec2 b) {
    return std::abs(a.x - b.x) + 3 * std::abs(a.y - b.y);
}

/// Matches testers' flights to those of the route that they are measured against.
class JumpTally {
public:
    JumpTally(const TesterRun& route, int cell) : route_(route), cell_(cell) {
        for (const Flight& flight : flights_of(route)) {
            // Not those that only walk off an edge.
            const auto rises = [](const Sample& a, const Sample& b) { return b.feet.y < a.feet.y; };
            const auto samples = std::span(route.trace.samples)
                                     .subspan(flight.take_off, flight.end - flight.take_off);
            if (std::ranges::adjacent_find(samples, rises) != samples.end()) {
                jumps_.push_back({flight});
            }
        }
    }

    /// A try that lands short is judged by what follows: it has failed if the tester tries again or
    /// dies before getting past.
    void count(const TesterRun& run) {
        Tries* open = nullptr;
        Flight tried;
        const auto close = [&](std::optional<int> made_at) {
            open->take_offs.push_back(run.trace.at(tried.take_off).feet.x);
            if (made_at) {
                open->times.push_back(*made_at - tried.arrival);
            }
            open = nullptr;
        };
        const auto look_at = [&](int tick) {
            const Fate fate = tick == run.trace.ticks() ? run.trace.fate : Fate::running;
            if (open != nullptr && (fate != Fate::running ||
                                    progress_at(run.trace.at(tick).feet) >= open->flight.end)) {
                close(fate == Fate::died ? std::nullopt : std::optional(tick));
            }
        };
        for (const Flight& flight : flights_of(run)) {
            look_at(flight.take_off);
            const Fate fate = flight.end == run.trace.ticks() ? run.trace.fate : Fate::running;
            if (Tries* jump = jump_tried(run.trace.at(flight.take_off).feet,
                                         run.trace.at(flight.end).feet, fate)) {
                if (open != nullptr) {
                    close(jump > open ? std::optional(flight.take_off) : std::nullopt);
                }
                open = jump;
                tried = flight;
            }
            look_at(flight.end);
        }
        look_at(run.trace.ticks());
    }

    std::vector<JumpFigures> figures(const std::vector<TimingWindow>& windows) const {
        std::vector<JumpFigures> all;
        for (const auto& [flight, take_offs, times] : jumps_) {
            JumpFigures jump{.from = feet_at(flight.take_off),
                             .to = feet_at(flight.end),
                             .ghost_ticks = flight.end - flight.arrival,
                             .window = press_of(flight, windows),
                             .tries = static_cast<int>(take_offs.size()),
                             .clears = static_cast<int>(times.size()),
                             .median_ticks = quantile(times, 0.5)};
            const double speed = jump.from.x - feet_at(flight.take_off - 1).x;
            if (std::abs(speed) >= 0.5 && take_offs.size() >= 3) {
                std::vector<int> slips;
                std::ranges::transform(take_offs, std::back_inserter(slips), [&](double x) {
                    return rounded((x - jump.from.x) / speed);
                });
                jump.spread = {*quantile(slips, 0.1), *quantile(slips, 0.9)};
            }
            all.push_back(jump);
        }
        return all;
    }

private:
    struct Tries {
        Flight flight;
        std::vector<double> take_offs;
        /// Of those that made it.
        std::vector<int> times;
    };

    Vec2 feet_at(int tick) const { return route_.trace.at(tick).feet; }

    /// A jump may be pressed a little before the landing, or after the edge.
    static std::optional<TimingWindow> press_of(const Flight& flight,
                                                const std::vector<TimingWindow>& windows) {
        const auto found = std::ranges::find_if(windows, [&](const TimingWindow& window) {
            return window.button == Button::jump && !window.is_release &&
                   std::abs(window.tick - flight.take_off) <= widest_slip;
        });
        return found != windows.end() ? std::optional(*found) : std::nullopt;
    }

    /// The one that starts nearest, unless that is far off or goes the other way. May be null.
    Tries* jump_tried(Vec2 from, Vec2 to, Fate fate) {
        const auto distance = [&](const Tries& each) {
            return distance_by_floors(feet_at(each.flight.take_off), from);
        };
        const auto nearest = std::ranges::min_element(jumps_, {}, distance);
        if (nearest == jumps_.end() || distance(*nearest) > 4 * cell_) {
            return nullptr;
        }
        const double wanted = feet_at(nearest->flight.end).x - feet_at(nearest->flight.take_off).x;
        const bool goes_that_way = std::abs(wanted) < cell_ || (to.x - from.x) * wanted > 0;
        const bool is_hop_in_run_up =
            fate == Fate::running &&
            (feet_at(nearest->flight.take_off).x - to.x) * wanted > cell_ * std::abs(wanted);
        return (goes_that_way && !is_hop_in_run_up) || fate == Fate::died ? &*nearest : nullptr;
    }

    /// The tick at which the route stands nearest to a place.
    int progress_at(Vec2 place) const {
        std::pair nearest(std::numeric_limits<double>::max(), 0);
        for (int tick = 0; tick <= route_.trace.ticks(); ++tick) {
            if (route_.is_on_floor[tick] || tick == route_.trace.ticks()) {
                nearest = std::min(nearest, {distance_by_floors(feet_at(tick), place), tick});
            }
        }
        return nearest.second;
    }

    const TesterRun& route_;
    int cell_;
    std::vector<Tries> jumps_;
};

Trip commonest_trip(const std::vector<TesterRun>& runs) {
    std::map<std::pair<Id, Id>, int> counts;
    for (const TesterRun& run : runs) {
        counts[{run.trip.from.id, run.trip.to.id}] += run.is_clear() ? 1 : 0;
    }
    const auto most =
        std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
    return most != counts.end() ? Trip{{most->first.first}, {most->first.second}} : Trip{};
}

const TesterRun* fastest_whole_clear(const std::vector<TesterRun>& runs, Trip trip) {
    const TesterRun* fastest = nullptr;
    for (const TesterRun& run : runs) {
        if (run.is_clear() && run.is_from_start && run.trip == trip &&
            (fastest == nullptr || run.trace.ticks() < fastest->trace.ticks())) {
            fastest = &run;
        }
    }
    return fastest;
}

} // namespace

std::optional<int> quantile(std::vector<int> values, double share) {
    std::ranges::sort(values);
    return values.empty()
               ? std::nullopt
               : std::optional(values[rounded(share * static_cast<double>(values.size() - 1))]);
}

AreaJumps jumps_of(const Project& project, const Area& area, const std::vector<TesterRun>& runs,
                   const ShouldStop& should_stop) {
    if (runs.empty() || flies(area.settings.moveset)) {
        return {};
    }
    const Trip trip = commonest_trip(runs);
    const auto [played, whole] =
        compile_staged(project, area, {trip, variant_for(area, project.seed)});
    const Stage stage = with_abilities(whole, abilities_for(RouteStyle::casual, played));
    const Finding casual = find_route_in(
        stage, played, {.style = RouteStyle::casual, .polish = 0, .should_stop = should_stop});
    TesterRun ghost;
    std::vector<TimingWindow> windows;
    if (casual.found()) {
        State state = start_state(stage, *stage.spawn);
        ghost = play_run(stage, state, casual.inputs);
        windows = casual.is_fought
                      ? windows
                      : timing_windows(stage, *stage.spawn, casual.inputs, should_stop);
    }
    const TesterRun* route = casual.found() ? &ghost : fastest_whole_clear(runs, trip);
    if (route == nullptr) {
        return {};
    }
    JumpTally tally(*route, cell_size(area));
    for (const TesterRun& run : runs) {
        tally.count(run);
    }
    return {!casual.found(), tally.figures(windows)};
}

} // namespace ghostline
