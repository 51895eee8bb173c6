#include "tiled/tile_layers.h"

#include "import/foreign_json.h"

#include <fmt/core.h>

#include <numeric>

namespace ghostline::tiled {
namespace {

constexpr FieldInfo cell_count{.min = 0, .max = limits::area_cells};

class LayerFiller {
public:
    explicit LayerFiller(MapContext& map)
        : map_(map), step_{map.cell.width / grid_for(map.cell),
                           map.cell.height / grid_for(map.cell)} {}

    void fill(const JsonPlace& layer, const JsonPlace& data, Rect cells) {
        std::vector<Gid> gids = read_cells(layer, data, cells.size());
        std::ranges::transform(gids, gids.begin(), [&](Gid gid) { return packed(gid); });
        if (step_ != Point{1, 1}) {
            auto next = gids.begin();
            for_each_point(cells, [&](Point cell) {
                plane_.set({cell.x * step_.x, (cell.y + 1) * step_.y - 1}, *next++);
            });
            return;
        }
        for (int y = 0; y < cells.height; ++y) {
            const Gid* row = gids.data() + static_cast<std::size_t>(y) * cells.width;
            plane_.fill_row({cells.x, cells.y + y}, cells.width, [row](int x) { return row[x]; });
        }
    }

    TilesLayer finish() && {
        if (!plane_.empty()) {
            layer_.planes.push_back(std::move(plane_));
        }
        if (layer_.tilesets.empty()) {
            layer_.tilesets.emplace_back();
        }
        return std::move(layer_);
    }

private:
    static constexpr std::uint32_t unknown = 1;
    static constexpr Gid most_remembered = 1 << 20;

    std::uint32_t packed(Gid gid) {
        const Gid number = gid_number(gid);
        if (number >= known_.size() && number < most_remembered) {
            known_.resize(number + 1, unknown);
        }
        std::uint32_t spare = unknown;
        std::uint32_t& tile = number < most_remembered ? known_[number] : spare;
        tile = tile == unknown ? resolve(number) : tile;
        // A product, as a branch on whether a cell is empty cannot be predicted.
        return tile | gid_flips(gid).bits * static_cast<std::uint32_t>(tile != 0);
    }

    std::uint32_t resolve(Gid number) {
        Draft& draft = map_.context.draft;
        const std::optional<TileSpot> spot = look_up(map_.gids, number).spot;
        if (!spot) {
            draft.notes.add("A tile number that no tileset has is left empty");
            return 0;
        }
        const Ref<Tileset> sheet{draft.project.tilesets[spot->tileset]->id};
        const int slot = sheet_slot(layer_, sheet);
        if (layer_.tilesets[slot] != sheet) {
            throw Error(fmt::format("a layer uses more than the limit of {} sheets",
                                    PlacedTile::most_sheets));
        }
        return PlacedTile{slot, spot->tile}.packed();
    }

    MapContext& map_;
    Point step_;
    TilesLayer layer_;
    Grid<std::uint32_t> plane_;
    /// Packed tiles by gid.
    std::vector<std::uint32_t> known_{0};
};

} // namespace

int grid_for(Size cell) {
    const int common = std::gcd(cell.width, cell.height);
    int grid = std::min(common, limits::grid_pixels);
    while (common % grid != 0) {
        --grid;
    }
    return grid;
}

Rect cells_of_block(const JsonPlace& chunk) {
    return {whole_or(chunk, "x", 0), whole_or(chunk, "y", 0),
            chunk.at("width").whole_number(cell_count),
            chunk.at("height").whole_number(cell_count)};
}

TilesLayer read_tile_layer(const JsonPlace& layer, std::optional<Size> size, MapContext& map) {
    LayerFiller filler(map);
    if (given(layer, "chunks")) {
        for_each_in(layer, "chunks", [&](const JsonPlace& chunk) {
            filler.fill(layer, chunk.at("data"), cells_of_block(chunk));
        });
    } else if (size) {
        filler.fill(layer, layer.at("data"),
                    {whole_or(layer, "x", 0, cell_count), whole_or(layer, "y", 0, cell_count),
                     whole_or(layer, "width", size->width, cell_count),
                     whole_or(layer, "height", size->height, cell_count)});
    }
    return std::move(filler).finish();
}

} // namespace ghostline::tiled
