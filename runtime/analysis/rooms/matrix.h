// Every loadout against every trip of an area, over its variants.
#pragma once

#include "rooms/variant_sample.h"
#include "search/finder.h"

namespace ghostline {

/// From the best to the worst.
enum class Grade : std::uint8_t { casual, expert, none };

constexpr auto names_of(Grade) {
    return names("casual", "expert", "none");
}

struct MatrixCell {
    /// That of its worst variant.
    Grade grade = Grade::casual;
    /// That variant or, of several as bad, the slowest: an index into the sample.
    std::size_t variant = 0;
    Scenario scenario;
    /// The route in it or, with none, the closest approach.
    Finding finding;
};

/// "casual, 4.25 s", "expert only, 3.10 s", "no route found".
std::string describe(const MatrixCell& cell);

/// The stage on which the cell's route replays.
Stage compile(const Project& project, const Area& area, const MatrixCell& cell);

struct CellRequest {
    Ref<Loadout> loadout;
    Trip trip;
    /// Starting at `expert` saves looking for casual routes.
    Grade best_wanted = Grade::casual;
    /// Stops at the first variant that is this bad.
    Grade decisive = Grade::none;
    ShouldStop should_stop;
};

MatrixCell judge_cell(const Project& project, const Area& area, const VariantSample& sample,
                      const CellRequest& request);

/// A challenge that the first loadout has to face on a trip, and another one does not.
struct Skip {
    std::size_t trip = 0;
    std::size_t loadout = 0;
    Id entity;
    /// "the falling platform".
    std::string challenge;
    /// The way round it.
    MatrixCell way;
};

struct Matrix {
    std::vector<Loadout> loadouts;
    std::vector<Trip> trips;
    VariantSample sample;
    /// Trip by trip, as far as they are worked out.
    std::vector<MatrixCell> cells;
    std::vector<Skip> skips;

    /// Null until it is worked out.
    const MatrixCell* at(std::size_t trip, std::size_t loadout) const;
};

/// The area's own comes first, under no id unless the project has one like it.
std::vector<Loadout> loadouts_for(const Project& project, const Area& area);

/// Always gives the same answer, unless it is stopped. `on_progress` is told of each new cell.
Matrix work_out_matrix(const Project& project, const Area& area, const ShouldStop& should_stop = {},
                       const std::function<void(const Matrix&)>& on_progress = {});

} // namespace ghostline
