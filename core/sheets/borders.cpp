#include "sheets/borders.h"

#include "sheets/colors.h"

namespace ghostline::sheets {
namespace {

struct Art {
    const Image& image;
    Geometry geometry;
    AutotileKind kind;
};

/// Which border of a tile is meant.
struct BorderPlace {
    Side side = Side::east;
    bool leads = true;
    bool second_half = false;
    bool is_cut = false;

    Corner quarter() const {
        const bool far = leads != is_cut;
        return side == Side::east ? corner_at(far, second_half) : corner_at(second_half, far);
    }
};

/// The straight edge that runs across a border on this side.
Shape edge_across(Side side) {
    return side == Side::east ? Shape::horizontal_edge : Shape::vertical_edge;
}

Crossing dual_crossing(int mask, BorderPlace place) {
    BorderPlace other_half = place;
    other_half.second_half = !place.second_half;
    const bool other = (mask & bit_of(other_half.quarter())) != 0;
    if ((mask & bit_of(place.quarter())) != 0) {
        return other ? Crossing::fill : Crossing::rim;
    }
    return other ? Crossing::outside : Crossing::background;
}

/// Empty where the tile joins nothing.
std::optional<Crossing> crossing_at(AutotileKind kind, int mask, BorderPlace place) {
    if (kind == AutotileKind::dual_grid) {
        return dual_crossing(mask, place);
    }
    const Shape shape = shape_of(blob_mask_of(kind, mask), place.quarter());
    if (shape == edge_across(place.side) || (place.is_cut && shape == Shape::outer)) {
        return Crossing::rim;
    }
    if (place.is_cut || shape == Shape::fill) {
        return Crossing::fill;
    }
    return shape == Shape::inner ? std::optional(Crossing::inner) : std::nullopt;
}

Image turned_rows(const Image& image, Rect part, BorderPlace place) {
    const bool across = place.side == Side::east;
    Image rows(across ? Size{part.width, part.height} : Size{part.height, part.width});
    for_each_point(rows.bounds(), [&](Point point) {
        const int depth = place.leads ? rows.size().width - 1 - point.x : point.x;
        const Point inside = across ? Point{depth, point.y} : Point{point.y, depth};
        rows.at(point) = premultiplied(image.at(part.origin() + inside));
    });
    return rows;
}

int step_across_middle(const Art& art, Point tile, Side side) {
    const Rect first = quarter_of(art.kind, art.geometry.tile, corner_at(false, false));
    const Rect last = quarter_of(art.kind, art.geometry.tile, corner_at(true, true));
    if (first.empty() || last.empty()) {
        return 0;
    }
    const Rect source = art.geometry.source(tile);
    const bool across = side == Side::east;
    std::array<int, 2> halves{};
    for (int row = 0; row < (across ? source.height : source.width); ++row) {
        const Point after = source.origin() + (across ? Point{last.x, row} : Point{row, last.y});
        const Color a = premultiplied(art.image.at(after - (across ? Point{1, 0} : Point{0, 1})));
        const Color b = premultiplied(art.image.at(after));
        halves[row < (across ? last.y : last.x) ? 0 : 1] += contrast(a, b);
    }
    return std::ranges::max(halves);
}

/// Returns its index, if the tile has a border there.
std::optional<std::size_t> add_border(Borders& borders, const Art& art, const AutotileTile& tile,
                                      BorderPlace place) {
    const std::optional<Crossing> crossing = crossing_at(art.kind, tile.mask, place);
    const Rect quarter = quarter_of(art.kind, art.geometry.tile, place.quarter());
    if (!crossing || quarter.empty()) {
        return std::nullopt;
    }
    const Rect part = quarter.moved(art.geometry.source(tile.tile).origin());
    borders.all.push_back({.tile = tile.tile,
                           .side = place.side,
                           .leads = place.leads,
                           .is_cut = place.is_cut,
                           .start = place.side == Side::east ? quarter.y : quarter.x,
                           .crossing = *crossing,
                           .rows = turned_rows(art.image, part, place),
                           .middle_step = step_across_middle(art, tile.tile, place.side)});
    return borders.all.size() - 1;
}

/// An inner corner has an empty cell on its diagonal, so what lies beside it is a straight rim.
bool continues(const Borders& borders, Contact contact) {
    const Crossing a = borders.all[contact.first].crossing;
    const Crossing b = borders.all[contact.second].crossing;
    if (a == Crossing::inner || b == Crossing::inner) {
        return a == Crossing::rim || b == Crossing::rim;
    }
    return a == b;
}

/// The two borders of a whole side.
using Halves = std::array<std::size_t, 2>;

std::vector<Halves> add_sides(Borders& borders, const Art& art, std::span<const AutotileTile> tiles,
                              Side side, bool leads) {
    std::vector<Halves> sides;
    for (const AutotileTile& tile : tiles) {
        const auto first = add_border(borders, art, tile, {side, leads, false});
        const auto second = add_border(borders, art, tile, {side, leads, true});
        if (first && second) {
            sides.push_back({*first, *second});
        }
    }
    return sides;
}

void add_contacts(Borders& borders, AutotileKind kind, Halves a, Halves b) {
    const std::array<Contact, 2> contacts{{{a[0], b[0]}, {a[1], b[1]}}};
    const auto is_continued = [&](Contact contact) { return continues(borders, contact); };
    // An edge set has no inner corners: there its rims meet plain fill, and nothing can mend that.
    if (goes_by_sides(kind) || std::ranges::all_of(contacts, is_continued)) {
        std::ranges::copy_if(contacts, std::back_inserter(borders.contacts), is_continued);
    }
}

bool is_ruled(const std::vector<Border>& borders) {
    const auto first = std::ranges::find(borders, false, &Border::is_cut);
    return std::ranges::all_of(borders, [&](const Border& border) {
        if (border.is_cut) {
            return true;
        }
        bool same = border.depth() > 1;
        for (int row = 0; row < border.length(); ++row) {
            same = same && border.at(row) == first->at(0);
        }
        return same;
    });
}

/// A line ruled round every tile, as in many templates, hides whatever meets behind it.
void look_behind_ruled_lines(std::vector<Border>& borders, Size tile) {
    for (int line = 0; line <= tile.width / 32 && is_ruled(borders); ++line) {
        for (Border& border : borders) {
            if (border.is_cut) {
                continue;
            }
            Image rest({border.depth() - 1, border.length()});
            copy_pixels(border.rows, rest.bounds().moved({1, 0}), rest, {});
            border.rows = std::move(rest);
        }
    }
}

bool face_each_other(const Border& a, const Border& b) {
    return a.leads && !b.leads && a.side == b.side && a.is_cut == b.is_cut && a.start == b.start;
}

} // namespace

Borders borders_of(const Image& image, const Geometry& geometry, AutotileKind kind,
                   std::span<const AutotileTile> tiles) {
    const Art art{image, geometry, kind};
    Borders borders;
    for (const Side side : values_of<Side>()) {
        const std::vector<Halves> leading = add_sides(borders, art, tiles, side, true);
        for (const Halves second : add_sides(borders, art, tiles, side, false)) {
            for (const Halves first : leading) {
                add_contacts(borders, kind, first, second);
            }
        }
    }
    look_behind_ruled_lines(borders.all, geometry.tile);
    return borders;
}

Borders quartered_borders_of(const Image& image, const Geometry& geometry,
                             std::span<const AutotileTile> tiles) {
    const Art art{image, geometry, AutotileKind::blob};
    Borders borders;
    for (const AutotileTile& tile : tiles) {
        for (const Side side : values_of<Side>()) {
            for (int choice = 0; choice < 8; ++choice) {
                add_border(borders, art, tile,
                           {side, (choice & 1) != 0, (choice & 2) != 0, (choice & 4) != 0});
            }
        }
    }
    for (std::size_t first = 0; first < borders.all.size(); ++first) {
        for (std::size_t second = 0; second < borders.all.size(); ++second) {
            if (face_each_other(borders.all[first], borders.all[second]) &&
                continues(borders, {first, second})) {
                borders.contacts.push_back({first, second});
            }
        }
    }
    look_behind_ruled_lines(borders.all, geometry.tile);
    return borders;
}

} // namespace ghostline::sheets
