#include "sheets/contacts.h"

#include "sheets/blob.h"
#include "sheets/colors.h"

namespace ghostline::sheets {
namespace {

constexpr int plain_to_see = 24;
constexpr double nearly_all = 0.9;

/// The strip of a tile that is outside its terrain, if it is a plain top or bottom.
std::optional<Rect> outside_of(AutotileKind kind, int mask, Size tile) {
    const int depth = std::max(2, tile.height / 8);
    const int top = kind == AutotileKind::dual_grid ? 40 : mask_for(kind, blob::reduce(254));
    const int bottom = kind == AutotileKind::dual_grid ? 130 : mask_for(kind, blob::reduce(239));
    if (mask != top && mask != bottom) {
        return std::nullopt;
    }
    return Rect{0, mask == top ? 0 : tile.height - depth, tile.width, depth};
}

bool fades_into(Contacts& contacts, const Autotile& set, Point fill, Size tile) {
    int edges = 0;
    for (const AutotileTile& each : set.tiles) {
        if (const std::optional<Rect> outside = outside_of(set.kind, each.mask, tile)) {
            if (contacts.share_like(each.tile, *outside, fill) < nearly_all) {
                return false;
            }
            ++edges;
        }
    }
    return edges > 1;
}

} // namespace

void Contacts::check(Point a, Point b, Side side, int first, int last) {
    if (!has_tile(*image_, geometry_, a) || !has_tile(*image_, geometry_, b)) {
        return;
    }
    const bool across = side == Side::east;
    const Rect from = geometry_.source(a);
    const Point to = geometry_.source(b).origin();
    Seam seam{a, b, side};
    for (int row = first; row < last; ++row) {
        const Point along = across ? Point{0, row} : Point{row, 0};
        const Point end = across ? Point{from.width - 1, 0} : Point{0, from.height - 1};
        const Color before = premultiplied(image_->at(from.origin() + end + along));
        const Color after = premultiplied(image_->at(to + along));
        const bool is_step = is_outline_step(before, after);
        if (is_step || !is_among(before, colors_of(b), plain_to_see) ||
            !is_among(after, colors_of(a), plain_to_see)) {
            seam.positions.push_back(row);
            seam.fault = is_step ? Fault::outline : seam.fault;
        }
    }
    if (seam.positions.size() > 1 && 3 * std::ssize(seam.positions) > last - first) {
        seams_.push_back(std::move(seam));
    }
}

void Contacts::check(Point a, Point b, Side side) {
    check(a, b, side, 0, side == Side::east ? geometry_.tile.height : geometry_.tile.width);
}

double Contacts::share_like(Point tile, Rect part, Point other) {
    const Rect pixels = part.moved(geometry_.source(tile).origin()).clipped(image_->bounds());
    int alike = 0;
    for_each_point(pixels, [&](Point pixel) {
        const Color color = image_->at(pixel);
        alike += color.alpha == 255 && is_among(color, colors_of(other), plain_to_see / 2) ? 1 : 0;
    });
    return 1.0 * alike / (part.width * part.height);
}

const std::vector<Color>& Contacts::colors_of(Point tile) {
    const auto [found, is_new] = colors_.try_emplace(tile);
    if (is_new) {
        found->second = colors_in(*image_, geometry_.source(tile).clipped(image_->bounds()));
    }
    return found->second;
}

void find_transitions(const Image& image, const Geometry& geometry, std::vector<Autotile>& sets) {
    Contacts contacts(image, geometry);
    const auto share_of_fill = [&](const Autotile& set, const Autotile& other) {
        return contacts.share_like(*fill_of(set), rect_at({}, geometry.tile), *fill_of(other));
    };
    std::vector<Autotile*> filled;
    for (Autotile& set : sets) {
        filled.insert(filled.end(), fill_of(set) ? 1 : 0, &set);
    }
    for (Autotile* set : filled) {
        const auto outside = std::ranges::find_if(filled, [&](const Autotile* other) {
            return share_of_fill(*set, *other) < 1 - nearly_all &&
                   fades_into(contacts, *set, *fill_of(*other), geometry.tile);
        });
        if (outside != filled.end()) {
            set->transition = {set->name, (*outside)->name};
        }
    }
    // A set that has edges against air draws the terrain, if there is one.
    const auto have_one_fill = [&](const Autotile& a, const Autotile& b) {
        return share_of_fill(a, b) > nearly_all && share_of_fill(b, a) > nearly_all;
    };
    for (Autotile* set : filled) {
        const Autotile* inside = *std::ranges::min_element(filled, {}, [&](const Autotile* other) {
            return std::pair(other != set && !have_one_fill(*set, *other),
                             other->transition.has_value());
        });
        if (set->transition) {
            set->transition->inside = inside->name;
        }
    }
}

std::optional<Point> fill_of(const Autotile& set) {
    const auto found = std::ranges::find_if(set.tiles, [&](const AutotileTile& tile) {
        return mask_for(set.kind, tile.mask) == mask_for(set.kind, 255);
    });
    return found != set.tiles.end() && set.kind != AutotileKind::strip ? std::optional(found->tile)
                                                                       : std::nullopt;
}

} // namespace ghostline::sheets
