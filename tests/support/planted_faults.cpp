#include "support/planted_faults.h"

#include "sheets/colors.h"
#include "sheets/seams.h"

namespace ghostline::test {
namespace {

using sheets::Border;

struct Planted {
    Image image;
    std::vector<Point> tiles;
};

sheets::Borders borders_in(const Image& image, const sheets::Format& format) {
    const std::vector<AutotileTile> tiles = tiles_of(*format.layout);
    return format.layout->is_quartered ? quartered_borders_of(image, format.geometry, tiles)
                                       : borders_of(image, format.geometry, format.kind, tiles);
}

/// Pixel art is often enlarged, and a slip with it.
int art_pixel(const Border& border) {
    return std::max(1, border.length() / 16);
}

/// Where a pixel of a border's rows lies in its tile. The depth may run through the whole tile.
Point tile_pixel(const Border& border, Size tile, int depth, int row) {
    const bool across = border.side == sheets::Side::east;
    const int inward = border.leads ? (across ? tile.width : tile.height) - 1 - depth : depth;
    return across ? Point{inward, border.start + row} : Point{border.start + row, inward};
}

/// The row that is `count` in from the outermost solid one.
int row_inside_outline(const Border& border, AutotileKind kind, int count) {
    const bool from_start = (border.start == 0) != (kind == AutotileKind::dual_grid);
    const auto row_at = [&](int step) { return from_start ? step : border.length() - 1 - step; };
    int step = 0;
    while (step < border.length() - 1 && border.at(row_at(step)).alpha < 128) {
        ++step;
    }
    return row_at(std::min(step + count, border.length() - 1));
}

void shift_rim(Image& tile, const Border& border, AutotileKind kind) {
    const Image before = tile;
    const bool from_start = (border.start == 0) != (kind == AutotileKind::dual_grid);
    const int shift = from_start ? art_pixel(border) : -art_pixel(border);
    for_each_point({0, 0, tile.size().width, border.length()}, [&](Point point) {
        const int from =
            std::clamp(point.y - shift, -border.start, tile.size().width - 1 - border.start);
        tile.at(tile_pixel(border, tile.size(), point.x, point.y)) =
            before.at(tile_pixel(border, tile.size(), point.x, from));
    });
}

/// Repaints two rows of art, starting `inset` rows inside the outline.
template <class Paint>
void repaint(Image& tile, const Border& border, AutotileKind kind, Point reach, Paint paint) {
    const Image before = tile;
    for_each_point({0, reach.y, reach.x, 2 * art_pixel(border)}, [&](Point point) {
        const Point pixel =
            tile_pixel(border, tile.size(), point.x, row_inside_outline(border, kind, point.y));
        tile.at(pixel) = paint(before.at(pixel));
    });
}

Color tinted(Color color) {
    const auto moved = [](int channel) {
        return static_cast<std::uint8_t>(channel + (channel < 128 ? 56 : -56));
    };
    return {moved(color.red), color.green, moved(color.blue), color.alpha};
}

Image flipped(const Image& tile, bool sideways) {
    Image result = tile;
    const Point last = tile.bounds().end() - Point{1, 1};
    for_each_point(tile.bounds(), [&](Point pixel) {
        result.at(pixel) =
            tile.at(sideways ? Point{last.x - pixel.x, pixel.y} : Point{pixel.x, last.y - pixel.y});
    });
    return result;
}

Planted plant(const SampleSheet& sheet, Slip slip, const Border& border, std::mt19937& random) {
    const sheets::Geometry& geometry = sheet.format.geometry;
    const AutotileKind kind = sheet.format.kind;
    const std::vector<AutotileTile> tiles = tiles_of(*sheet.format.layout);
    const Point other = tiles[random() % tiles.size()].tile;
    Planted planted{sheet.image, {border.tile}};
    Image tile = cropped(sheet.image, geometry.source(border.tile));
    switch (slip) {
    case Slip::shifted_rim:
        shift_rim(tile, border, kind);
        break;
    case Slip::notch:
        repaint(tile, border, kind, {2 * art_pixel(border), 0}, [](Color) { return Color{}; });
        break;
    case Slip::recolored_band:
        repaint(tile, border, kind, {geometry.tile.width, static_cast<int>(random() % 4)}, tinted);
        break;
    case Slip::swapped_tiles:
        sheets::copy_pixels(tile, tile.bounds(), planted.image, geometry.source(other).origin());
        planted.tiles.push_back(other);
        [[fallthrough]];
    case Slip::wrong_tile:
        tile = cropped(sheet.image, geometry.source(other));
        break;
    case Slip::flipped_tile:
        tile = flipped(tile, random() % 2 == 0);
        break;
    }
    sheets::copy_pixels(tile, tile.bounds(), planted.image, geometry.source(border.tile).origin());
    return planted;
}

/// True if two pixels that meet differ more than they did, by an amount that anyone would see.
bool is_worse(const sheets::Borders& before, const sheets::Borders& after) {
    const auto step = [](const sheets::Borders& borders, sheets::Contact contact, int row) {
        return sheets::contrast(borders.all[contact.first].at(row),
                                borders.all[contact.second].at(row));
    };
    return std::ranges::any_of(before.contacts, [&](sheets::Contact contact) {
        bool worse = false;
        for (int row = 0; row < before.all[contact.first].length(); ++row) {
            worse = worse || step(after, contact, row) >= step(before, contact, row) + 16;
        }
        return worse;
    });
}

} // namespace

void try_slips(Tally& tally, const SampleSheet& sheet, Slip slip, int tries, std::mt19937& random) {
    const sheets::Borders clean = borders_in(sheet.image, sheet.format);
    std::vector<Border> rims = clean.all;
    std::erase_if(rims, [](const Border& border) {
        return border.crossing != sheets::Crossing::rim || border.is_cut;
    });
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Planted planted = plant(sheet, slip, rims[random() % rims.size()], random);
        if (!is_worse(clean, borders_in(planted.image, sheet.format))) {
            continue;
        }
        ++tally.planted;
        const sheets::SeamReport report = check_sheet(planted.image, sheet.format);
        if (!report.findings.empty()) {
            ++tally.found;
            tally.blamed += std::ranges::count(planted.tiles, report.findings[0].tile) > 0 ? 1 : 0;
        }
    }
}

} // namespace ghostline::test
