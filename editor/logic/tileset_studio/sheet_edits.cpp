#include "tileset_studio/sheet_edits.h"

#include "base/text.h"
#include "sheets/blob.h"
#include "sheets/layouts.h"
#include "sheets/sheet_geometry.h"
#include "tools/raster.h"

#include <bit>
#include <numbers>
#include <unordered_map>

namespace ghostline {
namespace {

/// What a fill and a mirror keep within: the selected tiles if the pixel is among them, or its own.
Rect working_region(const TilesetStudio& studio, const Tileset& tileset, const Image& image,
                    Point pixel) {
    if (const std::optional<Rect> tiles = studio.selected_tiles) {
        const Rect pixels = tileset.span_of(*tiles);
        if (pixels.contains(pixel)) {
            return pixels.clipped(image.bounds());
        }
    }
    const std::optional<Point> tile = tile_under(tileset, image, pixel);
    return tile ? tileset.source(*tile) : rect_at(pixel, {1, 1}).clipped(image.bounds());
}

void draw_pixel(Image& image, const TilesetStudio& studio, const Tileset& tileset, Point pixel,
                Color color) {
    const Rect region = working_region(studio, tileset, image, pixel);
    const Point mirrored = region.origin() + region.end() - pixel - Point{1, 1};
    for_each_point(Rect{0, 0, studio.mirror_x ? 2 : 1, studio.mirror_y ? 2 : 1}, [&](Point flip) {
        const Point at{flip.x == 1 ? mirrored.x : pixel.x, flip.y == 1 ? mirrored.y : pixel.y};
        if (!region.contains(at)) {
            return;
        }
        const auto seen = [&](Point point) {
            return image.at(point).alpha == 0 ? Color{} : image.at(point);
        };
        for (const Rect run : studio.tool == SheetTool::fill ? flood(at, region, seen)
                                                             : std::vector{rect_at(at, {1, 1})}) {
            std::fill_n(&image.at(run.origin()), run.width, color);
        }
    });
}

void set_pixels(Project& project, const ProjectPath& path, Image image) {
    project.images.edit()[path] =
        ImageFile{.frames = {{std::make_shared<const Image>(std::move(image))}}};
}

void draw_line_of_pixels(Workspace& workspace, const TilesetStudio& studio, const Tileset& tileset,
                         Point from, Point to, bool erases) {
    const Picture before = picture_of(workspace.project(), tileset.image);
    Image image = *before;
    for (const Point pixel : line_between(from, to)) {
        draw_pixel(image, studio, tileset, pixel, erases ? Color{} : studio.color);
    }
    if (image != *before) {
        workspace.adjust(
            erases ? Step{"Erase pixels", "alpha"} : Step{"Draw"},
            [&](Project& project) { set_pixels(project, tileset.image, std::move(image)); });
    }
}

/// How many whole tiles the image holds.
Size tiles_across(const Tileset& tileset, const Image& image) {
    const Size cells = tileset.cells_in(image.size());
    return {std::min(cells.width, last_sheet_cell + 1),
            std::min(cells.height, last_sheet_cell + 1)};
}

/// Sets or clears the part of a tile's mask under the pixel. Clearing its middle unmarks it.
void mark_at(Autotile& autotile, const Tileset& tileset, Point tile, Point pixel, bool sets) {
    auto marked = std::ranges::find(autotile.tiles, tile, &AutotileTile::tile);
    if (marked == autotile.tiles.end() && sets) {
        marked = autotile.tiles.insert(marked, {0, tile});
    }
    if (marked == autotile.tiles.end()) {
        return;
    }
    if (!sets && mark_region(autotile.kind, tileset.source(tile), std::nullopt).contains(pixel)) {
        autotile.tiles.erase(marked);
        return;
    }
    for (int bit = 0; bit < 8; ++bit) {
        if (mark_region(autotile.kind, tileset.source(tile), bit).contains(pixel)) {
            marked->mask = sets ? marked->mask | 1 << bit : marked->mask & ~(1 << bit);
        }
    }
}

void mark_line(Workspace& workspace, const TilesetStudio& studio, const Tileset& tileset,
               Point from, Point to, bool sets) {
    const Autotile* open = studio.autotile_in(workspace.project());
    if (open == nullptr) {
        workspace.notify("Add a set to mark first.");
        return;
    }
    const Picture image = picture_of(workspace.project(), tileset.image);
    workspace.adjust({"Mark tiles"}, [&](Project& project) {
        Autotile& autotile = edit_shared(project.tilesets, tileset.id).autotiles[*studio.autotile];
        for (const Point pixel : line_between(from, to)) {
            if (const std::optional<Point> tile = tile_under(tileset, *image, pixel)) {
                mark_at(autotile, tileset, *tile, pixel, sets);
            }
        }
    });
}

/// Greys first, then twelve hues.
std::pair<int, int> palette_order(Color color) {
    const auto [least, most] = std::minmax({color.red, color.green, color.blue});
    const double hue = std::atan2(std::numbers::sqrt3 * (color.green - color.blue),
                                  2 * color.red - color.green - color.blue);
    return {most - least < 12 ? -100 : rounded(hue * 6 / std::numbers::pi),
            3 * color.red + 6 * color.green + color.blue};
}

} // namespace

std::optional<Point> tile_under(const Tileset& tileset, const Image& image, Point pixel) {
    const Point tile{
        floor_div(pixel.x - tileset.margin, tileset.tile_size.width + tileset.spacing),
        floor_div(pixel.y - tileset.margin, tileset.tile_size.height + tileset.spacing)};
    const bool is_whole = rect_at({}, tiles_across(tileset, image)).contains(tile);
    return is_whole && tileset.source(tile).contains(pixel) ? std::optional(tile) : std::nullopt;
}

Rect mark_region(AutotileKind kind, Rect tile, std::optional<int> bit) {
    const bool has_meaning = !bit || (sheets::mask_for(kind, 255) >> *bit & 1) != 0;
    const Point way = bit ? blob::neighbours[*bit] : Point{};
    const auto third = [&](Point step) {
        return tile.origin() +
               Point{rounded(step.x * tile.width / 3.0), rounded(step.y * tile.height / 3.0)};
    };
    return has_meaning ? Rect::between(third(way + Point{1, 1}), third(way + Point{2, 2})) : Rect{};
}

std::string drawing_obstacle(const Project& project, const Tileset& tileset) {
    if (project.images->at(tileset.image)->is_missing) {
        return tileset.image.path + " could not be read, so there is nothing to draw on.";
    }
    if (!lowercase(tileset.image.path).ends_with(".png")) {
        return "Drawing here would flatten this Aseprite file. Edit it in Aseprite, and it reloads "
               "when you save; or duplicate the tileset to draw on a PNG copy.";
    }
    return {};
}

void use_sheet_tool(Workspace& workspace, TilesetStudio& studio, Point from, Point to,
                    bool is_secondary) {
    const Tileset tileset = *studio.tileset_in(workspace.project());
    const Picture image = picture_of(workspace.project(), tileset.image);
    switch (studio.tool) {
    case SheetTool::select:
    case SheetTool::collision:
        return;
    case SheetTool::mark:
        return mark_line(workspace, studio, tileset, from, to, !is_secondary);
    case SheetTool::picker:
        if (image->bounds().contains(to) && image->at(to).alpha > 0) {
            studio.color = image->at(to);
        }
        return;
    case SheetTool::pencil:
    case SheetTool::eraser:
    case SheetTool::fill:
        break;
    }
    if (std::string obstacle = drawing_obstacle(workspace.project(), tileset); !obstacle.empty()) {
        workspace.notify(std::move(obstacle));
    } else if (studio.tool != SheetTool::fill || !workspace.document().in_gesture()) {
        draw_line_of_pixels(workspace, studio, tileset, from, to,
                            is_secondary || studio.tool == SheetTool::eraser);
    }
}

void grow_sheet(Workspace& workspace, const Tileset& tileset, Size tiles) {
    const Picture before = picture_of(workspace.project(), tileset.image);
    Image image(
        {before->size().width + tiles.width * (tileset.tile_size.width + tileset.spacing),
         before->size().height + tiles.height * (tileset.tile_size.height + tileset.spacing)});
    sheets::copy_pixels(*before, before->bounds(), image, {});
    workspace.edit("Grow the sheet",
                   [&](Project& project) { set_pixels(project, tileset.image, std::move(image)); });
}

std::vector<Color> palette_of(const Image& image, std::size_t most) {
    std::unordered_map<std::uint32_t, int> counts;
    for_each_point(image.bounds(), [&](Point at) {
        if (image.at(at).alpha == 255) {
            ++counts[std::bit_cast<std::uint32_t>(image.at(at))];
        }
    });
    std::vector<std::pair<int, std::uint32_t>> ranked;
    ranked.reserve(counts.size());
    for (const auto& [bits, count] : counts) {
        ranked.emplace_back(-count, bits);
    }
    std::ranges::sort(ranked);
    std::vector<Color> colors;
    for (std::size_t index = 0; index < std::min(most, ranked.size()); ++index) {
        colors.push_back(std::bit_cast<Color>(ranked[index].second));
    }
    std::ranges::sort(colors, {}, palette_order);
    return colors;
}

} // namespace ghostline
