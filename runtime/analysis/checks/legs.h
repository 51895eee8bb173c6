// The ways out of an area as it is met once: which can be taken, with what, and into what state.
#pragma once

#include "checks/memo.h"
#include "checks/passages.h"
#include "checks/verdict.h"

#include <map>

namespace ghostline {

/// From a leg to a stop of the tour.
struct Link {
    std::size_t stop = 0;
    /// Into the leg's. A leg with no route has none.
    std::size_t loot = 0;
};

/// From a stop through one way out.
struct Leg {
    WayOut way;
    /// It is the door that the hero came in by.
    bool turns_back = false;
    Finding finding;
    std::vector<Loot> loot;
    /// The stops that it can lead to, with different upgrades. If there is no route, the one that
    /// it would lead to.
    std::vector<Link> next;
    bool ends_game = false;
    /// It has no way out: the hero takes an upgrade, dies, and comes in again with it.
    bool is_retry = false;

    /// A fight that is not known to be won cannot finish the game, but it can lead a player astray.
    bool may_be_taken() const { return finding.found() || finding.outcome == Outcome::needs_fight; }
};

/// All that searches say of one stop.
struct StopSurvey {
    /// They lead nowhere yet.
    std::vector<Leg> legs;
    /// What the hero would have with every upgrade and key of the area.
    Upgrades everything;
    /// False for a hero who is held in the opening, as by a lock on the very edge.
    bool starts_inside = true;
};

/// What was searched for in earlier versions of a project.
struct SearchMemo {
    Memo<Passage> passages;
    Memo<StopSurvey> stops;
};

/// What the searches of one tour share.
struct TourSearches {
    const Project& project;
    SearchMemo& memo;
    const ShouldStop& should_stop;

    bool is_stopped() const { return should_stop && should_stop(); }
    /// `find_route`, remembered.
    Finding route(const Stage& stage, RouteRequest request) const;
};

struct SurveyRequest {
    PassageOptions options;
    bool tries_retries = true;
    /// By goal: routes from this way in that may still work.
    const std::map<Id, Inputs>& hints;
};

/// `area` is as it is drawn.
StopSurvey survey_stop(const TourSearches& searches, const Area& area,
                       const Circumstances& circumstances, const SurveyRequest& request);

} // namespace ghostline
