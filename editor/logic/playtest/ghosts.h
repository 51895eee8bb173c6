// The ghosts of the open area: those that the finder found, its kept routes, replayed after each
// edit, and recent attempts.
#pragma once

#include "document/workspace.h"
#include "game/game.h"
#include "playtest/viewing.h"
#include "search/finder.h"
#include "search/query.h"

namespace ghostline {

enum class GhostKind { casual, fastest, route, attempt };

struct GhostKey {
    GhostKind kind = GhostKind::attempt;
    Id id;

    auto operator<=>(const GhostKey&) const = default;
};

struct Ghost {
    GhostKey key;
    std::string name;
    /// Where the feet start, if not at the spawn.
    std::optional<Point> start;
    Inputs inputs;
    /// Empty for a route that has nowhere to start from.
    Trace trace;
    /// For a route that should arrive and does not: the tick on which it goes wrong.
    std::optional<int> breaks_at;
    /// For one from the finder. Unless a route was found, the trace is the closest approach.
    std::optional<Outcome> search;
    /// For one from the finder, and for an attempt, which later edits do not change.
    std::optional<Shared<Stage>> played_on;
    /// What the player had picked up before it began.
    Upgrades carried;
    Scenario scenario;
    HeadStart head_start;
    /// For one from the finder: a better one may follow.
    bool is_provisional = false;
    /// It was asked to end at a place, and not at an exit.
    bool has_goal = false;

    bool is_approach() const { return search && search != Outcome::found; }
};

/// "Exit in 4.20 s", "Died at 1.10 s" and so on.
std::string outcome_of(const Ghost& ghost);

class Ghosts {
public:
    static constexpr std::size_t most_attempts = 30;

    /// Replays the open area's routes if its gameplay has changed. `found` are the finder's.
    void update(const Workspace& workspace, std::vector<std::shared_ptr<const Ghost>> found = {});
    /// The open area, compiled in the scenario that is being viewed, as of the last update.
    const Stage& stage() const { return stage_; }
    const Scenario& scenario() const { return scenario_; }
    Viewing& viewing(Id area) { return viewings_[area]; }
    /// What the finder's ghosts are asked in that area. It is not saved.
    Query& query(Id area) { return queries_[area]; }

    /// The found ones, the routes, and then attempts from the newest.
    const std::vector<std::shared_ptr<const Ghost>>& all() const { return listed_; }
    std::shared_ptr<const Ghost> find(std::optional<GhostKey> key) const;

    /// An attempt is kept as it happened, and is not replayed. Without a name it gets a number.
    GhostKey add_attempt(Attempt attempt, std::string name = {});
    /// The same for a run that a search found, in place of the last such.
    GhostKey show_found(Attempt run, std::string name);

    /// Everywhere that the hero has died in the open area.
    const std::vector<Vec2>& deaths() { return deaths_[area_]; }
    /// Saves the ghost with the area, as a route.
    void keep(Workspace& workspace, const Ghost& ghost, std::string_view name);
    void rename(Workspace& workspace, GhostKey route, std::string_view name);
    void remove(Workspace& workspace, GhostKey key);

    /// Unless the designer says otherwise, a sound route makes way for the finder's ghosts.
    bool is_shown(const Ghost& ghost) const;
    void show(GhostKey key, bool shown) { shown_[key] = shown; }
    /// Earlier attempts fade into the background unless they are selected.
    bool is_faint(const Ghost& ghost) const;

    std::optional<GhostKey> selected;
    /// The one that is raced in play.
    std::optional<GhostKey> rival;

private:
    struct Replayed {
        Shared<Route> route;
        std::uint64_t stage_hash = 0;
        std::shared_ptr<const Ghost> ghost;
        /// The last time that it arrived, to tell where it now goes another way.
        std::shared_ptr<const Ghost> last_good;
    };

    void replay_route(const Workspace& workspace, const Shared<Route>& route,
                      Replayed& replayed) const;

    Id area_;
    std::uint64_t revision_ = 0;
    Stage stage_;
    Scenario scenario_;
    /// Of all that the open area's routes depend on.
    std::uint64_t gameplay_ = 0;
    std::map<Id, Viewing> viewings_;
    std::map<Id, Query> queries_;
    GhostKey last_found_;
    /// By area and route.
    std::map<std::pair<Id, Id>, Replayed> routes_;
    /// By area, newest first.
    std::map<Id, std::deque<std::shared_ptr<const Ghost>>> attempts_;
    std::map<Id, int> attempt_counts_;
    std::map<Id, std::vector<Vec2>> deaths_;
    std::map<GhostKey, bool> shown_;
    std::vector<std::shared_ptr<const Ghost>> listed_;
};

} // namespace ghostline
