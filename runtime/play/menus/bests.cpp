#include "menus/bests.h"

#include "rooms/area_choice.h"

namespace ghostline::menus {
namespace {

/// Plays a clear in a game that has just entered an area. Empty unless it comes to an exit, which
/// after an edit can be before its inputs run out.
std::optional<Trace> play_through(Game& game, const Clear& clear) {
    if (game.phase() != Game::Phase::playing || game.area().id != clear.area) {
        return std::nullopt;
    }
    const std::size_t entered = game.results().size();
    Trace trace;
    record(trace, game.state(), game.stage());
    for (const Input input : clear.inputs) {
        game.tick(input);
        // In the world, the next room begins with no pause.
        if (game.results().size() > entered) {
            trace.samples.push_back(trace.samples.back());
            return trace;
        }
        record(trace, game.state(), game.stage());
        if (game.phase() == Game::Phase::leaving) {
            return trace;
        }
    }
    return std::nullopt;
}

BestRun play_through(Game game, const WholeRun& run) {
    BestRun legs;
    int split = 0;
    for (auto leg = run.legs.begin(); leg != run.legs.end() && !game.is_complete(); ++leg) {
        std::optional<Trace> trace = play_through(game, *leg);
        if (!trace) {
            return {};
        }
        split += leg->lost_ticks + trace->ticks();
        legs.push_back({leg->area, split, std::move(*trace)});
        game.skip_leaving();
    }
    return game.is_complete() ? legs : BestRun{};
}

/// `game` has just entered the area.
void improve(AreaBest& best, Game game, const Clear& clear) {
    if (std::optional<Trace> trace = play_through(game, clear)) {
        const AreaResult& result = game.results().front();
        best.coins = std::max(best.coins, static_cast<int>(result.coins));
        if (!best.ghost || trace->ticks() < best.ticks()) {
            best.ghost = std::move(*trace);
        }
    }
}

AreaBest find_area_best(const Project& project, Id id, const std::vector<Clear>& clears) {
    if (!is_playable(**find_area(project, id))) {
        return {};
    }
    const Game start(project, id);
    AreaBest best{.coins_there = static_cast<int>(start.results().back().coins_there),
                  .pars = pars_of(project, **find_area(project, id))};
    for (const Clear& clear : clears) {
        if (clear.area == id) {
            improve(best, start, clear);
        }
    }
    return best;
}

/// A whole run is slow to play again, so it takes the first that holds, from the fastest down.
BestRun find_best_run(const Project& project, std::vector<WholeRun> runs) {
    const Area* first = first_playable(project);
    std::ranges::stable_sort(runs, {}, &WholeRun::ticks);
    BestRun best;
    for (auto run = runs.begin(); first != nullptr && run != runs.end() && best.empty(); ++run) {
        best = play_through(Game(project, first->id), *run);
    }
    return best;
}

/// A longer one could not be read back.
bool can_be_stored(const Clear& clear) {
    return clear.ticks() <= limits::route_ticks;
}

} // namespace

const ParGhost* AreaBest::next_par() const {
    const auto next =
        std::ranges::find_if(pars, [&](const ParGhost& par) { return !has_earned(par); });
    return pars.empty() ? nullptr : next != pars.end() ? &*next : &pars.back();
}

std::vector<ParGhost> pars_of(const Project& project, const Area& area) {
    if (!is_playable(area) || is_room(area) || area.routes.empty()) {
        return {};
    }
    const Game start(project, area.id);
    std::map<int, ParGhost, std::greater<>> by_time;
    for (const Shared<Route>& route : area.routes) {
        Game game = start;
        if (std::optional<Trace> trace =
                route->arrives && !route->start
                    ? play_through(game, {area.id, 0, route->inputs.unpacked()})
                    : std::nullopt) {
            const int ticks = trace->ticks();
            by_time.emplace(ticks, ParGhost{route->name, std::move(*trace)});
        }
    }
    std::vector<ParGhost> pars;
    std::size_t place = 0;
    for (const auto& [ticks, par] : by_time) {
        if (place == 0 || place == by_time.size() / 2 || place + 1 == by_time.size()) {
            pars.push_back(par);
        }
        ++place;
    }
    return pars;
}

Bests::Bests(Project project, Records records)
    : project_(std::move(project)), records_(std::move(records)) {
    // A sketch or a map that is played as it is may have had another id when a best was set.
    if (project_.areas.size() == 1) {
        const auto adopt = [&](Clear& clear) { clear.area = project_.areas.front()->id; };
        std::ranges::for_each(records_.clears, adopt);
        for (WholeRun& run : records_.runs) {
            std::ranges::for_each(run.legs, adopt);
        }
    }
}

void Bests::set_options(Options options) {
    add({.options = std::move(options)});
}

void Bests::set_seed(int seed) {
    project_.seed = seed;
    areas_.clear();
    run_.reset();
}

const AreaBest& Bests::of_area(Id id) const {
    if (!areas_.contains(id)) {
        areas_[id] = find_area_best(project_, id, records_.clears);
    }
    return areas_[id];
}

const BestRun& Bests::of_run() const {
    if (!run_) {
        run_ = find_best_run(project_, records_.runs);
    }
    return *run_;
}

bool Bests::offer(Clear clear) {
    clear.lost_ticks = 0;
    if (!can_be_stored(clear) || !is_playable(**find_area(project_, clear.area))) {
        return false;
    }
    const AreaBest before = of_area(clear.area);
    AreaBest& best = areas_.at(clear.area);
    improve(best, Game(project_, clear.area), clear);
    const bool is_fastest = best.ticks() != before.ticks();
    if (is_fastest || best.coins > before.coins) {
        add({.options = options(), .clears = {std::move(clear)}});
    }
    return is_fastest;
}

bool Bests::offer(WholeRun run) {
    const bool is_fastest = of_run().empty() || run.ticks() < of_run().back().split;
    if (!is_fastest || !std::ranges::all_of(run.legs, can_be_stored)) {
        return false;
    }
    run_.reset();
    add({.options = options(), .runs = {std::move(run)}});
    return true;
}

void Bests::add(const Records& news) {
    merge(records_, news);
    merge(news_ ? *news_ : news_.emplace(), news);
}

} // namespace ghostline::menus
