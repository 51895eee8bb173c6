#include "arcade/bests.h"

#include "game/area_choice.h"

namespace ghostline::arcade {
namespace {

/// Plays a clear in a game that has just entered an area. Empty unless it ends at an exit.
std::optional<Trace> play_through(Game& game, const Clear& clear) {
    if (game.phase() != Game::Phase::playing || game.area().id != clear.area ||
        version_of(game.stage().hash) != clear.stage) {
        return std::nullopt;
    }
    Trace trace;
    record(trace, game.state(), game.stage());
    for (const Input input : clear.inputs) {
        if (game.phase() == Game::Phase::leaving) {
            return std::nullopt;
        }
        game.tick(input);
        record(trace, game.state(), game.stage());
    }
    const bool holds = game.phase() == Game::Phase::leaving &&
                       std::cmp_equal(game.results().back().coins, clear.coins);
    return holds ? std::optional(std::move(trace)) : std::nullopt;
}

/// A stage's hash does not cover where its exits lead, so the run must also end where it did.
BestRun play_through(Game game, const WholeRun& run) {
    BestRun legs;
    int split = 0;
    for (const Clear& leg : run.legs) {
        std::optional<Trace> trace = play_through(game, leg);
        if (!trace) {
            return {};
        }
        split += leg.ticks();
        legs.push_back({leg.area, split, std::move(*trace)});
        game.skip_leaving();
    }
    return game.is_complete() ? legs : BestRun{};
}

AreaBest find_area_best(const Project& project, Id id, const std::vector<Clear>& clears) {
    if (!is_playable(**find_area(project, id))) {
        return {};
    }
    const Game start(project, id);
    const std::string version = version_of(start.stage().hash);
    AreaBest best{.coins_there = static_cast<int>(start.results().back().coins_there)};
    for (const Clear& clear : clears) {
        if (clear.area != id || clear.stage != version) {
            continue;
        }
        Game game = start;
        if (std::optional<Trace> trace = play_through(game, clear)) {
            best.coins = std::max(best.coins, clear.coins);
            if (!best.ghost || trace->ticks() < best.ticks()) {
                best.ghost = std::move(*trace);
            }
        }
    }
    return best;
}

BestRun find_best_run(const Project& project, const std::vector<WholeRun>& runs) {
    const Area* first = first_playable(project);
    BestRun best;
    for (const WholeRun& run : runs) {
        if (first != nullptr && (best.empty() || run.ticks() < best.back().split)) {
            const BestRun legs = play_through(Game(project, first->id), run);
            best = legs.empty() ? best : legs;
        }
    }
    return best;
}

/// A longer one could not be read back.
bool can_be_stored(const Clear& clear) {
    return clear.ticks() <= limits::route_ticks;
}

} // namespace

Bests::Bests(Project project, Records records)
    : project_(std::move(project)), records_(std::move(records)) {}

void Bests::set_options(Options options) {
    add({.options = options});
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
    if (!can_be_stored(clear)) {
        return false;
    }
    const AreaBest& best = of_area(clear.area);
    const bool is_fastest = !best.ghost || clear.ticks() < best.ticks();
    if (is_fastest || clear.coins > best.coins) {
        areas_.erase(clear.area);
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

} // namespace ghostline::arcade
