#include "tiled_export/tile_layers.h"

#include "export/lasting_names.h"
#include "image/compositor.h"
#include "image/png.h"
#include "import/collision_picture.h"
#include "import/draft.h"
#include "view/layer_view.h"

#include <fmt/core.h>

#include <bit>

namespace ghostline::tiled {
namespace {

/// Marks the number of a piece, until their sheet has a first gid. Only hexagonal maps use it.
constexpr Gid piece_bit = 0x1000'0000;
/// A large area is drawn this many rows at a time.
constexpr int band_rows = 64;

} // namespace

MapFrame frame_of(const Area& area) {
    MapFrame frame{cell_size(area)};
    std::map<int, int> uses{{frame.grid, 0}};
    for (const Layer& layer : area.layers) {
        uses[layer.grid] += layer.has_tile_art() ? 1 : 0;
        frame.grid = uses[layer.grid] > uses[frame.grid] ? layer.grid : frame.grid;
        if (const auto* placed = std::get_if<TilesLayer>(&layer.kind)) {
            frame.order = placed->order;
        }
    }
    frame.cells = cover(area.bounds, frame.grid);
    return frame;
}

bool is_carried_as_it_is(const Layer& layer, const MapFrame& frame) {
    const auto* placed = std::get_if<TilesLayer>(&layer.kind);
    return placed != nullptr && layer.grid == frame.grid && placed->order == frame.order;
}

LayerWriter::LayerWriter(const Project& project, const Area& area, SheetWriter& sheets,
                         MapSheets& used, Ledger& ledger)
    : project_(project), area_(area), frame_(frame_of(area)), sheets_(sheets), used_(used),
      ledger_(ledger), piece_ids_(ledger.page(fmt::format("map {} pieces", to_string(area.id)))) {}

Planes LayerWriter::art_of(const Layer& layer) {
    if (is_carried_as_it_is(layer, frame_)) {
        return placed_tiles(std::get<TilesLayer>(layer.kind));
    }
    Layer plain = layer;
    plain.opacity = 1;
    plain.tint = white;
    const auto sheets = sheets_drawn_by(plain);
    const int grid = frame_.grid;
    const auto gid_of = [&](const Picture& picture, const Quad& quad) {
        const auto candidates = sheets.find(picture.get());
        if (candidates != sheets.end() && quad.target == Rect{0, 0, grid, grid} &&
            quad.tint == white) {
            for (const WrittenSheet* sheet : candidates->second) {
                const std::optional<int> id = sheet->id_at(quad.source);
                if (id && quad.source.extent() == Point{grid, grid} &&
                    sheet->tileset.offset == Point{}) {
                    return flipped_gid(used_.gid(*sheet, *id), quad.flips);
                }
            }
        }
        return piece_of(
            picture,
            candidates != sheets.end() ? std::string_view(candidates->second.front()->file) : "",
            quad);
    };
    Planes planes;
    for (int top = 0; top < frame_.cells.height; top += band_rows) {
        const Rect band{0, 0, frame_.cells.width, std::min(band_rows, frame_.cells.height - top)};
        DrawList list({.origin = to_real(frame_.origin() + Point{0, top * grid}),
                       .size = {band.width * grid, band.height * grid}});
        draw_layer(list, painter_, project_, area_, plain);
        auto quad = list.quads().begin();
        for (const Batch& batch : list.batches()) {
            for (std::size_t done = 0; done < batch.count; ++done, ++quad) {
                for_each_point(cover(quad->target, grid).clipped(band), [&](Point cell) {
                    Quad local = *quad;
                    local.target = local.target.moved(cell * -grid);
                    stack(planes, cell + Point{0, top}, gid_of(batch.picture, local));
                });
            }
        }
    }
    return planes;
}

Planes LayerWriter::placed_tiles(const TilesLayer& placed) {
    std::vector<const WrittenSheet*> sheets;
    for (const Ref<Tileset> tileset : placed.tilesets) {
        sheets.push_back(sheets_.of(tileset_for(project_, area_, tileset)));
    }
    Planes planes;
    for (const auto& plane : placed.planes) {
        for_each_filled(plane, [&](Point cell, std::uint32_t packed) {
            const PlacedTile tile = PlacedTile::unpack(packed);
            const WrittenSheet* sheet = sheets[tile.sheet];
            const std::optional<int> id = sheet != nullptr ? sheet->id_of(tile.tile) : std::nullopt;
            if (id && frame_.cells.contains(cell)) {
                stack(planes, cell - frame_.cells.origin(),
                      flipped_gid(used_.gid(*sheet, *id), tile.flips));
            }
        });
    }
    return planes;
}

std::map<const Image*, std::vector<const WrittenSheet*>>
LayerWriter::sheets_drawn_by(const Layer& layer) {
    std::map<const Image*, std::vector<const WrittenSheet*>> sheets;
    if (const auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        const TerrainTiler& tiler = *painter_.tiles.of(project_, area_, layer).terrain_tiler();
        for (const Terrain& terrain : painted->terrains) {
            if (const Skin& skin = tiler.skin(terrain.value); !skin.tiles.empty()) {
                sheets[skin.sheet.picture_at(0).get()].push_back(
                    sheets_.of(tileset_for(project_, area_, *painted, terrain), terrain.autotile));
            }
        }
    }
    for (const Shared<Tileset>& tileset : project_.tilesets) {
        sheets[picture_of(project_, tileset->image).get()].push_back(sheets_.of(&tileset));
    }
    return sheets;
}

Gid LayerWriter::piece_of(const Picture& picture, std::string_view sheet, const Quad& quad) {
    const std::uint64_t cut =
        hash_of(quad.source.x, quad.source.y, quad.source.width, quad.source.height, quad.target.x,
                quad.target.y, quad.target.width, quad.target.height, quad.flips.bits,
                std::bit_cast<std::uint32_t>(quad.tint));
    const auto [found, is_new] =
        known_pieces_.try_emplace(hash_of(reinterpret_cast<std::uintptr_t>(picture.get()), cut));
    if (is_new) {
        DrawList list({.size = {frame_.grid, frame_.grid}});
        list.add(picture, quad);
        if (Image piece = composite(list); piece != Image(piece.size())) {
            // A picture that is in no file, as generated slopes are, is known by its pixels.
            const std::string source =
                picture && sheet.empty() ? digest(encode_png(piece)) : std::string(sheet);
            const int id = piece_ids_.number(digest(fmt::format("{} {}", source, cut)));
            found->second = piece_bit | static_cast<Gid>(id);
            pieces_.emplace(id, std::move(piece));
        }
    }
    return found->second;
}

Planes LayerWriter::values_of(const Layer& layer) {
    const auto& painted = std::get<CellsLayer>(layer.kind);
    const std::string key =
        fmt::format("map {} cells {}", to_string(area_.id), to_string(layer.id));
    std::array<int, 256> ids{};
    for (const Terrain& terrain : painted.terrains) {
        ids[terrain.value] = lasting_terrain_number(ledger_.page(key), terrain);
    }
    const int count = std::ranges::max(ids) + 1;
    constexpr int columns = 16;
    Tileset tileset{.name = layer.name + " cells", .tile_size = {layer.grid, layer.grid}};
    Image image(
        {std::min(count, columns) * layer.grid, (count + columns - 1) / columns * layer.grid});
    for (const Terrain& terrain : painted.terrains) {
        const Point tile{ids[terrain.value] % columns, ids[terrain.value] / columns};
        const DraftShape outline{polygon_of(terrain.shape(), layer.grid)};
        paint_polygon(image, shifted(outline, to_real(tileset.source(tile).origin())).points,
                      terrain.color);
        if (terrain.collision != Collision::none) {
            tileset.tile_shapes.push_back(
                {tile, {outline.points, true, terrain.collision, terrain.finish}});
        }
        tileset.tile_properties.push_back(
            {tile,
             {{"terrain", custom::Text{terrain.name}},
              {"collision", custom::Text{std::string(name_of(terrain.collision))}}}});
    }
    const WrittenSheet& sheet = sheets_.write(key, tileset, image);
    Planes planes;
    for_each_filled(painted.cells, [&](Point cell, CellValue value) {
        if (frame_.cells.contains(cell)) {
            stack(planes, cell - frame_.cells.origin(), used_.gid(sheet, ids[value]));
        }
    });
    return planes;
}

void LayerWriter::stack(Planes& planes, Point cell, Gid gid) const {
    if (gid == 0) {
        return;
    }
    const std::size_t width = frame_.cells.width;
    const std::size_t index = cell.y * width + cell.x;
    const auto free =
        std::ranges::find_if(planes, [&](const auto& plane) { return plane[index] == 0; });
    (free != planes.end() ? *free : planes.emplace_back(width * frame_.cells.height))[index] = gid;
}

void LayerWriter::finish(std::map<Id, Planes>& layers) {
    if (pieces_.empty()) {
        return;
    }
    const int count = piece_ids_.next_number();
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const Tileset tileset{.name = area_.name + " pieces", .tile_size = {frame_.grid, frame_.grid}};
    Image image({columns * frame_.grid, (count + columns - 1) / columns * frame_.grid});
    for (const auto& [id, piece] : pieces_) {
        sheets::copy_pixels(piece, piece.bounds(), image,
                            tileset.source({id % columns, id / columns}).origin());
    }
    const std::string key = fmt::format("map {} pieces", to_string(area_.id));
    const Gid first = used_.gid(sheets_.write(key, tileset, image), 0);
    for (auto& [layer, planes] : layers) {
        for (std::vector<Gid>& plane : planes) {
            for (Gid& gid : plane) {
                gid = (gid & piece_bit) != 0 ? first + gid_number(gid) : gid;
            }
        }
    }
}

} // namespace ghostline::tiled
