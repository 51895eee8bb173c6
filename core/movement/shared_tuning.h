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
    int step_height = 0;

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
            field(&T::step_height, "step_height", "The hero walks up and down a step this high")
                .in(Unit::pixels)
                .range(0, 64),
        };
    }
};

struct TerrainTuning {
    double ladder_speed = 70;
    double ice_grip = 0.15;
    double conveyor_speed = 60;
    int crumble_time = 30;
    int crumble_return = 180;
    double spring_speed = 400;

    bool operator==(const TerrainTuning&) const = default;
    static constexpr auto fields() {
        using T = TerrainTuning;
        using namespace tuning_fields;
        return FieldTable{
            speed(&T::ladder_speed, "ladder_speed", "How fast the hero climbs a ladder", 1),
            share(&T::ice_grip, "ice_grip", "The share of speeding up and braking left on ice")
                .range(0.01, 1),
            speed(&T::conveyor_speed, "conveyor_speed", "How fast a conveyor carries"),
            timer(&T::crumble_time, "crumble_time", "How long a crumbling block bears the hero", 1),
            timer(&T::crumble_return, "crumble_return", "How long it is then gone").range(1, 3600),
            speed(&T::spring_speed, "spring_speed", "Of a throw sideways or downwards", 60),
        };
    }
};

struct WaterTuning {
    double gravity = 0.3;
    double speed = 0.6;
    double sink_speed = 60;
    double stroke_speed = 120;

    bool operator==(const WaterTuning&) const = default;
    static constexpr auto fields() {
        using T = WaterTuning;
        using tuning_fields::share;
        return FieldTable{
            share(&T::gravity, "gravity", "The share of gravity felt in water").range(0.01, 1),
            share(&T::speed, "speed", "The share of speed across that is left").range(0.01, 1),
            tuning_fields::speed(&T::sink_speed, "sink_speed", "The fastest that one sinks", 1),
            tuning_fields::speed(&T::stroke_speed, "stroke_speed", "Upwards, for a press of jump",
                                 1),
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
