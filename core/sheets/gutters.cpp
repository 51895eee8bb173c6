#include "sheets/gutters.h"

#include "sheets/colors.h"

namespace ghostline::sheets {
namespace {

constexpr int smallest_tile = 4;
constexpr int widest_gutter = 64;

/// Reads `at_once` pixels of every line in turn. Going down whole columns would miss the cache.
template <class ColorAt>
Lines read_lines(int count, int length, int at_once, ColorAt color_at) {
    Lines lines{std::vector<std::optional<Color>>(count), std::vector<bool>(count, true)};
    for (int line = 0; line < count; ++line) {
        lines.plain[line] = premultiplied(color_at(line, 0));
        lines.repeats[line] = line > 0;
    }
    const auto look_the_same = [](Color a, Color b) {
        return a == b || premultiplied(a) == premultiplied(b);
    };
    for (int from = 0; from < length; from += at_once) {
        const int to = std::min(length, from + at_once);
        for (int line = 0; line < count; ++line) {
            bool plain = lines.plain[line].has_value();
            bool repeats = lines.repeats[line];
            const Color first = color_at(line, 0);
            for (int along = from; along < to && (plain || repeats); ++along) {
                plain = plain && look_the_same(color_at(line, along), first);
                repeats =
                    repeats && look_the_same(color_at(line, along), color_at(line - 1, along));
            }
            lines.plain[line] = plain ? lines.plain[line] : std::nullopt;
            lines.repeats[line] = repeats;
        }
    }
    return lines;
}

/// A geometry along one axis.
struct Run {
    int count = 0;
    int tile = 0;
    int margin = 0;
    int spacing = 0;

    int start(int index) const { return margin + index * (tile + spacing); }
    int end() const { return start(count - 1) + tile; }
};

bool has_plain_gutters(const Lines& lines, const Run& run, const KnownGeometry& known) {
    for (int index = 1; index < run.count && !known.spacing; ++index) {
        if (!is_plain(lines, run.start(index) - run.spacing, run.start(index))) {
            return false;
        }
    }
    return known.margin || (is_plain(lines, 0, run.margin) &&
                            is_plain(lines, run.end(), static_cast<int>(lines.plain.size())));
}

/// Atlas packers repeat the border of each tile outwards. Flat or enlarged art repeats lines too,
/// so this counts only when it turns an unusual size into a usual one.
bool has_extruded_gutters(const Lines& lines, const Run& run) {
    if (run.spacing != 2 * run.margin || run.end() + run.margin != std::ssize(lines.repeats) ||
        run.tile % 8 != 0 || run.tile < 16 || run.margin > 2) {
        return false;
    }
    for (int index = 0; index < run.count; ++index) {
        for (int step = 0; step < run.margin; ++step) {
            if (!lines.repeats[run.start(index) - step] ||
                !lines.repeats[run.start(index) + run.tile + step]) {
                return false;
            }
        }
    }
    return true;
}

/// The length of the tiles along one axis, if they fill it with `after` pixels to spare.
std::optional<int> tile_length(const Lines& lines, Run run, int after, const KnownGeometry& known) {
    const int room =
        static_cast<int>(lines.plain.size()) - run.margin - after - (run.count - 1) * run.spacing;
    run.tile = room / run.count;
    if (room % run.count != 0 || run.tile < (known.tile ? 1 : smallest_tile)) {
        return std::nullopt;
    }
    const bool fits = has_plain_gutters(lines, run, known) || has_extruded_gutters(lines, run);
    return fits ? std::optional(run.tile) : std::nullopt;
}

/// Almost any image divides into oblongs of some size, so only likely ones count.
bool is_likely(Size tile, const KnownGeometry& known) {
    if (known.tile) {
        return tile == *known.tile;
    }
    return tile.width == tile.height ||
           (is_usual_size(tile) && tile.width <= 2 * tile.height && tile.height <= 2 * tile.width);
}

void add_fits(std::vector<Geometry>& fits, const ImageLines& lines, Size cells, int margin,
              int spacing, const KnownGeometry& known) {
    // Exporters differ in what they leave after the last tile.
    for (const int after : {margin, margin + spacing, spacing, 0}) {
        const auto width =
            tile_length(lines.columns, {cells.width, 0, margin, spacing}, after, known);
        const auto height =
            tile_length(lines.rows, {cells.height, 0, margin, spacing}, after, known);
        if (!width || !height) {
            continue;
        }
        const Geometry geometry{{*width, *height}, margin, spacing};
        if (is_likely(geometry.tile, known) && std::ranges::count(fits, geometry) == 0) {
            fits.push_back(geometry);
        }
    }
}

Size image_size(const ImageLines& lines) {
    return {static_cast<int>(lines.columns.plain.size()),
            static_cast<int>(lines.rows.plain.size())};
}

} // namespace

ImageLines lines_of(const Image& image) {
    constexpr int rows_in_cache = 8;
    const Size size = image.size();
    const auto in_column = [&](int x, int y) { return image.at({x, y}); };
    const auto in_row = [&](int y, int x) { return in_column(x, y); };
    return {read_lines(size.width, size.height, rows_in_cache, in_column),
            read_lines(size.height, size.width, size.width, in_row)};
}

bool is_plain(const Lines& lines, int from, int to) {
    return std::all_of(lines.plain.begin() + from, lines.plain.begin() + to,
                       [&](const auto& color) { return color && color == lines.plain[from]; });
}

std::vector<Geometry> fitting_geometries(const ImageLines& lines, Size cells,
                                         const KnownGeometry& known) {
    std::vector<Geometry> fits;
    for (int margin = known.margin.value_or(0); margin <= known.margin.value_or(widest_gutter);
         ++margin) {
        for (int spacing = known.spacing.value_or(0);
             spacing <= known.spacing.value_or(widest_gutter); ++spacing) {
            add_fits(fits, lines, cells, margin, spacing, known);
        }
    }
    if (fits.empty() && known.tile) {
        const Geometry stated = known.geometry_with(*known.tile);
        const Rect last = stated.source({cells.width - 1, cells.height - 1});
        if (last.clipped(rect_at({}, image_size(lines))) == last) {
            fits.push_back(stated);
        }
    }
    return fits;
}

Geometry with_ruled_lines(const ImageLines& lines, Size cells, const Geometry& geometry) {
    const Geometry whole{
        {geometry.tile.width + geometry.spacing, geometry.tile.height + geometry.spacing}};
    if (geometry.spacing == 0 || 8 * geometry.spacing > whole.tile.width ||
        whole.sheet_size(cells) != image_size(lines)) {
        return geometry;
    }
    const Color line = lines.columns.plain[geometry.source({}).right()].value_or(Color{});
    const bool ruled = line.alpha > 0 && is_usual_size(whole.tile) && !is_usual_size(geometry.tile);
    return ruled ? whole : geometry;
}

bool is_usual_size(Size tile) {
    return tile.width % 8 == 0 && tile.height % 8 == 0;
}

} // namespace ghostline::sheets
