#include "stepping/lattice.h"

namespace ghostline {
namespace {

constexpr int margin_cells = 3;

Rect playing_field(const Stage& stage, Point start) {
    Rect field = stage.bounds.joined(rect_at(start, {1, 1}));
    for (const Fixture& platform : stage.platforms.all()) {
        // One with no entity is the endless wall of an edge.
        field = platform.entity ? field.joined(pixels_under(platform.reach())) : field;
    }
    for (const Fixture& trigger : stage.triggers.all()) {
        if (trigger.role == Role::exit) {
            field = field.joined(pixels_under(trigger.reach()));
        }
    }
    for (const Device& device : stage.devices) {
        field = field.joined(pixels_under(device.reach()));
    }
    return field;
}

/// Halving and doubling keep the cells in line with the terrain's.
int pitch_for(int cell_size, const BodyShape& shape, Rect field, int most_cells) {
    const int body_width = whole_pixels(2 * shape.half_width);
    int pitch = cell_size;
    while (pitch % 2 == 0 && pitch > 2 * body_width) {
        pitch /= 2;
    }
    while (2 * pitch <= body_width ||
           std::int64_t{field.width / pitch + 1} * (field.height / pitch + 1) > most_cells) {
        pitch *= 2;
    }
    return pitch;
}

} // namespace

Lattice lattice_for(const Stage& stage, Point start, int most_cells) {
    int cell_size = Lattice{}.pitch;
    Point corner;
    if (!stage.terrain.empty()) {
        const CollisionGrid& finest =
            *std::ranges::min_element(stage.terrain, {}, &CollisionGrid::cell_size);
        cell_size = finest.cell_size();
        corner = {whole_pixels(finest.left_of(0)), whole_pixels(finest.top_of(0))};
    }
    const Rect field = playing_field(stage, start);
    const int pitch = pitch_for(cell_size, stage.shape, field, most_cells);
    const Rect cells = cover(field.moved(corner * -1), pitch).grown(margin_cells);
    return {corner + cells.origin() * pitch, pitch, {cells.width, cells.height}, pitch > cell_size};
}

void add_to_strips(std::vector<Rect>& strips, Rect pixels) {
    if (!strips.empty() && strips.back().y == pixels.y && strips.back().right() == pixels.x) {
        strips.back().width += pixels.width;
    } else {
        strips.push_back(pixels);
    }
}

} // namespace ghostline
