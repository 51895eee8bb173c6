#include "document/path_edits.h"

#include "document/lists.h"
#include "geometry/motion.h"

namespace ghostline {
namespace {

constexpr double gentle_pixels_per_second = 48;
constexpr int quarter_second = ticks_per_second / 4;

} // namespace

void append_key(Path& path, Point offset) {
    if (path.keys.empty()) {
        path.keys.emplace_back();
    }
    const PathKey last = path.keys.back();
    const double seconds = length(to_real(offset - last.offset)) / gentle_pixels_per_second;
    const int time = last.tick + quarter_second * std::max(2, rounded(4 * seconds));
    if (last.tick < limits::route_ticks) {
        path.keys.push_back({std::min(time, limits::route_ticks), offset, last.easing});
    }
}

std::size_t insert_key(Path& path, int time) {
    if (path.keys.empty()) {
        path.keys.emplace_back();
    }
    time = std::clamp(time, 0, limits::route_ticks);
    const auto next = std::ranges::lower_bound(path.keys, time, {}, &PathKey::tick);
    const std::size_t index = next - path.keys.begin();
    if (next == path.keys.end() || next->tick != time) {
        const Path run_once{path.keys, Repeat::once};
        const Easing easing = path.keys[index > 0 ? index - 1 : 0].easing;
        const bool splits = index > 0 && next != path.keys.end();
        // Each half of a parabola bulges a quarter as far as the whole.
        const Point bend = splits ? path.keys[index - 1].bend / 4 : Point{};
        if (splits) {
            path.keys[index - 1].bend = bend;
        }
        path.keys.insert(next,
                         {time, rounded(to_pixels(path_offset(run_once, time))), easing, bend});
    }
    return index;
}

void remove_key(Path& path, std::size_t index) {
    erase_at(path.keys, index);
    if (!Path::moves(path)) {
        path.keys.clear();
    }
}

void retime_key(Path& path, std::size_t index, int time, bool ripple) {
    std::vector<PathKey>& keys = path.keys;
    const int earliest = index > 0 ? keys[index - 1].tick + 1 : 0;
    const bool is_free = ripple || index + 1 == keys.size();
    const int latest = is_free ? limits::route_ticks - (keys.back().tick - keys[index].tick)
                               : keys[index + 1].tick - 1;
    const int shift = std::clamp(time, earliest, latest) - keys[index].tick;
    for (std::size_t moved = index; moved < (ripple ? keys.size() : index + 1); ++moved) {
        keys[moved].tick += shift;
    }
}

bool has_segment(const Path& path, std::size_t index) {
    return index + 1 < path.keys.size() || Path::loops(path);
}

Vec2 segment_middle(const Path& path, std::size_t index) {
    const PathKey& key = path.keys[index];
    return to_real(key.offset + path.keys[(index + 1) % path.keys.size()].offset) / 2.0 +
           to_real(key.bend);
}

void make_speed_constant(Path& path) {
    constexpr int samples = 32;
    std::vector<double> distances{0};
    for (std::size_t index = 0; index < path.keys.size() && has_segment(path, index); ++index) {
        const PathKey& key = path.keys[index];
        const Path segment{{{0, key.offset, Easing::linear, key.bend},
                            {samples, path.keys[(index + 1) % path.keys.size()].offset}}};
        distances.push_back(distances.back());
        for (int sample = 0; sample < samples; ++sample) {
            distances.back() +=
                length(to_pixels(path_offset(segment, sample + 1) - path_offset(segment, sample)));
        }
    }
    const int start = path.keys.front().tick;
    const int end = std::min(limits::route_ticks,
                             Path::loops(path) ? cycle_ticks(path) : path.keys.back().tick);
    const auto count = static_cast<int>(path.keys.size());
    int previous = start - 1;
    for (int index = 0; index < count; ++index) {
        const int tick =
            start + rounded((end - start) * distances[index] / std::max(1.0, distances.back()));
        previous = std::max(previous + 1, std::min(tick, end - (count - 1 - index)));
        path.keys[index].tick = previous;
        path.keys[index].easing = Easing::linear;
    }
    path.return_ticks = Path::loops(path) ? std::max(1, end - previous) : path.return_ticks;
}

int first_tick_at_key(const Path& path, std::size_t index) {
    const int tick = path.keys[index].tick - path.phase_ticks;
    const int cycle = cycle_ticks(path);
    if (tick >= 0 || cycle == 0 || path.repeat == Repeat::once) {
        return tick;
    }
    return tick - floor_div(tick, cycle) * cycle;
}

} // namespace ghostline
