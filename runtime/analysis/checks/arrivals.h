// The stops of a tour at one area, compiled for its checks.
#pragma once

#include "checks/tour.h"

namespace ghostline {

struct Arrival {
    const Stop& stop;
    /// As it is played, and the same compiled with what the hero carries.
    Area area;
    Stage stage;
    /// Of the stage apart from the way in and what is carried.
    std::uint64_t layout = 0;
    /// "with seed 3, by the left door, ". Empty if the area is only ever met one way.
    std::string preamble;
    /// Other players come with more.
    bool lacks_an_upgrade = false;

    Upgrades carried() const { return stop.circumstances.carried; }
    bool gets_through() const { return stop.way_out() != nullptr && !stop.way_out()->turns_back; }
    Witness witness(Inputs inputs) const {
        return {stop.circumstances, area.settings.abilities, std::move(inputs)};
    }
    /// A player who comes only by stepping round a pickup has chosen the trouble.
    Severity severity() const {
        return stop.likelihood == Likelihood::deliberate ? Severity::warning : Severity::failure;
    }
};

/// Each that differs, the likeliest first. Those that are only supposed are left out unless they
/// are the only ones by their door.
std::vector<Arrival> arrivals_at(const Project& project, const Area& area, const Tour& tour);

/// An upgrade never takes a way away. So what can be done with the least that is carried can always
/// be done, and what cannot be done with the most never can.
enum class Carrying { least, most };

/// Of arrivals that are as likely and by the same way in, keeps those that carry the least or the
/// most.
std::vector<const Arrival*> those_carrying(Carrying extreme, const std::vector<Arrival>& arrivals);

} // namespace ghostline
