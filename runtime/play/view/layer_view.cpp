#include "view/layer_view.h"

#include "base/overloaded.h"
#include "tiling/left_by_rules.h"
#include "tiling/placed.h"
#include "view/crumbling_view.h"
#include "view/entity_art.h"

#include <bit>
#include <bitset>

namespace ghostline {
namespace {

/// Below this many output pixels to a cell, tiles give way to one colour for each cell.
constexpr double smallest_tile = 5.5;
constexpr std::size_t most_distant_chunks = 8192;

bool is_too_far(const View& view, const Layer& layer) {
    return view.zoom < 1 && view.zoom * layer.grid < smallest_tile;
}

/// One layer being drawn.
struct LayerPass {
    DrawList& list;
    Painter& painter;
    const Project& project;
    const Area& area;
    const Layer& layer;
    /// From the layer's own pixels to the world's.
    Vec2 shift;
    int tick = 0;
    const SceneState* scene = nullptr;

    Rect visible() const { return enclosing(list.view().visible().moved(shift * -1.0)); }
    Rect visible_cells() const {
        return cover(visible(), layer.grid).clipped(layer.cells_in(area.bounds));
    }

    void draw(const Picture& picture, Rect source, Rect pixels, Flips flips = {}) const {
        list.draw(picture, source, to_real(pixels).moved(shift), flips,
                  layer.tint.faded(layer.opacity));
    }
};

/// `palette` is a hash of whatever `color_of` depends on.
template <class Cell, class ColorOf>
void draw_distant(const LayerPass& pass, const Grid<Cell>& grid, std::uint64_t palette,
                  ColorOf color_of) {
    auto& pictures = pass.painter.distant_chunks;
    if (pictures.size() > most_distant_chunks) {
        pictures.clear();
    }
    for_each_point(cover(pass.visible_cells(), chunk_size), [&](Point place) {
        const auto* chunk = grid.find_chunk(place);
        if (chunk == nullptr) {
            return;
        }
        Picture& picture = pictures[hash_of(palette, (*chunk)->hash)];
        if (!picture) {
            Image image({chunk_size, chunk_size});
            std::ranges::transform((*chunk)->cells, image.row(0),
                                   [&](Cell cell) { return cell != 0 ? color_of(cell) : Color{}; });
            picture = std::make_shared<const Image>(std::move(image));
        }
        const int side = chunk_size * pass.layer.grid;
        pass.draw(picture, picture->bounds(), rect_at(place * side, {side, side}));
    });
}

void draw_distant_cells(const LayerPass& pass, const CellsLayer& painted) {
    std::array<Color, 256> colors{};
    std::uint64_t palette = 0;
    for (const Terrain& terrain : painted.terrains) {
        colors[terrain.value] = terrain.color;
        palette = hash_of(palette, terrain.value, std::bit_cast<std::uint32_t>(terrain.color));
    }
    draw_distant(pass, painted.cells, palette, [&](CellValue value) { return colors[value]; });
}

/// Tiles of a dual grid hang half a cell over the area's edge, and are cut off there.
void draw_within_area(const LayerPass& pass, const Picture& picture, Rect source, Rect pixels) {
    const Rect all =
        pass.layer.pixels_of(pass.layer.cells_in(pass.area.bounds)).moved(pass.layer.offset * -1);
    const Rect part = pixels.clipped(all);
    const auto on_sheet = [&](Point at) {
        const Point inside = at - pixels.origin();
        return source.origin() + Point{inside.x * source.width / pixels.width,
                                       inside.y * source.height / pixels.height};
    };
    pass.draw(picture, Rect::between(on_sheet(part.origin()), on_sheet(part.end())), part);
}

/// `left_out` is by cell value.
void draw_derived(const LayerPass& pass, Rect pixels, const std::bitset<256>& left_out = {}) {
    LayerTiles& tiles = pass.painter.tiles.of(pass.project, pass.area, pass.layer);
    const CrumblingView blocks(pass.project, pass.area, pass.layer, pass.scene);
    for (const Tile& tile : tiles.tiles_in(pixels)) {
        if (tiles.terrain_tiler() != nullptr && left_out[tile.order]) {
            continue;
        }
        const auto [picture, source] = tiles.art_of(tile, pass.tick);
        if (tiles.terrain_tiler() != nullptr && tile.is_on_dual_grid()) {
            draw_within_area(pass, picture, source, tiles.pixels_of(tile));
            continue;
        }
        const RectF place = to_real(tiles.pixels_of(tile)).moved(pass.shift);
        const Color tint = (tile.art ? pass.layer.tint.faded(tile.tint.alpha / 255.0) : tile.tint)
                               .faded(pass.layer.opacity);
        if (blocks.draw(pass.list, tile.cell, tile.order, picture, source, place, tint)) {
            continue;
        }
        if (picture) {
            pass.list.draw(picture, source, place, tile.flips, tint);
        } else {
            pass.list.fill(place, tint);
        }
    }
}

std::vector<Sheet> sheets_of(const LayerPass& pass, const TilesLayer& placed) {
    std::vector<Sheet> sheets;
    for (const Ref<Tileset> reference : placed.tilesets) {
        const Shared<Tileset>* tileset = tileset_for(pass.project, pass.area, reference);
        sheets.push_back(tileset != nullptr ? sheet_of(pass.project, **tileset) : Sheet{});
    }
    return sheets;
}

Color middle_color(const Sheet& sheet, Point tile) {
    const Point middle = sheet.geometry.source(tile).centre();
    const bool is_there = !sheet.frames.empty() && sheet.picture_at(0)->bounds().contains(middle);
    return is_there ? sheet.picture_at(0)->at(middle) : Color{};
}

void draw_distant_placed(const LayerPass& pass, const TilesLayer& placed) {
    const std::vector<Sheet> sheets = sheets_of(pass, placed);
    std::uint64_t palette = 1;
    for (const Sheet& sheet : sheets) {
        const Image* image = sheet.frames.empty() ? nullptr : sheet.picture_at(0).get();
        palette = hash_of(palette, reinterpret_cast<std::uintptr_t>(image));
    }
    for (const auto& plane : placed.planes) {
        draw_distant(pass, plane, palette, [&](std::uint32_t packed) {
            const PlacedTile tile = PlacedTile::unpack(packed);
            return middle_color(sheets[tile.sheet], tile.tile);
        });
    }
}

void draw_placed(const LayerPass& pass, const TilesLayer& placed) {
    const std::vector<Sheet> sheets = sheets_of(pass, placed);
    const int grid = pass.layer.grid;
    int overhang = 0;
    for (const Sheet& sheet : sheets) {
        const int shifted = std::max(std::abs(sheet.offset.x), std::abs(sheet.offset.y));
        overhang = std::max(
            {overhang, sheet.geometry.tile.width + shifted, sheet.geometry.tile.height + shifted});
    }
    const Rect cells =
        cover(pass.visible().grown(overhang), grid).clipped(pass.layer.cells_in(pass.area.bounds));
    for_each_point(cells, [&](Point step) {
        const Point cell = in_draw_order(placed.order, cells, step);
        for (const auto& plane : placed.planes) {
            const PlacedTile tile = PlacedTile::unpack(plane.at(cell));
            if (tile.sheet < 0 || sheets[tile.sheet].frames.empty()) {
                continue;
            }
            const Sheet& sheet = sheets[tile.sheet];

            pass.draw(
                sheet.picture_at(pass.tick), sheet.source_at(tile.tile, pass.tick),
                placed_pixels(cell, grid, sheet.geometry.tile, tile.flips).moved(sheet.offset),
                tile.flips);
        }
    });
}

void draw_image(const LayerPass& pass, const ImageLayer& layer) {
    const Picture picture = picture_of(pass.project, layer.image);
    if (!picture) {
        return;
    }
    const Size size = picture->size();
    const bool is_backdrop = layer.fit == ImageFit::backdrop;
    const bool across =
        is_backdrop || layer.fit == ImageFit::repeat || layer.fit == ImageFit::repeat_x;
    const bool down = layer.fit == ImageFit::repeat || layer.fit == ImageFit::repeat_y;
    const Point home{0, is_backdrop ? pass.area.bounds.bottom() - size.height : 0};

    const Rect inside = enclosing(to_real(pass.area.bounds).moved(pass.shift * -1.0));
    const Rect shown = pass.visible().clipped(inside);
    const auto copies = [](bool repeats, int from, int to, int pitch) {
        return repeats ? std::pair(floor_div(from, pitch), floor_div(to - 1, pitch))
                       : std::pair(0, 0);
    };
    const auto [left, right] = copies(across, shown.x, shown.right(), size.width);
    const auto [top, bottom] = copies(down, shown.y, shown.bottom(), size.height);
    for_each_point(Rect{left, top, right - left + 1, bottom - top + 1}, [&](Point copy) {
        const Rect whole = rect_at(home + Point{copy.x * size.width, copy.y * size.height}, size);
        const Rect part = whole.clipped(inside);
        pass.draw(picture, part.moved(whole.origin() * -1), part);
    });
    if (is_backdrop && shown.y < home.y && picture->at({}).alpha > 0) {
        pass.draw(picture, {0, 0, 1, 1}, Rect::between(shown.origin(), {shown.right(), home.y}));
    }
}

bool is_read_by_rules(const Area& area, const Layer& layer) {
    return std::ranges::any_of(area.layers, [&](const Layer& other) {
        const auto* rules = std::get_if<RulesLayer>(&other.kind);
        return rules != nullptr && other.visible && rules->source.id == layer.id;
    });
}

/// Rules know nothing of slopes, or of a surface that brought its own art, so the mask shows those.
void draw_what_rules_leave(const LayerPass& pass) {
    std::bitset<256> left_out;
    left_out.set();
    for (const Terrain& terrain : std::get<CellsLayer>(pass.layer.kind).terrains) {
        left_out[terrain.value] = !is_left_by_rules(terrain);
    }
    if (!left_out.all()) {
        draw_derived(pass, pass.visible(), left_out);
    }
}

} // namespace

void draw_layer(DrawList& list, Painter& painter, const Project& project, const Area& area,
                const Layer& layer, LayerViewpoint viewpoint) {
    const Vec2 parallax = layer.collides() ? Vec2{1, 1} : layer.parallax;
    const Vec2 lag{viewpoint.camera.x * (1 - parallax.x), viewpoint.camera.y * (1 - parallax.y)};
    const LayerPass pass{list,           painter,        project,
                         area,           layer,          to_real(layer.offset) + lag,
                         viewpoint.tick, viewpoint.scene};
    const Overloaded near{
        [&](const CellsLayer&) { draw_derived(pass, pass.visible()); },
        [&](const RulesLayer&) { draw_derived(pass, pass.visible()); },
        [&](const TilesLayer& placed) { draw_placed(pass, placed); },
        [&](const ImageLayer& image) { draw_image(pass, image); },
    };
    const Overloaded distant{
        [&](const CellsLayer& painted) { draw_distant_cells(pass, painted); },
        [](const RulesLayer&) {},
        [&](const TilesLayer& placed) { draw_distant_placed(pass, placed); },
        [&](const ImageLayer& image) { draw_image(pass, image); },
    };
    if (is_too_far(list.view(), layer)) {
        std::visit(distant, layer.kind);
    } else {
        std::visit(near, layer.kind);
    }
}

void draw_layer_cells(DrawList& list, Painter& painter, const Project& project, const Area& area,
                      const Layer& layer, Rect cells) {
    draw_derived({list, painter, project, area, layer, to_real(layer.offset)},
                 layer.pixels_of(cells).moved(layer.offset * -1));
}

void draw_layers(DrawList& list, Painter& painter, const Project& project, const Area& area,
                 Depth depth, LayerViewpoint viewpoint) {
    bool owes_backdrop = depth == Depth::behind;
    const auto draw_backdrop = [&] {
        if (std::exchange(owes_backdrop, false)) {
            draw_backdrop_entities(list, project, area, viewpoint.tick, viewpoint.camera);
        }
    };
    for (const Layer& layer : area.layers) {
        if (layer.in_front != (depth == Depth::in_front) || !layer.visible ||
            (layer.is_mask() && !is_read_by_rules(area, layer))) {
            continue;
        }
        // From far away, a mask's colours stand in for the tiles of the rules that read it.
        if (layer.is_mask() && !is_too_far(list.view(), layer)) {
            draw_what_rules_leave({list, painter, project, area, layer, to_real(layer.offset),
                                   viewpoint.tick, viewpoint.scene});
            continue;
        }
        if (!std::holds_alternative<ImageLayer>(layer.kind)) {
            draw_backdrop();
        }
        draw_layer(list, painter, project, area, layer, viewpoint);
    }
    draw_backdrop();
}

} // namespace ghostline
