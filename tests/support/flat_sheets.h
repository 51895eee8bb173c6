// Sheets in flat colours, on which it is plain to see which tile a pixel came from.
#pragma once

#include "model/project.h"

namespace ghostline::test {

/// 12 x 12 tiles of 16 px.
struct FlatSheet {
    Image image{{192, 192}};
    Tileset tileset{.id = Id{1}, .name = "Flat", .image = {"art/flat.png"}};

    /// A generated box of 3 x 3 tiles, with a rim that is `depth` px deep.
    Autotile& add_box(const std::string& name, Point origin, Color fill, Color rim, int depth = 3);
    void paint(Point tile, Color color, Rect part = {0, 0, 16, 16});

    /// A sketch whose `#`, `=` and `h` are drawn by the first, second and third set. They join.
    Project level(std::string_view sketch) const;
};

std::vector<Terrain>& main_terrains(Project& project);

/// The main layer of the first area.
Image ground_picture(const Project& project, int tick = 0);

} // namespace ghostline::test
