// The route finder's place in the editor: what the designer has asked of it, and its answers as
// ghosts.
#pragma once

#include "jobs/route_jobs.h"
#include "playtest/ghosts.h"
#include "search/measures.h"

namespace ghostline {

class Finder {
public:
    /// The casual and fastest ghosts, and the promises of every area.
    bool is_on = true;
    /// The abilities of the reach map, while it is shown.
    std::optional<Abilities> reach_abilities;
    bool shows_matrix = false;

    /// Never waits. Gives `ghosts` the found ones, and applies any finished repair as an edit.
    void update(Workspace& workspace, Ghosts& ghosts);
    bool is_busy() const {
        return jobs_.busy() || attempt_windows_.is_running() || feats_job_.is_running();
    }

    const Latest<FoundGhost>& found(RouteStyle style) const { return jobs_.ghost(style); }
    const Latest<ReachMap>& reach() const { return jobs_.reach(); }
    const Latest<Matrix>& matrix() const { return jobs_.matrix(); }
    /// Starts measuring them if need be.
    Latest<std::vector<Feats>> feats(const Tuning& tuning, Moveset moveset);
    const CheckJobs& checks() const { return jobs_.checks(); }
    /// What the open area's ghosts bring with them from the areas before it.
    Upgrades carried() const { return jobs_.carried(); }

    Lessons taught_earlier() const { return jobs_.taught_earlier(); }

    void search_harder() { jobs_.search_harder(); }
    bool is_harder() const { return jobs_.is_harder(); }

    /// Those of the selected ghost. Null until they are measured.
    const TimingWindows* windows() const { return windows_.get(); }

    void repair(Id route) { jobs_.ask_repair(route); }
    bool is_repairing(Id route) const { return jobs_.repairing() == route; }

private:
    struct Shown {
        std::shared_ptr<const FoundGhost> source;
        std::shared_ptr<const Ghost> ghost;
        /// Of the stage that it was made for, and of whether it was final.
        std::uint64_t key = 0;
    };

    std::shared_ptr<const Ghost> ghost_of(RouteStyle style, const WantedRoutes& wanted) const;
    std::shared_ptr<const TimingWindows> windows_of(const Ghost* ghost);
    void apply_repair(Workspace& workspace, Ghosts& ghosts);

    RouteJobs jobs_;
    std::array<Shown, 2> shown_;
    Job<TimingWindows> attempt_windows_{Ghosts::most_attempts};
    std::shared_ptr<const TimingWindows> windows_;
    Job<std::vector<Feats>> feats_job_{16};
    Latest<std::vector<Feats>> feats_;
};

constexpr GhostKey key_of(RouteStyle style) {
    return style == RouteStyle::casual ? GhostKey{GhostKind::casual, {1}}
                                       : GhostKey{GhostKind::fastest, {2}};
}

/// "Jump works for 3 ticks".
std::string describe(const TimingWindow& window);

/// Hard to hit even for an expert.
inline bool is_tight(const TimingWindow& window) {
    return window.ticks() <= casual_slip;
}

} // namespace ghostline
