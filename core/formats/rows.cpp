#include "formats/rows.h"

#include "base/text.h"

#include <fmt/core.h>

#include <charconv>
#include <cstring>

namespace ghostline {
namespace {

constexpr char empty_symbol = '.';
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

/// A layer has few different cells, so each spelling is parsed once.
class TilesRowReader {
public:
    void read(std::string_view row, Rect cells, int y, TilesLayer& layer) {
        tiles_.clear();
        for (const char *at = row.data(), *end = at + row.size(); at < end; ++at) {
            // The last eight letters, which are all of nearly every cell.
            std::uint64_t letters = 0;
            const char* first = at;
            for (; at < end && *at != ' '; ++at) {
                letters = letters << 8 | static_cast<unsigned char>(*at);
            }
            if (at == first) {
                continue;
            }
            Known& known = known_[letters * 0x9e3779b97f4a7c15 >> 53];
            if (known.letters != letters || known.length != at - first) {
                const Point cell{cells.x + static_cast<int>(tiles_.size()), y};
                const bool is_plain = at - first <= 8 && std::find(first, at, '+') == at;
                known = {letters, is_plain ? at - first : 0,
                         read_stack({first, at}, cell, cells, layer)};
            }
            tiles_.push_back(known.lowest);
        }
        check_width(tiles_.size(), cells);
        if (!layer.planes.empty()) {
            layer.planes.front().fill_row({cells.x, y}, static_cast<int>(tiles_.size()),
                                          [&](int x) { return tiles_[x]; });
        }
    }

private:
    struct Known {
        std::uint64_t letters = 0;
        std::ptrdiff_t length = 0;
        std::uint32_t lowest = 0;
    };

    /// Returns the lowest tile, and places those above it.
    static std::uint32_t read_stack(std::string_view stack, Point cell, Rect cells,
                                    TilesLayer& layer) {
        std::uint32_t lowest = 0;
        for (std::size_t plane = 0; stack != "." && !stack.empty(); ++plane) {
            if (plane == TilesLayer::most_stacked) {
                throw Error(fmt::format("more than the limit of {} tiles on one cell",
                                        TilesLayer::most_stacked));
            }
            const std::string_view token = stack.substr(0, stack.find('+'));
            stack.remove_prefix(std::min(stack.size(), token.size() + 1));
            layer.planes.resize(std::max(layer.planes.size(), plane + 1));
            const std::uint32_t tile = parse_placed_tile(token, layer.tilesets.size()).packed();
            if (plane == 0) {
                lowest = tile;
            } else if (cells.contains(cell)) {
                layer.planes[plane].set(cell, tile);
            }
        }
        return lowest;
    }

    std::array<Known, 2048> known_;
    std::vector<std::uint32_t> tiles_;
};

std::string token_of(PlacedTile placed) {
    std::string token = fmt::format("{},{}", placed.tile.x, placed.tile.y);
    for (std::size_t flip = 0; flip < flip_letters.size(); ++flip) {
        if (placed.flips.has(static_cast<Flip>(flip))) {
            token += flip_letters[flip];
        }
    }
    return placed.sheet != 0 ? fmt::format("{}@{}", token, placed.sheet) : token;
}

/// Writing rows is most of the work of a save, so each tile is spelt once, and then copied with
/// no branch on what it is.
class TilesRowWriter {
public:
    std::string write(const TilesLayer& layer, Rect cells, int y) {
        room_.resize(cells.width * (2 + layer.planes.size() * longest_token));
        const std::size_t planes = layer.planes.size();
        tiles_.resize(planes * cells.width);
        for (std::size_t plane = 0; plane < planes; ++plane) {
            layer.planes[plane].copy_row(
                {cells.x, y}, std::span(tiles_).subspan(plane * cells.width, cells.width));
        }
        char* at = room_.data();
        const std::uint32_t* tiles = tiles_.data();
        for (int x = 0; x < cells.width; ++x) {
            const char* start = at;
            for (std::size_t plane = 0; plane < planes; ++plane) {
                const Token& token = token_for(tiles[plane * cells.width + x]);
                std::memcpy(at, token.letters.data(), longest_token);
                at += token.length;
            }
            // The last "+" gives way to a space.
            *at = empty_symbol;
            at += at == start ? 2 : 0;
            at[-1] = ' ';
        }
        return {room_.data(), at - 1};
    }

private:
    static constexpr std::size_t longest_token = 24;

    /// With a "+" after it. That of no tile is empty.
    struct Token {
        std::uint32_t packed = 0;
        std::size_t length = 0;
        std::array<char, longest_token> letters{};
    };

    const Token& token_for(std::uint32_t packed) {
        Token& token = tokens_[packed * 0x9e3779b1U >> 21];
        if (token.packed != packed) {
            const std::string text = packed != 0 ? token_of(PlacedTile::unpack(packed)) + "+" : "";
            token = {packed, text.size()};
            std::ranges::copy(text, token.letters.begin());
        }
        return token;
    }

    std::array<Token, 2048> tokens_;
    /// The row in hand, plane after plane.
    std::vector<std::uint32_t> tiles_;
    std::string room_;
};

std::string write_cells_row(const CellsLayer& layer, Rect cells, int y) {
    std::array<char, 256> symbols{empty_symbol};
    for (const Terrain& terrain : layer.terrains) {
        symbols[terrain.value] = terrain.symbol;
    }
    std::vector<CellValue> values(cells.width);
    layer.cells.copy_row({cells.x, y}, values);
    std::string row(cells.width, empty_symbol);
    std::ranges::transform(values, row.begin(), [&](CellValue value) { return symbols[value]; });
    return row;
}

} // namespace

void read_rows(const JsonPlace& rows, Rect cells, Layer& layer) {
    if (rows.size() > static_cast<std::size_t>(cells.height)) {
        rows.fail(fmt::format("{} rows, but the area is {} high", rows.size(), cells.height));
    }
    TilesRowReader tiles;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const JsonPlace row = rows[index];
        const std::string& text = row.text();
        const int y = cells.y + static_cast<int>(index);
        row.blame([&] {
            if (auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
                read_cells_row(text, cells, y, *painted);
            } else {
                tiles.read(text, cells, y, std::get<TilesLayer>(layer.kind));
            }
        });
    }
}

std::vector<std::string> write_rows(const Layer& layer, Rect cells) {
    const auto* painted = std::get_if<CellsLayer>(&layer.kind);
    std::vector<std::string> rows;
    TilesRowWriter tiles;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        rows.push_back(painted != nullptr
                           ? write_cells_row(*painted, cells, y)
                           : tiles.write(std::get<TilesLayer>(layer.kind), cells, y));
    }
    return rows;
}

} // namespace ghostline
