#include "geometry/motion.h"

#include <array>

namespace ghostline {
namespace {

/// Within 2% of a vector's length, with no square root.
Length rough_length(Length x, Length y) {
    const Length longer = std::max(std::abs(x), std::abs(y));
    const Length shorter = std::min(std::abs(x), std::abs(y));
    return std::max(64 * longer + 10 * shorter, 54 * longer + 36 * shorter) / 64;
}

/// A curve is a parabola, which is slowest at its tip. This gives the parameter at which `share`
/// of its length is covered, so that linear easing is an even speed on curves too.
Length share_along_curve(Point way, Point bend, Share share) {
    constexpr int chords = 16;
    std::array<Length, chords> lengths{};
    Length total = 0;
    for (int chord = 0; chord < chords; ++chord) {
        const Length slope = 4 * (chords - 1 - 2 * chord);
        lengths[chord] = 1 + rough_length(16 * (Length{way.x} * chords + bend.x * slope),
                                          16 * (Length{way.y} * chords + bend.y * slope));
        total += lengths[chord];
    }
    Length left = total * share;
    int chord = 0;
    for (; chord < chords - 1 && left >= lengths[chord] * fixed_one; ++chord) {
        left -= lengths[chord] * fixed_one;
    }
    return (Length{chord} * fixed_one + left / lengths[chord]) / chords;
}

Position between_keys(const PathKey& from, Point to, int elapsed, int duration) {
    const auto progress = static_cast<Share>(std::int64_t{elapsed} * fixed_one / duration);
    const Share share = ease(from.easing, progress);
    const Point way = to - from.offset;
    const Length along = from.bend == Point{} ? share : share_along_curve(way, from.bend, share);
    const Length bulge = 4 * along * (fixed_one - along) / fixed_one;
    return to_position(from.offset) +
           Position{way.x * along + from.bend.x * bulge, way.y * along + from.bend.y * bulge};
}

/// The time along the keys, from 0 to the path's cycle, at a tick of the area.
int path_time(const Path& path, int tick) {
    const int cycle = cycle_ticks(path);
    const int time = tick + path.phase_ticks;
    if (cycle == 0 || path.repeat == Repeat::once) {
        return std::min(time, cycle);
    }
    const int in_cycle = time % cycle;
    return path.repeat == Repeat::ping_pong ? std::min(in_cycle, cycle - in_cycle) : in_cycle;
}

} // namespace

Share ease(Easing easing, Share progress) {
    const Share squared = scaled(progress, progress);
    switch (easing) {
    case Easing::linear:
        return progress;
    case Easing::ease_in:
        return squared;
    case Easing::ease_out:
        return 2 * progress - squared;
    case Easing::ease_in_out:
        return scaled(squared, 3 * fixed_one - 2 * progress);
    }
    return progress;
}

Position path_offset(const Path& path, int tick) {
    if (!Path::moves(path)) {
        return {};
    }
    const int time = path_time(path, tick);
    const auto next = std::ranges::upper_bound(path.keys, time, {}, &PathKey::tick);
    if (next == path.keys.begin()) {
        return to_position(next->offset);
    }
    const PathKey& key = *(next - 1);
    if (next == path.keys.end()) {
        return between_keys(key, path.keys.front().offset, time - key.tick, path.return_ticks);
    }
    return between_keys(key, next->offset, time - key.tick, next->tick - key.tick);
}

Rect path_extent(const Path& path) {
    Rect extent;
    for (std::size_t index = 0; index < path.keys.size(); ++index) {
        const PathKey& key = path.keys[index];
        const Rect straight =
            Rect::between(key.offset, path.keys[(index + 1) % path.keys.size()].offset);
        extent = extent.joined(straight).joined(straight.moved(key.bend));
    }
    return extent;
}

Length path_top_speed(const Path& path) {
    // No easing is ever more than twice as fast as its average.
    constexpr int steepest_easing = 2;
    Length fastest = 0;
    for (std::size_t index = 0; index < path.keys.size(); ++index) {
        const PathKey& key = path.keys[index];
        const bool is_last = index + 1 == path.keys.size();
        const PathKey& next = path.keys[is_last ? 0 : index + 1];
        const Point way = next.offset - key.offset;
        const int duration = is_last ? path.return_ticks : next.tick - key.tick;
        const Length distance = to_length(std::abs(way.x) + std::abs(way.y) +
                                          4 * (std::abs(key.bend.x) + std::abs(key.bend.y)));
        fastest = std::max(fastest, steepest_easing * distance / duration);
    }
    return fastest;
}

} // namespace ghostline
