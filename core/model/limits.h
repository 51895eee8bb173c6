// The largest things that a project may hold. docs/file-format.md lists them for users.
#pragma once

#include "base/ticks.h"

namespace ghostline::limits {

constexpr int area_cells = 4096; ///< Along each side, in every layer.
constexpr int grid_pixels = 256;
constexpr int area_pixels = area_cells * grid_pixels;
constexpr int entities = 100'000;
constexpr int layers = 256;
constexpr int routes = 1000;    ///< Kept with one area.
constexpr int field_depth = 16; ///< Of lists within lists.
constexpr int bend_pixels = 4096;
constexpr int shape_pixels = 65'536; ///< From a shape's position to any of its points.
constexpr int shape_points = 4096;
constexpr int keys = 63; ///< Of one colour, held at once.
constexpr int wind_speed = 600;
constexpr int jitter_pixels = 1024;
constexpr int trips = 90; ///< Of one area: those between ten doors.
constexpr int vias = 8;   ///< That one route is asked to pass.
constexpr int map_rooms = 200;
constexpr int world_depth = 9999;
constexpr int seeds = 99'999;
constexpr int extra_jump_pixels = 240; ///< From upgrades.
constexpr int bullets = 8192;          ///< In the air at once. Volleys past it are not fired.
constexpr int volley = 360;
constexpr int weapon_parts = 256; ///< Nodes and emitters, with those of the weapons that it names.
constexpr int enemy_rules = 32;
constexpr int squad = 200;
constexpr int wave_enemies = 1'000'000; ///< In all the waves of one area.
constexpr int health = 100'000;
constexpr int power = 3;                                ///< From power-ups.
constexpr int fight_ticks = 10 * 60 * ticks_per_second; ///< Of any one delay or duration.
constexpr int route_ticks = 60 * 60 * ticks_per_second;
constexpr int sprite_pixels = 2048; ///< Along each side of one frame.
constexpr int clip_frames = 1024;
constexpr int frame_ticks = 10 * ticks_per_second;
constexpr int sound_seconds = 10 * 60;
constexpr int input_ticks = 20'000'000; ///< In one .inputs file.

} // namespace ghostline::limits
