// The open area compiled for play: once after each edit, for all that needs its stage.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// What a project's stages depend on besides its areas.
using SharedRules = std::tuple<Tuning, std::vector<Shared<Loadout>>, std::vector<Shared<EnemyType>>,
                               std::vector<Shared<Weapon>>>;

inline SharedRules shared_rules_of(const Project& project) {
    return {project.tuning, project.loadouts, project.enemies, project.weapons};
}

class AreaStages {
public:
    /// Compiles only if the scenario, an area or the rules have changed. `open` may be the
    /// template.
    void follow(const Project& project, Id open, const Scenario& scenario = {});

    const Shared<Area>& area() const { return area_; }
    const Scenario& scenario() const { return scenario_; }
    /// The area in that scenario, with one spawn and one way out.
    const Shared<Area>& staged_area() const { return staged_; }

    const Stage& as_drawn() const { return drawn_; }
    /// Of any area of any version. It is compiled only if it is not the one that is held.
    Stage as_drawn(const Project& project, const Shared<Area>& area) const {
        return area.shares(area_) && shared_rules_of(project) == rules_ ? drawn_
                                                                        : compile(project, *area);
    }
    const Shared<Stage>& viewed() const { return viewed_; }
    /// Another scenario, such as a kept route's, is compiled when it is first asked for.
    Shared<Stage> in(const Project& project, const Scenario& scenario) const;

    /// Of all that the area's routes depend on.
    std::uint64_t gameplay_hash() const { return gameplay_hash_; }

private:
    SharedRules rules_;
    /// The others can change what has been taught by the time of the open one.
    std::vector<Shared<Area>> areas_;
    Shared<Area> area_;
    Scenario scenario_;

    Shared<Area> staged_;
    Stage drawn_;
    Shared<Stage> viewed_;
    mutable std::vector<std::pair<Scenario, Shared<Stage>>> others_;
    std::uint64_t gameplay_hash_ = 0;
};

} // namespace ghostline
