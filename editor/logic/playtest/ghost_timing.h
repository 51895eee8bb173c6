// The timing windows of one ghost, measured in the background. Only the selected ghost shows any,
// so no answer of the route finder waits for them.
#pragma once

#include "jobs/area_stages.h"
#include "jobs/job.h"
#include "playtest/ghost.h"

namespace ghostline {

using TimingWindows = std::vector<TimingWindow>;

class GhostTiming {
public:
    /// Never waits. `ghost` may be null.
    void update(const Project& project, const AreaStages& stages,
                const std::shared_ptr<const Ghost>& ghost);
    bool is_busy() const { return job_.is_running(); }

    /// Null until they are measured, and for a closest approach or a found route that fights.
    const TimingWindows* windows() const { return windows_.answer.get(); }

private:
    void turn_to(const Project& project, const AreaStages& stages,
                 const std::shared_ptr<const Ghost>& ghost);

    std::shared_ptr<const Ghost> ghost_;
    /// Empty if the ghost has no timing.
    Job<TimingWindows>::Task task_;
    std::uint64_t key_ = 0;
    Job<TimingWindows> job_{32};
    Latest<TimingWindows> windows_;
};

} // namespace ghostline
