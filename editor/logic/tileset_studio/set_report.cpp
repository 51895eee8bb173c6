#include "tileset_studio/set_report.h"

#include "sheets/blob.h"
#include "sheets/contacts.h"
#include "tiling/generated_skin.h"
#include "tiling/outline.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// A set as it is on its sheet.
struct CheckedSet {
    const Image& image;
    const Tileset& tileset;
    const Autotile& set;
    Skin drawn;

    std::optional<Point> tile_for(int blob_mask) const {
        const auto found = std::ranges::find_if(drawn.tiles, [&](const AutotileTile& tile) {
            return sheets::blob_mask_of(drawn.kind, tile.mask) == blob_mask;
        });
        return found != drawn.tiles.end() && drawn.kind != AutotileKind::dual_grid
                   ? std::optional(found->tile)
                   : std::nullopt;
    }
};

/// Each turn of the set's animations is a set of its own.
sheets::SeamReport check_frames(const CheckedSet& checked) {
    constexpr std::size_t most_turns = 16;
    const Skin& drawn = checked.drawn;
    const auto check = [&](const std::vector<AutotileTile>& tiles) {
        return sheets::check_tiles(checked.image, drawn.sheet.geometry, drawn.kind, tiles);
    };
    sheets::SeamReport report = check(drawn.tiles);
    for (std::size_t turn = 1; turn < most_turns; ++turn) {
        std::vector<AutotileTile> tiles = drawn.tiles;
        bool is_new = false;
        for (AutotileTile& tile : tiles) {
            const auto& all = checked.tileset.animations;
            if (const auto own = std::ranges::find(all, tile.tile, &TileAnimation::tile);
                own != all.end()) {
                tile.tile = own->shown_at(turn % own->turns());
                is_new = is_new || turn < own->turns();
            }
        }
        if (!is_new) {
            break;
        }
        for (const sheets::Finding& finding : check(tiles).findings) {
            if (std::ranges::count(report.findings, finding.tile, &sheets::Finding::tile) == 0) {
                report.findings.push_back(finding);
            }
        }
    }
    return report;
}

void check_cut(const CheckedSet& checked, SetReport& report) {
    const Point middle = to_point(checked.tileset.tile_size) / 2;
    const Point cut = checked.set.cut.value_or(middle);
    const Point better = cut_between_rims(checked.drawn, cut).value_or(middle);
    const auto remark = [&](std::string_view thin, int edge, int now, int best) {
        if (const std::optional<Point> tile = checked.tile_for(blob::reduce(255 - edge))) {
            report.remarks.push_back(
                {*tile, fmt::format("In {} one cell thick, its rim is cut off. Move the cut line "
                                    "from {} to {} px.",
                                    thin, now, best)});
        }
    };
    if (better.y != cut.y && !checked.tile_for(blob::east | blob::west)) {
        remark("floors", better.y > cut.y ? blob::north : blob::south, cut.y, better.y);
    }
    if (better.x != cut.x && !checked.tile_for(blob::north | blob::south)) {
        remark("walls", better.x > cut.x ? blob::west : blob::east, cut.x, better.x);
    }
}

/// Whether art crosses the far end of the overhang that lies that way from the tile.
bool outgrows_overhang(const CheckedSet& checked, const AutotileTile& tile, Point way) {
    const Size size = checked.tileset.tile_size;
    const int reach = way.x != 0 ? checked.set.overhang.x : checked.set.overhang.y;
    const Rect side = way.x != 0 ? Rect{way.x > 0 ? size.width - 1 : 0, 0, 1, size.height}
                                 : Rect{0, 0, size.width, 1};
    const auto is_solid = [&](Point pixel) {
        return sheets::pixel_of(checked.image, checked.drawn.sheet.geometry, {tile}, pixel).alpha >
               0;
    };
    bool crosses = false;
    for_each_point(side, [&](Point pixel) {
        crosses = crosses || (is_solid(pixel + way * reach) && is_solid(pixel + way * (reach + 1)));
    });
    return crosses && reach > 0 && reach < (way.x != 0 ? size.width : size.height);
}

/// What stands above tops that touch must join too, and all of it must fit in the overhang.
void check_overhang(const CheckedSet& checked, sheets::Contacts& contacts, SetReport& report) {
    const Size size = checked.tileset.tile_size;
    const int first_row = std::max(0, size.height - checked.set.overhang.y);
    std::vector<AutotileTile> tops;
    for (const AutotileTile& tile : checked.drawn.tiles) {
        const int mask = sheets::blob_mask_of(checked.drawn.kind, tile.mask);
        if ((mask & blob::north) == 0 && first_row < size.height) {
            tops.push_back({mask, tile.tile - Point{0, 1}});
        }
    }
    for (const AutotileTile& left : tops) {
        for (const AutotileTile& right : tops) {
            if ((left.mask & blob::east) != 0 && (right.mask & blob::west) != 0) {
                contacts.check(left.tile, right.tile, sheets::Side::east, first_row, size.height);
            }
        }
    }
    for (const AutotileTile& tile : checked.drawn.tiles) {
        const int mask = sheets::blob_mask_of(checked.drawn.kind, tile.mask);
        for (const int bit : {0, 2, 6}) {
            if (const Point way = blob::neighbours[bit];
                (mask >> bit & 1) == 0 && outgrows_overhang(checked, tile, way)) {
                report.remarks.push_back(
                    {tile.tile + way, "Its art goes on past the overhang, and is cut off."});
            }
        }
    }
}

/// Its high side meets a level top, and the half of its bottom on that side meets the fill.
void check_slope(const CheckedSet& checked, const SlopeTile& slope, sheets::Contacts& contacts,
                 SetReport& report) {
    const Size size = checked.tileset.tile_size;
    if (!sheets::has_tile(checked.image, checked.drawn.sheet.geometry, slope.tile)) {
        report.remarks.push_back({slope.tile, "This slope's tile is not on the sheet."});
        return;
    }
    const Image shape = silhouette_of(slope.shape(), size);
    const Point corner = checked.tileset.source(slope.tile).origin();
    int wrong = 0;
    for_each_point(shape.bounds(), [&](Point at) {
        wrong += (shape.at(at).alpha > 0) != (checked.image.at(corner + at).alpha > 127) ? 1 : 0;
    });
    const std::optional<Point> fill = checked.tile_for(255);
    if (fill && is_opaque(checked.image, checked.tileset.source(*fill)) &&
        4 * wrong > size.width * size.height) {
        report.remarks.push_back(
            {slope.tile, "Its art is not the shape of the slope that it is for."});
        return;
    }
    const std::optional<Point> top = checked.tile_for(blob::reduce(255 - blob::north));
    for (const bool is_right : {false, true}) {
        const int x = is_right ? size.width - 1 : 0;
        const bool is_high = shape.at({x, 0}).alpha > 0 || shape.at({x, 1 % size.height}).alpha > 0;
        if (!is_high || !top || !fill || slope.flips.has(Flip::y) ||
            slope.flips.has(Flip::diagonal)) {
            continue;
        }
        contacts.check(is_right ? slope.tile : *top, is_right ? *top : slope.tile,
                       sheets::Side::east);
        contacts.check(slope.tile, *fill, sheets::Side::south, is_right ? size.width / 2 : 0,
                       is_right ? size.width : size.width / 2);
    }
}

/// The tiles in which the set meets others, and then the fills of those that they show.
std::vector<MeetingTile> tiles_that_meet(const CheckedSet& checked, std::size_t& own) {
    constexpr std::size_t most_checked = 400;
    const Autotile& set = checked.set;
    std::vector<MeetingTile> tiles = set.meetings;
    for (const AutotileTile& tile :
         set.transition ? checked.drawn.tiles : std::vector<AutotileTile>{}) {
        const int mask = set.kind == AutotileKind::dual_grid
                             ? tile.mask
                             : sheets::blob_mask_of(set.kind, tile.mask);
        MeetingTile& added = tiles.emplace_back(MeetingTile{.tile = tile.tile});
        for (std::size_t way = 0; way < blob::neighbours.size(); ++way) {
            added.around.push_back((mask >> way & 1) != 0 ? set.transition->inside
                                                          : set.transition->outside);
        }
    }
    tiles.resize(own = std::min(tiles.size(), most_checked));
    for (const Autotile& other : checked.tileset.autotiles) {
        if (const std::optional<Point> fill = sheets::fill_of(other)) {
            tiles.push_back({std::vector(blob::neighbours.size(), other.name), *fill});
        }
    }
    return tiles;
}

/// Whether `b` can lie on that side of `a`, with no open air between them.
bool can_touch(AutotileKind kind, const MeetingTile& a, const MeetingTile& b, sheets::Side side) {
    using Ways = std::array<std::pair<int, int>, 3>;
    constexpr Ways across{{{1, 7}, {2, 6}, {3, 5}}};
    constexpr Ways down{{{3, 1}, {4, 0}, {5, 7}}};
    return std::ranges::all_of(side == sheets::Side::east ? across : down,
                               [&](std::pair<int, int> ways) {
                                   const std::string& shown = a.around[ways.first];
                                   return (sheets::mask_for(kind, 255) >> ways.first & 1) == 0 ||
                                          (!shown.empty() && shown == b.around[ways.second]);
                               });
}

void check_meetings(const CheckedSet& checked, sheets::Contacts& contacts) {
    std::size_t own = 0;
    const std::vector<MeetingTile> tiles = tiles_that_meet(checked, own);
    for (std::size_t a = 0; a < tiles.size(); ++a) {
        for (std::size_t b = 0; b < (a < own ? tiles.size() : own); ++b) {
            // A transition's own tiles have been checked against each other as any set's are.
            const bool is_done = checked.set.meetings.empty() && a < own && b < own;
            for (const sheets::Side side : values_of<sheets::Side>()) {
                if (!is_done && can_touch(checked.set.kind, tiles[a], tiles[b], side)) {
                    contacts.check(tiles[a].tile, tiles[b].tile, side);
                }
            }
        }
    }
}

} // namespace

SetReport check_set(const Project& project, const Tileset& tileset, const Autotile& autotile) {
    const Picture image = picture_of(project, tileset.image);
    const CheckedSet checked{*image, tileset, autotile, drawn_skin_of(project, tileset, autotile)};
    SetReport report{check_frames(checked)};
    sheets::Contacts contacts(*image, sheets::geometry_of(tileset));
    if (autotile.is_generated) {
        const Skin skin = skin_of(project, tileset, autotile);
        if (skin.tiles.empty()) {
            return {.obstacle =
                        fmt::format("None of this set's tiles is drawn on the sheet, or they "
                                    "are outside {} to {} px.",
                                    smallest_generated, largest_generated)};
        }
        report.seams.missing.clear();
        std::ranges::transform(skin.improvised, std::back_inserter(report.improvised),
                               [](const sheets::Improvised& each) { return describe(each); });
        check_cut(checked, report);
        check_overhang(checked, contacts, report);
    }
    for (const SlopeTile& slope : autotile.slopes) {
        check_slope(checked, slope, contacts, report);
    }
    check_meetings(checked, contacts);
    std::vector<sheets::Finding>& findings = report.seams.findings;
    for (const sheets::Finding& finding : sheets::blame(contacts.seams())) {
        const auto known = std::ranges::find(findings, finding.tile, &sheets::Finding::tile);
        std::vector<sheets::Seam>& seams =
            (known != findings.end() ? *known
                                     : findings.emplace_back(sheets::Finding{finding.tile}))
                .seams;
        seams.insert(seams.end(), finding.seams.begin(), finding.seams.end());
    }
    return report;
}

} // namespace ghostline
