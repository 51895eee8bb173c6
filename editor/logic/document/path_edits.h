// Changes to the keys of a path. Every one keeps their times strictly rising.
#pragma once

#include "model/path.h"

namespace ghostline {

/// Adds a key after the last, timed for a gentle pace. A still path gains its first key too.
void append_key(Path& path, Point offset);

/// Adds a key at a time along the keys, where the path already is then. Returns the index of the
/// key at that time.
std::size_t insert_key(Path& path, int time);

/// A path left with one key is still again.
void remove_key(Path& path, std::size_t index);

/// Stops short of the neighbouring keys, or with `ripple` takes the later ones along.
void retime_key(Path& path, std::size_t index, int time, bool ripple);

/// Whether the way on from this key is ever travelled.
bool has_segment(const Path& path, std::size_t index);

/// The middle of the way on from a key, from the resting place.
Vec2 segment_middle(const Path& path, std::size_t index);

/// Retimes the keys by the lengths between them and makes them linear. The total time stays.
void make_speed_constant(Path& path);

/// The first tick of the area at which the path is at this key. Negative if its phase starts it
/// past the key, and it never comes round again.
int first_tick_at_key(const Path& path, std::size_t index);

} // namespace ghostline
