// The one owner of the open area's stage and of its ghosts: those that the route finder found, the
// kept routes, replayed after each edit, recent attempts, and those of testers.
#pragma once

#include "document/workspace.h"
#include "game/game.h"
#include "jobs/route_finder.h"
#include "playtest/ghost_timing.h"
#include "playtest/tester_files.h"

namespace ghostline {

/// Which trip, variant and loadout of an area the designer is looking at. It is not saved.
struct ScenarioChoice {
    Scenario chosen;
    /// Above 0, it decides the variant in place of the chosen one.
    int seed = 0;
    /// Of a chosen variant that is not the area as drawn.
    std::string variant_name;

    Scenario scenario_in(const Area& area) const {
        return {trip_or_first(area, chosen.trip),
                seed > 0 ? variant_for(area, seed) : chosen.variant, chosen.loadout};
    }

    /// With 0, goes back to the area as drawn.
    void set_seed(int number) { *this = {{chosen.trip, {}, chosen.loadout}, number}; }
};

class Ghosts {
public:
    static constexpr std::size_t most_attempts = 30;

    RouteFinder finder;
    TesterFiles testers;

    /// Never waits. After an edit it compiles the area, replays its routes and restarts the finder.
    /// It applies any finished repair as an edit.
    void update(Workspace& workspace);
    bool is_busy() const { return finder.busy() || timing_.is_busy() || testers.is_busy(); }

    // Each is as of the last update.
    const AreaStages& stages() const { return stages_; }
    const Stage& stage() const { return *stages_.viewed(); }
    const Scenario& scenario() const { return stages_.scenario(); }
    const Query& query() const { return open().query; }
    /// Everywhere that the hero has died in the open area.
    const std::vector<Vec2>& deaths() const { return open().deaths; }
    /// Those of the selected ghost.
    const TimingWindows* windows() const { return timing_.windows(); }

    ScenarioChoice& scenario_choice(Id area) { return areas_[area].choice; }
    /// What the finder's ghosts are asked in that area. It is not saved.
    Query& query(Id area) { return areas_[area].query; }

    /// The found ones, the routes, and then attempts from the newest.
    const std::vector<std::shared_ptr<const Ghost>>& all() const { return listed_; }
    std::shared_ptr<const Ghost> find(std::optional<GhostKey> key) const;

    /// An attempt is kept as it happened, and is not replayed. Without a name it gets a number.
    GhostKey add_attempt(Attempt attempt, std::string name = {});
    /// The same for a run that a search found, in place of the last such.
    GhostKey show_found(Attempt run, std::string name);

    /// Saves the ghost with the area, as a route.
    void keep(Workspace& workspace, const Ghost& ghost, std::string_view name);
    void rename(Workspace& workspace, GhostKey route, std::string_view name);
    void remove(Workspace& workspace, GhostKey key);

    /// Unless the designer says otherwise, a sound route makes way for the finder's ghosts.
    bool is_shown(const Ghost& ghost) const;
    void show(GhostKey key, bool shown) { shown_[key] = shown; }
    /// Earlier attempts fade into the background unless they are selected.
    bool is_faint(const Ghost& ghost) const;

    /// Stands for its buttons and the level that they were for.
    std::uint64_t route_key(const Ghost& ghost) const;
    /// Empty unless it has been played in the user's own game, as the level now is.
    std::optional<bool> is_confirmed(const Ghost& ghost) const;
    /// What it shows rests on an import's guesses, and the user's own game has not been asked.
    bool rests_on_guesses(const Ghost& ghost) const;
    /// By `route_key`.
    std::map<std::uint64_t, bool> arrives_in_game;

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

    /// What is remembered of an area while another is open.
    struct AreaGhosts {
        ScenarioChoice choice;
        Query query;
        std::map<Id, Replayed> routes;
        /// Newest first.
        std::deque<std::shared_ptr<const Ghost>> attempts;
        int attempt_count = 0;
        std::vector<Vec2> deaths;
    };

    struct Found {
        std::shared_ptr<const FoundGhost> source;
        std::shared_ptr<const Ghost> ghost;
        /// Of the stage that it was made for, and of whether it was final.
        std::uint64_t key = 0;
    };

    const AreaGhosts& open() const { return areas_.at(stages_.area()->id); }
    void replay_route(const Project& project, const Shared<Route>& route, Replayed& replayed) const;
    void list_found(RouteStyle style);
    std::shared_ptr<const Ghost> ghost_of(RouteStyle style) const;
    void apply_repair(Workspace& workspace);

    AreaStages stages_;
    /// Before the first update, the open area is the one with no id.
    std::map<Id, AreaGhosts> areas_ = {{Id{}, AreaGhosts{}}};
    std::array<Found, 2> found_;
    GhostKey last_found_;
    GhostTiming timing_;
    std::map<GhostKey, bool> shown_;
    std::vector<std::shared_ptr<const Ghost>> listed_;
};

} // namespace ghostline
