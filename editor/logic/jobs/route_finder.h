// The route finder as the editor sees it: say once a frame what is wanted, and draw what is there.
#pragma once

#include "jobs/check_jobs.h"
#include "jobs/route_tasks.h"
#include "rooms/matrix.h"
#include "stepping/measures.h"
#include "stepping/query.h"

#include <map>

namespace ghostline {

struct Repair {
    Id area;
    Id route;
    /// If it is found, its inputs are the route's new ones.
    Finding finding;
};

/// Work is keyed on `Stage::hash`: an edit to gameplay restarts it, and decorating does not.
/// Call everything from one thread. Answers change only in `update`.
class RouteFinder {
public:
    /// The casual and fastest ghosts of the open area, and the check of every area.
    bool is_on = true;
    /// The abilities of the reach map, while it is shown.
    std::optional<Abilities> reach_abilities;
    bool shows_matrix = false;

    /// `polish` is the work spent on improving each ghost.
    explicit RouteFinder(Work polish = usual_polish) : polish_(polish) {}

    /// Never waits for a search. `query` is what the ghosts are asked, if not the way from the
    /// spawn to an exit.
    void update(const Project& project, const AreaStages& open, const Query& query = {});

    /// While it is, later updates will bring news, so the window should not idle.
    bool busy() const;

    // Each of these is empty while it is not wanted.
    const Latest<FoundGhost>& found(RouteStyle style) const {
        return ghosts_[slot_of(style)].latest;
    }
    const Latest<ReachMap>& reach() const { return reach_; }
    const Latest<Matrix>& matrix() const { return matrix_; }
    const CheckJobs& checks() const { return checks_; }

    /// The same list as `check` gives, as far as it is known.
    const ProjectCheck& problems(const Project& project) const {
        return problems_.of(project, *stages_, checks_);
    }

    /// The gaps and ledges that a tuning clears. Starts measuring them if need be.
    Latest<std::vector<JumpLimits>> jump_limits(const Tuning& tuning, Moveset moveset);

    /// The open area as the ghosts meet it, with all of its abilities.
    const Shared<Stage>& stage() const { return stage_; }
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
        ShareOut helpers = thread_pool(0, ThreadPriority::low);
    };

    static std::size_t slot_of(RouteStyle style) { return static_cast<std::size_t>(style); }

    void notice_changes(const Project& project, const AreaStages& open, const Query& query);
    void update_ghost(const AreaStages& open, RouteStyle style);
    void update_reach();
    void update_repair(const Project& project, const AreaStages& open);
    void update_matrix(const Project& project, const AreaStages& open);

    Work polish_;

    /// By area: the last routes found in it, by style.
    std::map<Id, std::array<Inputs, styles>> last_routes_;
    static inline const AreaStages no_stages;
    // What was last asked.
    const AreaStages* stages_ = &no_stages;
    Id open_;
    Trip trip_;
    Shared<Stage> viewed_;
    Query query_;
    Upgrades carried_;
    Lessons taught_earlier_;
    Shared<Stage> stage_;
    /// Of all that the open area's ghosts depend on, and the same for its matrix.
    std::uint64_t ghost_key_ = 0;
    std::uint64_t matrix_key_ = 0;
    std::uint64_t harder_key_ = 0;
    Job<Matrix> matrix_job_{16};
    Latest<Matrix> matrix_;

    std::array<GhostJob, styles> ghosts_;
    Job<ReachMap> reach_job_{32};
    Latest<ReachMap> reach_;
    Job<Finding> repair_job_{4};
    Id repairing_;
    std::optional<Repair> repaired_;
    Job<std::vector<JumpLimits>> jump_limits_job_{16};
    Latest<std::vector<JumpLimits>> jump_limits_;

    CheckJobs checks_;
    mutable ProblemList problems_;
};

} // namespace ghostline
