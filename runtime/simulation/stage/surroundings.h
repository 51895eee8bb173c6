// Where a stage's terrain and devices change how the hero moves, and by what numbers.
#pragma once

#include "hero/hero.h"
#include "model/tuning.h"

namespace ghostline {

constexpr Speed fastest_wind = to_speed(limits::wind_speed);
/// A platform passes on no more speed than this.
constexpr Speed fastest_launch = to_speed(1200);

enum class Influence : std::uint8_t { ladder, water, ice, conveyor, wind, launching_platform };

struct Zone {
    Influence influence = Influence::ladder;
    Box box;
    /// Otherwise the thing is only somewhere in the box.
    bool fills_box = false;
};

/// So that a tick looks for nothing that is not there.
class Zones {
public:
    Zones() = default;
    /// `margin` is the furthest from its feet that a hero can touch anything in one tick.
    Zones(std::vector<Zone> zones, Length margin);

    bool has_any_near(Position feet) const { return !index_.near(feet).empty(); }

    /// Those whose zones overlap a box that is near the feet.
    Flags<Influence> on(const Box& box, Position feet) const {
        Flags<Influence> influences;
        for (const std::uint32_t index : index_.near(feet)) {
            if (zones_[index].box.overlaps(box)) {
                influences.set(zones_[index].influence);
            }
        }
        return influences;
    }

    /// True if it is sure from the zones alone that the box has some of that in it.
    bool surely_has(Influence influence, const Box& box, Position feet) const {
        return std::ranges::any_of(index_.near(feet), [&](std::uint32_t index) {
            const Zone& zone = zones_[index];
            return zone.influence == influence && zone.fills_box && zone.box.overlaps(box);
        });
    }

private:
    std::vector<Zone> zones_;
    BucketIndex index_;
};

struct Surroundings {
    /// The hero's physics in each.
    Physics on_ice;
    Physics under_water;
    /// In water with its head out, where a jump is a full one.
    Physics at_surface;
    Speed ladder_speed = 0;
    Speed conveyor_speed = 0;
    Speed stroke_speed = 0;
    /// That of a hero who has been thrown upwards.
    Speed gravity = 0;

    /// All that the stage has.
    Flags<Influence> influences;
    Zones zones;
};

Surroundings compile_surroundings(const Tuning& tuning, const Physics& physics);

} // namespace ghostline
