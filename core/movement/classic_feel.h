// Sets the classic moveset by how it feels, in place of number by number.
#pragma once

#include "movement/classic.h"

namespace ghostline {

struct Feel {
    double jump_height = 0;
    double time_to_top = 0;
    double top_speed = 0;

    bool operator==(const Feel&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            tuning_fields::rise(&Feel::jump_height, "jump_height", "Of a jump held to the top"),
            field(&Feel::time_to_top, "time_to_top", "How long that jump rises")
                .in(Unit::seconds)
                .range(0.05, 3),
            tuning_fields::speed(&Feel::top_speed, "top_speed", "On foot", 1),
        };
    }
};

Feel feel_of(const ClassicTuning& tuning);

/// Falling gravity, the release and the other jumps keep their proportion to the first jump.
ClassicTuning with_feel(ClassicTuning tuning, const Feel& feel);

enum class FeelPreset : std::uint8_t { floaty, tight, heavy };

constexpr auto names_of(FeelPreset) {
    return names("floaty", "tight", "heavy");
}

/// Replaces running, jumping and gravity. `scale` is 1 for tiles of 16 px.
ClassicTuning with_preset(ClassicTuning tuning, FeelPreset preset, double scale = 1);

} // namespace ghostline
