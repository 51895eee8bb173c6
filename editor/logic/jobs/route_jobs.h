// The route finder as the editor sees it: say once a frame what is wanted, and draw what is there.
#pragma once

#include "jobs/check_jobs.h"
#include "jobs/route_tasks.h"
#include "rooms/matrix.h"
#include "search/query.h"

#include <map>

namespace ghostline {

struct WantedRoutes {
    /// The casual and fastest ghosts of the open area.
    bool ghosts = true;
    /// The check of every area.
    bool checks = true;
    /// A reach map of the open area, with these abilities.
    std::optional<Abilities> reach;
    /// The timing windows of this route of the open area.
    Id timed_route;
    /// The one that the ghosts and the reach map are for.
    Scenario scenario;
    bool matrix = false;
    /// What the ghosts are asked, if not the way from the spawn to an exit.
    Query query;
};

struct Repair {
    Id area;
    Id route;
    /// If it is found, its inputs are the route's new ones.
    Finding finding;
};

/// Work is keyed on `Stage::hash`: an edit to gameplay restarts it, and decorating does not.
/// Call everything from one thread. Answers change only in `update`.
class RouteJobs {
public:
    /// `polish` is the work spent on improving each ghost.
    explicit RouteJobs(Work polish = usual_polish) : polish_(polish) {}

    /// Never waits for a search. `open` may be the template.
    void update(const Project& project, Id open, const WantedRoutes& wanted);

    /// Updates until nothing is left to do. For tests.
    void settle(const Project& project, Id open, const WantedRoutes& wanted);

    /// While it is, later updates will bring news, so the window should not idle.
    bool busy() const;

    // Each of these is empty while it is not wanted.
    const Latest<FoundGhost>& ghost(RouteStyle style) const {
        return ghosts_[slot_of(style)].latest;
    }
    const Latest<ReachMap>& reach() const { return reach_; }
    const Latest<TimingWindows>& route_windows() const { return windows_; }
    const Latest<Matrix>& matrix() const { return matrix_; }
    const CheckJobs& checks() const { return checks_; }

    /// The open area as the ghosts meet it, with all of its abilities.
    const Shared<Stage>& stage() const { return stage_; }
    Abilities abilities_of(RouteStyle style) const { return abilities_for(style, *staged_); }
    /// What they bring with them from the areas before it.
    Upgrades carried() const { return carried_; }
    Lessons taught_earlier() const { return taught_earlier_; }

    /// The ghosts get much more work, until the next edit to gameplay.
    void search_harder() { harder_key_ = ghost_key_; }
    bool is_harder() const { return harder_key_ == ghost_key_; }

    /// For a route of the open area. It follows edits, and is dropped if another area is opened.
    void ask_repair(Id route);
    /// The route that is being repaired, if any.
    Id repairing() const { return repairing_; }
    /// Gives a finished repair, once.
    std::optional<Repair> take_repair() { return std::exchange(repaired_, std::nullopt); }

private:
    static constexpr std::size_t styles = names_of(RouteStyle{}).size();

    struct GhostJob {
        Job<FoundGhost> job{64};
        Latest<FoundGhost> latest;
    };

    static std::size_t slot_of(RouteStyle style) { return static_cast<std::size_t>(style); }

    void notice_changes(const Project& project, const Shared<Area>& area,
                        const WantedRoutes& wanted);
    void forget_open_area();
    void update_matrix(const Project& project, bool is_wanted);
    void update_ghost(RouteStyle style, bool is_wanted);
    void update_reach(std::optional<Abilities> abilities);
    void update_windows(const Project& project, Id route);
    void update_repair(const Project& project);
    bool is_foreground_busy() const;

    Work polish_;

    // The project as it was last seen.
    SharedRules rules_;
    /// By area: the last routes found in it, by style.
    std::map<Id, std::array<Inputs, styles>> last_routes_;
    Shared<Area> open_;
    Scenario scenario_;
    Query query_;
    Upgrades carried_;
    Lessons taught_earlier_;
    /// The others can change what has been taught by the time of the open one.
    std::vector<Shared<Area>> areas_;
    /// The open area in that scenario, and the same compiled.
    Shared<Area> staged_;
    Shared<Stage> stage_;
    /// Of all that the open area's routes depend on, and the same for its ghosts and its matrix.
    std::uint64_t gameplay_ = 0;
    std::uint64_t ghost_key_ = 0;
    std::uint64_t matrix_key_ = 0;
    std::uint64_t harder_key_ = 0;
    Job<Matrix> matrix_job_{16};
    Latest<Matrix> matrix_;

    std::array<GhostJob, styles> ghosts_;
    Job<ReachMap> reach_job_{32};
    Latest<ReachMap> reach_;
    Job<TimingWindows> windows_job_{32};
    Latest<TimingWindows> windows_;
    Job<Finding> repair_job_{4};
    Id repairing_;
    std::optional<Repair> repaired_;
    CheckJobs checks_;
};

} // namespace ghostline
