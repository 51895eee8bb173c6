#include "formats/rows.h"

#include "base/text.h"

#include <fmt/core.h>

#include <charconv>

namespace ghostline {
namespace {

constexpr char empty_symbol = '.';
constexpr std::size_t most_stacked = 64;
/// The letters of Flip, in its order.
constexpr std::string_view flip_letters = "xyd";

void check_width(std::size_t width, Rect cells) {
    if (width > static_cast<std::size_t>(cells.width)) {
        throw Error(fmt::format("{} cells, but the area is {} wide", width, cells.width));
    }
}

void read_cells_row(std::string_view row, Rect cells, int y, CellsLayer& layer) {
    check_width(row.size(), cells);
    std::array<int, 256> values{};
    values.fill(-1);
    values[empty_symbol] = 0;
    for (const Terrain& terrain : layer.terrains) {
        values[static_cast<unsigned char>(terrain.symbol)] = terrain.value;
    }
    layer.cells.fill_row({cells.x, y}, static_cast<int>(row.size()), [&](int x) {
        const int value = values[static_cast<unsigned char>(row[x])];
        if (value < 0) {
            throw Error(fmt::format("cell {}: no terrain has the symbol {}", x + 1,
                                    in_quotes(row.substr(x, 1))));
        }
        return static_cast<CellValue>(value);
    });
}

/// Reads `column,row`, then any flip letters, then `@sheet` if it is not the first.
PlacedTile parse_placed_tile(std::string_view token, std::size_t sheets) {
    std::string_view rest = token;
    const auto take = [&](char wanted) {
        const bool found = rest.starts_with(wanted);
        rest.remove_prefix(found ? 1 : 0);
        return found;
    };
    const auto take_number = [&](int& number, int last) {
        const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
        rest.remove_prefix(end - rest.data());
        return error == std::errc{} && number >= 0 && number <= last;
    };
    PlacedTile placed;
    bool valid = take_number(placed.tile.x, last_sheet_cell) && take(',') &&
                 take_number(placed.tile.y, last_sheet_cell);
    for (std::size_t flip = 0; flip < flip_letters.size(); ++flip) {
        placed.flips.set(static_cast<Flip>(flip), take(flip_letters[flip]));
    }
    valid = valid && (!take('@') || take_number(placed.sheet, PlacedTile::most_sheets - 1));
    if (!valid || !rest.empty()) {
        throw Error(
            fmt::format("expected a tile such as 3,1 or 3,1xyd@2, found {}", in_quotes(token)));
    }
    if (static_cast<std::size_t>(placed.sheet) >= sheets) {
        throw Error(
            fmt::format("{} names a tileset that the layer does not list", in_quotes(token)));
    }
    return placed;
}

void read_tiles_row(std::string_view row, Rect cells, int y, TilesLayer& layer) {
    const std::vector<std::string_view> tokens = split(row, " ");
    check_width(tokens.size(), cells);
    Point cell{cells.x, y};
    for (std::string_view stack : tokens) {
        for (std::size_t plane = 0; stack != "." && !stack.empty(); ++plane) {
            if (plane == most_stacked) {
                throw Error(
                    fmt::format("more than the limit of {} tiles on one cell", most_stacked));
            }
            const std::string_view token = stack.substr(0, stack.find('+'));
            stack.remove_prefix(std::min(stack.size(), token.size() + 1));
            layer.planes.resize(std::max(layer.planes.size(), plane + 1));
            layer.planes[plane].set(cell, parse_placed_tile(token, layer.tilesets.size()).packed());
        }
        ++cell.x;
    }
}

constexpr std::size_t longest_token = std::string_view("+1023,1023xyd@510").size();

/// Returns the end of what it wrote.
char* write_placed_tile(PlacedTile placed, char* at) {
    constexpr int most_digits = 4;
    at = std::to_chars(at, at + most_digits, placed.tile.x).ptr;
    *at++ = ',';
    at = std::to_chars(at, at + most_digits, placed.tile.y).ptr;
    for (std::size_t flip = 0; flip < flip_letters.size(); ++flip) {
        if (placed.flips.has(static_cast<Flip>(flip))) {
            *at++ = flip_letters[flip];
        }
    }
    if (placed.sheet != 0) {
        *at++ = '@';
        at = std::to_chars(at, at + most_digits, placed.sheet).ptr;
    }
    return at;
}

std::string write_cells_row(const CellsLayer& layer, Rect cells, int y) {
    std::array<char, 256> symbols{empty_symbol};
    for (const Terrain& terrain : layer.terrains) {
        symbols[terrain.value] = terrain.symbol;
    }
    std::string row(cells.width, empty_symbol);
    for (int x = 0; x < cells.width; ++x) {
        row[x] = symbols[layer.cells.at({cells.x + x, y})];
    }
    return row;
}

/// `room` is scratch space, kept from row to row.
std::string write_tiles_row(const TilesLayer& layer, Rect cells, int y, std::string& room) {
    room.resize(cells.width * (2 + layer.planes.size() * (longest_token + 1)));
    char* at = room.data();
    for (int x = cells.x; x < cells.right(); ++x) {
        const char* start = at;
        for (const auto& plane : layer.planes) {
            if (const std::uint32_t packed = plane.at({x, y}); packed != 0) {
                at = write_placed_tile(PlacedTile::unpack(packed),
                                       std::fill_n(at, at > start ? 1 : 0, '+'));
            }
        }
        at = std::fill_n(at, at > start ? 0 : 1, empty_symbol);
        *at++ = ' ';
    }
    return {room.data(), at - 1};
}

} // namespace

void read_rows(const JsonPlace& rows, Rect cells, Layer& layer) {
    if (rows.size() > static_cast<std::size_t>(cells.height)) {
        rows.fail(fmt::format("{} rows, but the area is {} high", rows.size(), cells.height));
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const JsonPlace row = rows[index];
        const std::string& text = row.text();
        const int y = cells.y + static_cast<int>(index);
        row.blame([&] {
            if (auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
                read_cells_row(text, cells, y, *painted);
            } else {
                read_tiles_row(text, cells, y, std::get<TilesLayer>(layer.kind));
            }
        });
    }
}

std::vector<std::string> write_rows(const Layer& layer, Rect cells) {
    const auto* painted = std::get_if<CellsLayer>(&layer.kind);
    std::vector<std::string> rows;
    std::string room;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        rows.push_back(painted != nullptr
                           ? write_cells_row(*painted, cells, y)
                           : write_tiles_row(std::get<TilesLayer>(layer.kind), cells, y, room));
    }
    return rows;
}

} // namespace ghostline
