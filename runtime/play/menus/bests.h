// The personal bests that hold in the game as it is now. Each is played again, and counts if its
// inputs still finish, with the time and the coins that they give now.
#pragma once

#include "menus/records.h"

namespace ghostline::menus {

/// A route that the designer kept. Its length is a time to beat.
struct ParGhost {
    std::string name;
    Shared<Trace> trace;
};

struct AreaBest {
    /// Empty until the area is cleared. Its length is the best time.
    std::optional<Shared<Trace>> ghost;
    /// The most that one clear has brought out.
    int coins = 0;
    int coins_there = 0;
    /// The slowest first.
    std::vector<ParGhost> pars;

    bool has_earned(const ParGhost& par) const { return ghost && *ticks() <= par.trace->ticks(); }
    /// The slowest that is still to be earned, or else the fastest. Null if there are none.
    const ParGhost* next_par() const;

    std::optional<int> ticks() const {
        return ghost ? std::optional((*ghost)->ticks()) : std::nullopt;
    }
};

struct BestLeg {
    Id area;
    /// The timer at its exit.
    int split = 0;
    Shared<Trace> ghost;
};

/// Empty until the game is finished.
using BestRun = std::vector<BestLeg>;

/// Those of the area's kept routes that a player could repeat from its start: the slowest, the
/// fastest and one between.
std::vector<ParGhost> pars_of(const Project& project, const Area& area);

class Bests {
public:
    Bests(Project project, Records records);

    const Project& project() const { return project_; }
    const Options& options() const { return records_.options; }
    void set_options(Options options);
    /// Each seed has its own bests, as far as it changes the areas.
    void set_seed(int seed);

    const AreaBest& of_area(Id id) const;
    const BestRun& of_run() const;

    /// Each keeps what is offered if it is a record, and says whether it is the best time.
    bool offer(Clear clear);
    bool offer(WholeRun run);

    /// What has changed since the last call, to be merged into the stored records.
    std::optional<Records> take_news() { return std::exchange(news_, std::nullopt); }

private:
    void add(const Records& news);

    Project project_;
    Records records_;
    std::optional<Records> news_;
    mutable std::map<Id, AreaBest> areas_;
    mutable std::optional<BestRun> run_;
};

} // namespace ghostline::menus
