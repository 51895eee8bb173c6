// Which trip, variant and loadout of an area the designer is looking at. It is not saved.
#pragma once

#include "model/area.h"

namespace ghostline {

struct Viewing {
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

} // namespace ghostline
