// The line of a path on the canvas. Its dots crowd where it is slow.
#include "canvas/level_canvas.h"
#include "document/path_edits.h"
#include "stage/motion.h"
#include "widgets/ink.h"

namespace ghostline {

void draw_path(const CanvasFrame& canvas, Path path, Vec2 origin, bool is_selected) {
    constexpr int most_dots = 2000;
    path.phase_ticks = 0;
    const Color color = is_selected ? theme::accent : theme::text.faded(0.35);
    std::vector<Vec2> line;
    for (std::size_t index = 0; index < path.keys.size() && has_segment(path, index); ++index) {
        const PathKey& key = path.keys[index];
        const int pieces = key.bend == Point{} ? 1 : 24;
        const Path segment{{{0, key.offset, Easing::linear, key.bend},
                            {pieces, path.keys[(index + 1) % path.keys.size()].offset}}};
        for (int piece = index == 0 ? 0 : 1; piece <= pieces; ++piece) {
            line.push_back(canvas.to_window(origin + to_pixels(path_offset(segment, piece))));
        }
    }
    ink::polyline(line, color.faded(0.6), px(1));
    if (!is_selected) {
        for (const PathKey& key : path.keys) {
            ink::disc(canvas.to_window(origin + to_real(key.offset)), px(2), color);
        }
        return;
    }
    const int ticks = path.repeat == Repeat::loop ? cycle_ticks(path) : path.keys.back().tick;
    const int stride = std::max(ticks / most_dots + 1, canvas.view.zoom < 1.5 * ui_scale() ? 4 : 1);
    for (int tick = 0; tick <= ticks; tick += stride) {
        ink::disc(canvas.to_window(origin + to_pixels(path_offset(path, tick))), 1.6 * ui_scale(),
                  color);
    }
}

} // namespace ghostline
