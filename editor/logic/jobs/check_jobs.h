// Keeps the verdicts on the whole project up to date, in the background, and lists its problems.
#pragma once

#include "checks/check.h"
#include "jobs/area_stages.h"
#include "jobs/job.h"

#include <map>

namespace ghostline {

/// An edit to gameplay starts the check again, and decorating does not. What the edit cannot have
/// changed is remembered. Call everything from one thread. Answers change only in `update`.
class CheckJobs {
public:
    /// Never waits. The open area is judged first. While `is_paused`, the work sleeps.
    void update(const Project& project, const AreaStages& open, bool is_paused);
    /// Drops the work and the answers.
    void switch_off();

    bool busy() const { return is_busy_; }

    /// Both are empty while it is switched off.
    Latest<AreaCheck> area(Id area) const;
    /// Only its verdicts on the game are sure to be there.
    const Latest<ProjectCheck>& game() const { return game_; }

    /// Those of the world's ghost through a room, each with what it brings.
    std::vector<std::pair<Trip, Upgrades>> trips_through(const Area& area) const;
    /// What that ghost brings on the trip, or else what every player has picked up before coming to
    /// the area, as far as is known.
    Upgrades carried_into(const Area& area, Trip trip = {}) const;

    /// Changes whenever an answer does, or goes stale.
    std::uint64_t revision() const { return revision_; }

private:
    /// What is kept of an area from one frame to the next.
    struct Watch {
        /// Empty when it has to be compiled again.
        std::optional<Shared<Area>> area;
        std::uint64_t key = 0;
        Latest<AreaCheck> check{.is_searching = true};
    };

    /// Empty until every area has been looked at, which may take a few frames.
    std::optional<std::uint64_t> key_of(const Project& project, const AreaStages& open);
    void update_areas(const Project& project, const Latest<ProjectCheck>& news);

    SharedRules rules_;
    std::uint64_t destinations_ = 0;
    std::map<Id, Watch> watches_;
    Latest<ProjectCheck> game_;
    bool is_busy_ = false;
    std::uint64_t revision_ = 0;
    /// For the worker's thread alone. It holds no part of any project.
    std::shared_ptr<CheckMemo> memo_ = std::make_shared<CheckMemo>();
    Job<ProjectCheck> job_{16};
};

/// Those of the layout are there at once. Those that take a search join them as they are found, and
/// go as soon as an edit could have changed them.
class ProblemList {
public:
    const ProjectCheck& of(const Project& project, const AreaStages& open, const CheckJobs& checks);

private:
    struct Entry {
        Shared<Area> area;
        std::vector<Verdict> problems;
    };

    /// True if any has changed.
    bool review_layouts(const Project& project, const AreaStages& open);

    std::uint64_t destinations_ = 0;
    SharedRules rules_;
    Shared<Images> images_;
    std::uint64_t revision_ = 0;
    std::map<Id, Entry> entries_;
    ProjectCheck all_;
};

} // namespace ghostline
