// The tuning groups of the hero's movement that belong to no one moveset.
#pragma once

#include "movement/tuning_fields.h"

namespace ghostline {

struct WallTuning {
    double slide_speed = 60;
    double cling_speed = 5;
    int cling_time = 7;
    double jump_push = 150;
    int jump_lock = 18;
    int grace = 6;

    bool operator==(const WallTuning&) const = default;
    static constexpr auto fields() {
        using T = WallTuning;
        using namespace tuning_fields;
        return FieldTable{
            speed(&T::slide_speed, "slide_speed", "The fastest slide down a wall"),
            speed(&T::cling_speed, "cling_speed", "The creep downwards while clinging"),
            timer(&T::cling_time, "cling_time", "How long the hero clings before sliding"),
            speed(&T::jump_push, "jump_push", "The speed away from the wall in a wall jump"),
            timer(&T::jump_lock, "jump_lock", "How long a wall jump cannot be steered"),
            timer(&T::grace, "grace", "How long a wall jump still works after letting go"),
        };
    }
};

struct BodyTuning {
    int width = 12;
    int height = 24;
    int low_height = 12;

    bool operator==(const BodyTuning&) const = default;
    static constexpr auto fields() {
        using T = BodyTuning;
        return FieldTable{
            field(&T::width, "width", "Of the box that meets terrain")
                .in(Unit::pixels)
                .range(2, 256),
            field(&T::height, "height", "Standing").in(Unit::pixels).range(2, 256),
            field(&T::low_height, "low_height", "Sliding or rolling")
                .in(Unit::pixels)
                .range(2, 256),
        };
    }
};

struct CameraTuning {
    int view_height = 270;
    double lead = 80;
    double lead_rate = 2;
    double follow_x = 7;
    double follow_y = 10;

    bool operator==(const CameraTuning&) const = default;
    static constexpr auto fields() {
        using T = CameraTuning;
        return FieldTable{
            field(&T::view_height, "view_height",
                  "About how much of the area is seen, top to bottom")
                .in(Unit::pixels)
                .range(64, 4096),
            field(&T::lead, "lead", "How far it looks in the direction held")
                .in(Unit::pixels)
                .range(0, 1024),
            field(&T::lead_rate, "lead_rate", "How quickly it looks ahead").range(0.1, 60),
            field(&T::follow_x, "follow_x", "How quickly it follows sideways").range(0.1, 60),
            field(&T::follow_y, "follow_y", "How quickly it follows up and down").range(0.1, 60),
        };
    }
};

} // namespace ghostline
